"""One table, written in many ways."""

import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import DataError, fit
from core.points import DEFAULT_AXES
from core.reading import MAX_BYTES, MAX_ROWS, encoding_previews, read_points, read_table, take_points

T = [(0, 0, 0), (1, 0, 0), (0, 2, 0), (3, 1, 0), (1, 1, 1), (3, 3, 1), (4, 0, 1), (4, 2, 1), (2, 3, 1)]
XY = [[x, y] for x, y, _ in T]
LABELS = [label for *_, label in T]


def lines(pattern="{x},{y},{c}", classes=(0, 1)):
    return "".join(pattern.format(i=i, x=x, y=y, c=classes[c]) + "\n" for i, (x, y, c) in enumerate(T, 1))


def assert_is_t(points, axes):
    assert (points.xy.tolist(), points.labels.tolist(), points.axes) == (XY, LABELS, axes)


@pytest.mark.parametrize(
    ("text", "axes"),
    [
        (lines(), DEFAULT_AXES),
        (lines(classes=("no", "yes")), DEFAULT_AXES),
        (lines("{c},{x},{y}"), DEFAULT_AXES),
        (lines("{x},0 {y},0 {c}"), DEFAULT_AXES),
        (lines("{x},0 {c} {y},0", ("no", "yes")), DEFAULT_AXES),
        ('"a" "b" "c" ""\n' + lines('"{x}" "{y}" "{c}" ""'), ("a", "b")),
        ("# written on day 3\n a b c\n" + lines("{i} {x} {y} {c}"), ("a", "b")),
        (lines("{i},{x},{y},{c}", ("None", "Some")), DEFAULT_AXES),
        (lines("{i},{x},{y},5,{c}", "+-"), DEFAULT_AXES),
        (lines("{x},0;{y},0;{c},0"), DEFAULT_AXES),
        (lines("{x}\t\t{y} \t{c}"), DEFAULT_AXES),
        ("Results, by class\n" + lines(), DEFAULT_AXES),
        ("9,2\n" + lines("{x},{y},{c},7,7"), DEFAULT_AXES),
        ("# name: data\n# type: matrix\n# rows: 9\n# columns: 3\n" + lines(" {x} {y} {c}") + "\n\n", DEFAULT_AXES),
        ("# a b c\n" + lines("{x:.18e} {y:.18e} {c:.18e}"), ("a", "b")),
        ("# a,b,c\n" + lines(), ("a", "b")),
        ("#,a,b,c\n" + lines("{i},{x},{y},{c}"), ("a", "b")),
        ('"a" "b" "c"\n' + lines('"{i}" {x} {y} "{c}"', ("not in", "very much in")), ("a", "b")),
        ("exam 1   exam 2   got in\n" + lines("{x}        {y}        {c}", ("not in", "was in")), ("exam 1", "exam 2")),
        ("| a | b | c |\n|---|---|---|\n" + lines("| {x} | {y} | {c} |"), ("a", "b")),
        ("sep=;\na;b;c\n" + lines("{x};{y};{c}"), ("a", "b")),
        ("a, b, c\n" + lines('{x}, {y}, "{c}"', ("no, never", "yes, always")), ("a", "b")),
        ('"a\n(cm)",b,c\n' + lines(), ("a (cm)", "b")),
        ("Size,Size,Result\na,b,c\n(cm),(kg),(-)\n" + lines(), ("a", "b")),
        ("By,Ann,today\nRows,9\n\na,b,c\n" + lines(), ("a", "b")),
        ("Means,2.0,1.3\na,b,c,d\n" + lines("{x},{y},{c},z"), ("a", "b")),
        ("a,b,c,remark\n" + lines(), ("a", "b")),
        ("a,b,c\n" + lines("{x},{y},{c},,") + ",,,,\n , ,\n", ("a", "b")),
        ("2019,2020,kind\n" + lines(), ("2019", "2020")),
        ("0,1,label\n" + lines(), ("0", "1")),
        ("name,a,b,c\n" + lines("p{i},{x},{y},{c}") + "Total,18,12,5\n", ("a", "b")),
        ("name,a,b,c\n" + lines("p{i},{x},{y},{c}") + "Mean,2,1.3,0.56\nSD,1.6,1.2,0.53\n", ("a", "b")),
        ("c,a,b\n" + lines("{c},{x},{y}", "ny") + "Total,18,12\n", ("a", "b")),
        ("# a long preface\n" * 300 + "a,b,c\n" + lines(), ("a", "b")),
        ("Saved 12 03 2024\na b c\n" + lines("{x} {y} {c}"), ("a", "b")),
        ("Exam 1 Exam 2 Result\n" + lines("{x} {y} {c}"), DEFAULT_AXES),
        ("甲，乙，类\n" + lines("{x}，{y}，{c}"), ("甲", "乙")),
        ('"a,""b"",c"\n' + lines('"{x},{y},{c}"'), ("a", "b")),
        ('"Title"\n"Subtitle"\n"a","b","c"\n' + lines('"{x}","{y}","{c}"'), ("a", "b")),
        ("a,b,c;;\n" + lines("{x},{y},{c};;"), ("a", "b")),
        ("a,b,c" + "," * 2000 + "\n" + lines("{x},{y},{c}" + "," * 2000), ("a", "b")),
        (str(np.array(T, dtype=float)), DEFAULT_AXES),
        (repr(np.array(T, dtype=float)), DEFAULT_AXES),
        (repr(T), DEFAULT_AXES),
        ("data = [\n" + lines("{x} {y} {c};") + "];", DEFAULT_AXES),
        (pd.DataFrame(T, columns=list("abc")).to_string(), ("a", "b")),
        ("% passed,# of tries,c\n" + lines(), ("% passed", "# of tries")),
    ],
)
def test_layouts(text, axes):
    assert_is_t(read_points(text.encode()), axes)


