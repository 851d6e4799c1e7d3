"""Where the table starts among the first rows, and what its columns are called."""

import re
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from core.errors import DataError
from core.reading.cells import Cells
from core.reading.names import is_export, says_label, tidy, unprotect
from core.reading.numbers import is_missing, is_number, parse_numbers
from core.reading.separators import SPACES, Rows, looks_like_data, usual_width

_COMMENT = re.compile(r"#(?![A-Z/0]+[!?]$|N/A$)|%|//|```")  # but not an error value such as #DIV/0!
_FACTOR = re.compile(r"(1\.0+e[+-]\d+) \*")  # above a matrix that Octave or MATLAB displays
_UNIT = re.compile(r"[(\[].*[)\]]|:?-+:?|[kcmµ]?[mgsl][²³23]?|%|°.?|[$€£]|units?|years?|h|min|USD|EUR")


@dataclass(frozen=True)
class Header:
    titles: tuple[str, ...]  # one for each column, or none when the table has no header
    width: int
    start: int  # the first line of data
    notes: tuple[str, ...]


def find_header(rows: Rows, delimiter: str) -> Header:
    if not rows:
        raise DataError("The file is empty.")
    data = {line: row for line, row in rows.items() if looks_like_data(row)}
    data = {line: row for line, row in data.items() if not _COMMENT.match(row[0])} or data or rows
    width = usual_width(list(data.values()))
    filled = usual_width([_trimmed(row) for row in data.values()])
    start = _first_full_line(rows, data, width, filled)
    body = [row for line, row in data.items() if line >= start]
    below = [row for row in body[1:] if len(row) == width]

    candidates: Rows = {}
    first = start
    for line in reversed([line for line in rows if line <= start]):
        if candidates and _COMMENT.match(rows[line][0]):
            continue  # a comment is a header only where there is no other
        titles = _aligned(rows[line], body, delimiter) if line < start or delimiter == SPACES else rows[line]
        if 2 * sum(map(bool, titles)) > sum(map(bool, body[0])) and _is_names(titles, below if line == start else body):
            candidates[line] = titles
        elif not candidates and len(rows[line]) == width and _is_broken_data(rows[line], body):
            first = line
    if is_export(top := rows[min(rows)]) and len(top) == width:
        candidates = {min(rows): top}
    if not candidates:
        return Header((), width, first, _skipped(rows, first))

    # Of a row of names and a row of units or of group names, the names are the more varied. Ties go to the lower.
    line = max(candidates, key=lambda at: len({t for t in candidates[at] if t and not _UNIT.fullmatch(t)}))
    titles = candidates[line]
    if delimiter == "," and len(titles) < filled:
        raise DataError(
            f"Line {line} names {len(titles)} columns, but the rows below it have {filled} cells. "
            "If numbers hold commas, put them in quotation marks or separate the cells with semicolons."
        )
    width = max(width, len(_trimmed(titles)))
    notes = _skipped(rows, line)
    if looks_like_data(titles):
        notes += (f"Line {line} was read as the names of the columns, although it holds numbers.",)
    after = min((later for later in rows if later > line), default=0)
    if not after:
        raise DataError("The table has no rows of data below its first line.")
    return Header(tuple(unprotect(tidy(t)) for t in (titles + [""] * width)[:width]), width, after, notes)


def _first_full_line(rows: Rows, data: Rows, width: int, filled: int) -> int:
    """The first line with numbers that is about as full as the others, `filled` cells of `width`."""
    start = next(line for line, row in data.items() if 2 * len(_trimmed(row)) > filled or len(row) == width)
    if len(_trimmed(rows[start])) != filled:
        # A line of figures among the titles, such as a date or the size of the table, has the header still under it.
        below = [row for line, row in data.items() if line > start and len(row) == width]
        for line in [line for line in rows if line > start][:5]:
            if len(_trimmed(rows[line])) >= filled and not looks_like_data(rows[line]) and _is_names(rows[line], below):
                return next((later for later in data if later > line), start)
    return start


