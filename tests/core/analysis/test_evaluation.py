from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from core import DataError, Points, boundary, example, fit
from core.analysis.evaluation import cost_of, evaluate, roc
from core.classifier import Classifier
from core.features import polynomial
from core.scaling import UNSCALED

SCORE_IS_X1 = Classifier(polynomial(1), UNSCALED, np.array([[0.0, 1.0, 0.0]]), ("0", "1"), np.arange(2))
NAMES = ["ring", "exams", "air", "iris"]


def on_the_axis(x1, labels):
    return Points(np.column_stack([x1, np.zeros(len(x1))]), np.array(labels, dtype=np.intp), ("0", "1"))


@pytest.mark.parametrize("name", NAMES)
def test_cost_is_the_fits_own_and_without_the_penalty_is_log_loss(name):
    points = example(name)
    model = fit(points, lam=3.0)
    assert cost_of(model, points, 3.0) == pytest.approx(model.cost, rel=1e-12)
    rows = zip(model.targets, model.scores(points.xy), strict=True)
    losses = [metrics.log_loss(points.labels == target, 1 / (1 + np.exp(-z))) for target, z in rows]
    assert cost_of(model, points) == pytest.approx(np.mean(losses))


def test_cost_is_exact_at_any_score():
    assert cost_of(SCORE_IS_X1, on_the_axis([40, -40], [1, 0])) == pytest.approx(4.248e-18, rel=1e-3, abs=0)
    assert cost_of(SCORE_IS_X1, on_the_axis([-1000], [1])) == 1000


def test_a_score_that_overflows_costs_infinity():
    model = fit(example("ring"), degree=12)
    far = Points(np.array([[1e100, -1e100], [1e100, -1e100]]), np.arange(2), model.classes)
    assert cost_of(model, far) == np.inf
    assert roc(model, far)[0].area == 0.5


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("threshold", [0.3, 0.5, 0.999999])
def test_metrics_are_scikit_learns(name, threshold):
    points = example(name)
    model = fit(points, degree=1)
    proba = model.predict_proba(points.xy)
    predicted = (proba[:, 1] >= threshold).astype(int) if model.is_binary else proba.argmax(axis=1)
    result = evaluate(model, points, threshold)
    assert np.array_equal(result.confusion, metrics.confusion_matrix(points.labels, predicted))
    assert result.accuracy == pytest.approx(metrics.accuracy_score(points.labels, predicted))
    expected = metrics.precision_recall_fscore_support(points.labels, predicted, average=None, zero_division=np.nan)
    np.testing.assert_allclose([result.precision, result.recall, result.f1], expected[:3])


def test_counts_agree_with_the_side_of_the_drawn_boundary():
    points = example("ring", noise=0.8)
    model = fit(points)
    (line,) = boundary(model, ((-3, 3), (-3, 3)), threshold=0.3)
    # A point is inside the closed line if the line winds once around it.
    angles = np.angle((line @ [1, 1j])[:, None] - points.xy @ [1, 1j])
    inside = np.abs(np.ptp(np.unwrap(angles, axis=0)[[0, -1]], axis=0)) > np.pi
    side = inside == (model.predict_proba([0, 0])[0, 1] > 0.3)
    assert np.array_equal(evaluate(model, points, 0.3).confusion, metrics.confusion_matrix(points.labels, side))
    assert not np.array_equal(evaluate(model, points, 0.3).confusion, evaluate(model, points).confusion)


def test_a_class_without_points_has_no_ratios():
    ring = example("ring")
    points = replace(ring, labels=ring.labels * 2, classes=tuple("abc"))
    model = fit(points)
    assert np.isnan(evaluate(model, points).f1).tolist() == [False, True, False]
    assert [curve.target for curve in roc(model, points)] == [2]


def test_no_points_and_one_class():
    nothing, one_class = on_the_axis([], []), on_the_axis([1, 2], [1, 1])
    assert np.isnan([cost_of(SCORE_IS_X1, nothing), evaluate(SCORE_IS_X1, nothing).accuracy]).all()
    for points in (nothing, one_class):
        (curve,) = roc(SCORE_IS_X1, points)
        assert np.isnan(curve.area) and not len(curve.true_positive_rate)


@pytest.mark.parametrize("threshold", [0, 1, np.nan])
def test_a_bad_threshold_is_explained(threshold):
    with pytest.raises(DataError, match="threshold"):
        evaluate(SCORE_IS_X1, on_the_axis([1], [1]), threshold)


@given(st.lists(st.tuples(st.integers(-4, 4), st.integers(0, 1)), max_size=40))
def test_roc_with_ties_is_scikit_learns(pairs):
    z, y = np.array([(0, 0), (0, 1), *pairs]).T
    (curve,) = roc(SCORE_IS_X1, on_the_axis(z * 100.0, y))
    across, up, _ = metrics.roc_curve(y, z, drop_intermediate=False)
    np.testing.assert_allclose([curve.false_positive_rate, curve.true_positive_rate], [across, up])
    assert curve.area == pytest.approx(metrics.roc_auc_score(y, z))


def test_thinned_curves_keep_their_ends_their_shape_and_the_exact_area():
    points = example("air", size=20_000)
    model = fit(points, degree=1)
    for curve, z in zip(roc(model, points, limit=400), model.scores(points.xy), strict=True):
        across, up = curve.false_positive_rate, curve.true_positive_rate
        assert len(up) <= 400 and (across[0], up[0], across[-1], up[-1]) == (0, 0, 1, 1)
        assert curve.area == pytest.approx(metrics.roc_auc_score(points.labels == curve.target, z), abs=1e-12)
        assert metrics.auc(across, up) == pytest.approx(curve.area, abs=1e-3)


@pytest.mark.parametrize("name", NAMES)
def test_the_false_positive_rate_is_one_minus_the_recall_of_the_rest(name):
    points = example(name)
    model = fit(points, degree=1)
    predicted = model.predict(points.xy)
    recalls = [metrics.recall_score(points.labels != label, predicted != label) for label in model.present]
    assert evaluate(model, points).false_positive_rate == pytest.approx(1 - np.array(recalls))
