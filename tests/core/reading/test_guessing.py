import numpy as np
import pytest

from core.reading import guess_columns, read_table, take_points

rng = np.random.default_rng(1)
KINDS = {
    "real": lambda: rng.normal(size=60).round(4),
    "whole": lambda: rng.integers(18, 70, 60),
    "count": lambda: np.arange(60),
    "gaps": lambda: np.sort(rng.choice(200, 60, replace=False)),
    "shuffled": lambda: rng.permutation(60),
    "code": lambda: rng.integers(10**7, 10**8, 60),
    "same": lambda: np.full(60, 7),
    "bit": lambda: rng.integers(0, 2, 60),
    "level": lambda: rng.integers(1, 4, 60),
    "word": lambda: rng.choice(["a", "b", "c"], 60),
    "yes": lambda: rng.choice(["no", "yes"], 60),
    "roll": lambda: rng.integers(2_020_000, 2_030_000, 60),
    "digit": lambda: rng.integers(0, 9, 60),
    "name": lambda: [f"p{i}" for i in range(60)],
}


def table(titles, kinds):
    rows = zip(*(KINDS[kind]() for kind in kinds.split()), strict=True)
    return read_table("\n".join([titles, *(",".join(map(str, row)) for row in rows)]))


@pytest.mark.parametrize(
    ("titles", "kinds", "expected"),
    [
        ("", "count real real bit", (1, 2, 3)),
        ("", "gaps whole whole bit", (1, 2, 3)),
        ("", "code word real real real", (2, 3, 1)),
        ("", "same shuffled real name real word same", (2, 4, 5)),
        ("", "count real bit", (0, 1, 2)),
        ("", "real real real", (0, 1, 2)),
        ("", "real real same", (0, 1, 2)),
        ("", "bit bit bit", (0, 1, 2)),
        ("", "whole bit real level word", (0, 2, 4)),
        (",a,b,c", "code real real bit", (1, 2, 3)),
        ("customerID,a,b,c", "code whole whole bit", (1, 2, 3)),
        ("body mass index,a,b,c", "whole whole whole bit", (0, 1, 3)),
        ("a,target,b,c", "real bit real bit", (0, 2, 1)),
        ("y,a,b,c", "bit real real bit", (1, 2, 0)),
        ("won,tier,a,b,port", "bit level real real word", (2, 3, 0)),
        ("breed,farm,a,b,sex,year", "word word real real bit level", (2, 3, 0)),
        ("Student no.,a,b,c", "code whole whole bit", (1, 2, 3)),
        ("a,学号,b,c", "whole code whole bit", (0, 2, 3)),
        ("student,a,b,c", "roll whole whole bit", (1, 2, 3)),
        ("price,a,b,c", "code whole whole bit", (0, 1, 3)),
        ("id,a,b,c", "count count real bit", (1, 2, 3)),
        ("weight,x1,x2,y", "real real real bit", (1, 2, 3)),
        ("won,a,b,tier", "bit whole real level", (1, 2, 0)),
        ("smoker,a,b,grade", "bit real real word", (1, 2, 3)),
        ("member,a,b,c,stayed", "bit real real real yes", (1, 2, 4)),
        ("blood group,a,b,ill", "word real real bit", (1, 2, 3)),
        ("a,pain type,b,ill", "real word real bit", (0, 2, 3)),
        ("a,b,smoker,passed,remark", "real real bit bit name", (0, 1, 3)),
        ("a,b,passed,set", "real real bit yes", (0, 1, 2)),
        ("male,a,smoker,b,FiveYearRisk", "bit whole bit real bit", (1, 3, 4)),
        ("a,board,status,b", "real yes yes real", (0, 3, 2)),
        ("a,b,c", "digit bit digit", (0, 2, 1)),
        ("a,b,class,d", "real real name word", (0, 1, 3)),
    ],
)
def test_the_guess(titles, kinds, expected):
    assert guess_columns(table(titles, kinds)) == expected


def test_the_guess_fits_around_what_is_chosen():
    chosen = table("a,b,c,d,e", "real real real bit word")
    assert take_points(chosen, y=" A").columns == (1, 0, 4)
    assert take_points(chosen, x=2, label="d").columns == (2, 0, 3)


def test_row_numbers_as_an_input_are_pointed_out_only_when_there_is_no_other():
    assert "may only number the rows" in take_points(table("", "count real bit"), x=0, y=1, label=2).notes[-1]
    assert take_points(table("", "count real real bit"), x=0).notes == ("Read 60 rows.",)


def test_names_are_unique():
    assert table("a,a,,a (2)", "real real real bit").names == ("a", "a (2)", "Column 3", "a (2) (4)")
