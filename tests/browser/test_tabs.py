import re

import numpy as np
import pytest
from playwright.sync_api import expect

import core
from core.analysis.holdout import held_out
from core.analysis.sweeps import sweep_lam

RING = core.example("ring")
TALL = {"width": 1366, "height": 2700}  # so that every chart is on screen, and is painted
CHARTS = {"Model": 2, "Evaluate": 3, "Optimizers": 3, "Cost surface": 1}
NAMES = ["$ink", "<b>x</b>", "=1+1", "是", "a_b^c\\", "50%", "`*é*`", "😀 :cat:", "i", "j"]


def open_tab(board, name):
    board.page.get_by_role("tab", name=name).click()
    return board.page.get_by_role("tabpanel", name=name)


def painted(panel, count):
    expect(panel.locator(".lp-chart[aria-busy=false]")).to_have_count(count, timeout=60_000)
    expect(panel.locator("[aria-busy=true]")).to_have_count(0)


def upload(board, xy, labels, header="x,y,label"):
    rows = (f"{x:.4f},{y:.4f},{label}" for (x, y), label in zip(xy, labels, strict=True))
    board.upload("\n".join([header, *rows]).encode())
    board.expect_fitted(len(xy))


def ten_classes(board):
    labels = np.arange(150) % 10
    xy = np.column_stack([np.cos(labels * 0.6), np.sin(labels * 0.6)]) + np.random.default_rng(0).normal(
        0, 0.2, (150, 2)
    )
    upload(board, 2000 + 50 * xy, [NAMES[label] for label in labels], "价格 $_{1},Größe & 5% #,label")


def separable(board):
    upload(board, [(-1, -1), (-1, 1), (1, -1), (1, 1)], [0, 0, 1, 1])


def many_points(board):
    rng = np.random.default_rng(0)
    xy = rng.normal(size=(200_000, 2))
    upload(board, xy, (xy.sum(axis=1) > rng.normal(size=len(xy))).astype(int))


@pytest.mark.parametrize(
    ("query", "prepare", "status", "said"),
    [
        ("?degree=12&holdout=0.3", ten_classes, "J", [*NAMES, "价格", "89 other weights", "mean over the classes"]),
        ("?lam=0&degree=1", separable, "Separable", ["J has no minimum", "no best fit exists"]),
        ("?optimizer=gd&alpha=1000000", None, "Diverged", ["diverged"]),
        ("?holdout=0.2", many_points, "Converged", ["Held-out: 40,000 points", "From a sample of", "of 200,000"]),
    ],
    ids=["ten classes at degree 12", "separable", "diverged", "200,000 points"],
)
def test_every_tab_copes(visit, query, prepare, status, said):
    board, seen = visit(query, viewport=TALL), ""
    if prepare:
        prepare(board)
    expect(board.status).to_contain_text(status)
    for name in ("Evaluate", "Optimizers", "Cost surface", "Model"):
        painted(panel := open_tab(board, name), CHARTS[name])
        seen += panel.inner_text()
    expect(panel.locator(".katex").first).to_be_visible()
    expect(panel.locator(".katex-error")).to_have_count(0)
    expect((panel := open_tab(board, "Data")).get_by_test_id("data-grid-canvas")).to_be_visible()
    seen += panel.inner_text()
    assert [words for words in said if words not in seen] == []
    assert not re.search(r"\b(nan|inf)\b", seen, re.IGNORECASE)


def test_without_two_classes_the_tabs_say_why_they_are_empty(board):
    board.press("Clear")
    for count in ("0 points", "1 point"):
        for name in CHARTS:
            expect(open_tab(board, name)).to_contain_text("There is no model yet")
        expect(open_tab(board, "Data")).to_contain_text(count)
        board.area.click()


