import pytest
from playwright.sync_api import expect

import core

RING = core.example("ring")


def cost_curve(board):
    return board.state["fit"]["curve"]


@pytest.mark.parametrize("name", ["Degree", "Penalty λ"])
def test_a_slider_redraws_before_it_is_released(board, name):
    box, mouse = board.page.get_by_role("slider", name=name).bounding_box(), board.page.mouse
    mouse.move(box["x"] + 0.3 * box["width"], box["y"] + box["height"] / 2)
    mouse.down()
    for share in (0.5, 0.8):
        with board.redrawing():
            mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2)
        settings = board.state["settings"]
        expect(board.status).to_contain_text(f"J {core.fit(RING, settings['degree'], settings['lam']).cost:.4f}")
    mouse.up()


def test_lambda_reaches_zero_and_takes_a_typed_value(board):
    with board.redrawing():
        board.page.get_by_role("slider", name="Penalty λ").press("Home")
    assert board.state["settings"]["lam"] == 0
    board.set_lam("0.37")
    expect(board.status).to_contain_text(f"J {core.fit(RING, lam=0.37).cost:.4f}")
    board.set_lam("much")
    expect(board.page.locator(".lp-banner")).to_contain_text("λ must be a number")
    expect(board.page.get_by_label("λ, typed")).to_have_value("0.37")


def test_the_view_survives_edits_and_settings_until_new_data_comes(board):
    home = board.view
    with board.redrawing():
        board.page.mouse.move(*board.pixel((0.4, 0.4)))
        board.page.mouse.wheel(0, -200)
    zoomed = board.view
    assert zoomed[0][1] - zoomed[0][0] < 0.8 * (home[0][1] - home[0][0])
    with board.redrawing():
        board.set_lam("3")
    board.click((0.4, 0.4))
    board.expect_fitted(201)
    with board.redrawing():
        board.page.get_by_text("Cross terms").click()
    board.press("Undo")
    board.expect_fitted(200)
    assert board.view == zoomed

    board.press("Pan")
    with board.redrawing():
        board.drag((0.4, 0.4), (0.1, 0.4))
    assert board.view[0] == pytest.approx([end + 0.3 for end in zoomed[0]], abs=0.01)
    with board.redrawing():
        board.press("Reset view")
    assert board.view == home
    with board.redrawing():
        board.choose("Example", "Exams")
    assert board.view[0][0] > 10
    expect(board.page.get_by_role("switch", name="Scale the inputs")).to_be_checked()


def test_a_display_option_leaves_the_curve_alone(board):
    before = cost_curve(board)
    with board.redrawing():
        board.page.get_by_text("Probability shading").click()
    assert board.state["fit"]["picture"]["shading"] == ""
    assert cost_curve(board) == before


def test_alpha_shows_only_for_gradient_descent_and_can_make_it_diverge(board):
    alpha = board.page.get_by_role("textbox", name="Learning rate α")
    expect(alpha).to_have_count(0)
    board.page.get_by_role("radio", name="GD").click()
    alpha.fill("500")
    alpha.press("Enter")
    expect(board.status).to_contain_text("Diverged")
    expect(board.notes).to_contain_text("α = 500")
    expect(board.page.locator("body")).not_to_contain_text("NaN")
    alpha.fill("-1")
    alpha.press("Enter")
    expect(board.page.get_by_text("must be a number from")).to_be_visible()


def test_no_boundary_in_view_is_said(board):
    board.click((0.9, 0.9))
    board.set_lam("1e6")
    expect(board.notes).to_contain_text("no boundary in view")
    assert board.boundary == []


def test_the_address_sets_the_fit_and_follows_it_without_the_points(visit):
    board = visit("?degree=6&lam=0.1&optimizer=newton")
    model = core.fit(RING, 6, 0.1)
    expect(board.status).to_contain_text(f"J {model.cost:.4f} · {model.iterations} iterations")
    board.click((0.9, 0.9))
    board.set_degree(3)
    board.page.wait_for_url("**/?degree=3&lam=0.1&optimizer=newton")


def test_weights_by_hand_move_the_boundary_and_can_start_the_optimizer(board):
    best = core.fit(RING)
    with board.redrawing():
        board.page.locator("[data-show=hand]").click()
    theta = [1, 0, 0, -4, 0, -4]
    for index, weight in zip("₀₁₂₃₄₅", theta, strict=True):
        box = board.page.get_by_label(f"θ{index}, typed")
        box.fill(str(weight))
        box.press("Enter")
    cost = core.cost_and_gradient(theta, core.map_features(*RING.xy.T, 2), RING.labels, 1)[0]
    expect(board.status).to_contain_text(f"Your θ · J {cost:.4f} · best J {best.cost:.4f}")
    assert [x * x + y * y for x, y in board.boundary] == pytest.approx([0.25] * len(board.boundary), abs=1e-5)
    board.press("Optimize from here")
    expect(board.status).to_contain_text("Converged")
    board.page.wait_for_function(f"Math.abs(document.querySelector('.lp-cost-chart').data[0].y[0] - {cost}) < 1e-12")


def test_the_distance_chart_is_logarithmic_or_says_why_not(board):
    board.press("Distance to minimum")
    expect(board.page.locator(".lp-cost")).to_contain_text("J − minimum")
    assert cost_curve(board)["log"]
    board.set_degree(12)
    board.set_lam("0")
    expect(board.notes).to_contain_text("so the chart shows J")
    expect(board.page.locator(".lp-cost")).to_contain_text("cost J")
