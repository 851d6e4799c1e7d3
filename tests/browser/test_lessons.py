import pytest
from playwright.sync_api import expect

from harness.browser import PHONE
from playground.lessons import LESSONS
from playground.scene_format import outline

EDITED = "You changed the board"
TEXT = ".st-key-lesson-text > div > .stVerticalBlock"
# How many pixels of the text, and of its widest formula or code, are out of sight.
HIDDEN = """text => [
  text.scrollHeight - text.clientHeight,
  Math.max(...[text, ...text.querySelectorAll(".katex-display, pre")].map(each => each.scrollWidth - each.clientWidth)),
]"""


def column(board):
    return board.page.locator(".st-key-lesson")


def press(board, name):
    column(board).get_by_role("button", name=name, exact=True).click()


def expect_lesson(board, number):
    expect(column(board).get_by_role("heading")).to_have_text(f"{number}. {LESSONS[number - 1].title}")
    board.expect_fitted(len(LESSONS[number - 1].scene().points))
    board.idle()


def expect_all_in_sight(board):
    expect(column(board).locator(".katex").first).to_be_visible()
    expect(column(board).locator(".katex-error, [data-testid=stSkeleton]")).to_have_count(0)
    board.page.evaluate("document.fonts.ready")
    assert board.page.locator(TEXT).evaluate(HIDDEN) == [0, 0]
    for name in "Back", "My points", "Next":
        expect(column(board).get_by_role("button", name=name)).to_be_in_viewport(ratio=1)


def placed(board):
    return [(point["x"], point["y"], point["label"]) for point in board.points]


def with_a_point_of_ones_own(board):
    board.click((0.9, 0.9))
    board.expect_fitted(201)
    return placed(board)


@pytest.mark.parametrize("number", range(1, 11))
def test_each_lesson_has_its_address_fits_beside_the_board_and_its_buttons_work(visit, number):
    board, lesson = visit(f"?lesson={number}"), LESSONS[number - 1]
    expect_lesson(board, number)
    expect_all_in_sight(board)
    assert column(board).bounding_box()["height"] <= board.page.locator(".lp-board").bounding_box()["height"] + 1
    for experiment in lesson.experiments:
        for label in experiment.buttons:
            press(board, label)
            if experiment.tab:
                expect(board.page.get_by_role("tab", selected=True)).to_have_text(experiment.tab)
            else:
                expect(column(board).get_by_role("button", name=label, exact=True)).to_have_attribute("kind", "primary")
            scene = lesson.variations[label]
            board.expect_fitted(len(scene.points))
            assert board.idle().state["settings"] == vars(scene.settings)
            assert board.state["outline"].get("hand", []) == [list(row) for row in outline(scene).get("hand", [])]
            expect(column(board)).not_to_contain_text(EDITED)


def test_next_goes_through_all_ten_and_the_visitors_points_come_back(board):
    own = with_a_point_of_ones_own(board)
    board.choose("Lesson", "1. From a score")
    expect(column(board).get_by_role("button", name="Back")).to_be_disabled()
    for number in range(1, 11):
        expect_lesson(board, number)
        board.page.wait_for_url(f"**/?lesson={number}")
        if number < 10:
            press(board, "Next")
    expect(column(board).get_by_role("button", name="Next")).to_be_disabled()
    press(board, "Back")
    expect_lesson(board, 9)
    press(board, "λ = a million")
    board.expect_fitted(100)
    board.page.reload()
    board.ready()
    press(board, "My points")
    board.expect_fitted(201)
    assert placed(board) == own
    expect(column(board)).to_have_count(0)


def test_the_browsers_back_and_forward_buttons_walk_the_lessons(board):
    own = with_a_point_of_ones_own(board)
    board.choose("Lesson", "2. A straight")
    board.page.wait_for_url("**/?lesson=2")
    press(board, "Next")
    board.page.wait_for_url("**/?lesson=3")
    board.page.go_back()
    expect_lesson(board, 2)
    board.page.go_forward()
    expect_lesson(board, 3)
    board.page.go_back()
    expect_lesson(board, 2)
    board.page.go_back()
    board.expect_fitted(201)
    assert placed(board) == own


def test_a_lessons_address_keeps_the_points_that_were_there(board, server):
    own = with_a_point_of_ones_own(board)
    board.idle().open(server.url + "?lesson=4")
    expect_lesson(board, 4)
    press(board, "My points")
    board.expect_fitted(201)
    assert placed(board) == own


def test_an_edited_board_is_said_to_differ_and_can_start_over(visit):
    board = visit("?lesson=5")
    expect(column(board)).to_contain_text("L = 0.7311 × 0.7311 = 0.5344")
    board.click((300, 3.5))  # the middle of the two houses, where h is ½
    expect(column(board)).to_contain_text(EDITED)
    expect(column(board)).to_contain_text("L = 0.26")
    board.press("Clear")
    expect(column(board)).to_contain_text("needs two classes")
    press(board, "Start over")
    expect_lesson(board, 5)
    expect(column(board)).not_to_contain_text(EDITED)


def test_a_clicker_presents_all_ten_with_nothing_out_of_sight(board):
    board.page.keyboard.press("p")
    for number in range(1, 11):
        board.page.keyboard.press("PageDown")
        expect_lesson(board, number)
        expect_all_in_sight(board)
        expect(column(board)).to_be_in_viewport(ratio=1)
        expect(column(board).locator("[class*=-in-tab]")).to_be_hidden()


def test_on_a_phone_the_text_is_under_the_board_and_the_steps_stay_in_sight(visit):
    board = visit("?lesson=1", viewport=PHONE)
    for number in range(1, 11):
        expect_lesson(board, number)
        expect_all_in_sight(board)
        assert column(board).bounding_box()["y"] > board.area.bounding_box()["y"]
        if number < 10:
            press(board, "Next")


def test_text_that_does_not_fit_scrolls_inside_the_column(visit):
    board = visit("?lesson=5")
    expect_lesson(board, 5)
    height, text = column(board).bounding_box()["height"], board.page.locator(TEXT)
    board.page.add_style_tag(content=".st-key-lesson p { font-size: 22px !important; }")
    assert text.evaluate(HIDDEN)[0] > 0
    assert column(board).bounding_box()["height"] == height
    text.evaluate("text => text.scrollTo(0, text.scrollHeight)")
    press(board, "Next")
    expect_lesson(board, 6)
    assert text.evaluate("text => text.scrollTop") == 0
