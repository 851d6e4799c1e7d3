import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from core import DataError, cost_and_gradient
from core.cost import Cost
from core.design import Design
from core.features import polynomial
from tests.core.oracle import exact_cost

seeds, lams = st.integers(0, 10**6), st.sampled_from([0.0, 1e-3, 1.0, 100.0])


def draw(seed, m, degree, lam, cross_terms=True):
    rng, features = np.random.default_rng(seed), polynomial(degree, cross_terms)
    inputs, y = rng.uniform(-1, 1, (2, m)), rng.random(m) < 0.5
    return Cost(Design(inputs, features), y, lam), features.matrix(inputs), rng.normal(size=len(features))


def differences(f, theta):
    return np.array([(f(theta + nudge) - f(theta - nudge)) / 2e-5 for nudge in 1e-5 * np.eye(len(theta))])


@given(seeds, st.integers(1, 40), st.integers(1, 8), lams, st.booleans())
def test_derivatives_agree_with_finite_differences(seed, m, degree, lam, cross_terms):
    cost, X, theta = draw(seed, m, degree, lam, cross_terms)
    gradient = cost_and_gradient(theta, X, cost.y, lam)[1]
    assert_allclose(gradient, differences(lambda at: cost_and_gradient(at, X, cost.y, lam)[0], theta), atol=1e-6)
    assert_allclose(cost.with_hessian(theta)[2], differences(lambda at: cost(at)[1], theta), atol=1e-6)


@pytest.mark.parametrize("size", [1, 1e3])
@pytest.mark.parametrize(("m", "degree"), [(1, 1), (300, 12), (20_000, 1), (6_000, 6), (15_000, 12), (80_000, 6)])
@np.errstate(over="ignore")
def test_every_size_of_design_gives_the_textbook_numbers(m, degree, size):
    cost, X, theta = draw(m, m, degree, 2.0)
    theta *= size
    expected = cost_and_gradient(theta, X, cost.y, 2.0)
    for J, gradient, *_ in (cost(theta), cost.with_hessian(theta)):
        assert_allclose([J, *gradient], [expected[0], *expected[1]], rtol=1e-11, atol=1e-14)
    curvatures = np.exp(-np.logaddexp(0, X @ theta) - np.logaddexp(0, -X @ theta))
    hessian = (X.T * curvatures) @ X / m + np.diag(cost.rates)
    assert_allclose(cost.with_hessian(theta)[2], hessian, atol=1e-13)


@pytest.mark.parametrize("weight", [0.1, 10, 50, 600, -50, -800, -1e9])
def test_cost_keeps_its_digits_at_any_score(weight):
    inputs, y, theta = np.array([[1.0, -1.1], [0, 0]]), np.array([True, False]), np.array([0, weight, 0.0])
    cost = Cost(Design(inputs, polynomial(1)), y, 0.0)
    with np.errstate(all="ignore"):
        assert_allclose(cost(theta)[0], exact_cost(inputs.T, y, 1, theta, 0), rtol=1e-11)


@pytest.mark.parametrize(
    ("theta", "X", "y", "lam"),
    [
        ([0, 0], [[1, 2, 3]], [1], 0),
        ([0], [[1]], [2], 0),
        ([0], np.ones((0, 1)), [], 0),
        ([0], [[np.nan]], [1], 0),
        (["a"], [[1]], [1], 0),
        ([0], [[1]], [1], -1),
    ],
)
def test_bad_arguments_are_refused(theta, X, y, lam):
    with pytest.raises(DataError):
        cost_and_gradient(theta, X, y, lam)
