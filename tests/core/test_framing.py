import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import core
from core.framing import checked_window, curve_window, frame, weight_ranges
from core.remarks import remark_on

COORDINATE = st.floats(-1e100, 1e100)


@given(st.lists(st.tuples(COORDINATE, COORDINATE), max_size=6), st.booleans())
def test_the_frame_holds_every_point_and_can_be_drawn(places, equal):
    xy = np.array(places).reshape(-1, 2)
    window = frame(xy, equal=equal)
    assert checked_window(window) == window
    low, high = np.array(window).T
    assert ((low < xy) & (xy < high)).all()


@given(st.lists(st.floats(1e-14, 1e100), min_size=1), st.integers(1, 300), st.booleans())
def test_a_curves_window_holds_all_of_it(values, repeats, log):
    values = np.repeat(values, repeats)
    (_, last), (low, high) = curve_window(values, log=log)
    heights = np.log10(values) if log else values
    assert len(values) - 1 <= last <= 2 * len(values)
    assert low - 1e-12 <= heights.min() <= heights.max() <= high + 1e-12


def test_unscaled_axes_have_equal_ranges():
    assert np.ptp(frame(np.array([[0.0, 0], [4, 1]]), equal=True), axis=1) == pytest.approx([4.4, 4.4])


def test_a_weights_slider_covers_the_fit_and_keeps_still_while_it_moves():
    points = core.example("ring")
    model = core.fit(points)
    ranges = weight_ranges(model, model, points.xy)
    assert (ranges > np.abs(model.weights)).all()
    assert weight_ranges(model, model.with_weights(-ranges), points.xy) == pytest.approx(ranges)


@pytest.mark.parametrize(
    ("xy", "labels", "words"),
    [
        ([], [], "empty"),
        ([(0, 0), (1, 1)], ["a", "a"], "class “a”"),
        ([(1, 1), (1, 1)], [0, 1], "same spot"),
        ([(2020, 1), (2021, 3), (2022, 5)], [0, 1, 0], "one line"),
        ([(0, 0), (0, 0), (1, 0), (0, 1)], [0, 1, 0, 1], "1 repeated point lies"),
    ],
)
def test_odd_points_get_a_remark(xy, labels, words):
    assert words in remark_on(core.Points.from_arrays(xy, labels))


def test_ordinary_points_get_none():
    assert remark_on(core.example("ring")) is None
