import numpy as np
import pytest
from scipy.special import expit

from core import DataError, Points, example, fit, map_features
from core.analysis.probe import on_the_sigmoid, probe, round_middle


def test_the_class_is_cut_at_a_score_of_zero_or_at_the_threshold():
    xy = [(0, 0), (1, 0), (0, 2), (3, 1), (1, 1), (3, 3), (4, 0), (4, 2), (2, 3)]
    model = fit(Points.from_arrays(xy, [0, 0, 0, 0, 1, 1, 1, 1, 1]), degree=1, lam=0, scale=False)
    found = probe(model, 2, 1.2)
    assert (found.z[0], found.h[0], found.predicted) == pytest.approx((0.240903, 0.559936, 1), abs=1e-5)
    assert probe(model, 2, 1.2, threshold=0.6).predicted == 0


def test_many_classes_have_raw_and_normalised_probabilities():
    points = Points.from_arrays([(0, 0), (1, 0), (4, 0), (5, 1), (0, 4), (1, 5)], list("aabbcc"))
    found = probe(fit(points, degree=1, scale=False), 4, 4)
    assert found.h == pytest.approx([0.00823, 0.60975, 0.58965], abs=1e-5)
    assert found.probabilities == pytest.approx(found.h / found.h.sum())
    assert found.predicted == 1


@pytest.mark.parametrize("x1", [1e100, np.nan])
def test_a_place_without_a_score_is_explained(x1):
    with pytest.raises(DataError):
        probe(fit(example("ring"), degree=12), x1, 0)


def test_every_point_sits_on_the_curve_at_its_score():
    points = example("clusters")
    model = fit(points)
    view = on_the_sigmoid(model, points, row=2)
    assert view.z == pytest.approx(map_features(*points.xy.T, 2) @ model.theta[2])
    assert view.h == pytest.approx(expit(view.z))
    assert view.h == pytest.approx(np.interp(view.z, view.curve_z, view.curve_h), abs=1e-3)
    assert np.array_equal(view.positive, points.labels == 2)


def test_awkward_fits_keep_each_classs_extremes_when_thinned(awkward):
    model, points = awkward
    view, z = on_the_sigmoid(model, points, limit=50), model.scores(points.xy)[0]
    assert len(view.shown) <= 50 and view.z == pytest.approx(z[view.shown], rel=1e-9)
    for label in model.present:
        assert np.ptp(view.z[points.labels[view.shown] == label]) == pytest.approx(np.ptp(z[points.labels == label]))
    assert view.curve_z[0] <= view.z.min() and view.z.max() <= view.curve_z[-1]
    assert not len(on_the_sigmoid(model, points.select(np.arange(0))).shown)


@pytest.mark.parametrize(
    ("ends", "expected"),
    [((-1.23, 1.2), (0, 0.1)), ((27.3, 102.9), (65, 1)), ((1.7e9, 1.7e9 + 4321), (1_700_002_200, 100))],
)
def test_a_probe_starts_at_a_round_place_in_the_middle(ends, expected):
    assert round_middle(*ends) == expected
