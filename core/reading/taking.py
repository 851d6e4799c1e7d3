"""From three columns of a table to points, with an account of every row."""

import re
from dataclasses import dataclass

import numpy as np

from core.arrays import Bools, Ints
from core.classes import MAX_CLASSES, merge_spellings
from core.errors import DataError
from core.points import DEFAULT_AXES, MAX_COORDINATE, Points
from core.reading.decimals import column_numbers
from core.reading.guessing import guess_columns
from core.reading.names import tidy, unprotect
from core.reading.numbers import is_missing, is_number, parse_numbers
from core.reading.table import Table
from core.reading.wording import counted, left_out, listed, on_lines, quoted

Choice = str | int | None  # a name, a 0-based position, or None for a guess
_NO_WORD = re.compile(r"\?+|#.*|<na>|\\n", re.IGNORECASE)  # of the marks for a gap, those that cannot name a class
_MAX_SPELLINGS = 1000  # of the labels: past this there is no need to look for those that mean the same


@dataclass(frozen=True)
class Reading:
    points: Points
    columns: tuple[int, int, int]  # the positions of x, y and the label
    notes: tuple[str, ...]  # plain sentences; the first says how many rows were read


def take_points(
    table: Table, *, x: Choice = None, y: Choice = None, label: Choice = None, decimal: str | None = None
) -> Reading:
    """The points in three columns. `decimal` is the decimal mark of numbers that can be read in two ways."""
    across, up, labelled = (None if c is None else find_name(table.names, c, "column") for c in (x, y, label))
    columns = guess_columns(table, x=across, y=up, label=labelled)
    kept = np.ones(len(table.lines), dtype=bool)
    gaps: list[str] = []
    remarks: list[str] = []
    gap_marks: set[str] = set()

    def leave_out(rows: Bools, reason: str) -> None:
        if rows.any() and (lines := table.lines[rows & kept]).size:
            gaps.append(left_out(lines, reason))
            kept[rows] = False

    xy = np.empty((len(kept), 2))
    for axis, position in enumerate(columns[:2]):
        column, name = table.columns[position], quoted(table.names[position])
        values, notes = column_numbers(table, position, decimal)
        xy[:, axis] = values
        remarks += notes
        if (unread := np.isnan(values) & kept).any():
            cells = [cell.strip() for cell in column.cells.take(np.flatnonzero(unread)[:100]).texts()]
            gap_marks.update(cells)
            leave_out(unread, f"{name} has no number" + (f", for example {quoted(cells[0])}" if cells[0] else ""))
        leave_out((values > MAX_COORDINATE) | (values < -MAX_COORDINATE), f"{name} is beyond ±{MAX_COORDINATE:g}")
        if column.identifier and not table.exported and position in guess_columns(table, label=columns[2]):
            remarks.append(f"{name} may only number the rows, but no other column could be an input.")

    codes, names = _label_names(table, columns[2], kept, gap_marks)
    leave_out(np.array([not name for name in names])[codes], f"{quoted(table.names[columns[2]])} has no label")
    if not kept.any():
        raise DataError(" ".join(["No row has two numbers and a label.", *gaps]))
    if not kept.all():
        xy, codes = xy[kept], codes[kept]
    labels, classes = merge_spellings(codes, names)
    if len(classes) > MAX_CLASSES:
        raise _too_many_labels(table, columns[2], len(classes))

    axes = tuple(table.columns[i].title or default for i, default in zip(columns, DEFAULT_AXES, strict=False))
    points = Points(xy, labels, classes, (axes[0], axes[1]))
    remarks += _class_notes(points, table.lines[kept])
    return Reading(points, columns, (f"Read {counted(len(points), 'row')}.", *table.notes, *gaps, *remarks))


def find_name(names: tuple[str, ...], choice: str | int, noun: str) -> int:
    """The position of a column or sheet that is given by name or by position."""
    if isinstance(choice, str):
        loosely = [i for i, name in enumerate(names) if tidy(name).casefold() == tidy(choice).casefold()]
        if loosely:
            return names.index(choice) if choice in names else loosely[0]
        raise DataError(f"There is no {noun} {quoted(choice)}. The {noun}s are {listed([quoted(n) for n in names])}.")
    if isinstance(choice, int | np.integer) and -len(names) <= choice < len(names):
        return int(choice) % len(names)
    raise DataError(f"There is no {noun} at position {choice}: they run from 0 to {len(names) - 1}.")


def _label_names(table: Table, position: int, kept: Bools, gap_marks: set[str]) -> tuple[Ints, list[str]]:
    """Each row's position among the spellings of the labels, and those. A missing label is spelled as nothing."""
    codes, distinct = table.columns[position].cells.factorize()
    used = np.bincount(codes if kept.all() else codes[kept], minlength=len(distinct)) > 0
    if used.sum() > _MAX_SPELLINGS:
        raise _too_many_labels(table, position, int(used.sum()))
    spellings = {code: distinct[code].strip() for code in np.flatnonzero(used).tolist()}
    known = [text for text in spellings.values() if not is_missing(text)]
    coded = bool(known) and all(is_number(text) or text.lower() in ("true", "false") for text in known)
    commas = coded and parse_numbers(distinct.take(np.flatnonzero(used))).marks == {","}
    names = [""] * len(distinct)
    for code, text in spellings.items():
        # Among words "NA" is one more, unless the inputs mark their gaps with it and two classes are left without it.
        gap = is_missing(text) and (coded or _NO_WORD.fullmatch(text) or (text in gap_marks and len(known) > 1))
        if not gap:
            names[code] = unprotect(text.replace(",", ".") if commas else text).strip()
    return codes, names


def _too_many_labels(table: Table, position: int, count: int) -> DataError:
    return DataError(
        f"The label column {quoted(table.names[position])} has {count:,} different values, "
        f"and the limit is {MAX_CLASSES} classes. Choose another column for the labels."
    )


def _class_notes(points: Points, lines: Ints) -> list[str]:
    notes = []
    for position, (name, size) in enumerate(zip(points.classes, points.class_sizes, strict=True)):
        if size == 1:
            where = on_lines(lines[points.labels == position])
            notes.append(f"The class {quoted(name)} has a single member ({where}), which may be a typing slip.")
        elif is_missing(name):
            notes.append(f"{quoted(name)} was read as a class of {size:,} rows. If it marks a gap, empty those cells.")
    return notes
