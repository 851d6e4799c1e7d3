import numpy as np
import pytest
from numpy.testing import assert_allclose

import core
from core import DataError, Points


@pytest.mark.parametrize("name", ["exams", "air"])
@pytest.mark.parametrize("degree", [1, 6, 12])
def test_the_grid_agrees_with_point_by_point_probabilities(name, degree):
    model = core.fit(core.example(name), degree, 0.01)
    x1, x2 = np.linspace(0, 200, 31), np.linspace(20, 150, 17)
    expected = model.predict_proba(np.dstack(np.meshgrid(x1, x2)).reshape(-1, 2)).T[model.targets].reshape(-1, 17, 31)
    assert_allclose(model.probabilities_on_grid(x1, x2), expected, atol=1e-10)
    assert_allclose(model.probabilities_on_grid(x1, x2, np.float32), expected, atol=1e-6)


def test_predictions_far_from_the_origin_use_the_scaled_model():
    points = core.example("moons")
    stamps = Points.from_arrays(points.xy * [1e4, 1e-3] + [1.7e9, 0], points.labels)
    expected = core.fit(points, 6, scale=True).predict_proba(points.xy)
    assert_allclose(core.fit(stamps, 6).predict_proba(stamps.xy), expected, atol=1e-8)


@pytest.mark.parametrize("name", ["ring", "clusters"])
def test_a_point_whose_powers_overflow_gets_the_class_of_its_direction(name):
    model = core.fit(core.example(name), 12)
    directions = np.random.default_rng(0).normal(size=(20, 2))
    assert model.predict(1e100 * directions).tolist() == model.predict(1e6 * directions).tolist()
    assert_allclose(model.predict_proba(1e100 * directions).sum(axis=1), 1)


def test_a_score_of_0_is_the_positive_class_and_the_threshold_moves_the_cut():
    model = core.fit(core.example("clouds"), 1, scale=False).with_weights(np.array([[0.0, 1, 0]]))
    xy = [[-1, 0], [-0.5, 0], [0, 0]]
    assert (model.predict(xy).tolist(), model.predict(xy, threshold=0.3).tolist()) == ([0, 0, 1], [0, 1, 1])


def test_one_point_no_points_and_bad_points():
    model = core.fit(core.example("clusters"))
    assert (model.predict_proba([0, 0]).shape, model.predict_proba([]).shape) == ((1, 4), (0, 4))
    for bad in ([[1, 2, 3]], [[np.nan, 0]], [["a", 0]], [[1, 2], [3]]):
        with pytest.raises(DataError):
            model.predict(bad)
