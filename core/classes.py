"""From raw labels to sorted class names."""

import math
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from core.arrays import Ints
from core.errors import DataError

MAX_CLASSES = 10
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # full-width letters, as ASCII
_MISSING = "A label is missing."


def name_classes(labels: ArrayLike) -> tuple[Ints, tuple[str, ...]]:
    """Each label's position among the class names, and those names: numbers by value, then words ignoring case.

    `1` and `1.0` are one class, and so are `Yes` and ` yes`.
    """
    try:
        raw = np.asarray(labels)
    except ValueError as error:
        raise DataError("Labels must be a flat list.") from error
    if raw.ndim != 1:
        raise DataError(f"Labels must be a flat list, but their shape is {raw.shape}.")
    if raw.size and raw.dtype.kind in "biuf":
        positions, numbers = _rank_numbers(raw)
        return positions, tuple(_number_name(number) for number in numbers)
    if raw.dtype.kind == "O" and any(_is_absent(label) for label in raw):
        raise DataError(_MISSING)
    spellings: dict[str, int] = {}
    codes = [spellings.setdefault(label, len(spellings)) for label in raw.astype(str).tolist()]
    return merge_spellings(np.array(codes, dtype=np.intp), list(spellings))


def merge_spellings(codes: Ints, spellings: Sequence[str]) -> tuple[Ints, tuple[str, ...]]:
    """As `name_classes`, for labels given as positions in `spellings`. A class is named as it is most often spelled."""
    counts = np.bincount(codes)
    used = np.flatnonzero(counts)
    identities = [identify(spellings[code]) for code in used.tolist()]
    names = dict(identity for _, identity in sorted(zip(-counts[used], identities, strict=True), reverse=True))
    if "" in names.values():
        raise DataError(_MISSING)
    order = {key: position for position, key in enumerate(sorted(names))}
    positions = np.zeros(len(spellings), dtype=np.intp)
    positions[used] = [order[key] for key, _ in identities]
    return positions[codes], tuple(names[key] for key in order)


def identify(label: str) -> tuple[tuple[float, str], str]:
    """The key that sorts a label and tells it from others, and its name."""
    word = unicodedata.normalize("NFC", " ".join(label.split()))
    digits = word.replace("−", "-")
    try:
        number = float(digits)
    except ValueError:
        number = math.nan
    if "_" in word or not math.isfinite(number):
        return (math.inf, word.translate(_NARROW).casefold()), word
    # Long whole numbers that round to one float are still different classes.
    name = str(int(Decimal(digits))) if digits.lstrip("+-").isdecimal() else _number_name(number)
    return (number, name), name


def _rank_numbers(raw: NDArray[Any]) -> tuple[Ints, list[Any]]:
    """Each number's rank, and the distinct numbers. The usual labels need no sort."""
    low, high = raw.min(), raw.max()
    if low != low:
        raise DataError(_MISSING)
    is_high = raw == high
    if np.count_nonzero(is_high) + np.count_nonzero(raw == low) == len(raw):
        return is_high.astype(np.intp), [low, high]
    if float(low) >= -1000 and float(high) <= 1000 and raw.dtype.kind != "b":
        steps = raw.astype(np.intp)
        if raw.dtype.kind != "f" or (steps == raw).all():
            steps -= int(low)
            present = np.bincount(steps) > 0
            ranks = steps if present.all() else (np.cumsum(present) - 1)[steps]
            return ranks, (np.flatnonzero(present) + int(low)).tolist()
    distinct = np.unique(raw)
    return np.searchsorted(distinct, raw), list(distinct)


def _number_name(number: Any) -> str:
    whole = isinstance(number, float | np.floating) and float(number).is_integer()
    return str(int(number) if whole else number)


def _is_absent(label: Any) -> bool:
    try:
        return label is None or bool(label != label)
    except TypeError, ValueError:  # pandas' NA has no truth value
        return True
