"""From raw labels to sorted class names."""

import math
from decimal import Decimal, InvalidOperation

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Ints
from core.errors import DataError

MAX_CLASSES = 10


def name_classes(labels: ArrayLike) -> tuple[Ints, tuple[str, ...]]:
    """Each label's position among the class names, and those names: numbers by value, then words ignoring case.

    `1` and `1.0` are one class, and so are `Yes` and ` yes`.
    """
    raw = np.asarray(labels)
    if raw.ndim != 1:
        raise DataError(f"Labels must be a flat list, but their shape is {raw.shape}.")
    if raw.dtype.kind in "fO" and (np.any(raw != raw) or (raw.dtype.kind == "O" and None in raw)):
        raise DataError("A label is missing.")
    if raw.dtype.kind == "O":
        raw = raw.astype(str)
    distinct = np.unique(raw)
    identities = [_identify(str(value)) for value in distinct]
    names = dict(reversed(identities))
    order = {key: position for position, key in enumerate(sorted(names))}
    positions = np.array([order[key] for key, _ in identities], dtype=np.intp)
    return positions[np.searchsorted(distinct, raw)], tuple(names[key] for key in order)


def _identify(label: str) -> tuple[tuple[float, str], str]:
    """The key that sorts a label and tells it from others, and its name."""
    word = " ".join(label.split())
    try:
        number = Decimal(word.replace("−", "-"))
    except InvalidOperation:
        number = Decimal("nan")
    if "_" in word or not number.is_finite() or not math.isfinite(float(number)):
        return (math.inf, word.casefold()), word
    name = str(int(number)) if number == int(number) else repr(float(number))
    return (float(number), name), name
