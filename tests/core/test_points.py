import numpy as np
import pytest

from core.errors import DataError
from core.points import DEFAULT_AXES, Points


def test_from_arrays_copies_the_points_and_names_the_classes():
    xy = np.array([[0.0, 1.0], [2.0, 3.0], [4.0, 5.0]])
    points = Points.from_arrays(xy, [2, 1, 2])
    xy[0] = 9
    assert points.xy[0].tolist() == [0, 1]
    assert (points.labels.tolist(), points.classes, points.axes) == ([1, 0, 1], ("1", "2"), DEFAULT_AXES)
    assert points.class_sizes.tolist() == [1, 2]


def test_there_may_be_no_points():
    assert Points.from_arrays([], []).xy.shape == (0, 2)


def test_reversing_the_classes_keeps_each_point_in_its_class():
    points = Points.from_arrays([[0, 0], [1, 1], [2, 2]], ["a", "b", "b"]).with_classes_reversed()
    assert (points.classes, points.labels.tolist()) == (("b", "a"), [1, 0, 0])


def test_a_selection_keeps_every_class():
    points = Points.from_arrays([[0, 0], [1, 1]], ["a", "b"]).select(np.array([True, False]))
    assert points.class_sizes.tolist() == [1, 0]


@pytest.mark.parametrize(
    ("xy", "labels", "cause"),
    [
        ([[1, 2, 3]], [0], "two coordinates"),
        ([[1, 2]], [0, 1], "1 points but 2 labels"),
        ([["a", 2]], [0], "pairs of numbers"),
        ([[np.nan, 2]], [0], "must be a number"),
        ([[1e101, 2]], [0], "must be a number"),
        (np.zeros((11, 2)), range(11), "limit is 10"),
    ],
)
def test_bad_arrays_are_refused(xy, labels, cause):
    with pytest.raises(DataError, match=cause):
        Points.from_arrays(xy, labels)
