import io
import re
import zipfile

import openpyxl
import pytest

from core import DataError
from core.reading import MAX_UNPACKED_BYTES, read_points, read_table, take_points

ROWS = [["a", "b", "c"], [1.234, 1 / 3, True], [2.345, "2,5", False], [3.456, None, True], [4.567, 1e-20, False]]


def workbook(far=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if far:
        sheet[far] = "x"
    book.save(file := io.BytesIO())
    return file.getvalue()


def rewritten(data, change):
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        for name in old.namelist():
            xml = change(old.read(name)) if "worksheets/" in name else old.read(name)
            new.writestr(name, xml, zipfile.ZIP_DEFLATED, 1)
    return file.getvalue()


def test_the_first_usable_sheet_is_read_exactly():
    table = read_table(workbook(notes=[["Read me"]], blank=[], data=[[], [], *([None, *row] for row in ROWS)]))
    reading = take_points(table)
    assert (table.sheets, table.sheet, table.encoding) == (("notes", "blank", "data"), "data", None)
    assert reading.points.xy.tolist() == [[1.234, 1 / 3], [2.345, 2.5], [4.567, 1e-20]]
    assert reading.points.classes == ("False", "True")
    assert "Left out 1 row (line 6): “b” has no number." in reading.notes


def test_a_text_table_that_was_opened_into_one_column():
    points = read_points(workbook(one=[['"a","b","c"'], ["1.5,2,0"], ["3,4,1"]]))
    assert (points.xy.tolist(), points.axes) == ([[1.5, 2], [3, 4]], ("a", "b"))


def test_a_sheet_is_chosen_by_name_or_position():
    data = workbook(one=ROWS, two=ROWS[:3])
    assert [len(read_points(data, sheet=sheet)) for sheet in (None, "two", 1)] == [3, 2, 2]
    with pytest.raises(DataError, match="The sheets are “one” and “two”"):
        read_points(data, sheet="three")


@pytest.mark.parametrize(("far", "cause"), [("XFD1048576", "1,000 columns"), ("ZZ100000", "5,000,000 cells")])
def test_a_far_away_cell_is_refused_only_on_the_sheet_that_is_read(far, cause):
    data = workbook(far, one=ROWS, two=ROWS)
    assert len(read_points(data)) == 3
    with pytest.raises(DataError, match=cause):
        read_points(data, sheet="two")


def test_cells_that_do_not_state_their_place_are_counted():
    def unplaced(rows):
        return rewritten(workbook(one=rows), lambda xml: re.sub(rb' r="[A-Z]+\d+"', b"", xml))

    assert len(read_points(unplaced(ROWS[:3]))) == 2
    with pytest.raises(DataError, match="farthest cell"):
        read_points(unplaced([*ROWS, [1] * 1200]))


def test_unusable_workbooks_are_refused():
    data = workbook(one=ROWS)
    for cause, file in [
        ("damaged", data[: len(data) // 2]),
        ("damaged", rewritten(data, lambda xml: xml[: len(xml) // 2])),
        ("100 MB", rewritten(data, lambda xml: xml + b" " * MAX_UNPACKED_BYTES)),
        ("old XLS", b"\xd0\xcf\x11\xe0" + bytes(600)),
        ("Sheet “one”: It is empty", workbook(one=[])),
    ]:
        with pytest.raises(DataError, match=cause):
            read_points(file)
