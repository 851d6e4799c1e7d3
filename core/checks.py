"""Turning a caller's array into floats, or saying why not."""

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Floats
from core.errors import DataError


def finite_numbers(values: ArrayLike, name: str) -> Floats:
    """A copy of `values` as floats."""
    try:
        numbers = np.array(values, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise DataError(f"{name} must be an array of numbers.") from error
    if not np.isfinite(numbers).all():
        raise DataError(f"{name} must hold finite numbers only.")
    return numbers
