import base64
import re
from urllib.parse import unquote

import numpy as np
import pytest
import segno
from playwright.sync_api import expect

from harness.board import Board


def link_of(board):
    board.idle().press("Share")
    return board.page.locator("code", has_text="?s=").first.inner_text()


def random_table(rows):
    xy = np.random.default_rng(0).normal(size=(rows, 2))
    return "\n".join(f"{x!r},{y!r},{int(x > y)}" for x, y in xy.tolist()).encode()


def test_a_link_carries_the_whole_scene(board, new_page):
    board.press("New class")
    board.click((0.9, 0.9))
    board.set_degree(5)
    board.set_lam("0.03")
    board.press("Zoom in")
    link = link_of(board)
    assert "s=" not in board.page.url
    other = Board(new_page()).open(link)
    assert (other.points, other.view) == ([{"undrawn": False, **point} for point in board.points], board.view)
    assert other.state["fit"] == board.state["fit"]
    assert other.state["classes"] == board.state["classes"]


def test_an_untouched_example_has_a_small_qr_code_of_its_link(board):
    link = link_of(board)
    assert len(link) < 250
    shown = board.page.get_by_role("img", name="QR code").get_attribute("src")
    assert unquote(shown) == unquote(segno.make_qr(link, error="l").svg_data_uri(light="white", omitsize=True))


@pytest.mark.parametrize(("rows", "limit"), [(210, "too big for a QR code"), (1000, "too big for a link")])
def test_a_big_scene_says_so_and_travels_as_a_file(board, visit, rows, limit):
    board.upload(random_table(rows))
    board.expect_fitted(rows)
    board.press("Share")
    expect(board.page.get_by_text(limit)).to_be_visible()
    scene = board.download("Scene file")
    other = visit()
    other.upload(scene, "scene.json")
    other.expect_fitted(rows)
    assert other.points == board.points


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("?s=eNqrVkrLL8pNLFGyUsrJT88s0S3ISaxML8ovzUtR0lEqSy0qzszPU7Iy", "cut off or mistyped"),
        ("?s=" + base64.urlsafe_b64encode(bytes(6500)).decode(), "link"),
        ("?degree=9999", "Degree must be a whole number from 1 to 12"),
        ("?lam=nan&degree=3", "λ must be a number"),
    ],
    ids=["cut", "oversized", "degree", "lam"],
)
def test_a_bad_address_gets_a_message_and_a_working_page(visit, query, message):
    board = visit(query)
    expect(board.page.get_by_role("alert").first).to_contain_text(message)
    board.click((0.9, 0.9))
    board.expect_fitted(201)


def test_the_embed_line_shows_only_the_chosen_controls(board, new_page, server):
    board.press("Share")
    board.page.get_by_role("tab", name="Embed").click()
    board.page.get_by_role("button", name="Tools").click()
    line = board.page.locator("code", has_text="<iframe")
    expect(line).to_contain_text("controls=sliders,cost,playback")
    page = new_page()
    page.route(f"{server.url}course", lambda route: route.fulfill(body=line.inner_text(), content_type="text/html"))
    page.goto(f"{server.url}course")
    embedded = Board(page, page.frames[1]).ready()
    expect(embedded.frame.get_by_role("slider", name="Degree")).to_be_visible()
    for gone in (".lp-toolbar", "[data-testid=stSidebar]", ".st-key-header", "[role=tab]"):
        expect(embedded.frame.locator(gone)).to_be_hidden()
    for part in (embedded.area, embedded.status):
        expect(part).to_be_in_viewport(ratio=1)
    embedded.click((0.9, 0.9))
    embedded.expect_fitted(201)


def test_present_mode_fills_the_screen_and_follows_a_clicker(board):
    page, before = board.page, board.area.bounding_box()["width"]
    font = "element => parseFloat(getComputedStyle(element).fontSize)"
    small = board.status.evaluate(font)
    board.press("Present")
    for chrome in ("stSidebar", "stMainMenu"):
        expect(page.get_by_test_id(chrome)).to_be_hidden()
    page.wait_for_function("document.querySelector('.lp-boundary').data[0].line.width > 3")
    assert board.area.bounding_box()["width"] > before
    assert board.status.evaluate(font) > 1.2 * small
    for part in (board.area, board.status, page.locator(".lp-cost")):
        expect(part).to_be_in_viewport(ratio=1)

    for key, lesson in (("PageDown", 1), ("ArrowRight", 2), ("PageUp", 1)):
        page.keyboard.press(key)
        page.wait_for_url(re.compile(f"lesson={lesson}$"))
    page.keyboard.press("ArrowLeft")
    board.expect_fitted(200)
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Page Down")
    board.press("Close")
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("stSidebar")).to_be_visible()
