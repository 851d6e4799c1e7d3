import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import DataError, Points
from core.points import MAX_POINTS
from playground.panels.rows import with_edits

POINTS = Points.from_arrays([[i, 10 * i] for i in range(6)], list("ababab"), ("age", "pay"))
NUMBERS, NAMES = st.floats(-1e9, 1e9) | st.integers(-9, 9), st.sampled_from("ab")
CELLS = st.fixed_dictionaries({}, optional={"x": NUMBERS, "y": NUMBERS, "label": NAMES})


def edits(edited=None, added=(), deleted=()):
    return {"edited_rows": edited or {}, "added_rows": list(added), "deleted_rows": list(deleted)}


def listed(points):
    pairs = zip(points.xy.tolist(), points.labels, strict=True)
    return [{"x": x, "y": y, "label": points.classes[label]} for (x, y), label in pairs]


@given(st.integers(0, 3), st.dictionaries(st.integers(0, 2), CELLS), st.lists(CELLS), st.sets(st.integers(0, 2)))
def test_edits_to_any_page_do_what_they_would_to_a_list(first, edited, added, deleted):
    rows = [row | edited.get(i - first, {}) for i, row in enumerate(listed(POINTS)) if i - first not in deleted]
    result = with_edits(POINTS, first, edits(edited, added, deleted))
    assert listed(result) == rows + [row for row in added if len(row) == 3]
    assert (result.classes, result.axes) == (POINTS.classes, POINTS.axes)


@pytest.mark.parametrize("value", [None, "many", float("nan"), float("inf"), 1e101])
def test_a_bad_number_gets_a_message_that_names_its_column(value):
    with pytest.raises(DataError, match="“pay” needs a number"):
        with_edits(POINTS, 0, edits({1: {"y": value}}))


@pytest.mark.parametrize("name", [None, "c"])
def test_a_class_must_be_one_of_the_boards(name):
    with pytest.raises(DataError, match="one of the classes"):
        with_edits(POINTS, 0, edits({1: {"label": name}}))


def test_a_full_board_takes_no_more_rows():
    full = Points.from_arrays(np.zeros((MAX_POINTS, 2)), np.zeros(MAX_POINTS))
    with pytest.raises(DataError, match="at most 200,000"):
        with_edits(full, 0, edits(added=[{"x": 1, "y": 1, "label": "0"}]))
