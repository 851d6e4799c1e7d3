from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import DataError, Points
from core.analysis.holdout import held_out

labels = st.lists(st.integers(0, 3), max_size=80)
shares = st.floats(0, 1)
seeds = st.integers(0, 1000)


def board(labels):
    return Points(np.zeros((len(labels), 2)), np.array(labels, dtype=np.intp), tuple("abcd"))


@given(labels, shares, seeds)
def test_each_class_gives_its_share_and_keeps_a_point(labels, share, seed):
    points = board(labels)
    given_up = points.select(held_out(points, share, seed)).class_sizes
    for count, size in zip(given_up, points.class_sizes, strict=True):
        assert count < size or size == 0
        assert abs(count - share * size) <= 0.5 + 1e-9 or count == size - 1 < share * size


@given(labels, st.integers(0, 3), shares, seeds)
def test_adding_a_point_changes_at_most_one_other(labels, new, share, seed):
    before, after = held_out(board(labels), share, seed), held_out(board([*labels, new]), share, seed)
    assert np.count_nonzero(before != after[:-1]) <= 1


@given(labels, shares, seeds)
def test_moving_points_or_reversing_the_classes_changes_nothing(labels, share, seed):
    points = board(labels)
    moved = replace(points, xy=np.random.default_rng(seed).normal(size=points.xy.shape)).with_classes_reversed()
    assert np.array_equal(held_out(points, share, seed), held_out(moved, share, seed))


@given(labels, shares, seeds)
def test_a_larger_share_keeps_the_points_of_a_smaller_one(labels, share, seed):
    assert np.all(held_out(board(labels), share, seed) >= held_out(board(labels), share / 2, seed))


def test_a_sorted_file_is_sampled_all_along_and_differently_by_each_seed():
    points = board([0] * 10_000 + [1] * 10_000)
    first, second = held_out(points, 0.3, 0), held_out(points, 0.3, 1)
    assert first.reshape(20, -1).mean(axis=1) == pytest.approx(0.3, abs=0.05)
    assert (first & second).mean() == pytest.approx(0.09, abs=0.01)


@pytest.mark.parametrize(("share", "seed"), [(-0.1, 0), (1.5, 0), (np.nan, 0), (0.2, -1)])
def test_bad_settings_are_explained(share, seed):
    with pytest.raises(DataError, match="must be"):
        held_out(board([0, 1]), share, seed)
