import zlib

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.datasets import load_breast_cancer, load_iris

import core
from core import EXAMPLES, DataError, example

# Shared links carry an example as its name and seed, so these never change: the first point, and a checksum of all.
PINNED = {
    "ring": ([-0.6272, 0.2989], 849378940),
    "clouds": ([0.1072, -0.4398], 448140591),
    "moons": ([0.0778, -0.2239], 1548745912),
    "xor": ([0.0913, 0.642], 3978945388),
    "spiral": ([-0.2933, 0.1141], 980086405),
    "clusters": ([-0.1443, 0.3382], 3940488770),
    "exams": ([35.3416, 84.5943], 2526406951),
    "microchips": ([-0.164, 0.2495], 3463289291),
    "air": ([53.7389, 42.0791], 1492575725),
}


def test_every_synthetic_example_is_pinned():
    assert PINNED.keys() == {name for name, each in EXAMPLES.items() if each.draw}


@pytest.mark.parametrize("name", PINNED)
def test_a_seed_gives_the_same_points_for_ever(name):
    points = example(name, size=50, noise=0.4, seed=7)
    checksum = zlib.crc32(repr([points.xy.tolist(), points.labels.tolist()]).encode())
    assert (points.xy[0].tolist(), checksum) == PINNED[name]


@pytest.mark.parametrize("name", PINNED)
def test_size_seed_and_noise_have_their_effect(name):
    assert [len(example(name, size)) for size in (1, 33)] == [1, 33]
    assert example(name).class_sizes.min() >= 40
    assert not np.array_equal(example(name, seed=1).xy, example(name).xy)
    assert core.fit(example(name, noise=0), 6, 0.01).cost < core.fit(example(name, noise=1), 6, 0.01).cost


def test_the_opening_ring_fills_the_square_and_has_a_round_boundary():
    points = example("ring")
    assert np.abs(points.xy).max(axis=0).tolist() == [1, 1]
    assert_allclose([points.xy.min(axis=0), points.xy.max(axis=0)], [[-1, -1], [1, 1]], atol=0.15)
    model = core.fit(points, optimizer="lbfgs")
    [line] = core.boundary(model, ((-1, 1), (-1, 1)))
    assert_allclose(np.hypot(*line.T), 0.6, atol=0.1)
    assert model.status == "converged" and np.mean(model.predict(points.xy) == points.labels) > 0.9


@pytest.mark.parametrize(
    ("name", "load", "columns"), [("iris", load_iris, [2, 3]), ("tumours", load_breast_cancer, [0, 1])]
)
def test_real_data_agrees_with_scikit_learns_copy(name, load, columns):
    points, theirs = example(name), load()
    assert points.xy.tolist() == theirs.data[:, columns].tolist()
    assert [points.classes[label] for label in points.labels] == theirs.target_names[theirs.target].tolist()


def test_penguins():
    assert example("penguins").class_sizes.tolist() == [151, 68, 123]


@pytest.mark.parametrize("options", [{"name": "cats"}, {"size": 0}, {"size": 2.5}, {"noise": -1}, {"seed": -1}])
def test_bad_settings_are_refused(options):
    with pytest.raises(DataError, match=r"example|size|noise|seed"):
        example(**{"name": "ring"} | options)
