"""Ranges worth looking at: a window around the points, and how far each weight's slider should reach."""

import numpy as np

from core.arrays import Floats
from core.classifier import Classifier
from core.errors import DataError
from core.geometry import Window
from core.points import MAX_COORDINATE
from core.scaling import Pair, extent

MARGIN = 1.1
MOST_LOPSIDED = 10  # past this ratio of their ranges, equal axes would squeeze the points into a sliver
NARROWEST = 1e-12  # of the distance from the origin: a narrower range has too few floats in it to draw


def frame(xy: Floats, *, equal: bool) -> Window:
    """A window around the points. `equal` asks for the same range on both axes, so that a circle looks round."""
    spans = extent(xy) if len(xy) else ((-1.0, 1.0), (-1.0, 1.0))
    centres = [(low + high) / 2 for low, high in spans]
    halves = [(high - low) / 2 for low, high in spans]
    if equal and (max(halves) <= MOST_LOPSIDED * min(halves) or not min(halves)):
        halves = [max(halves)] * 2
    first, second = (_around(*axis) for axis in zip(centres, halves, strict=True))
    return first, second


def checked_window(ranges: list[list[float]]) -> Window:
    (low1, high1), (low2, high2) = ranges
    window = (float(low1), float(high1)), (float(low2), float(high2))
    for low, high in window:
        size = max(abs(low), abs(high), 1 / MAX_COORDINATE)
        if not (high - low >= NARROWEST * size and size <= 10 * MAX_COORDINATE):
            raise DataError("The view cannot be zoomed that far.")
    return window


def weight_ranges(fitted: Classifier, shown: Classifier, xy: Floats) -> Floats:
    """For each weight a round bound that covers both classifiers, and lets it move some point's score by 5."""
    farthest = np.abs(fitted.scaling.inputs(xy)).max(axis=1, keepdims=True)
    reach = fitted.features.matrix(np.where(farthest > 0, farthest, 1.0))
    needed = np.maximum.reduce([1.5 * np.abs(fitted.weights), np.abs(shown.weights)])
    needed = np.maximum(needed, 5 / np.maximum(reach, 1e-100))
    decade = 10 ** np.floor(np.log10(needed))
    bounds: Floats = decade * np.array([1, 2, 5, 10])[np.searchsorted([1, 2, 5], needed / decade)]
    return bounds


def _around(centre: float, half: float) -> Pair:
    half = MARGIN * max(half or 1.0, 10 * NARROWEST * max(abs(centre), 1 / MAX_COORDINATE))
    return centre - half, centre + half
