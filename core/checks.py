"""Checks on a caller's numbers."""

import math
from numbers import Real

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


def check_penalty(lam: float) -> None:
    if not (isinstance(lam, Real) and 0 <= float(lam) < math.inf):
        raise DataError(f"λ must be a number of 0 or more, not {lam!r}.")
