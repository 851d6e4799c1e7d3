import numpy as np
import pytest
from playwright.sync_api import expect

import core


def on_board(board):
    points = board.points
    return core.Points.from_arrays([(p["x"], p["y"]) for p in points], [p["label"] for p in points])


def place(point):
    return point["x"], point["y"]


def test_it_opens_on_a_fitted_ring_that_fits_a_projector(board):
    model = core.fit(core.example("ring"), optimizer="lbfgs")
    board.expect_fitted(200)
    expect(board.status).to_contain_text(f"Converged · J {model.cost:.4f} · {model.iterations} iterations")
    assert model.predict_proba(board.boundary)[:, 1] == pytest.approx(0.5, abs=1e-5)
    expect(board.page.get_by_role("button", name="Add", exact=True)).to_have_attribute("aria-pressed", "true")
    for part in (board.area, board.status, board.page.locator(".lp-cost"), board.page.get_by_role("tab", name="Model")):
        expect(part).to_be_in_viewport(ratio=1)
    curve = board.page.wait_for_function("document.querySelector('.lp-cost-chart').data?.[0].y").json_value()
    assert curve == pytest.approx(model.costs)


def test_the_board_element_covers_the_plot_area_exactly(board):
    plot = board.page.eval_on_selector(
        ".lp-boundary",
        """chart => {
            const [box, size] = [chart.getBoundingClientRect(), chart._fullLayout._size];
            return {x: box.x + size.l, y: box.y + size.t, width: size.w, height: size.h};
        }""",
    )
    assert board.area.bounding_box() == pytest.approx(plot, abs=0.01)


def test_a_click_adds_a_point_exactly_there_even_on_another(board):
    node = board.area.element_handle()
    for count, button in ((201, "left"), (202, "left"), (203, "right")):
        board.click((0.8, 0.75), button)
        board.expect_fitted(count)
    added = board.points[200:]
    assert [point["label"] for point in added] == [0, 0, 1]
    assert [place(point) for point in added] == [pytest.approx((0.8, 0.75), abs=0.003)] * 3
    expect(board.notes).to_contain_text("repeated points")
    assert node.evaluate("node => node.isConnected")


def test_the_painted_line_is_new_when_the_board_says_so(board):
    board.page.evaluate(
        """() => {
            const path = () => document.querySelector('.lp-boundary .js-line').getAttribute('d');
            const before = path();
            window.moved = new Promise(done => new MutationObserver(() => done(path() !== before))
                .observe(document.querySelector('[data-testid=board]'), {attributeFilter: ['data-redraws']}));
        }"""
    )
    board.click((0, 0))
    assert board.page.evaluate("window.moved")


def test_the_boundary_follows_a_drag_which_is_one_undo_step(board):
    start, mouse = place(board.points[0]), board.page.mouse
    mouse.move(*board.pixel(start))
    mouse.down()
    for stop in ((0.9, 0.9), (-0.9, 0.9)):
        with board.redrawing():
            mouse.move(*board.pixel(stop), steps=5)
        model = core.fit(on_board(board))
        assert model.predict_proba(board.boundary)[:, 1] == pytest.approx(0.5, abs=1e-4)
    mouse.up()
    assert len(board.points) == 200
    assert place(board.points[0]) == pytest.approx((-0.9, 0.9), abs=0.003)
    with board.redrawing():
        board.press("Undo")
    assert place(board.points[0]) == start


def test_spray_erase_undo_redo_and_clear(board):
    board.press("Spray")
    board.page.mouse.move(*board.pixel((0.8, 0.8)))
    board.page.mouse.down()
    board.page.wait_for_function("Number(document.querySelector('[data-fitted]').dataset.fitted) > 205")
    board.page.mouse.up()
    sprayed = len(board.idle().points)
    board.expect_fitted(sprayed)

    board.press("Erase")
    board.drag((-0.9, 0), (0.9, 0), steps=2)
    left = board.idle().points
    board.expect_fitted(len(left))
    assert len(left) < sprayed
    assert not [point for point in left if abs(point["y"]) < 0.04 and abs(point["x"]) < 0.9]

    for button, count in (("Undo", sprayed), ("Undo", 200), ("Redo", sprayed), ("Clear", 0), ("Undo", sprayed)):
        board.press(button)
        board.expect_fitted(count)


def test_an_empty_board_takes_clicks_and_explains_itself(board):
    board.press("Clear")
    expect(board.notes).to_contain_text("The board is empty")
    board.click((-0.5, 0))
    expect(board.notes).to_contain_text("Every point is in class “A”")
    board.click((0.5, 0), "right")
    board.expect_fitted(2)
    assert np.array(board.boundary)[:, 0] == pytest.approx(0, abs=0.005)
    board.click((0.7, 0), "right")
    expect(board.notes).to_contain_text("on one line")


def test_a_new_class_is_ready_for_the_next_click(board):
    board.press("New class")
    for spot in ((0.95, 0.95), (0.9, 0.95)):
        board.click(spot)
    board.expect_fitted(202)
    assert board.state["classes"][2] == {"name": "C", "size": 2}
    expect(board.status).to_contain_text(f"J {core.fit(on_board(board)).cost:.4f}")


@pytest.mark.parametrize("query", ["", "?degree=12&lam=0.000001&optimizer=gd&max_iter=10000"], ids=["quick", "slow"])
def test_twenty_clicks_in_a_second_all_reach_the_fit(visit, query):
    board = visit(query)
    spots = [board.pixel((-0.9 + 0.09 * i, 0.85)) for i in range(20)]
    for spot in spots:
        board.page.mouse.click(*spot)
        board.page.wait_for_timeout(30)
    board.expect_fitted(220)


def test_clicks_survive_a_sidebar_change_between_them(board):
    for i, name in enumerate(("Newton", "GD", "BFGS", "CG")):
        board.click((0.1 * i, 0.9))
        board.page.get_by_role("radio", name=name, exact=True).click()
        board.click((0.1 * i, -0.9))
    board.expect_fitted(208)


def test_hovering_gives_the_probability_there(board):
    board.page.mouse.move(*board.pixel((0.5, 0.3)))
    tip = board.page.locator(".lp-tip")
    expect(tip).to_be_visible()
    x, y = map(float, tip.inner_text().split("at (")[1].rstrip(")").split(","))
    assert (x, y) == pytest.approx((0.5, 0.3), abs=0.003)
    expect(tip).to_contain_text(f"P(B) = {core.fit(core.example('ring')).predict_proba([[x, y]])[0, 1]:.3f}")


def test_the_marked_points_are_the_wrong_ones(board):
    points = core.example("ring")
    assert [point["wrong"] for point in board.points] == list(core.fit(points).predict(points.xy) != points.labels)
