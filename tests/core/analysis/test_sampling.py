import numpy as np
import pytest

from core import Points
from core.analysis.sampling import sample
from core.scaling import extent

POINTS = Points.from_arrays(np.random.default_rng(0).normal(size=(10_001, 2)), [0] * 8000 + [1] * 2000 + [2])


def test_a_sample_keeps_the_proportions_and_the_rarest_class():
    assert sample(POINTS, 500).class_sizes.tolist() == [400, 100, 1]


def test_few_points_are_all_kept():
    assert sample(POINTS, len(POINTS)) is POINTS


def test_the_extent_can_be_kept():
    kept = sample(POINTS, 500, keep_extent=True)
    assert extent(kept.xy) == extent(POINTS.xy)
    assert len(kept) == pytest.approx(500, abs=5)
