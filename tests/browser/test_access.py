from itertools import pairwise

import pytest
from playwright.sync_api import expect

from harness.browser import PHONE, PROJECTOR
from harness.server import ROOT


def test_a_phone_shows_the_board_first_and_takes_tap_drag_and_pinch(visit):
    board = visit(viewport=PHONE, has_touch=True, is_mobile=True)
    expect(board.area).to_be_in_viewport(ratio=1)
    assert board.area.bounding_box()["width"] > 300
    assert board.page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= PHONE["width"]
    screen = board.page.context.new_cdp_session(board.page)

    def touch(*moments):
        for kind, fingers in zip(["touchStart"] + ["touchMove"] * len(moments), moments, strict=False):
            spots = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(fingers)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": spots})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    board.page.touchscreen.tap(*board.pixel((0.9, 0.9)))
    board.expect_fitted(201)
    with board.redrawing():
        touch(*([board.pixel((x, 0.9))] for x in (0.9, 0.5, -0.5)))
    assert board.points[200]["x"] == pytest.approx(-0.5, abs=0.01)
    (left, right), _ = board.view
    with board.redrawing():
        touch(*([board.pixel((-x, 0)), board.pixel((x, 0))] for x in (0.2, 0.3, 0.4)))
    assert board.view[0][1] - board.view[0][0] == pytest.approx((right - left) / 2, rel=0.05)
    assert len(board.points) == 201


@pytest.mark.parametrize("viewport", [PHONE, PROJECTOR], ids=["phone", "projector"])
def test_the_title_row_lies_between_streamlits_buttons(visit, viewport):
    page = visit(viewport=viewport).page
    if viewport is PROJECTOR:
        page.get_by_test_id("stSidebar").hover()
        page.get_by_test_id("stSidebarCollapseButton").get_by_role("button").click()
    expect(page.get_by_test_id("stSidebar")).not_to_be_in_viewport(ratio=0.1)
    row = [
        page.get_by_test_id("stExpandSidebarButton"),
        page.locator(".lp-title"),
        page.get_by_role("button", name="Export"),
        page.get_by_test_id("stMainMenu"),
    ]
    page.wait_for_function("document.querySelector('.stMain').getBoundingClientRect().x < 1")
    for left, right in pairwise(each.bounding_box() for each in row):
        assert left["x"] + left["width"] <= right["x"]


def test_the_keyboard_adds_moves_and_removes_a_point(board):
    keys = board.page.keyboard
    board.page.get_by_role("button", name="Keys").focus()
    keys.press("Tab")
    expect(board.area).to_be_focused()
    expect(board.area).to_have_css("outline-style", "solid")
    for key in ("2", "Shift+ArrowRight", "Enter"):
        keys.press(key)
    board.expect_fitted(201)
    added = board.points[200]
    assert added["label"] == 1
    for key in ("Space", "Shift+ArrowUp", "Space"):
        keys.press(key)
    (_, _), (bottom, top) = board.idle().view
    assert board.points[200]["y"] == pytest.approx(added["y"] + (top - bottom) / 10, abs=0.001)
    keys.press("Delete")
    board.expect_fitted(200)
    first = board.points[0]
    keys.press("n")
    keys.press("Delete")
    board.expect_fitted(199)
    assert first not in board.points
    keys.press("Control+z")
    board.expect_fitted(200)


def test_a_screen_reader_hears_the_result(board):
    board.set_degree(1)
    facts = board.idle().state["status"]["facts"]
    expect(board.page.locator(".lp-spoken[role=status]")).to_contain_text(f"Converged. {facts[0]}")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_our_markup(visit, scheme):
    board = visit("?lesson=3&holdout=0.2", color_scheme=scheme)
    board.page.add_script_tag(path=ROOT / "node_modules" / "axe-core" / "axe.min.js")

    def serious():
        found = board.page.evaluate("axe.run('[class^=lp-], [data-testid=stBidiComponentRegular]')")["violations"]
        return [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]

    assert serious() == []
    board.press("Cost")
    board.page.get_by_role("tab", name="Evaluate").click()
    expect(board.page.get_by_role("slider", name="Threshold")).to_be_visible()
    assert serious() == []
    board.press("Keys")
    assert serious() == []
