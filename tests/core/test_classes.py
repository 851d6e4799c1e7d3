import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.classes import name_classes
from core.errors import DataError


@pytest.mark.parametrize(
    ("labels", "positions", "classes"),
    [
        ([], [], ()),
        ([1, 1], [0, 0], ("1",)),
        ([1.0, -1.0, 1.0], [1, 0, 1], ("-1", "1")),
        ([10, 2, 7], [2, 0, 1], ("2", "7", "10")),
        ([0.5, -0.0, 2.0], [1, 0, 2], ("0", "0.5", "2")),
        ([True, False], [1, 0], ("False", "True")),
        (["1", "1.0", "+1", "−1"], [1, 1, 1, 0], ("-1", "1")),
        (["YES", " yes", "no", " yes"], [1, 1, 0, 1], ("no", "yes")),
        (["b", "10", "A", "9"], [3, 1, 2, 0], ("9", "10", "A", "b")),
        (["é", "e\u0301", "ａ", "a"], [1, 1, 0, 0], ("a", "é")),
        (["nan", "None", "inf", "1_0"], [2, 3, 1, 0], ("1_0", "inf", "nan", "None")),
        (["9007199254740993", "9007199254740992"], [1, 0], ("9007199254740992", "9007199254740993")),
        (np.array([1, "1.0", "x"], dtype=object), [0, 0, 1], ("1", "x")),
    ],
)
def test_classes_are_merged_and_sorted(labels, positions, classes):
    found, names = name_classes(labels)
    assert (found.tolist(), names) == (positions, classes)


@pytest.mark.parametrize("labels", [[0, np.nan], ["a", None], ["a", pd.NA], ["a", " "], [[1], [2]], [[1], 2], 3])
def test_missing_or_nested_labels_are_refused(labels):
    with pytest.raises(DataError):
        name_classes(labels)


@given(st.lists(st.integers(-128, 127), min_size=1), st.sampled_from([np.int8, np.int64, np.float32, float, str]))
def test_every_type_of_number_gives_the_classes_of_a_sort(labels, dtype):
    distinct, expected = np.unique(labels, return_inverse=True)
    positions, classes = name_classes(np.array(labels).astype(dtype))
    assert (positions.tolist(), classes) == (expected.tolist(), tuple(map(str, distinct)))
