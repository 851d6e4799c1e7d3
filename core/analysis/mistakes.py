"""What single predictions cost, and how likely they make the labels."""

import math
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats
from core.classifier import Classifier
from core.cost import point_terms
from core.hypothesis import sigmoid
from core.points import Points

SCORES = np.linspace(-7, 7, 141)  # even steps in z crowd at both ends of h, where the costs bend


@dataclass(frozen=True, eq=False)
class Prices:
    """Some predictions h for points with the same label, and what each costs."""

    h: Floats
    costs: Floats  # −ln h if y = 1, and −ln(1 − h) if y = 0
    squared_errors: Floats  # ½(h − y)²


def prices(y: int, z: Floats = SCORES) -> Prices:
    """For points with label y and scores z. Without scores, the whole curve."""
    costs, errors, _ = point_terms(z, np.full(len(z), 1.0 - 2.0 * y))
    return Prices(sigmoid(z), costs, errors**2 / 2)


@dataclass(frozen=True, eq=False)
class Likelihood:
    factors: Floats  # the probability that each point's own label is given
    product: float  # L, which rounds to 0 for many points


@np.errstate(all="ignore")
def likelihood(classifier: Classifier, points: Points) -> Likelihood:
    """Under a two-class classifier."""
    costs = point_terms(classifier.scores(points.xy)[0], 1.0 - 2.0 * (points.labels == classifier.targets[0]))[0]
    return Likelihood(np.exp(-costs), math.exp(-costs.sum()))
