"""Ranges worth looking at: a window around the points or a curve, and how far each weight's slider should reach."""

import math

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


def curve_window(values: Floats, *, log: bool) -> Window:
    """Round ranges for values by iteration, which keep still under small edits. On a log scale, exponents."""
    last = max(len(values) - 1, 1)
    step = 1 if last <= 5 else 5 if last <= 50 else 25 if last <= 500 else 250
    across = 0.0, float(step * math.ceil(last / step))
    shown = values[values > 0]
    if not shown.size:
        return across, (-14.0, 0.0) if log else (0.0, 1.0)
    highest = math.log10(shown.max())
    if log:
        return across, (math.ceil(math.log10(shown.min())) - 1.0, math.floor(highest) + 1.0)
    unit = 10.0 ** math.floor(highest) / 4
    return across, (0.0, unit * math.ceil(1.04 * shown.max() / unit))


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
