import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.reading import AmbiguousNumbers, read_points, read_table, take_points
from core.reading.cells import Cells
from core.reading.numbers import is_number, parse_numbers

NUMBERS = {
    "+.5": 0.5,
    "5.": 5,
    " -1,5 ": -1.5,
    "−2.5e−3": -0.0025,
    "1,5E+03": 1500,
    "1.5D2": 150,
    "1,234.5": 1234.5,
    "1.234,5": 1234.5,
    "1.234.567": 1234567,
    "1\u202f234,5": 1234.5,
    "1’234.5": 1234.5,
    "12,34,567": 1234567,
    "-$3.50": -3.5,
    "R$ -3,50": -3.5,
    "3,50 €": 3.5,
    "12 %": 12,
    "($1,200.00)": -1200,
    "7-": -7,
    " $-   ": 0,
    " -   € ": 0,
    "1 234,50 р.": 1234.5,
    "\\120": 120,
    "\u200e-1.5": -1.5,
    "１２．５": 12.5,
}
WORDS = ["", "NA", "inf", "1.2.3", "1,23,4", "2027-01-04", "1 2", "--1", "(1", "10²", "0x10", "1_0", "12 kg", ".", "1e"]


def test_numbers_and_words():
    values = parse_numbers(Cells.from_texts([*NUMBERS, *WORDS])).values
    np.testing.assert_array_equal(values, [*NUMBERS.values(), *[np.nan] * len(WORDS)])
    assert [cell for cell in [*NUMBERS, *WORDS] if is_number(cell)] == list(NUMBERS)


@pytest.mark.parametrize("usual", ["1.5", "1,5", "15"])
@pytest.mark.parametrize("cell", [*NUMBERS, *WORDS, "1.234", "1,234"])
def test_a_cell_reads_the_same_at_the_end_of_a_long_column(usual, cell):
    short, long = (parse_numbers(Cells.from_texts([usual] * count + [cell])) for count in (1, 1200))
    np.testing.assert_array_equal(long.values[-2:], short.values)
    assert (long.doubtful.keys() - long.marks, long.units) == (short.doubtful.keys() - short.marks, short.units)


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1), st.sampled_from(".,"))
def test_floats_come_back_exactly(floats, mark):
    assert parse_numbers(Cells.from_texts([repr(x).replace(".", mark) for x in floats])).values.tolist() == floats


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("0.697,0.460,1\n0.774,0.376,0", 0.697),
        ("1.234,5.678,1\n2.345,6.789,0", 1.234),
        ("1.234 5.678 1\n2.345 6.789 0", 1.234),
        ("1.234\t5.678\t1\n2.345\t0.789\t0", 1.234),
        ("1,234;5;1\n0,345;6;0", 1.234),
        ("1,234;5,5;1\n2,345;6;0", 1.234),
        ("1.234;5,5;1\n2.345;6;0", 1234),
        ('"1,234",5.5,1\n"2,345",6,0', 1234),
        ("1,234\t5\t1\n1,234,567\t6\t0", 1234),
    ],
)
def test_the_rest_of_the_file_settles_the_mark(text, first):
    reading = take_points(read_table(text))
    assert reading.points.xy[0, 0] == first
    assert any("separates thousands" in note for note in reading.notes) == (first == 1234)


@pytest.mark.parametrize(
    ("text", "point", "comma"),
    [
        (b"1,234;5;1\n2,345;6;0", 1234, 1.234),
        (b'"1,234",5,1\n"2,345",6,0', 1234, 1.234),
        (b"1.234;5;1\n2.345;6;0", 1.234, 1234),
        (b"1.250\t5\t1\n950\t6\t0", 1.25, 1250),
        (b"45.317\t5\t1\n52.154\t6\t0", 45.317, 45317),
    ],
)
def test_two_readings_are_named_and_either_can_be_chosen(text, point, comma):
    with pytest.raises(AmbiguousNumbers) as caught:
        read_points(text)
    error = pickle.loads(pickle.dumps(caught.value))
    for mark, value in ((".", point), (",", comma)):
        assert error.readings[mark].endswith(f" is {value}")
        assert error.readings[mark] in str(error)
        assert read_points(text, decimal=mark).xy[0, 0] == value
