"""How well a classifier does on some points: their cost, the confusion matrix and its ratios, and ROC curves."""

import math
from dataclasses import dataclass

import numpy as np

from core.arrays import Bools, Floats, Ints
from core.classifier import Classifier
from core.cost import penalty_rates, point_terms
from core.errors import DataError
from core.points import Points


@np.errstate(all="ignore")
def cost_of(classifier: Classifier, points: Points, lam: float = 0.0) -> float:
    """J on these points, as the mean over the rows of weights. NaN for no points; infinite if a score overflows."""
    if not len(points):
        return math.nan
    total = 0.0
    for z, target in zip(classifier.scores(points.xy), classifier.targets, strict=True):
        total += point_terms(z, 1.0 - 2.0 * (points.labels == target))[0].mean()
    if lam:
        total += np.sum(penalty_rates(len(classifier.features), len(points), lam) * classifier.weights**2) / 2
    return math.inf if math.isnan(total) else float(total / len(classifier.weights))


@dataclass(frozen=True, eq=False)
class Evaluation:
    """Everything has an entry for each of the classifier's `classes`. A ratio of no points to no points is NaN."""

    confusion: Ints  # (k, k): a row for each true class, a column for each predicted one

    @property
    def accuracy(self) -> float:
        return float(_ratio(self.confusion.trace(), self.confusion.sum()))

    @property
    def precision(self) -> Floats:
        """Of the points predicted to be in a class, the share that is."""
        return _ratio(self.confusion.diagonal(), self.confusion.sum(axis=0))

    @property
    def recall(self) -> Floats:
        """Of the points in a class, the share that is predicted to be."""
        return _ratio(self.confusion.diagonal(), self.confusion.sum(axis=1))

    @property
    def false_positive_rate(self) -> Floats:
        """Of the points outside a class, the share that is predicted to be in it."""
        outside = self.confusion.sum() - self.confusion.sum(axis=1)
        return _ratio(self.confusion.sum(axis=0) - self.confusion.diagonal(), outside)

    @property
    def f1(self) -> Floats:
        """The harmonic mean of precision and recall. It is 0 if either is 0, whatever the other."""
        return _ratio(2 * self.confusion.diagonal(), self.confusion.sum(axis=0) + self.confusion.sum(axis=1))


def evaluate(classifier: Classifier, points: Points, threshold: float = 0.5) -> Evaluation:
    """Count the predictions. The threshold matters only with two classes."""
    if not 0 < threshold < 1:
        raise DataError(f"The threshold must be above 0 and below 1, not {threshold}.")
    k = len(classifier.classes)
    cells = points.labels * k + classifier.predict(points.xy, threshold)
    return Evaluation(np.bincount(cells, minlength=k * k).reshape(k, k))


@dataclass(frozen=True, eq=False)
class Roc:
    """One class against the rest, as the threshold on its own score falls: from (0, 0) to (1, 1).

    If the points are all inside the class or all outside it, the curve is empty and the area is NaN.
    """

    target: int  # a position in `classes`
    false_positive_rate: Floats
    true_positive_rate: Floats
    area: float  # of the whole curve, before thinning


def roc(classifier: Classifier, points: Points, limit: int = 500) -> list[Roc]:
    """A curve for each of `classifier.targets`, thinned to at most `limit` of its vertices."""
    scores = classifier.scores(points.xy)
    scores[np.isnan(scores)] = -np.inf  # an overflow, which no threshold lets through
    return [
        _curve(int(target), z, points.labels == target, limit)
        for z, target in zip(scores, classifier.targets, strict=True)
    ]


def _curve(target: int, z: Floats, inside: Bools, limit: int) -> Roc:
    if inside.all() or not inside.any():
        return Roc(target, np.empty(0), np.empty(0), math.nan)
    order = z.argsort()[::-1]
    falling = z[order]
    # Points with equal scores cross the threshold together, which makes one slanted step.
    ends = np.flatnonzero(np.append(falling[1:] != falling[:-1], True))
    true = np.append(0, inside[order].cumsum()[ends])
    false = np.append(0, ends + 1) - true
    area = float(np.diff(false) @ (true[1:] + true[:-1]) / (2 * true[-1] * false[-1]))
    across, up = false / false[-1], true / true[-1]
    if len(across) > limit:
        # Both ends of the step under each of some evenly spaced marks, so that a long step keeps its corners.
        after = np.searchsorted(across + up, np.linspace(0, 2, limit // 2)).clip(1, len(across) - 1)
        kept = np.union1d(after - 1, after)
        across, up = across[kept], up[kept]
    return Roc(target, across, up, area)


@np.errstate(invalid="ignore")
def _ratio(part: Ints, whole: Ints | np.integer) -> Floats:
    return part / whole
