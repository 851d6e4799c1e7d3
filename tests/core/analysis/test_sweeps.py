import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

from core import Points, Status, example, fit
from core.analysis.holdout import held_out
from core.analysis.sweeps import Sweep, Trial, sweep_degree, sweep_lam


def split(points):
    held = held_out(points, 0.3, 0)
    return points.select(~held), points.select(held)


def reference(training, held, degree, lam):
    """Training and held-out cost by scikit-learn, one class against the rest, on scaled inputs."""
    scaler = MinMaxScaler((-1, 1)).fit(training.xy)
    expand = PolynomialFeatures(degree, include_bias=False).fit_transform
    X, held_X = (expand(scaler.transform(points.xy)) for points in (training, held))
    costs = []
    for target in range(len(training.classes)):
        peer = LogisticRegression(alpha=lam, solver="newton-cholesky", tol=1e-10).fit(X, training.labels == target)
        pairs = (training, X), (held, held_X)
        costs.append([log_loss(points.labels == target, peer.predict_proba(each)) for points, each in pairs])
    return np.mean(costs, axis=0)


@pytest.mark.parametrize("name", ["exams", "penguins"])
def test_both_sweeps_agree_with_scikit_learn(name):
    training, held = split(example(name))
    model = fit(training, degree=3, lam=0.1, optimizer="gd", max_iter=2)
    *_, by_lam = sweep_lam(model, training, held, [0.01, 1, 100], time_limit=60)
    *_, by_degree = sweep_degree(model, training, held, [1, 2, 6], time_limit=60)
    for sweep, expected in (
        (by_lam, {lam: reference(training, held, 3, lam) for lam in (100, 1, 0.01)}),
        (by_degree, {degree: reference(training, held, degree, 0.1) for degree in (1, 2, 6)}),
    ):
        assert [trial.value for trial in sweep.trials] == list(expected)
        np.testing.assert_allclose([(t.training, t.held_out) for t in sweep.trials], list(expected.values()), atol=1e-4)
        assert sweep.best == min(expected, key=lambda value: expected[value][1])
        assert sweep.sample_size is None


def test_each_fit_is_one_step_of_progress():
    training, held = split(example("ring"))
    steps = list(sweep_degree(fit(training), training, held, [1, 2, 3, 4]))
    assert [(len(step.trials), step.progress) for step in steps] == [(1, 0.25), (2, 0.5), (3, 0.75), (4, 1)]


def test_no_held_out_points_give_no_best_value_but_one_class_of_them_does():
    training, held = split(example("ring"))
    *_, sweep = sweep_lam(fit(training), training, held.select(np.arange(0)))
    assert sweep.best is None and {trial.held_out for trial in sweep.trials} == {None}
    *_, sweep = sweep_lam(fit(training), training, held.select(held.labels == 0))
    assert sweep.best is not None


def test_a_tie_goes_to_the_simpler_model():
    trials = Trial(1, 0.5, 0.4 + 1e-9, Status.CONVERGED), Trial(2, 0.5, 0.4, Status.CONVERGED)
    assert Sweep(trials, (), None, 1).best == 1


def test_values_are_skipped_when_time_is_up_or_a_score_overflows():
    training, held = split(example("ring"))
    *_, sweep = sweep_degree(fit(training), training, held, time_limit=0)
    assert (sweep.trials, sweep.skipped, sweep.best, sweep.progress) == ((), tuple(range(1, 13)), None, 1)
    far = Points(np.array([[1e100, -1e100]] * 2), np.arange(2), training.classes)
    *_, sweep = sweep_degree(fit(training), training, far, [1, 12])
    assert sweep.skipped == (12,)


def test_awkward_fits(awkward):
    model, points = awkward
    for sweep, values in ((sweep_lam, [0, 1]), (sweep_degree, [1, 12])):
        *_, result = sweep(model, *split(points), values)
        assert len(result.trials) + len(result.skipped) == 2
        assert np.isfinite([(trial.training, trial.held_out or 0) for trial in result.trials]).all()
        assert (result.sample_size is None) == (len(points) < 1000)
