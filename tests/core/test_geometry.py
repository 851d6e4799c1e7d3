import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.spatial import KDTree

import core
from core import DataError, Points
from core.geometry import boundary, own_boundary, regions
from core.scaling import extent

SQUARE = ((-2.0, 2.0), (-2.0, 2.0))


def with_theta(*theta):
    return core.fit(core.example("ring"), cross_terms=False).with_weights(np.array([theta], dtype=float))


@pytest.mark.parametrize("size", [41, 160])  # at 41 the circle passes through nodes of the grid
def test_the_unit_circle_is_one_closed_line(size):
    [line] = boundary(with_theta(-1, 0, 0, 1, 1), SQUARE, size=size)
    assert_allclose(np.hypot(*line.T), 1, atol=1e-9)
    assert_allclose(line[0], line[-1])
    assert_allclose(np.hypot(*np.diff(line, axis=0).T).sum(), 2 * np.pi, rtol=1e-3)


@given(
    st.sampled_from(["moons", "xor", "spiral", "exams", "clusters", "air", "penguins"]),
    st.integers(0, 10**6),
    st.integers(2, 12),
    st.sampled_from([1e-6, 0.01, 1]),
)
def test_vertices_are_on_the_boundary_and_none_of_it_is_missing(name, seed, degree, lam):
    points = core.example(name, 100, seed=seed)
    model, window = core.fit(points, degree, lam), extent(points.xy)
    vertices = np.concatenate(boundary(model, window, size=60))
    scores = np.sort(model.scores(vertices), axis=0)
    assert_allclose(scores[0] if model.is_binary else scores[-1] - scores[-2], 0, atol=1e-7)

    low, high = np.array(window).T
    nodes = np.dstack(np.meshgrid(np.arange(60), np.arange(60)))
    classes = model.predict(low + (high - low) / 59 * nodes.reshape(-1, 2)).reshape(60, 60)
    changes = nodes[:, :-1][np.diff(classes) != 0] + [0.5, 0]
    assert np.all(KDTree((vertices - low) / (high - low) * 59).query(changes)[0] <= 0.5 + 1e-9)


def test_the_threshold_moves_the_line():
    model = core.fit(core.example("moons"), 3)
    assert_allclose(model.predict_proba(np.concatenate(boundary(model, SQUARE, 0.3)))[:, 1], 0.3, atol=1e-9)
    assert boundary(model, SQUARE, 1.0) == []


def test_timestamps():
    points = core.example("moons")
    points = Points.from_arrays(points.xy * [1e4, 1e-3] + [1.7e9, 0], points.labels)
    model = core.fit(points, 6)
    assert_allclose(model.predict_proba(np.concatenate(boundary(model, extent(points.xy)))), 0.5, atol=1e-8)


def test_a_classs_own_boundary_is_where_its_score_is_0():
    model = core.fit(core.example("clusters"))
    assert_allclose(model.scores(np.concatenate(own_boundary(model, 2, SQUARE)))[2], 0, atol=1e-8)


@pytest.mark.parametrize("name", ["moons", "clusters"])
@pytest.mark.parametrize("reach", [1, 1e100])
def test_regions_are_the_prediction_at_the_middle_of_each_cell(name, reach):
    model, window = core.fit(core.example(name), 6), ((-reach, reach), (0, reach))
    cells = regions(model, window, size=10)
    middles = reach * np.dstack(np.meshgrid(np.linspace(-0.9, 0.9, 10), np.linspace(0.05, 0.95, 10))).reshape(-1, 2)
    ranked = np.sort(model.predict_proba(middles))
    assert cells.winner.ravel().tolist() == model.predict(middles).tolist()
    assert_allclose(cells.confidence.ravel(), ranked[:, -1] - ranked[:, -2], atol=1e-9)
    assert all(np.isfinite(line).all() for line in boundary(model, window))


def test_weights_of_0_have_no_boundary():
    model = core.fit(core.example("clusters"))
    assert boundary(model.at(0), SQUARE) == boundary(with_theta(0, 0, 0, 0, 0), SQUARE) == []


@pytest.mark.parametrize("window", [((0, np.inf), (0, 1)), (0, 1)])
def test_a_bad_window_is_refused(window):
    with pytest.raises(DataError, match="window"):
        boundary(with_theta(-1, 0, 0, 1, 1), window)
