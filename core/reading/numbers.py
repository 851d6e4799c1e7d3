"""Numbers as people and programs write them.

A column has many numbers but few *shapes*: with every digit turned into 9, `$1,234.50` is `$9,999.99`. The grammar
runs once for each shape and says which bytes to keep, and NumPy applies that to the whole column.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from core.arrays import Bools, Floats
from core.reading.cells import Cells

_LOOKALIKES = dict(
    zip("０１２３４５６７８９．，＋－％−–’\u00a0\u202f\u2009\u3000", "0123456789.,+-%--'    ", strict=True)
)
_NINES = bytes.maketrans(b"012345678", b"999999999")
_SHAPE = str.maketrans(_LOOKALIKES) | {ord(c): "9" for c in "0123456789０１２３４５６７８９"}
_LONGEST = 400  # characters: the largest float, written out
_UNIT = r"(?:[A-Z]{0,2}\$|[%€£¥￥₹₩₽₺₪₫₴฿元円]|kr\.?|zł|Kč|Ft|lei|руб\.?|Rs\.?|Rp|CHF|EUR|USD|GBP)"
_NUMBER = re.compile(
    rf"\s*+(?P<open>\()?(?P<sign>[+-])? ?(?P<before>{_UNIT})? *+(?P<inner>[+-])?(?P<late>\()?"
    rf"(?P<digits>\.?9(?:[9.,' ]*[9.])?)(?P<exponent>[eEdD][+-]?9+)? ?(?P<after>{_UNIT})?(?P<end>[-)])?\s*+"
)
# For each decimal mark. Groups have three digits, or in India two before the last three.
_DIGITS = {
    ".": re.compile(r"(?:9*|9{1,3}([,' ])999(?:\1(?:999))*|99?(?:,99)+,999)(?:\.9*)?"),
    ",": re.compile(r"(?:9+|9{1,3}([.' ])999(?:\1(?:999))*)(?:,9+)?"),
}
_MISSING = re.compile(r"|[-–—.?]+|n[./]?a\.?|<na>|[+-]?nan|null|none|nil|missing|\\n|#[^\W\d][\w/ ]*[!?]|#n/?[avd]")


@dataclass(frozen=True)
class _Shape:
    template: str = ""  # for each byte: 9 to copy it, _ to drop it, or its replacement
    sign: float = np.nan  # NaN when this is no number
    mark: str = ""  # the decimal mark, if the cell shows one
    two_ways: bool = False  # as in 1,234, where the mark could also separate thousands
    unit: str = ""


@dataclass(frozen=True, eq=False)
class Numbers:
    values: Floats  # NaN where a cell is no number
    doubtful: dict[str, Bools]  # by mark: the cells such as 1,234, here read with that as the decimal mark
    marks: frozenset[str]  # the decimal marks that the other cells prove
    units: frozenset[str]  # percent and currency signs


def is_number(cell: str) -> bool:
    return len(cell) <= _LONGEST and bool(_read_shape(cell.translate(_SHAPE)).template)


def is_missing(cell: str) -> bool:
    """Whether this is one of the usual marks for a missing number, or a spreadsheet's error value."""
    return bool(_MISSING.fullmatch(cell.strip().lower()))


def parse_numbers(cells: Cells, thousands: str = "") -> Numbers:
    """The cells as numbers. Where a cell can be read in two ways, the marks in `thousands` separate thousands."""
    if not cells.data.isascii():
        for old, new in _LOOKALIKES.items():
            cells = cells.replace(old, new)
    codes, distinct = Cells(cells.data.translate(_NINES), cells.offsets).factorize()
    texts = distinct.texts()
    shapes = [_read_shape(text, thousands) if len(text) <= _LONGEST else _Shape() for text in texts]
    values = np.array([shape.sign for shape in shapes])[codes]
    templates = [shape.template or "_" * length for shape, length in zip(shapes, distinct.lengths, strict=True)]
    if templates != texts:
        plan = np.frombuffer(Cells.from_texts(templates).take(codes).data, np.uint8)
        plain = np.where(plan == ord("9"), np.frombuffer(cells.data, np.uint8), plan).tobytes().replace(b"_", b"")
        cells = Cells.from_lengths(plain, np.array([len(t) - t.count("_") for t in templates])[codes])
    if all(shape.template for shape in shapes):
        values *= cells.floats()
    else:
        filled = ~np.isnan(values)
        values[filled] *= Cells.from_lengths(cells.data, cells.lengths[filled].astype(np.intp)).floats()

    marks = {shape.mark for shape in shapes if shape.mark and not shape.two_ways}
    doubtful = {}
    for mark in sorted({shape.mark for shape in shapes if shape.two_ways}):
        rows = np.array([shape.two_ways and shape.mark == mark for shape in shapes])[codes]
        small = rows & (np.abs(values) < 1)  # nobody writes 697 as 0,697
        if small.any():
            marks.add(mark)
        if (rows := rows & ~small).any():
            doubtful[mark] = rows
    return Numbers(values, doubtful, frozenset(marks), frozenset(shape.unit for shape in shapes if shape.unit))


@lru_cache(maxsize=4096)
def _read_shape(shape: str, thousands: str = "") -> _Shape:
    match = _NUMBER.fullmatch(shape)
    if not match:
        return _Shape()
    signs = "".join(match[part] or "" for part in ("open", "sign", "inner", "late", "end"))
    digits, exponent = match["digits"], match["exponent"] or ""
    marks = [mark for mark, pattern in _DIGITS.items() if pattern.fullmatch(digits)]
    if not marks or signs not in ("", "+", "-", "()") or (exponent[:1] in ("d", "D") and "." not in digits):
        return _Shape()
    shown = [mark for mark in marks if mark in digits]
    mark = (shown or marks)[0] if shown or len(marks) == 1 else ""
    two_ways = len(marks) == 2 and bool(shown) and not exponent
    point = "" if two_ways and mark in thousands else mark
    body = "".join("9" if c == "9" else "." if c == point else "_" for c in digits) + (exponent and "e" + exponent[1:])
    before, after = (len(part.encode()) for part in (shape[: match.start("digits")], shape))
    # A leading sign stays in the text, so that a column of plain numbers needs no rewriting.
    lead = signs if signs == shape[: match.start("digits")] else ""
    sign = -1.0 if signs in ("-", "()") and not lead else 1.0
    template = (lead.rjust(before, "_") + body).ljust(after, "_")
    return _Shape(template, sign, mark, two_ways, match["before"] or match["after"] or "")
