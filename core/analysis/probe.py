"""From a place to its score and its probability: for one chosen point, and for all the points along the sigmoid."""

import math
from dataclasses import dataclass

import numpy as np

from core.arrays import Bools, Floats, Ints
from core.classifier import Classifier
from core.errors import DataError
from core.hypothesis import sigmoid
from core.points import Points

BEND = 8.0  # beyond this score the sigmoid is flat to the eye


@dataclass(frozen=True, eq=False)
class Probe:
    z: Floats  # for each of the classifier's `targets`
    h: Floats  # the sigmoid of each z; with many classes these need not sum to 1
    probabilities: Floats  # for each of its `classes`, summing to 1
    predicted: int  # a position in `classes`


def probe(classifier: Classifier, x1: float, x2: float, threshold: float = 0.5) -> Probe:
    xy = np.array([[x1, x2]])
    z = classifier.scores(xy)[:, 0]
    if not np.isfinite(z).all():
        raise DataError("That place is so far from the points that its score overflows.")
    return Probe(z, sigmoid(z), classifier.predict_proba(xy)[0], int(classifier.predict(xy, threshold)[0]))


def round_middle(low: float, high: float) -> tuple[float, float]:
    """Where a probe starts on an axis, and its step: a power of ten that crosses the range in 10 to 100 steps."""
    power = math.floor(math.log10(high - low)) - 1
    return round((low + high) / 2, -power) + 0.0, 10.0**power


@dataclass(frozen=True, eq=False)
class SigmoidView:
    """The sigmoid of one row of weights, with points placed on it."""

    curve_z: Floats  # rising, and wide enough for the bend and for every point
    curve_h: Floats
    shown: Ints  # which of the points are placed: fewer than all when they were thinned, or where a score overflows
    z: Floats
    h: Floats
    positive: Bools  # whether each is in the class that the row scores


def on_the_sigmoid(classifier: Classifier, points: Points, row: int = 0, limit: int = 1000) -> SigmoidView:
    """Place at most `limit` points. Each class is thinned evenly in order of score, and keeps its two extremes."""
    z = classifier.with_weights(classifier.weights[row : row + 1]).scores(points.xy)[0]
    shown = np.flatnonzero(np.isfinite(z))
    if len(shown) > limit:
        ranked = shown[z[shown].argsort()]
        labels = points.labels[ranked]
        members = [ranked[labels == label] for label in np.flatnonzero(np.bincount(labels))]
        share = max(limit - 2 * len(members), 0) / len(ranked)
        picks = [own[np.linspace(0, len(own) - 1, 2 + int(share * len(own)), dtype=np.intp)] for own in members]
        shown = np.unique(np.concatenate(picks))
    z = z[shown]
    curve = np.union1d(np.linspace(-BEND, BEND, 161), [z.min(initial=0), z.max(initial=0)])
    return SigmoidView(curve, sigmoid(curve), shown, z, sigmoid(z), points.labels[shown] == classifier.targets[row])