def _trimmed(row: list[str]) -> list[str]:
    return row[: max((i + 1 for i, cell in enumerate(row) if cell), default=0)]


def _skipped(rows: Rows, start: int) -> tuple[str, ...]:
    """A note on the lines above the table."""
    for line, row in rows.items():
        if line < start and (factor := _FACTOR.fullmatch(" ".join(row))):
            raise DataError(f"Line {line} scales the numbers below it by {factor[1]}. Save the matrix with csvwrite.")
    return (f"The table starts on line {start}; the text above it was passed over.",) if start > min(rows) else ()


def _aligned(row: list[str], body: list[list[str]], delimiter: str) -> list[str]:
    """A row's cells over the columns that they would name, or nothing if they cannot name them."""
    width = usual_width([_trimmed(cells) for cells in body])
    if re.match(r"#$|%$|#(?! of )|% (?!of )", row[0]):  # NumPy writes its header as a comment
        bare = [row[0][1:].strip(), *row[1:]]
        if delimiter == SPACES and not bare[0] and len(row) > width:
            bare = bare[1:]
        if len(_trimmed(bare)) < width or any(cell.endswith(":") for cell in bare):
            return []
        row = bare if row[0][0] == "#" or delimiter == SPACES else row
    if len(row) == width - 1 >= 3 and _are_row_names([cells[0] for cells in body]):  # R gives them no title
        return ["", *row]
    return [] if (delimiter == SPACES and len(_trimmed(row)) != width) or len(row) < min(width, 3) else row


def _are_row_names(cells: list[str]) -> bool:
    return len(set(cells)) == len(cells) and (all(map(str.isdecimal, cells)) or not any(map(is_number, cells)))


def _is_names(row: list[str], below: list[list[str]]) -> bool:
    """Whether a row names the columns under it, as opposed to being one more row of them."""
    columns = [list(column) for column in zip_longest(*below, fillvalue="")]
    if not columns:
        return not looks_like_data(row) or any(map(says_label, row))
    pairs = list(zip(row, columns, strict=False))
    numbers = [(cell, column) for cell, column in pairs if is_number(cell)]
    words = [(cell, column) for cell, column in pairs if not is_number(cell) and not is_missing(cell)]
    # A word that is new says nothing in a column of names, where every word is new.
    news = [cell for cell, column in words if is_number(column[0]) or (cell not in column and _repeats(column))]
    if not numbers:
        return bool(news) or (len(words) > 1 and not any(cell in column for cell, column in words))
    if any(says_label(cell) and cell not in column for cell, column in words) or len(news) > len(numbers):
        return True
    counting = row[1:] if not row[0] else row  # pandas numbers its columns when they have no names
    if len(counting) > 2 and counting == [str(i) for i in range(len(counting))]:
        return not row[0] or (len(below) > 4 and row[-1] not in columns[-1] and row[-1] + ".0" not in columns[-1])
    return bool(news) and all(_is_unlike(cell, column) for cell, column in numbers)


def _repeats(column: list[str]) -> bool:
    return 2 * len(set(column)) <= len(column)


def _is_unlike(cell: str, column: list[str]) -> bool:
    """Whether this is a whole number, such as a year, that is out of place in its column."""
    values = parse_numbers(Cells.from_texts([cell, *column])).values
    own, others = float(values[0]), values[1:][np.abs(values[1:]) < 1e100]
    if not cell.isdecimal() or len(others) < 4:
        return False
    return bool((others % 1).all() or abs(own - others.mean()) > 5 * np.ptp(others) > 0)


def _is_broken_data(row: list[str], body: list[list[str]]) -> bool:
    """Whether a row above the first full one is data with gaps, and so is to be reported like any other."""
    fits = [is_number(cell) or any(cell in other[i : i + 1] for other in body) for i, cell in enumerate(row) if cell]
    return any(fits) and not _COMMENT.match(row[0])
