import subprocess
import sys

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from core import Points, Status, example, fit, map_features
from core.analysis.race import race, smaller_problem, why_no_minimum


@pytest.mark.parametrize("name", ["ring", "clusters"])
def test_all_five_go_from_zero_to_scikit_learns_minimum(name):
    points = example(name)
    model = fit(points, lam=2.0, scale=False)
    X, minima = map_features(*points.xy.T, 2)[:, 1:], []
    for target in model.targets:
        peer = LogisticRegression(alpha=2, solver="newton-cholesky", tol=1e-12).fit(X, points.labels == target)
        minima.append(log_loss(points.labels == target, peer.predict_proba(X)) + np.sum(peer.coef_**2) / len(points))

    steps = list(race(model, points, max_iter=2000, time_limit=300))
    result = steps[-1]
    assert [(len(step.lanes), step.progress) for step in steps] == [(n, n / 5) for n in range(1, 6)]
    assert [lane.optimizer for lane in result.lanes] == ["gd", "cg", "bfgs", "lbfgs", "newton"]
    assert result.minimum == pytest.approx(np.mean(minima), abs=1e-12)
    assert result.why_no_minimum is result.sample_size is None
    for lane in result.lanes:
        assert lane.status is Status.CONVERGED and lane.costs[0] == pytest.approx(np.log(2))
        assert lane.distances == pytest.approx(lane.costs - np.mean(minima), abs=1e-11)
        assert lane.distances.min() > 0 and np.all(np.diff(lane.seconds) > 0)
        assert lane.evaluations > lane.iterations == len(lane.seconds) - 1
    assert result.lanes[0].iterations > result.lanes[2].iterations > result.lanes[4].iterations


def test_newton_starts_from_zero_even_where_a_fit_would_start_from_a_sample():
    points = example("ring", size=6000)
    assert next(race(fit(points), points)).lanes[0].costs[0] == pytest.approx(np.log(2))


def test_gradient_descent_keeps_the_models_alpha():
    points = example("ring")
    *_, result = race(fit(points, optimizer="gd", alpha=1e4), points, time_limit=300)
    assert (result.lanes[0].alpha, result.lanes[0].status) == (1e4, Status.DIVERGED)
    assert result.lanes[1].status is Status.CONVERGED


def test_without_a_minimum_there_are_no_distances_and_a_reason():
    points = Points.from_arrays([(-1, -1), (-1, 1), (1, -1), (1, 1)], [0, 0, 1, 1])
    *_, result = race(fit(points, lam=0), points, time_limit=300)
    assert result.minimum is None and "separable" in result.why_no_minimum
    assert [lane.distances for lane in result.lanes] == [None] * 5
    assert why_no_minimum(fit(points)) is None


def test_the_time_limit_stops_every_optimizer():
    points = example("ring")
    *_, result = race(fit(points), points, time_limit=0)
    assert {(lane.status, lane.iterations) for lane in result.lanes} == {(Status.TIMEOUT, 0)}
    assert "time limit" in result.why_no_minimum


def test_a_sample_poses_nearly_the_same_problem():
    points = example("exams", size=50_000)
    model = fit(points, lam=500.0)
    used, lam = smaller_problem(model, points, 5000)
    smaller = fit(used, lam=lam)
    assert smaller.scaling == model.scaling and smaller.cost == pytest.approx(model.cost, abs=0.02)


def test_awkward_fits(awkward):
    model, points = awkward
    *_, result = race(model, points, max_iter=30)
    assert (result.minimum is None) != (result.why_no_minimum is None)
    assert (result.sample_size is None) == (len(points) < 1000)
    for lane in result.lanes:
        assert np.isfinite([lane.costs, lane.seconds]).all()
        assert lane.distances is None or np.isfinite(np.log(lane.distances)).all()


def test_scipy_is_loaded_before_any_of_its_optimizers_is_timed():
    script = """
import sys, core, core.analysis.race
points = core.example("ring")
next(core.analysis.race.race(core.fit(points), points))
assert "scipy.optimize" in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
