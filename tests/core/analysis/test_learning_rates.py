import numpy as np
import pytest
from scipy.special import expit

from core import EXAMPLES, Points, Status, example, fit, map_features
from core.analysis.learning_rates import learning_rates


def found(model, points, **options):
    steps = list(learning_rates(model, points, **{"time_limit": 300, **options}))
    progress = [step.progress for step in steps]
    assert progress == sorted(progress) and progress[-1] == 1
    return steps[-1]


@pytest.mark.parametrize(("name", "scale"), [*((name, None) for name in EXAMPLES), ("exams", False)])
def test_each_alpha_does_what_its_name_says_in_a_real_fit(name, scale):
    points = example(name)
    rates = found(fit(points, scale=scale), points)
    alphas = [run.alpha for run in (rates.too_small, rates.right, rates.too_large)]
    assert alphas == sorted(alphas) and all(alpha == float(f"{alpha:.0e}") for alpha in alphas)
    small, right, large = (fit(points, scale=scale, optimizer="gd", alpha=alpha, max_iter=100) for alpha in alphas)
    assert small.status is Status.MAX_ITER and np.log(2) - small.cost < (np.log(2) - right.cost) / 2
    assert np.diff(right.costs).max() < 1e-12
    assert large.status is Status.DIVERGED and rates.too_large.costs[-1] > right.cost


def test_the_curve_is_that_of_the_update_rule():
    points = example("ring")
    run = found(fit(points, lam=3.0), points, iterations=20).right
    X, y, theta, costs = map_features(*points.xy.T, 2), points.labels, np.zeros(6), []
    for _ in range(21):
        h, penalised = expit(X @ theta), np.append(0, theta[1:])
        costs.append(np.mean(-y * np.log(h) - (1 - y) * np.log(1 - h)) + 3 * penalised @ penalised / (2 * len(y)))
        theta = theta - run.alpha * (X.T @ (h - y) + 3 * penalised) / len(y)
    assert run.costs == pytest.approx(costs)


def test_what_does_not_happen_is_not_claimed():
    square = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
    separable, balanced = Points.from_arrays(square, [0, 0, 1, 1]), Points.from_arrays(square, [0, 1, 1, 0])
    rates = found(fit(separable, degree=1, lam=0), separable)
    assert rates.right is not None and rates.too_large is None
    rates = found(fit(balanced, degree=1), balanced)
    assert rates.too_small is rates.right is rates.too_large is None and not rates.timed_out


def test_the_time_limit_is_reported():
    points = example("ring")
    rates = found(fit(points), points, time_limit=0)
    assert rates.timed_out and rates.right is None


def test_awkward_fits(awkward):
    model, points = awkward
    rates = found(model, points, iterations=20)
    assert (rates.sample_size is None) == (len(points) < 1000)
    assert all(np.isfinite(run.costs).all() for run in (rates.too_small, rates.right, rates.too_large) if run)
    assert (rates.too_small is None) == (rates.right is None)
