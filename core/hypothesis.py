"""From a score z = θ·x to a probability h."""

import math

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Floats


@np.errstate(over="ignore", under="ignore")
def sigmoid(z: ArrayLike) -> Floats:
    """h = 1 / (1 + e^(−z)). Where e^(−z) overflows, 1/∞ gives the right answer, 0."""
    h: Floats = np.exp(np.negative(z, dtype=np.float64))
    h += 1
    h **= -1
    return h


def logit(h: float) -> float:
    """The score whose probability is h."""
    return math.log(h / (1 - h))


@np.errstate(under="ignore")
def normalised(scores: Floats) -> Floats:
    """One-vs-all probabilities, scaled to sum to 1 along the first axis.

    The work is done on ln h, because every h may round to 0 while their ratios are still known.
    """
    log_h = np.minimum(scores, 0) - np.log1p(np.exp(-np.abs(scores)))
    shares: Floats = np.exp(log_h - log_h.max(axis=0))
    shares /= shares.sum(axis=0)
    return shares
