"""From a score z = θ·x to a probability h."""

import math

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Floats
from core.errors import DataError

_FAR_BELOW = -40.0  # under this score, h and e^z agree in every digit


def sigmoid(z: ArrayLike) -> Floats:
    """h = 1 / (1 + e^(−z))"""
    return sigmoid_in_place(np.array(z, dtype=np.float64))[()]


@np.errstate(over="ignore", under="ignore")
def sigmoid_in_place(z: Floats) -> Floats:
    """Overwrite z with h. Where e^(−z) overflows, 1/∞ gives the right answer, 0."""
    np.exp(np.negative(z, out=z), out=z)
    z += 1
    return np.divide(1, z, out=z)


def logit(h: float) -> float:
    """The score whose probability is h."""
    if not 0 <= h <= 1:
        raise DataError(f"A probability must be between 0 and 1, not {h}.")
    return math.log(h / (1 - h)) if 0 < h < 1 else math.copysign(math.inf, h - 0.5)


@np.errstate(over="ignore", under="ignore")
def normalised(scores: Floats) -> Floats:
    """One-vs-all probabilities, scaled to sum to 1 along the first axis.

    Every h may round to 0 while their ratios are still known. Far below 0 a score is ln h itself, so raising all of a
    point's scores by the same amount keeps those ratios.
    """
    best = scores.max(axis=0)
    shares = scores - np.where(best < _FAR_BELOW, best, 0)
    shares += np.where(best < _FAR_BELOW, _FAR_BELOW, 0).astype(shares.dtype)
    sigmoid_in_place(shares)
    shares /= shares.sum(axis=0)
    return shares
