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
) | dict.fromkeys("\u200b\u200e\u200f\ufeff", "")  # invisible, and common in right-to-left locales
_SHAPE = str.maketrans(_LOOKALIKES) | {ord(c): "9" for c in "0123456789０１２３４５６７８９"}
_TRIAL = 250  # cells
_LONGEST = 400  # characters: the largest float, written out
# Japanese and Korean code pages write their currency sign as a backslash.
_UNIT = r"(?:[A-Z]{0,2}\$|[%€£\\¥￥₹₩₽₺₪₫₴฿元円]|kr\.?|zł|Kč|Ft|lei|р(?:уб)?\.?|Rs\.?|Rp|CHF|EUR|USD|GBP)"
_NUMBER = re.compile(
    rf"\s*+(?P<open>\()?(?P<sign>[+-])? ?(?P<before>{_UNIT})? *+(?P<inner>[+-])?(?P<late>\()?"
    rf"(?P<digits>\.?9(?:[9.,' ]*[9.])?)(?P<exponent>[eEdD][+-]?9+)? ?(?P<after>{_UNIT})?(?P<end>[-)])?\s*+"
)
_NO_MONEY = re.compile(rf"\s*+(?:({_UNIT}) *+-|- *+({_UNIT}))\s*+")  # zero, in Excel's accounting format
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
    return (len(cells) > 4 * _TRIAL and _parse_plain(cells)) or _parse_shapes(cells, thousands)


def _parse_plain(cells: Cells) -> Numbers | None:
    """A short cut for a long column of bare numbers and gaps, when its first cells settle the decimal mark."""
    first = cells.take(np.arange(_TRIAL))
    marks = _parse_shapes(first, "").marks
    if not cells.data or any(mark.encode() in cells.data for mark in _DIGITS.keys() - marks) or len(marks) > 1:
        return None
    ends_in_digit = (np.frombuffer(cells.data, np.uint8).take(cells.offsets[1:] - 1) - ord("0") < 10) & (
        cells.lengths > 0
    )
    if any(map(is_number, cells.take(np.flatnonzero(~ends_in_digit)).factorize()[1].texts())):
        return None
    try:
        for part in (first, cells):  # a failure is slow, so it had better come early
            values = Cells(part.data.replace(b",", b"."), part.offsets).floats(ends_in_digit[: len(part)])
    except ValueError:
        return None
    return Numbers(values, {}, marks, frozenset())


def _parse_shapes(cells: Cells, thousands: str) -> Numbers:
    if not cells.data.isascii():
        for old, new in _LOOKALIKES.items():
            cells = cells.replace(old, new)
    text = np.frombuffer(cells.data, np.uint8)
    to_nine = (ord("9") - text) * (text - ord("0") < 10)  # what each digit lacks; bytes wrap around below zero
    codes, distinct = Cells((text + to_nine).tobytes(), cells.offsets).factorize()
    texts = distinct.texts()
    shapes = [_read_shape(shape, thousands) if len(shape) <= _LONGEST else _Shape() for shape in texts]
    values = np.array([shape.sign for shape in shapes])[codes]
    templates = [shape.template or "_" * length for shape, length in zip(shapes, distinct.lengths, strict=True)]
    if templates != texts:
        plan = np.frombuffer(Cells.from_texts(templates).take(codes).data, np.uint8)
        plain = (plan - to_nine * (plan == ord("9"))).tobytes().replace(b"_", b"")
        cells = Cells.from_lengths(plain, np.array([len(t) - t.count("_") for t in templates])[codes])
    values *= cells.floats(~np.isnan(values))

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
    if zero := _NO_MONEY.fullmatch(shape):
        return _Shape("0".ljust(len(shape.encode()), "_"), 1.0, unit=zero[1] or zero[2])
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
