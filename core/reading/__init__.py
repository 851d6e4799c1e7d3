"""From a file as people save it to labelled points.

bytes → text (`decoding` or `workbook`, then `unwrapping`) → rows (`separators`, `header`, `splitting`) → `table`
→ `guessing` → `taking`, which reads the cells with `numbers` and `decimals`.
Libraries are imported where they are used, so that a visitor who reads no file does not wait for them.
"""

from core.reading.decimals import AmbiguousNumbers
from core.reading.decoding import ENCODINGS, encoding_previews
from core.reading.guessing import guess_columns
from core.reading.limits import MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES
from core.reading.sources import read_points, read_table
from core.reading.table import Table
from core.reading.taking import Reading, take_points

__all__ = [
    "ENCODINGS",
    "MAX_BYTES",
    "MAX_CELLS",
    "MAX_COLUMNS",
    "MAX_ROWS",
    "MAX_UNPACKED_BYTES",
    "AmbiguousNumbers",
    "Reading",
    "Table",
    "encoding_previews",
    "guess_columns",
    "read_points",
    "read_table",
    "take_points",
]
