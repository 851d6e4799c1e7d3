"""From the lines of a table to its columns. Arrow splits the regular rows, and `csv` the others."""

import csv
import io
from dataclasses import dataclass
from typing import Any

import numpy as np

from core.arrays import Bools, Ints
from core.errors import DataError
from core.reading.cells import Cells
from core.reading.limits import MAX_CELLS, MAX_ROWS, MEGABYTE, check_limit
from core.reading.separators import SPACES
from core.reading.wording import left_out


@dataclass(frozen=True, eq=False)
class Grid:
    columns: list[Cells]
    lines: Ints  # on which each row starts
    notes: tuple[str, ...]


def split(text: bytes, delimiter: str, width: int, start: int) -> Grid:
    """The rows from line `start` on, without the empty ones. The text must end with a line end."""
    starts = np.concatenate([[0], np.flatnonzero(np.frombuffer(text, np.uint8) == ord("\n")) + 1])[start - 1 :]
    lines = np.flatnonzero(np.diff(starts) > 1) + start
    body = memoryview(text)[starts[0] :]
    try:
        columns, ragged = _parse(body, delimiter, width)
        filled = _filled(columns)
        check_limit(int(filled.sum()), MAX_ROWS, "rows")
        if len(columns[0]) + len(ragged) != len(lines):
            lines = _first_lines(body, delimiter, width, start)
        rows = dict(zip(ragged, csv.reader(ragged.values(), delimiter=delimiter), strict=False))
    except csv.Error as error:
        raise DataError("A cell is far too long. A quotation mark may have been opened and not closed.") from error

    # Between spaces an empty cell leaves no trace, so there is no telling which one a short row lacks.
    misfits = [i for i, row in rows.items() if "".join(row[width:]).strip() or delimiter == SPACES]
    notes = (left_out(lines[misfits], f"the number of cells is not {width}"),) if misfits else ()
    kept = np.arange(len(columns[0]))
    if rows:
        mended = sorted(rows.keys() - misfits)
        check_limit(len(mended) * width, MAX_CELLS, "cells in rows of uneven length")
        extra = [Cells.from_texts([rows[i][j] if j < len(rows[i]) else "" for i in mended]) for j in range(width)]
        columns = [
            Cells(column.data + more.data, np.concatenate([column.offsets, more.offsets[1:] + column.offsets[-1]]))
            for column, more in zip(columns, extra, strict=True)
        ]
        lines = np.concatenate([np.delete(lines, list(rows)), lines[mended]])
        kept = np.argsort(lines, kind="stable")
        filled = np.concatenate([filled, _filled(extra)])
        check_limit(int(filled.sum()), MAX_ROWS, "rows")
    if rows or not filled.all():
        kept = kept[filled[kept]]
        columns, lines = [column.take(kept) for column in columns], lines[kept]
    return Grid(columns, lines, notes)


def _filled(columns: list[Cells]) -> Bools:
    """Which rows hold more than spaces."""
    filled = np.zeros(len(columns[0]), dtype=bool)
    for column in columns:
        if not filled.all():
            filled |= column.replace(" ", "").replace("\t", "").lengths > 0
    return filled


def _parse(body: memoryview, delimiter: str, width: int) -> tuple[list[Cells], dict[int, str]]:
    """The columns of the rows that have `width` cells, and the text of the others by their position."""
    import pyarrow as pa
    from pyarrow import csv as arrow_csv

    ragged: dict[int, str] = {}

    def set_aside(row: Any) -> str:
        ragged[row.number - 1] = row.text
        return "skip" if len(ragged) <= MAX_ROWS else "error"

    names = [str(i) for i in range(width)]
    try:
        table = arrow_csv.read_csv(
            pa.BufferReader(pa.py_buffer(body)),
            arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=MEGABYTE),
            arrow_csv.ParseOptions(delimiter=delimiter, newlines_in_values=True, invalid_row_handler=set_aside),
            arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid as error:
        check_limit(len(ragged), MAX_ROWS, "rows")
        raise DataError("A row is far too long. A quotation mark may have been opened and not closed.") from error
    return [Cells.from_arrow(pa.concat_arrays(c.chunks)) if len(c) else Cells.from_texts([]) for c in table], ragged


def _first_lines(body: memoryview, delimiter: str, width: int, start: int) -> Ints:
    """The line on which each row starts, when quoted cells hold line ends."""
    reader = csv.reader(io.StringIO(str(body, "utf-8")), delimiter=delimiter)
    lines, line = [], start
    for row in reader:
        following = start + reader.line_num
        if following > line + 1 and any(_holds_rows(cell, delimiter, width) for cell in row):
            raise DataError(f"A quotation mark on line {line} is not closed, so it swallows the rows below it.")
        if row:
            lines.append(line)
        line = following
    return np.array(lines, dtype=np.intp)


def _holds_rows(cell: str, delimiter: str, width: int) -> bool:
    return any(line.count(delimiter) == width - 1 and any(map(str.isdigit, line)) for line in cell.split("\n")[1:])
