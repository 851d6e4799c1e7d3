"""How large a table may be."""

from core.errors import DataError
from core.points import MAX_POINTS

MEGABYTE = 2**20
MAX_BYTES = 25 * MEGABYTE
MAX_ROWS = MAX_POINTS
MAX_COLUMNS = 1_000
MAX_UNPACKED_BYTES = 100 * MEGABYTE  # all parts of a workbook
MAX_CELLS = 5_000_000  # where empty cells cost memory but no file size: a sheet's rectangle, and padded rows
MAX_LINES = 2**20  # with the empty ones, of which a spreadsheet can write a whole sheet
HEAD_LINES = 1_000  # in which the table must start, counting comments


class TooLarge(DataError):
    """A table past one of the limits."""


def check_limit(count: int, limit: int, unit: str, subject: str = "The table") -> None:
    if count > limit:
        amount = limit // MEGABYTE if unit == "MB" else limit
        raise TooLarge(f"{subject} is over the limit of {amount:,} {unit}.")
