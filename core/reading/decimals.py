"""Whether 1,234 is about one or about a thousand."""

import numpy as np

from core.arrays import Floats
from core.errors import DataError
from core.reading.numbers import Numbers, parse_numbers
from core.reading.separators import SPACES
from core.reading.table import Table
from core.reading.wording import listed, quoted

_MARK_NAMES = {".": "point", ",": "comma"}


class AmbiguousNumbers(DataError):
    """Numbers that can be read in two ways. `readings` describes the outcome of each value for `decimal=`."""

    def __init__(self, message: str, readings: dict[str, str]) -> None:
        super().__init__(message, readings)
        self.readings = readings

    def __str__(self) -> str:
        return str(self.args[0])


def column_numbers(table: Table, position: int, decimal: str | None) -> tuple[Floats, list[str]]:
    """A column's numbers, NaN where there is none, and notes on how they were read."""
    if decimal is not None and decimal not in _MARK_NAMES:
        raise DataError("The decimal mark must be “.” or “,”.")
    cells, name = table.columns[position].cells, quoted(table.names[position])
    numbers = parse_numbers(cells)
    values, notes = numbers.values, []
    for mark, rows in numbers.doubtful.items():
        meant = decimal or _proven_mark(table, numbers, mark)
        if meant == mark:
            continue
        row = int(rows.argmax())
        thousands = parse_numbers(cells, thousands=mark).values
        cell, small, large = cells[row].strip(), f"{values[row]:.10g}", f"{thousands[row]:.10g}"
        if meant is None:
            readings = {m: f"{cell} is {small if m == mark else large}" for m in _MARK_NAMES}
            ways = " or ".join(f"{text} (decimal {_MARK_NAMES[m]})" for m, text in readings.items())
            message = f"The numbers in {name} can be read in two ways. On line {table.lines[row]}, {ways}."
            raise AmbiguousNumbers(f"{message} Choose the decimal mark.", readings)
        values = np.where(rows, thousands, values)
        notes.append(f"In {name} a {_MARK_NAMES[mark]} separates thousands: {cell} was read as {large}.")
    if len(numbers.marks) > 1:
        notes.append(f"{name} has both decimal points and decimal commas.")
    if numbers.units:
        notes.append(
            f"The numbers in {name} were read as written, without {listed(sorted(map(quoted, numbers.units)))}."
        )
    return values, notes


def _proven_mark(table: Table, numbers: Numbers, mark: str) -> str | None:
    """The decimal mark for a column's cells that hold `mark` before three digits, if the file settles it."""
    if numbers.marks == {mark}:
        return mark
    if marks := numbers.marks.union(*(column.marks for column in table.columns)):
        return next(iter(marks)) if len(marks) == 1 else None
    # Spreadsheets that group thousands with a point separate cells with semicolons or tabs, not commas or spaces.
    return mark if mark == "." and table.delimiter in (",", SPACES) else None
