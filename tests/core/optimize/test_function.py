"""Every optimizer on functions whose minima are known."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import rosen, rosen_der

import core
from core import DataError
from core.optimize.driver import OPTIMIZERS

TILT = np.array([[10.0, 3, 0], [3, 2, 1], [0, 1, 5]])


def bowl(theta):
    return np.sum((theta - 5) ** 2), 2 * (theta - 5)


def barrier(theta):
    return np.sum(theta - np.log(theta)), 1 - 1 / theta


# The function, a start, where the minimum is, and its value.
PROBLEMS = {
    "bowl": (bowl, [0, 0], [5, 5], 0),
    "already there": (bowl, [5, 5], [5, 5], 0),
    "tilted": (lambda t: ((t - 1) @ TILT @ (t - 1) / 2 - 7, TILT @ (t - 1)), [9, -4, 0], [1, 1, 1], -7),
    "flat far out": (lambda t: (np.sqrt(1 + t @ t), t / np.sqrt(1 + t @ t)), [30], [0], 1),
    "steep far out": (lambda t: (np.cosh(t).sum(), np.sinh(t)), [8, -3], [0, 0], 2),
    "undefined below 0": (barrier, [3, 0.2], [1, 1], 2),
    "two wells": (lambda t: ((t[0] ** 2 - 1) ** 2, 4 * t * (t**2 - 1)), [0.1], [1], 0),
    "Rosenbrock": (lambda t: (rosen(t), rosen_der(t)), [-1.2, 1], [1, 1], 0),
}

every_optimizer = pytest.mark.parametrize("optimizer", OPTIMIZERS)


@every_optimizer
@pytest.mark.parametrize("name", PROBLEMS)
def test_the_minimum_is_reached_along_a_recorded_path(name, optimizer):
    f, start, place, value = PROBLEMS[name]
    result = core.minimize(f, start, optimizer, max_iter=20_000)
    assert result.status == "converged" and "converged" in result.message
    assert_allclose(result.theta, place, atol=1e-3)
    assert_allclose(result.cost, value, rtol=0, atol=1e-6)
    assert result.thetas[0].tolist() == start
    assert_allclose(result.costs, [f(theta)[0] for theta in result.thetas])
    assert np.all(np.diff(result.costs) <= 0)


def test_gradient_descent_takes_exactly_the_given_step():
    result = core.minimize(bowl, [0, 0], "gd", alpha=0.25, max_iter=3)
    assert result.thetas[:, 0].tolist() == [0, 2.5, 3.75, 4.375]
    assert result.status == "max_iter" and "more iterations" in result.message


def test_too_large_a_step_diverges():
    result = core.minimize(bowl, [0, 0], "gd", alpha=10)
    assert result.status == "diverged" and "α" in result.message and np.isfinite(result.costs).all()


@every_optimizer
@pytest.mark.parametrize(
    "f",
    [
        lambda t: (t.sum(), np.ones(2)),
        lambda t: (t[0] ** 2 - t[1] ** 2, 2 * t * [1, -1]),
        lambda t: (bowl(t)[0], -bowl(t)[1]),
    ],
    ids=["slope", "saddle", "wrong gradient"],
)
def test_no_minimum_is_claimed_where_none_is_found(f, optimizer):
    result = core.minimize(f, [1, 0], optimizer, max_iter=30)
    assert result.status in ("stalled", "diverged", "max_iter") and result.message


@every_optimizer
def test_the_time_limit(optimizer):
    result = core.minimize(bowl, [0, 0], optimizer, time_limit=0)
    assert (result.status, result.iterations) == ("timeout", 0) and "time" in result.message


@pytest.mark.parametrize(
    ("f", "start"), [(bowl, []), (bowl, [np.inf]), (bowl, "a"), (barrier, [-1]), (lambda t: (0, [1]), [0, 0])]
)
@every_optimizer
def test_bad_arguments_are_refused(f, start, optimizer):
    with pytest.raises(DataError):
        core.minimize(f, start, optimizer)
