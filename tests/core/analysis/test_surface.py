import numpy as np
import pytest
from scipy.special import expit

from core import DataError, Points, example, fit, map_features
from core.analysis.surface import surface


def brute_force(model, points, row, pair, weights, squared_error):
    theta = model.weights[row].copy()
    theta[list(pair)] = weights
    z = map_features(*model.scaling.inputs(points.xy), model.features.degree) @ theta
    y = points.labels == model.targets[row]
    if squared_error:
        return np.mean((expit(z) - y) ** 2) / 2
    return np.mean(np.logaddexp(0, z) - y * z) + model.lam * theta[1:] @ theta[1:] / (2 * len(y))


@pytest.mark.parametrize("squared_error", [False, True])
@pytest.mark.parametrize(("name", "row", "pair"), [("ring", 0, (3, 5)), ("exams", 0, (2, 0)), ("air", 3, (0, 4))])
def test_heights_are_those_of_the_definition(name, row, pair, squared_error):
    points = example(name)
    model = fit(points, lam=2.0, optimizer="bfgs")
    *_, found = surface(model, points, pair, row, squared_error, time_limit=300)
    expected = [
        [brute_force(model, points, row, pair, (across, up), squared_error) for across in found.across[::10]]
        for up in found.up[::10]
    ]
    np.testing.assert_allclose(found.heights[::10, ::10], expected)
    assert np.array_equal(found.path[:, :2], model.runs[row].thetas[:, list(pair)])
    assert found.path[:, 2] == pytest.approx(
        [brute_force(model, points, row, pair, step[:2], squared_error) for step in found.path]
    )
    assert (found.held_weights, found.is_projection, found.sample_size, found.progress) == (4, True, None, 1)


def test_j_is_convex_with_the_fit_at_the_bottom():
    points = example("ring")
    model = fit(points)
    *_, found = surface(model, points)
    assert found.pair == (3, 5) and found.chord is None
    assert found.path[-1, 2] == pytest.approx(model.cost) and found.heights.min() >= model.cost - 1e-9
    assert min(np.diff(found.heights, 2, axis=axis).min() for axis in (0, 1)) > 0


@pytest.mark.parametrize("name", ["ring", "clouds", "exams", "tumours", "iris"])
def test_squared_error_shows_plateaus_and_a_chord_under_the_surface(name):
    points = example(name)
    model = fit(points)
    *_, found = surface(model, points, squared_error=True, time_limit=300)
    middle = found.chord.mean(axis=0)
    assert brute_force(model, points, 0, found.pair, middle[:2], True) > middle[2] + 0.01
    slopes = np.hypot(*np.gradient(found.heights))
    high = found.heights > found.heights.min() + np.ptp(found.heights) / 2
    assert np.mean(high & (slopes < slopes.max() / 5)) > 0.1


def test_a_path_that_stays_in_the_slice_is_no_projection():
    points = Points.from_arrays([(-1, -1), (-1, 1), (1, -1), (1, 1)], [0, 0, 1, 1])
    model = fit(points, degree=1)
    assert not next(surface(model, points, (1, 2))).is_projection
    assert next(surface(model, points, (0, 2))).is_projection


def test_a_sample_keeps_the_penalty_of_all_the_points():
    points = example("ring", size=50_000)
    model = fit(points, lam=500.0)
    (coarse,) = surface(model, points, time_limit=0)
    assert coarse.sample_size == 2000 and coarse.progress < 1
    assert coarse.path[-1, 2] == pytest.approx(model.cost, abs=0.02)


@pytest.mark.parametrize("pair", [(1, 1), (0, 6), (-1, 2)])
def test_a_bad_pair_is_explained(pair):
    points = example("ring")
    with pytest.raises(DataError, match="two different weights"):
        next(surface(fit(points), points, pair))


@pytest.mark.parametrize("squared_error", [False, True])
def test_awkward_fits(awkward, squared_error):
    found = next(surface(*awkward, squared_error=squared_error))
    assert np.isfinite(found.heights).all() and np.isfinite(found.path).all()
    for axis, walked in zip((found.across, found.up), found.path.T, strict=False):
        assert np.all(np.diff(axis) > 0) and axis[0] < walked.min() and walked.max() < axis[-1]