@pytest.mark.parametrize("index", [False, True])
def test_a_frame_without_names_as_pandas_writes_it(index):
    assert_is_t(read_points(pd.DataFrame(T).to_csv(index=index).encode()), ("0", "1"))


def test_a_file_without_a_header_keeps_its_first_row():
    points = read_points(lines().encode())
    assert len(points) == 9
    assert fit(points, degree=1, lam=0).cost == pytest.approx(0.40572473, abs=1e-8)


@pytest.mark.parametrize(
    ("encoding", "titles", "separator", "marks", "money", "classes"),
    [
        ("cp1252", "Preis Größe Kauf", ";", ",.", "{} €", ("FALSCH", "WAHR")),
        ("cp1252", "Prix Durée Reçu", ";", ",\xa0", "{} €", ("FAUX", "VRAI")),
        ("cp1252", "Preis Höhe Kauf", ";", ".’", "CHF {}", ("FALSCH", "WAHR")),
        ("cp1250", "Cena Długość Wynik", ";", ",\xa0", "{} zł", ("FAŁSZ", "PRAWDA")),
        ("cp1251", "Цена Вес Итог", ";", ",\xa0", "{} р.", ("брак", "норма")),
        ("cp932", "価格 重さ 合否", ",", ".,", "\\{}", ("不合格", "合格")),
        ("utf-16", "Preço Peso Compra", "\t", ",.", "R$ {}", ("FALSO", "VERDADEIRO")),
        ("utf-8-sig", "Price Size Sold", ",", ".,", " ${} ", ("FALSE", "TRUE")),
    ],
)
def test_spreadsheets_in_their_locales(encoding, titles, separator, marks, money, classes):
    local = str.maketrans(".,", marks)
    rows = [[money.format(f"{1000.5 * x:,.2f}".translate(local)), f"{y}%", classes[c]] for x, y, c in T]
    csv.writer(text := io.StringIO(), delimiter=separator).writerows([titles.split(), *rows])
    data = text.getvalue().encode(encoding)
    assert read_points(data).xy.tolist() == [[1000.5 * x, y] for x, y in XY]
    named = read_points(data, encoding=encoding)
    assert (named.axes, named.classes, named.labels.tolist()) == (tuple(titles.split()[:2]), classes, LABELS)