def test_the_model_tab_follows_the_board_and_paints_only_what_is_on_screen(board):
    panel, model = board.page.get_by_role("tabpanel", name="Model"), core.fit(RING)
    expect(panel.locator(".katex-html").first).to_contain_text(f"{model.theta[0]:.4g}")
    expect(panel.locator(".lp-chart")).to_have_count(2)
    expect(panel.locator(".js-plotly-plot")).to_have_count(0)
    for name, typed in (("Probe at x₁", "0.5"), ("Probe at x₂", "0.75")):
        panel.get_by_label(name).fill(typed)
        panel.get_by_label(name).press("Enter")
    expect(panel.get_by_test_id("probe")).to_contain_text(
        f"h = {model.predict_proba([[0.5, 0.75]])[0, 1]:.3f} → class A"
    )
    painted(panel, 2)
    bars = panel.get_by_role("img", name="The weights as bars")
    assert bars.evaluate("chart => chart.data[0].y") == pytest.approx(model.theta, abs=0.01)

    board.page.emulate_media(color_scheme="dark")
    expect(bars.locator(".xtitle")).to_have_css("fill", "rgb(233, 235, 243)")

    panel.get_by_role("button", name="Set θ by hand").click()
    expect(board.status).to_contain_text("Your θ")
    expect(panel).to_contain_text("These are your own weights")

    chart = bars.element_handle()
    open_tab(board, "Cost surface")
    board.page.wait_for_function("chart => !chart.isConnected && !chart.data", arg=chart)


def test_the_threshold_moves_the_boundary_and_the_counts_before_it_is_released(visit):
    board, model = visit("?optimizer=newton", viewport=TALL), core.fit(RING)
    panel, mouse = open_tab(board, "Evaluate"), board.page.mouse
    painted(panel, 3)
    box = panel.get_by_role("slider", name="Threshold").bounding_box()
    mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    mouse.down()
    for share in (0.3, 0.75):
        with board.redrawing():
            mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2)
        threshold = board.state["settings"]["threshold"]
        assert threshold == pytest.approx(share, abs=0.03)
        assert model.predict_proba(board.boundary)[:, 1] == pytest.approx(threshold, abs=0.005)
        counts = np.bincount(2 * RING.labels + (model.predict_proba(RING.xy)[:, 1] >= threshold), minlength=4)
        expect(panel.locator(".lp-right, .lp-wrong")).to_have_text([re.compile(rf"^{count}\D") for count in counts])
    mouse.up()


def test_the_best_lambda_is_one_click_away(board):
    held = held_out(RING, 0.3, 0)
    *_, sweep = sweep_lam(core.fit(RING.select(~held)), RING.select(~held), RING.select(held))
    panel = open_tab(board, "Evaluate")
    board.press("Hold out 30%")
    expect(panel).to_contain_text("Held-out: 60 points")
    with board.redrawing():
        board.press(f"Use the best λ, {sweep.best:g}")
    assert board.state["settings"]["lam"] == sweep.best != 1


def test_long_work_shows_progress_and_gives_way_to_an_edit(visit):
    board = visit("?degree=12&lam=0.0001&max_iter=10000", viewport=TALL)
    panel = open_tab(board, "Optimizers")
    expect(panel.get_by_role("progressbar")).to_be_visible()
    board.set_degree(1)
    expect(panel).to_contain_text(f"The minimum is {core.fit(RING, 1, 0.0001).cost:#.6g}")
    painted(panel, 3)


def test_the_surface_can_be_solid_and_of_squared_error(visit):
    board = visit(viewport=TALL)
    panel = open_tab(board, "Cost surface")
    expect(panel).to_contain_text("This is a slice, with 4 other weights held at the fit. The path is a projection")
    panel.get_by_text("Squared error", exact=True).click()
    expect(panel).to_contain_text("It is not convex")
    panel.get_by_text("3-D").click()
    expect(panel.locator(".gl-container canvas")).to_be_visible()
    board.choose("Across", "θ₅")
    expect(panel).to_contain_text("Choose two different weights")


