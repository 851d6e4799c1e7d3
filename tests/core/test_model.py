import numpy as np
from numpy.testing import assert_allclose

import core
from core import Points


def test_many_classes_give_the_mean_cost_with_finished_fits_held():
    points = core.example("air")
    model = core.fit(points, optimizer="bfgs")
    singles = [core.fit(Points.from_arrays(points.xy, points.labels == k), optimizer="bfgs") for k in range(5)]
    assert len({single.iterations for single in singles}) > 1
    held = [np.pad(single.costs, (0, model.iterations - single.iterations), "edge") for single in singles]
    assert_allclose(model.costs, np.mean(held, axis=0))
    assert_allclose(model.theta, [single.theta for single in singles])


def test_the_status_is_the_worst_and_the_message_names_its_class():
    model = core.fit(core.example("iris"), degree=1, lam=0)
    assert [run.status for run in model.runs] == ["separable", "converged", "converged"]
    assert model.status == "separable" and "setosa" in model.message


def test_between_iterations_theta_moves_in_a_straight_line():
    model = core.fit(core.example("ring"))
    thetas = model.runs[0].thetas
    assert_allclose(model.at(1.25).theta, 0.75 * thetas[1] + 0.25 * thetas[2])
    assert_allclose([model.at(-0.5).theta, model.at(1e9).theta], thetas[[0, -1]])


def test_distances_are_measured_from_the_true_minimum():
    points = core.example("moons")
    early = core.fit(points, 3, optimizer="gd", max_iter=5)
    assert_allclose(early.distances, early.costs - core.fit(points, 3).cost)
    assert core.fit(core.example("ring", noise=0), lam=0).distances is None