@pytest.mark.parametrize("command", ["save t.txt T", "save -ascii t.txt T", "csvwrite('t.txt', T)"])
def test_files_that_octave_writes(command, tmp_path):
    code = f"T = {json.dumps(T).replace('], [', '; ')}; {command}"
    subprocess.run(["octave-cli", "--norc", "--no-history", "--eval", code], cwd=tmp_path, check=True)
    assert_is_t(read_points(tmp_path / "t.txt"), DEFAULT_AXES)


def test_gbk_gives_the_same_fit_and_readable_names():
    data = ("甲,乙,类\n" + lines(classes="否是")).encode("gbk")
    table = read_table(data)
    points = take_points(table).points
    assert (table.encoding, points.axes, points.classes) == ("gb18030", ("甲", "乙"), ("否", "是"))
    assert fit(points, degree=1, lam=0, scale=False).theta == pytest.approx([-2.933587, 0.988807, 0.997397], abs=1e-4)


def test_the_other_encodings_are_offered_with_a_preview():
    data = ("âge,durée,guéri\n" + lines()).encode("cp1252")
    previews = encoding_previews(data)
    assert previews["cp1252"] == "âge, durée, guéri"
    assert all(read_table(data, encoding=name).encoding == name for name in previews)


def test_an_accent_far_down_is_seen():
    table = read_table((lines(classes=("no", "yes")) * 4000 + "1,2,peut-être\n").encode("cp1252"))
    assert table.encoding is not None
    assert len(take_points(table).points.classes) == 3


def test_paths_files_and_pasted_text(tmp_path):
    (path := tmp_path / "t.dat").write_text(lines())
    file = io.BytesIO(path.read_bytes())
    for source in (path, str(path), file, file):
        assert_is_t(read_points(source), DEFAULT_AXES)
    assert read_table(lines()).encoding is None
    with pytest.raises(DataError, match="cannot be read"):
        read_points(tmp_path / "absent.csv")


def test_every_row_is_accounted_for():
    text = 'a,b,c\n1,2,"n\no"\n\nNA,2,yes\n3,4\n5,6,yes,7\n7,8,yes\n9,1e200,yes\n2,1,YES\n'
    assert take_points(read_table(text)).notes == (
        "Read 3 rows.",
        "Left out 1 row (line 7): the number of cells is not 3.",
        "Left out 1 row (line 5): “a” has no number, for example “NA”.",
        "Left out 1 row (line 9): “b” is beyond ±1e+100.",
        "Left out 1 row (line 6): “c” has no label.",
        "The class “n o” has a single member (line 2), which may be a typing slip.",
    )


@pytest.mark.parametrize("first", ["NA,1,0", ",,1", "1.5x,1,0", "#DIV/0!,1,0"])
def test_a_broken_first_row_is_no_header(first):
    reading = take_points(read_table(f"{first}\n" + lines()))
    assert_is_t(reading.points, DEFAULT_AXES)
    assert reading.notes[1].startswith("Left out 1 row (line 1)")


def test_notes_stay_short():
    notes = take_points(read_table(lines() * 300 + "?,1,0\n" * 900)).notes
    assert notes[1].startswith("Left out 900 rows (lines 2701, 2702, 2703, 2704, 2705 and 895 more)")


@pytest.mark.parametrize(("classes", "expected"), [(("EU", "NA"), ("EU", "NA")), ((1, "NA"), ("1",))])
def test_na_is_a_class_among_words_and_a_gap_among_numbers(classes, expected):
    assert read_points(lines(classes=classes).encode()).classes == expected


@pytest.mark.parametrize("rows", ["1,2,?\n", "1,2,#N/A\n", "NA,2,no\n1,2,NA\n"])
def test_a_gap_among_words_is_no_class(rows):
    reading = take_points(read_table(lines(classes=("no", "yes")) + rows))
    assert_is_t(reading.points, DEFAULT_AXES)
    assert reading.notes[-1].endswith("has no label.")


