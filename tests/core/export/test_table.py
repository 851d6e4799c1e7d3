import csv
import io

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from core.export.table import points_csv
from core.points import Points
from core.reading import read_points

AWKWARD = ["NA", "None", "-1", "=1+1", "'=1", "id", "class", "2020", "1,5", "1.234", "#x", "a;b", 'a "b"', "1 2", "-"]
names = st.sampled_from(AWKWARD) | st.text("abé类'\"=#%,;|.-10 ", min_size=1, max_size=6).map(
    lambda text: " ".join(text.split())
).filter(bool)
coordinates = st.floats(-1e100, 1e100) | st.sampled_from([1.0, 2.0, 3.0, 1.234])


def assert_round_trip(points, fitted):
    shares = np.full((len(points), len(points.classes)), 1 / len(points.classes))
    back = read_points(points_csv(points, shares, points.labels) if fitted else points_csv(points, None, None))
    assert back.xy.tobytes() == points.xy.tobytes()
    assert (back.labels.tolist(), back.classes, back.axes) == (points.labels.tolist(), points.classes, points.axes)


def test_the_file_has_the_fit_and_no_formula():
    points = Points.from_arrays([[0.1, -2], [3, 4]], ["=1+1", "é"], ("@x", "y"))
    data = points_csv(points, np.array([[0.75, 0.25], [0.5, 0.5]]), np.array([0, 1]))
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig")))) == [
        ["'@x", "y", "class", "predicted class", "P(=1+1)", "P(é)"],
        ["0.1", "-2.0", "'=1+1", "'=1+1", "0.75", "0.25"],
        ["3.0", "4.0", "é", "é", "0.5", "0.5"],
    ]


@pytest.mark.parametrize("fitted", [False, True])
@pytest.mark.parametrize("name", AWKWARD)
def test_any_name_comes_back_over_counting_and_constant_inputs(name, fitted):
    xy = np.column_stack([np.arange(1, 13), np.full(12, 5)])
    assert_round_trip(Points.from_arrays(xy, [name, "0", "1"] * 4, (name, name)), fitted)


@settings(max_examples=150)
@example([(0.0, 0.0, "class"), (0.0, 0.0, "NA")], "NA", "2020", False)
@given(st.lists(st.tuples(coordinates, coordinates, names), min_size=1, max_size=10), names, names, st.booleans())
def test_reading_the_file_gives_the_same_points(rows, x, y, fitted):
    assert_round_trip(Points.from_arrays([row[:2] for row in rows], [row[2] for row in rows], (x, y)), fitted)
