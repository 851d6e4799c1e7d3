"""What a classifier looks like inside a window: its boundary as polylines, and its confidence on a grid."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from contourpy import LineType, contour_generator

from core.arrays import Floats, Ints
from core.classifier import Classifier
from core.hypothesis import logit, normalised, sigmoid
from core.scaling import Pair

Window = tuple[Pair, Pair]  # the range of x₁, then that of x₂
NOISE = 1e-9  # scores that differ by less than this over the whole window are rounding, and have no boundary
ON_THE_LINE = 1e-9


@dataclass(frozen=True)
class Regions:
    """Grids of (size, size) cells, with x₂ rising along the first axis."""

    winner: Ints  # the predicted class
    confidence: Floats  # from 0 on the boundary to 1 where the winner is certain


def boundary(classifier: Classifier, window: Window, threshold: float = 0.5, size: int = 160) -> list[Floats]:
    """The lines on which the prediction changes, each an (n, 2) array of vertices that lie on the true boundary."""
    x1, x2 = (np.linspace(*span, size) for span in window)
    scores = np.nan_to_num(classifier.scores_on_grid(x1, x2), copy=False)
    if classifier.is_binary:
        level = logit(threshold)
        lines = _zero_lines(x1, x2, scores[0] - level)
        return _refine(lines, x1, x2, lambda xy: classifier.scores(xy)[0] - level)

    # A class's region ends where its lead over the best of the others is 0.
    best, second = _top_two(scores)
    outlines = [_zero_lines(x1, x2, own - np.where(own == best, second, best)) for own in scores]
    lines = [line for outline in outlines for line in outline]
    owner = np.repeat(np.arange(len(scores)), [sum(map(len, outline)) for outline in outlines])

    def lead(xy: Floats) -> Floats:
        others = classifier.scores(xy)
        own: Floats = others[owner, np.arange(len(xy))]
        others[owner, np.arange(len(xy))] = -np.inf
        return np.subtract(own, others.max(axis=0))

    return _refine(lines, x1, x2, lead)


def own_boundary(classifier: Classifier, row: int, window: Window) -> list[Floats]:
    """Where one class's own one-vs-all probability is ½."""
    return boundary(classifier.with_weights(classifier.weights[row : row + 1]), window)


def regions(classifier: Classifier, window: Window, size: int = 96) -> Regions:
    x1, x2 = (low + (high - low) * (np.arange(size) + 0.5) / size for low, high in window)
    scores = np.nan_to_num(classifier.scores_on_grid(x1, x2), copy=False)
    if classifier.is_binary:
        return Regions(classifier.present.take(scores[0] >= 0), np.abs(2 * sigmoid(scores[0]) - 1))
    best, second = _top_two(normalised(scores))
    return Regions(classifier.present[scores.argmax(axis=0)], best - second)


def _top_two(layers: Floats) -> tuple[Floats, Floats]:
    best, second = layers[0], np.full(layers[0].shape, -np.inf)
    for layer in layers[1:]:
        second = np.maximum(second, np.minimum(best, layer))
        best = np.maximum(best, layer)
    return best, second


def _zero_lines(x1: Floats, x2: Floats, z: Floats) -> list[Floats]:
    if not (z.min() < -NOISE and z.max() > NOISE):
        return []
    lines = contour_generator(x1, x2, z, line_type=LineType.Separate).lines(0.0)
    return [np.asarray(line, dtype=np.float64) for line in lines]


@np.errstate(all="ignore")
def _refine(lines: list[Floats], x1: Floats, x2: Floats, f: Callable[[Floats], Floats]) -> list[Floats]:
    """Slide each vertex along the edge of its grid cell until f is 0 there, by the Illinois form of false position."""
    if not lines:
        return []
    origin, cell = np.array([x1[0], x2[0]]), np.array([x1[1] - x1[0], x2[1] - x2[0]])
    vertices = np.concatenate(lines)
    in_cells = (vertices - origin) / cell
    off_grid = np.abs(in_cells - np.rint(in_cells))
    slides = np.arange(2) == off_grid.argmax(axis=1)[:, None]
    a, b = (np.where(slides, origin + cell * (np.floor(in_cells) + end), vertices) for end in (0, 1))
    at_a, at_b = f(a), f(b)
    bracketed = at_a * at_b < 0
    for attempt in range(12):
        moving = bracketed & (np.abs(at_b) > ON_THE_LINE)
        if attempt:
            if not moving.any():
                break
            vertices = b + np.where(moving, np.nan_to_num(at_b / (at_b - at_a)), 0)[:, None] * (a - b)
        at = f(vertices)
        crossed = at * at_b < 0
        a, at_a = np.where(crossed[:, None], b, a), np.where(crossed, at_b, at_a / 2)
        b, at_b = vertices, at
    return np.split(vertices, np.cumsum([len(line) for line in lines[:-1]], dtype=np.intp))
