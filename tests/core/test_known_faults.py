"""Faults that are common in logistic-regression programs, each with the right value."""

import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

import core
from core import Points
from core.hypothesis import normalised
from core.optimize.driver import OPTIMIZERS

XY = np.array([[0, 0], [1, 0], [0, 2], [3, 1], [1, 1], [3, 3], [4, 0], [4, 2], [2, 3]], dtype=float)
Y = np.array([0, 0, 0, 0, 1, 1, 1, 1, 1])
T = Points.from_arrays(XY, Y)
U = Points.from_arrays(XY * [10, 1000] + [50, 20000], Y)
S = Points.from_arrays([[-1, -1], [-1, 1], [1, -1], [1, 1]], [0, 0, 1, 1])
T_THETA, T_COST = [-2.933587, 0.988807, 0.997397], 0.40572473
SQUARE = ((-2.0, 2.0), (-2.0, 2.0))


def plain_fit(points, lam, **options):
    return core.fit(points, degree=1, lam=lam, scale=False, **options)


def test_cost_is_exact_where_h_rounds_to_0_or_1():
    cost, _ = core.cost_and_gradient([0, 1, 0], [[1, 40, 0], [1, -40, 0]], [1, 0], 0)
    assert_allclose(cost, 4.248e-18, rtol=1e-4)


def test_cost_neither_overflows_nor_is_capped():
    cost, gradient = core.cost_and_gradient([0, 1, 0], [[1, -1000, 0]], [1], 0)
    assert (cost, gradient.tolist()) == (1000, [-1, 1000, 0])


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_success_is_claimed_only_at_the_minimum(optimizer):
    model = plain_fit(U, 0, optimizer=optimizer)
    assert (model.status == "converged") == (abs(model.cost - T_COST) < 1e-6)


@pytest.mark.parametrize("optimizer", ["cg", "bfgs", "lbfgs"])
def test_a_line_search_that_gives_up_says_so_and_suggests_scaling(optimizer):
    model = core.fit(U, degree=6, lam=1, optimizer=optimizer, scale=False)
    assert model.status in ("stalled", "max_iter")
    assert "turn scaling on" in model.message


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_theta_is_in_the_datas_own_units(optimizer):
    model = core.fit(U, degree=1, lam=0, optimizer=optimizer)
    assert model.status == "converged"
    assert_allclose(model.theta, [-27.82555, 0.0988807, 0.000997397], rtol=1e-4)


def test_a_jumping_cost_is_shown_as_it_is_and_explained():
    model = plain_fit(Points.from_arrays(XY * 100, Y), 0, optimizer="gd", alpha=0.1)
    X, theta, costs = core.map_features(*(XY * 100).T, 1), np.zeros(3), []
    for _ in range(10):
        costs.append(np.logaddexp(0, (1 - 2 * Y) * (X @ theta)).mean())
        theta -= 0.1 * X.T @ (core.sigmoid(X @ theta) - Y) / 9
    assert_allclose(model.costs[:10], costs)
    assert np.isfinite(model.costs).all()
    assert model.status == "diverged"
    assert "α = 0.1" in model.message and "scaling" in model.message


def test_lambda_is_not_c_and_spares_the_intercept():
    assert_allclose(plain_fit(T, 4).theta, [-1.030944, 0.439606, 0.302620], atol=1e-5)
    assert_allclose(plain_fit(T, 1e6).theta[0], math.log(5 / 4), atol=1e-4)


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_separable_data_does_not_pass_as_converged(optimizer):
    model = plain_fit(S, 0, optimizer=optimizer)
    assert model.status == "separable"
    assert model.predict(S.xy).tolist() == [0, 0, 1, 1]
    assert np.isfinite(model.theta).all()
    assert "no best fit" in model.message


def test_a_vertical_boundary_and_an_upright_grid():
    model = plain_fit(S, 1)
    assert_allclose([*model.theta, model.cost], [0, 1.042597, 0, 0.43785885], atol=1e-5)
    [line] = core.boundary(model, SQUARE)
    assert_allclose(line[:, 0], 0, atol=1e-9)
    assert_allclose([line[:, 1].min(), line[:, 1].max()], [-2, 2])
    assert model.predict([[1, -1]]).tolist() == [1]
    assert (model.probabilities_on_grid([-1, 1], [-1, 0, 1])[0] > 0.5).tolist() == [[False, True]] * 3


def test_the_boundary_is_in_the_datas_own_units():
    model = core.fit(U, degree=1, lam=0, scale=True)
    [line] = core.boundary(model, ((50, 90), (20000, 23000)))
    assert_allclose(model.predict_proba(line), 0.5, atol=1e-9)


def test_the_score_is_cut_at_0():
    model = plain_fit(T, 0)
    assert_allclose(model.predict_proba([[2, 1.2]])[0, 1], 0.559936, atol=1e-6)
    assert model.predict([[2, 1.2]]).tolist() == [1]


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_no_line_is_drawn_where_there_is_no_boundary(optimizer):
    assert core.boundary(plain_fit(T, 1e6, optimizer="newton"), ((-1, 5), (-1, 4))) == []
    crossed = Points.from_arrays(S.xy * 0.7 + 0.1, [0, 1, 1, 0])
    assert core.boundary(plain_fit(crossed, 1, optimizer=optimizer), SQUARE) == []


def test_one_vs_all_probabilities():
    model = plain_fit(Points.from_arrays([[0, 0], [1, 0], [4, 0], [5, 1], [0, 4], [1, 5]], list("aabbcc")), 1)
    raw = np.array([0.00823, 0.60975, 0.58965])
    assert_allclose(core.sigmoid(model.scores([[4, 4]]))[:, 0], raw, atol=1e-5)
    assert_allclose(model.predict_proba([[4, 4]])[0], raw / raw.sum(), atol=1e-5)
    assert model.classes[model.predict([[4, 4]])[0]] == "b"
    assert_allclose(normalised(np.array([[-800.0], [-801], [-900]]))[:, 0], [0.73106, 0.26894, 0], atol=1e-5)


@pytest.mark.parametrize(("labels", "positive"), [(Y, "1"), (Y + 1, "2"), (2 * Y - 1, "1"), (Y == 1, "True")])
def test_any_two_labels_give_the_same_fit(labels, positive):
    model = plain_fit(Points.from_arrays(XY, labels), 0)
    assert_allclose([*model.theta, model.cost], [*T_THETA, T_COST], atol=1e-5)
    assert model.classes[1] == positive
