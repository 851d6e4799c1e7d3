"""Synthetic data. Every shape takes a generator, a number of points and a noise level from 0 to 1.

Shared links name a shape and a seed, so what these functions draw must never change. That is why they use
`RandomState`: NumPy keeps its stream the same in every version, and makes no such promise for `Generator`.
"""

import numpy as np
from numpy.random import RandomState

from core.arrays import Floats, Ints

Drawn = tuple[Floats, Ints]


def ring(rng: RandomState, size: int, noise: float) -> Drawn:
    labels = np.arange(size) % 2
    inner, outer = np.where(labels, 0.0, 0.68), np.where(labels, 0.5, 0.95)
    radius = np.sqrt(rng.uniform(inner**2, outer**2))
    xy = _polar(radius, rng.uniform(0, 2 * np.pi, size)) + rng.normal(0, 0.25 * noise, (size, 2))
    return xy / np.abs(xy).max(axis=0), labels


def clouds(rng: RandomState, size: int, noise: float) -> Drawn:
    return _blobs(rng, np.array([[-0.4, -0.3], [0.4, 0.3]]), size, 0.12 + 0.45 * noise)


def clusters(rng: RandomState, size: int, noise: float) -> Drawn:
    return _blobs(rng, np.array([[-0.55, 0.45], [0.45, 0.55], [0.55, -0.4], [-0.4, -0.5]]), size, 0.1 + 0.35 * noise)


def moons(rng: RandomState, size: int, noise: float) -> Drawn:
    labels = np.arange(size) % 2
    arc = _polar(np.full(size, 0.6), rng.uniform(0, np.pi, size)) - [0.3, 0.15]
    return arc * (1 - 2 * labels)[:, None] + rng.normal(0, 0.02 + 0.25 * noise, (size, 2)), labels


def xor(rng: RandomState, size: int, noise: float) -> Drawn:
    xy = rng.uniform(0.05, 0.9, (size, 2)) * np.array([[1, 1], [1, -1], [-1, -1], [-1, 1]])[np.arange(size) % 4]
    return xy + rng.normal(0, 0.3 * noise, (size, 2)), np.arange(size) % 2


def spiral(rng: RandomState, size: int, noise: float) -> Drawn:
    labels = np.arange(size) % 2
    along = np.sqrt(rng.uniform(0.01, 1, size))
    return _polar(along, np.pi * (2.5 * along + labels)) + rng.normal(0, 0.01 + 0.12 * noise, (size, 2)), labels


def exams(rng: RandomState, size: int, noise: float) -> Drawn:
    marks = rng.uniform(30, 100, (size, 2))
    merit = np.sqrt((marks - 20).prod(axis=1)) + rng.normal(0, 12 * noise, size)
    return marks, (merit > 38).astype(np.intp)


def microchips(rng: RandomState, size: int, noise: float) -> Drawn:
    xy = _polar(np.sqrt(rng.uniform(0, 1, size)), rng.uniform(0, 2 * np.pi, size))
    x1, x2 = xy.T
    fault = np.sqrt(x1**2 + x2**2 + 0.6 * x1 * x2) + rng.normal(0, 0.4 * noise, size)
    return xy + np.array([0.08, 0.12]), (fault < 0.68).astype(np.intp)


def air_quality(rng: RandomState, size: int, noise: float) -> Drawn:
    centres = np.array([[25.0, 50], [35, 125], [85, 80], [100, 175], [155, 120]])
    xy, labels = _blobs(rng, centres, size, 7 + 25 * noise)
    return np.abs(xy), labels


def _blobs(rng: RandomState, centres: Floats, size: int, spread: float) -> Drawn:
    labels = np.arange(size) % len(centres)
    return centres[labels] + rng.normal(0, spread, (size, 2)), labels


def _polar(radius: Floats, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])