class Grid:
    """The table is painted on a canvas, and has a copy of its text for screen readers."""

    def __init__(self, board):
        self.page, self.panel = board.page, open_tab(board, "Data")
        self.area = self.panel.locator(".dvn-scroller")

    def cell(self, row, column):
        return self.panel.get_by_test_id(f"glide-cell-{column + 1}-{row}")

    def click(self, row, column):
        width = self.area.bounding_box()["width"]
        self.area.click(position={"x": 15 if column < 0 else width * (column + 0.6) / 3, "y": 33 * (row + 1.5)})

    def select(self, row, column):
        self.click(0 if row else 1, 0)  # a click on the cell that is selected already would open it
        self.click(row, column)
        expect(self.cell(row, column)).to_have_attribute("aria-selected", "true")

    def type(self, row, column, text):
        self.select(row, column)
        self.page.keyboard.press("Enter")
        self.page.locator("#portal input").fill(text)
        self.page.keyboard.press("Enter")


def test_table_edits_reach_the_board_and_are_undone_for_good(visit):
    board = visit(viewport=TALL)
    grid, before = Grid(board), board.points
    for row, column, text in ((0, 0, "0.125"), (1, 1, "-0.5")):
        with board.redrawing():
            grid.type(row, column, text)
    assert (board.points[0]["x"], board.points[1]["y"]) == (0.125, -0.5)
    with board.redrawing():
        board.press("Undo")
    expect(grid.cell(1, 1)).to_have_text(str(before[1]["y"]))
    with board.redrawing():
        grid.type(2, 0, "0.25")
    assert [board.points[0]["x"], board.points[1]["y"], board.points[2]["x"]] == [0.125, before[1]["y"], 0.25]

    grid.select(3, 0)
    board.page.keyboard.press("Delete")
    expect(grid.panel.get_by_role("alert")).to_contain_text("“x₁” needs a number")
    expect(grid.cell(3, 0)).to_have_text(str(before[3]["x"]))
    with board.redrawing():
        board.press("Undo edit")
    expect(grid.cell(2, 0)).to_have_text(str(before[2]["x"]))


def test_a_quick_click_on_the_board_keeps_the_cell_that_was_being_typed_in(visit):
    board = visit(viewport=TALL)
    grid, spot = Grid(board), board.pixel((0.9, 0.9))
    grid.select(0, 0)
    board.page.keyboard.press("Enter")
    board.page.locator("#portal input").fill("0.125")
    board.page.mouse.click(*spot)
    board.expect_fitted(201)
    expect(grid.cell(0, 0)).to_have_text("0.125")
    assert board.idle().points[0]["x"] == 0.125


def test_rows_can_be_added_and_deleted(visit):
    board = visit(viewport=TALL)
    separable(board)
    grid = Grid(board)
    expect(grid.cell(3, 0)).to_have_text("1")
    grid.click(4, 0)
    expect(grid.panel).to_contain_text("A new row joins the board once")
    board.page.keyboard.press("Escape")
    grid.type(4, 0, "3")
    grid.type(4, 1, "2")
    grid.type(4, 2, "1")
    board.expect_fitted(5)
    grid.click(0, -1)
    board.page.keyboard.press("Delete")
    board.expect_fitted(4)
    assert [(p["x"], p["y"], p["label"]) for p in board.points] == [(-1, 1, 0), (1, -1, 1), (1, 1, 1), (3, 2, 1)]


def test_a_lesson_opens_a_tab_and_brings_it_into_view(visit):
    board = visit("?lesson=7")
    board.page.locator("[class*=-in-tab] button").first.click()
    expect(board.page.get_by_text("The race", exact=True)).to_be_in_viewport()


def test_a_tab_out_of_sight_refreshes_when_it_comes_into_sight_or_after_a_longer_pause(visit):
    board = visit(viewport={"width": 1366, "height": 700})
    page, formula = board.page, board.page.locator(".st-key-formula .katex").first
    page.wait_for_timeout(1000)
    opening = formula.text_content()
    board.click((0.9, 0.9), "right")
    expect(formula).not_to_have_text(opening)
    expect(formula).not_to_be_in_viewport()

    before = formula.text_content()
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")  # that pause never ends
    board.idle().click((-0.9, 0.9), "right")
    board.expect_fitted(202)
    page.wait_for_timeout(1000)
    assert formula.text_content() == before
    formula.scroll_into_view_if_needed()
    expect(formula).not_to_have_text(before)
