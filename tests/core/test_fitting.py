import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

import core
from core import DataError, Points
from core.optimize.driver import OPTIMIZERS

RING = core.example("ring")


def reference(lam):
    return LogisticRegression(alpha=lam, solver="newton-cholesky", tol=1e-11)


def mapped(xy, degree):
    return PolynomialFeatures(degree, include_bias=False).fit_transform(xy)


def reference_cost(points, degree, lam):
    fitted = reference(lam).fit(mapped(points.xy, degree), points.labels)
    X = core.map_features(*points.xy.T, degree)
    return core.cost_and_gradient(np.append(fitted.intercept_, fitted.coef_), X, points.labels, lam)[0]


@given(
    st.sampled_from(["ring", "moons", "xor", "spiral", "clusters", "exams", "air"]),
    st.integers(0, 10**6),
    st.integers(1, 12),
    st.floats(0.03, 100),
    st.sampled_from(["cg", "bfgs", "lbfgs", "newton"]),
)
def test_fits_agree_with_scikit_learn(name, seed, degree, lam, optimizer):
    points = core.example(name, size=60, noise=0.6, seed=seed)
    model = core.fit(points, degree, lam, optimizer, scale=True)
    X = mapped(MinMaxScaler((-1, 1)).fit_transform(points.xy), degree)
    theirs = OneVsRestClassifier(reference(lam)).fit(X, points.labels)
    assert model.status == "converged"
    assert_allclose(model.weights, [np.append(each.intercept_, each.coef_) for each in theirs.estimators_], atol=1e-3)
    assert_allclose(model.predict_proba(points.xy), theirs.predict_proba(X), atol=1e-4)


@pytest.mark.parametrize("size", [200, 6000])
@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_the_history_is_real_and_ends_at_the_minimum(optimizer, size):
    points = core.example("clouds", size, noise=1)
    model = core.fit(points, 2, size / 100, optimizer, scale=False)
    [run], X = model.runs, core.map_features(*points.xy.T, 2)
    assert_allclose(model.costs, [core.cost_and_gradient(at, X, points.labels, size / 100)[0] for at in run.thetas])
    assert np.all(np.diff(model.costs) <= 0)
    assert run.thetas[0].any() == model.warm_started == (optimizer == "newton" and size > 5000)
    minimum = reference_cost(points, 2, size / 100)
    assert model.status == "converged" and -1e-12 < model.cost - minimum < 1e-6
    assert_allclose(model.minimum, minimum, rtol=0, atol=1e-12)


def test_a_warm_start_is_near_the_minimum_when_the_points_are_sorted_by_class():
    points = core.example("moons", 50_000, noise=0.6)
    points = points.select(points.labels.argsort())
    model = core.fit(points, 3, scale=False)
    assert model.warm_started and model.costs[0] - model.cost < 0.01
    assert_allclose(model.cost, reference_cost(points, 3, 1), rtol=0, atol=1e-10)


def test_a_class_that_the_sample_misses_is_still_fitted():
    points = Points.from_arrays(core.example("clouds", 6000).xy, np.arange(6000) == 17)
    assert_allclose(core.fit(points, scale=False).cost, reference_cost(points, 2, 1), rtol=0, atol=1e-10)


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_a_given_start_is_iteration_0(optimizer):
    model = core.fit(RING, 1, optimizer=optimizer, start=[30, -20, 10])
    assert model.runs[0].thetas[0].tolist() == [30, -20, 10]
    assert model.status == "converged"


def test_the_default_step_of_gradient_descent_always_descends():
    model = core.fit(core.example("exams"), 3, optimizer="gd", scale=False, max_iter=50)
    assert np.all(np.diff(model.costs) < 0)


def test_a_class_without_points_is_never_predicted():
    points = Points(RING.xy, RING.labels * 2, ("A", "B", "C"))
    model = core.fit(points)
    assert set(model.predict(RING.xy)) == {0, 2}
    assert_allclose(model.predict_proba(RING.xy)[:, [0, 2]], core.fit(RING).predict_proba(RING.xy))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"degree": 13}, "degree"),
        ({"lam": -1}, "λ"),
        ({"lam": np.nan}, "λ"),
        ({"lam": "1"}, "λ"),
        ({"optimizer": "adam"}, "optimizer"),
        ({"alpha": 0}, "α"),
        ({"max_iter": 2.5}, "iteration limit"),
        ({"time_limit": -1}, "time limit"),
        ({"start": [1, 2]}, "6 weights"),
        ({"start": [np.nan] * 6}, "finite"),
        ({"start": [1e200] * 6}, "starting θ"),
    ],
)
def test_bad_settings_are_refused(options, cause):
    with pytest.raises(DataError, match=cause):
        core.fit(RING, **options)


def test_points_that_cannot_be_fitted_are_refused():
    for points in (RING.select(RING.labels == 0), Points.from_arrays([], [])):
        with pytest.raises(DataError, match="two classes"):
            core.fit(points)
    with pytest.raises(DataError, match="turn scaling on"):
        core.fit(Points.from_arrays([[0, 0], [1e90, 1]], [0, 1]), scale=False)


@pytest.mark.parametrize("name", ["iris", "penguins", "tumours"])
def test_on_the_real_examples_the_printed_digits_do_not_depend_on_the_optimizer(name):
    points = core.example(name)
    assert_allclose(core.fit(points, 1, optimizer="lbfgs").weights, core.fit(points, 1).weights, atol=1e-3)
