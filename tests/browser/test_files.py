import io
import struct
import sys
import xml.etree.ElementTree as ET

import numpy as np
import openpyxl
import pytest
from playwright.sync_api import expect

import core
from harness.board import Board
from harness.server import Server

T = [(0, 0, 0), (1, 0, 0), (0, 2, 0), (3, 1, 0), (1, 1, 1), (3, 3, 1), (4, 0, 1), (4, 2, 1), (2, 3, 1)]


def table(header="", names=("0", "1"), encoding="utf-8"):
    return "\n".join([header, *(f"{x},{y},{names[label]}" for x, y, label in T)]).encode(encoding)


def sidebar(board):
    return board.page.get_by_test_id("stSidebar")


def test_an_upload_replaces_the_points_keeps_the_settings_and_can_be_undone(visit):
    board = visit("?degree=1&lam=0&optimizer=bfgs")
    board.upload(table())
    board.expect_fitted(9)
    expect(board.status).to_contain_text("J 0.4057")
    expect(sidebar(board)).to_contain_text("Read 9 rows")
    assert board.state["settings"]["optimizer"] == "bfgs"
    board.click((2, 2))
    for degree in (2, 3):
        with board.redrawing():
            board.set_degree(degree)
    board.expect_fitted(10)
    board.press("Undo")
    board.press("Undo")
    board.expect_fitted(200)
    assert (board.state["settings"]["degree"], board.state["settings"]["scale"]) == (3, False)
    expect(board.page.get_by_role("switch", name="Scale the inputs")).not_to_be_checked()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "picture"),
        (b"a,b\nx,y\n", "columns of numbers"),
        (b'{"a":', "damaged"),
    ],
    ids=["picture", "words", "scene"],
)
def test_a_refused_file_names_the_cause_and_keeps_the_points(board, data, cause):
    board.click((0.9, 0.9))
    board.upload(data)
    expect(sidebar(board).get_by_role("alert")).to_contain_text(cause)
    board.expect_fitted(201)


def test_paste_pickers_and_swap(board):
    rows = [f"{i + 1}\t{x}\t{y}\t{10.5 * i}\t{('no', 'yes')[label]}" for i, (x, y, label) in enumerate(T)]
    board.page.get_by_role("button", name="Paste a table").click()
    board.page.get_by_role("textbox", name="Table").fill("\n".join(["id\twidth\theight\tmass\tok", *rows]))
    board.press("Use this table")
    board.expect_fitted(9)
    board.page.keyboard.press("Escape")
    assert board.state["axes"] == ["width", "height"]
    with board.redrawing():
        board.choose("Up (x₂)", "mass")
    assert [point["y"] for point in board.points] == [10.5 * i for i in range(9)]
    expect(sidebar(board)).to_contain_text("Positive class: yes")
    board.press("Swap classes")
    expect(board.page.locator(".lp-key")).to_contain_text("positive class: no")


def test_an_assumed_encoding_is_named_and_can_be_changed(board):
    board.upload(table("âge,durée,guéri", encoding="cp1252"))
    expect(sidebar(board)).to_contain_text("not Unicode")
    board.choose("Encoding", "Cyrillic")
    expect(board.page.locator(".lp-boundary")).to_contain_text("durйe")
    board.choose("Encoding", "Western European")
    expect(board.page.locator(".lp-boundary")).to_contain_text("durée")


def test_numbers_with_two_readings_ask_first(board):
    board.upload("\n".join(f"{x + 1},{y + 1}00\t{y}\t{label}" for x, y, label in T).encode())
    expect(sidebar(board).get_by_role("alert")).to_contain_text("1,100")
    board.expect_fitted(200)
    board.choose("How should the numbers be read?", "is 1100")
    board.expect_fitted(9)
    assert board.points[0]["x"] == 1100


def test_a_workbook_offers_its_sheets(board):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet, rows in ((book.active, T), (book.create_sheet("Later"), T[2:])):
        for row in rows:
            sheet.append(row)
    book.save(file)
    board.upload(file.getvalue(), "marks.xlsx")
    board.expect_fitted(9)
    board.choose("Sheet", "Later")
    board.expect_fitted(7)


def test_a_large_file_is_drawn_as_a_sample_and_fitted_whole(board):
    points = core.example("moons", size=30_000)
    file = io.BytesIO()
    np.savetxt(file, np.column_stack([points.xy, points.labels]), "%g", ",")
    board.upload(file.getvalue())
    board.expect_fitted(30_000)
    expect(board.notes).to_contain_text("draws a sample of the 30,000 points")
    expect(board.status).to_contain_text(f"J {core.fit(points).cost:.4f}")
    board.click((0, 0))
    board.expect_fitted(30_001)


def test_names_stay_text_on_the_page_and_in_each_download(board):
    axes, classes = ["<b>a</b> &amp; $x$", "[b](c) :red[d] www.e.org"], ["**f** :smile: -> <i>", "=1+1"]
    board.upload(table(",".join([*axes, "class"]), classes), "`g` *h*.csv")
    board.expect_fitted(9)
    expect(board.page.locator(".lp-boundary .xtitle")).to_have_text(axes[0])
    expect(board.page.locator(".lp-classes button")).to_have_text(classes)
    expect(sidebar(board)).to_contain_text("`g` *h*.csv: Read")
    board.press("Swap classes")
    expect(sidebar(board)).to_contain_text(classes[0].replace(":", ":\u2060").replace("-", "-\u2060")[:15])
    board.press("Undo")

    board.idle().press("Export")
    again = core.read_points(board.download("Points and predictions (CSV)"))
    assert (list(again.axes), list(again.classes), again.xy.tolist()) == (axes, classes, [[x, y] for x, y, _ in T])
    picture = ET.fromstring(board.download("Boundary as SVG"))
    assert {*axes, *classes} <= {"".join(text.itertext()) for text in picture.findall(".//{*}text")}
    assert picture.find(".//{*}image") is not None
    assert "cost J" in "".join(ET.fromstring(board.download("Cost curve as SVG")).itertext())
    for button in ("Boundary as PNG", "Cost curve as PNG"):
        png = board.download(button)
        assert png.startswith(b"\x89PNG")
        assert struct.unpack(">I", png[16:20])[0] >= 1920
    compile(board.download("Python script"), "fit.py", "exec")
    assert b"costFunctionReg" in board.download("Octave script")


def test_the_command_opens_a_file(new_page, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_bytes(table("p,q,label"))
    with Server([sys.executable, "-m", "playground", str(path)]) as server:
        board = Board(new_page()).open(server.url)
        board.expect_fitted(9)
        expect(sidebar(board)).to_contain_text("mine.txt: Read 9 rows")