REFUSED = {
    "a drawing": b'<svg>\n<path d="M 1 2 3"/>\n<path d="M 1 2 4"/>\n</svg>',
    "JSON": b'[{"a": 1, "b": 2, "c": 0}]',
    "Line 2 scales the numbers": b"T =\n   1.0e+03 *\n\n   1.2000   0.5000   0\n   1.3000   0.2500   0.0010\n",
    "with the empty ones": b"1,2,0\n3,4,1" + b"\n" * 2**21,
    "is empty": b" \n\n",
    "picture": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    "no rows": b"a,b,c\n",
    "two columns of numbers, but has 1: “b” holds “12 kg”": b"a,b,c\n1,12 kg,x\n2,13 kg,y\n",
    "needs a third": b"1,2\n3,4\n",
    "line 3 is not closed": b'a,b,c\n1,2,x\n3,4,"y\n5,6,x\n7,8,y\n',
    "names 3 columns, but the rows below it have 5": b"a,b,c\n1,5,2,5,0\n3,5,4,5,1\n",
    "“c” has 12 different values": b"a,b,c\n" + "".join(f"{i / 7},{i / 9},k{i}\n" for i in range(12)).encode(),
    "25 MB": b"1" * (MAX_BYTES + 1),
    "200,000 rows": b"1,2,0\n" * (MAX_ROWS + 1),
    "1,000 columns": (b"1," * 1000 + b"1\n") * 3,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_the_cause(cause):
    with pytest.raises(DataError, match=cause):
        read_points(REFUSED[cause])


@pytest.mark.parametrize(
    "options", [{"x": "d"}, {"y": 3}, {"x": "c"}, {"encoding": "hex"}, {"encoding": "ascii"}, {"decimal": ";"}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(DataError):
        read_points(("a,b,c\n" + lines(classes="éè")).encode(), **options)


def test_a_table_at_the_row_limit_is_read():
    assert len(read_points(b"a,b,c\n" + b"1,2,0\n3,4,1\n" * (MAX_ROWS // 2) + b",,\n")) == MAX_ROWS


def test_libraries_load_only_when_needed():
    script = (
        "import sys, core.reading as r; assert not {'chardet', 'pyarrow', 'python_calamine'} & set(sys.modules);"
        "r.read_points(b'a;b;c\\n1,5;2;x\\n3;4\\n5; 6;y\\n'); assert 'pandas' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3]).returncode == 0


@settings(max_examples=200)
@given(
    seed=st.integers(0, 1000),
    count=st.integers(4, 40),
    separator=st.sampled_from(",;\t| "),
    number=st.sampled_from(["{!r}", "{:.17e}", "{:,}"]),
    comma=st.booleans(),
    classes=st.sampled_from([("0", "1"), ("-1", "+1"), ("FALSE", "TRUE"), ("não", "sim"), ("in doubt", "sure")]),
    order=st.sampled_from(["xyc", "cxy", "xcy", "ixyc", "icxy", "xyce"]),
    header=st.booleans(),
    title=st.sampled_from(["", "Results\n\n", "# written on day 3\n"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    end=st.sampled_from(["\n", "\r\n", "\r", "\r\r\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]),
)
def test_every_form_gives_the_same_points(
    seed, count, separator, number, comma, classes, order, header, title, quoting, end, encoding
):
    xy = np.random.default_rng(seed).normal(size=(count, 2)) * [1, 5000]
    marks = str.maketrans(".,", ",.") if comma else {}
    rows = [{"i": "", "x": "width", "y": "height", "c": "sold", "e": ""}] * header
    for i, point in enumerate(xy.tolist()):
        x, y = (number.format(value).translate(marks) for value in point)
        rows.append({"i": 2 * i + 1, "x": x, "y": y, "c": classes[i % 2], "e": ""})
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n")
    writer.writerows([row[key] for key in order] for row in rows)
    points = read_points((title + text.getvalue()).replace("\n", end).encode(encoding))
    assert (points.xy.tolist(), points.labels.tolist()) == (xy.tolist(), [i % 2 for i in range(count)])
    assert points.axes == ("width", "height") or not header


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*'12,,;\t "\n\n#.-aé\0', "1,2,0\n", "3 4 1\n", "1,234", "1e999", "x,y,class\n"])))
def test_any_text_gives_points_or_a_refusal(pieces):
    try:
        reading = take_points(read_table("".join(pieces)))
    except DataError as error:
        assert 0 < len(str(error)) < 1000
    else:
        assert np.isfinite(reading.points.xy).all()
