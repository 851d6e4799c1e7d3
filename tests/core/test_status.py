"""Every status is true."""

import itertools
import warnings

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.optimize import linprog, minimize
from scipy.special import expit

import core
from core import Points
from core.design import Block, MatrixBlock
from core.features import polynomial
from core.optimize.driver import OPTIMIZERS
from tests.core.oracle import exact_cost, exact_minimum

RNG = np.random.RandomState(5)
A, B = RNG.normal(size=(2, 240))
Y = (RNG.random(240) < expit(A / 2 + B**2 / 2 - 0.5)).astype(int)
COLUMNS = {
    "years and salaries": (np.round(2000 + 8 * A), np.round(5e4 * np.exp(0.7 * B))),
    "timestamps and thousandths": (1.7e9 + np.round(1e5 * A), 1e-3 * B),
    "far outlier": (np.r_[300, A[1:]], B),
    "repeated points": (np.tile(A[:40], 6), np.tile(B[:40], 6)),
    "on a line": (A, 0.3 * A + 1),
    "on an upright line": (np.full(240, 3.0), B),
    "on a circle": (np.cos(3 * A), np.sin(3 * A)),
}


def awkward(name):
    return Points.from_arrays(np.column_stack(COLUMNS[name]), Y)


def oracle_arguments(model, points):
    return model.scaling.inputs(points.xy).T, points.labels, model.features.degree, model.weights[0], model.lam


def gap_in_an_orthonormal_basis(model, points):
    """What SciPy's trust-region method can still gain, with the features made orthonormal so that it works well."""
    X = model.features.matrix(model.scaling.inputs(points.xy))
    m, n = X.shape
    stacked = np.vstack([X, np.sqrt(model.lam) * np.eye(n)[1:]])
    basis, strengths, _ = np.linalg.svd(stacked / np.linalg.norm(stacked, axis=0).clip(1e-300), full_matrices=False)
    basis, start = basis[:, strengths > 1e-12], stacked @ model.weights[0]
    sign = 1 - 2 * points.labels

    def summed_cost(move):
        z, pulls = np.split(start + basis @ move, [m])
        return np.logaddexp(0, sign * z).sum() + pulls @ pulls / 2, np.r_[sign * expit(sign * z), pulls] @ basis

    def hessian(move):
        z = (start + basis @ move)[:m]
        return (basis.T * np.r_[expit(z) * expit(-z), np.ones(n - 1)]) @ basis

    options = {"gtol": 1e-9, "maxiter": 50}
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "numpy.isfortran")  # this method calls it, and NumPy 2.6 deprecates it
        best = minimize(
            summed_cost, np.zeros(basis.shape[1]), jac=True, hess=hessian, method="trust-exact", options=options
        )
    return model.cost - best.fun / m


@pytest.mark.parametrize("name", COLUMNS)
def test_newton_reaches_the_minimum_at_every_penalty(name):
    points = awkward(name)
    for degree, power in itertools.product([1, 2, 6, 12], range(-6, 7)):
        model = core.fit(points, degree, 10.0**power)
        assert model.status == "converged", (degree, power)
        if power % 6 == 0:
            assert abs(gap_in_an_orthonormal_basis(model, points)) < 1e-9, (degree, power)


@pytest.mark.parametrize("name", [name for name in COLUMNS if name != "repeated points"])
def test_newton_reaches_the_minimum_without_a_penalty_up_to_degree_6(name):
    points = awkward(name)
    for degree in range(1, 7):
        model = core.fit(points, degree, 0)
        assert model.status == "converged", degree
        assert abs(gap_in_an_orthonormal_basis(model, points)) < 1e-8, degree


def test_repeating_every_point_changes_nothing_without_a_penalty():
    once = Points.from_arrays(np.column_stack([A, B]), Y)
    thrice = once.select(np.arange(720) % 240)
    for degree in range(1, 7):
        model = core.fit(thrice, degree, 0)
        assert model.status == "converged"
        assert_allclose(model.cost, core.fit(once, degree, 0).cost, rtol=0, atol=1e-10)


@pytest.mark.parametrize(("name", "degree"), [("years and salaries", 6), ("timestamps and thousandths", 3)])
def test_minima_agree_with_sixty_digit_arithmetic(name, degree):
    points = awkward(name)
    model = core.fit(points, degree, 0)
    assert_allclose(model.cost, exact_minimum(*oracle_arguments(model, points)), rtol=0, atol=1e-10)


@pytest.mark.parametrize("label", [0, 1])
@pytest.mark.parametrize(("far", "degree"), [(1e4, 1), (1e4, 2), (1e9, 1), (1e12, 1), (1e9, 2)])
def test_the_plateau_of_a_far_outlier_is_not_taken_for_the_minimum(far, degree, label):
    points = Points.from_arrays(np.c_[np.r_[far, A[:40]], np.r_[far / 3, B[:40]]], np.r_[label, Y[:40]])
    model = core.fit(points, degree, 0)
    if model.status == "stalled":
        assert far**degree > 1e16  # beyond double precision
    else:
        assert model.status == "converged"
        assert_allclose(model.cost, exact_minimum(*oracle_arguments(model, points)), rtol=0, atol=1e-6)


def test_rounding_defeats_the_tumours_at_degree_10():
    points = core.example("tumours")
    model = core.fit(points, 10, 0)
    assert model.status == "stalled" and "add a penalty" in model.message
    assert model.minimum is None
    assert_allclose(model.cost, exact_cost(*oracle_arguments(model, points)), rtol=0, atol=1e-6)
    assert core.fit(points, 10, 1e-6).status == "converged"


@settings(max_examples=150)
@given(st.integers(0, 10**6), st.integers(4, 60), st.integers(1, 3), st.sampled_from(["newton", "lbfgs"]))
def test_separable_means_that_a_linear_program_finds_a_direction_of_escape(seed, m, degree, optimizer):
    rng = np.random.default_rng(seed)
    xy = rng.integers(-2, 3, (m, 2))  # a small grid, where many points lie on the best boundary
    y = np.r_[0, 1, rng.random(m - 2) < expit(2 * xy[2:].sum(axis=1))]
    margins = core.map_features(*xy.T, degree) * (2 * y - 1)[:, None]
    separable = linprog(-margins.sum(axis=0), -margins, np.zeros(m), bounds=(-1, 1)).fun < -1e-6
    assert core.fit(Points.from_arrays(xy, y), degree, 0, optimizer).status == (
        "separable" if separable else "converged"
    )


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_partly_separable_points_have_no_minimum(optimizer):
    points = Points.from_arrays([[-1, 0], [-1, 1], [0, 0], [0, 0], [1, 0], [1, 1]], [0, 0, 0, 1, 1, 1])
    model = core.fit(points, 1, 0, optimizer)
    assert model.status == "separable" and "in part" in model.message
    assert model.minimum is None
    assert_allclose(model.runs[0].floor.cost, np.log(2) / 3)


@pytest.mark.parametrize(("lam", "alpha"), [(1, 100), (1e3, 1), (1, 1e300)])
def test_too_large_a_step_diverges_with_finite_numbers(lam, alpha):
    model = core.fit(core.example("ring"), 2, lam, "gd", alpha=alpha)
    assert model.status == "diverged" and "lower α" in model.message
    assert np.isfinite(model.costs).all() and np.isfinite(model.theta).all()


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_the_limits_are_named(optimizer):
    points = core.example("moons")
    model = core.fit(points, 6, optimizer=optimizer, max_iter=2)
    assert (model.status, len(model.costs)) == ("max_iter", 3) and "more iterations" in model.message
    model = core.fit(points, 6, optimizer=optimizer, time_limit=0)
    assert (model.status, model.iterations) == ("timeout", 0) and "time limit" in model.message


@pytest.fixture
def ticks(monkeypatch):
    """The clock is the work done: one second for each block of points that is scored."""
    ticks, scores = [0.0], Block.scores

    def scores_in_a_second(block, theta):
        ticks[0] += 1
        return scores(block, theta)

    monkeypatch.setattr(Block, "scores", scores_in_a_second)
    monkeypatch.delattr(MatrixBlock, "scores")
    for module in ("fitting", "floor", "newton_step", "warm_start", "optimize.driver", "optimize.search"):
        monkeypatch.setattr(f"core.{module}.perf_counter", lambda: ticks[0])
    return ticks


def test_a_hard_class_gets_the_time_that_easy_ones_leave(ticks):
    rng = np.random.default_rng(0)
    labels = np.arange(400) % 10
    xy = rng.uniform(-1, 1, (400, 2))
    xy[labels == 0] = rng.normal(1.5, 0.1, (40, 2))
    points = Points.from_arrays(xy, labels)
    unlimited = core.fit(points, 1, 1e-6)
    limit = 1.5 * ticks[0]
    assert unlimited.runs[0].evaluations > limit / 10, "the first class needs more than its share"
    model = core.fit(points, 1, 1e-6, time_limit=limit)
    assert model.status == "converged"
    assert_allclose(model.costs, unlimited.costs)


@pytest.mark.parametrize(("optimizer", "lam"), [("newton", 0), ("newton", 1e-6), ("lbfgs", 0), ("cg", 1), ("gd", 1)])
def test_the_time_limit_bounds_the_heaviest_fit(optimizer, lam, ticks):
    rng, labels = np.random.default_rng(0), np.arange(200_000) // 20_000
    points = Points.from_arrays(rng.normal(size=(10, 2))[labels] + rng.normal(0, 0.2, (200_000, 2)), labels)
    one_pass = len(polynomial(12).blocks(len(points)))
    model = core.fit(points, 12, lam, optimizer, time_limit=15 * one_pass)
    assert model.status == "timeout" and "For class" in model.message
    assert ticks[0] <= 20 * one_pass  # each class must at least find its starting cost


@settings(max_examples=150)
@given(
    st.integers(0, 10**6),
    st.sampled_from([1, 1e-3, 1e4, 1e-200, 1e9]),
    st.fixed_dictionaries(
        {
            "degree": st.sampled_from([1, 2, 6, 12]),
            "lam": st.sampled_from([0, 1e-6, 1, 1e6]),
            "optimizer": st.sampled_from(list(OPTIMIZERS)),
            "cross_terms": st.booleans(),
            "scale": st.sampled_from([None, True, False]),
            "alpha": st.sampled_from([None, 1e4]),
        }
    ),
)
def test_no_fit_warns_or_gives_a_number_that_is_not_finite(seed, unit, options):
    rng = np.random.default_rng(seed)
    m = rng.integers(2, 20)
    points = Points.from_arrays(rng.integers(-3, 4, (m, 2)) * unit, np.r_[0, 1, rng.integers(3, size=m - 2)])
    model = core.fit(points, max_iter=30, **options)
    assert np.isfinite(model.costs).all() and model.message.endswith(".")
    assert_allclose(model.predict_proba(points.xy).sum(axis=1), 1)
    assert model.status != "separable" or options["lam"] == 0
    assert model.status != "diverged" or (options["optimizer"] == "gd" and options["alpha"])
