import pytest
from playwright.sync_api import expect

import core
from harness.board import Board

MODEL = core.fit(core.example("ring"), optimizer="lbfgs")


def expect_iteration(board, iteration):
    expect(board.status).to_contain_text(
        f"Iteration {iteration} of {MODEL.iterations} · J {MODEL.costs[iteration]:.4f}"
    )


def test_a_run_plays_in_the_browser_and_ends_on_the_live_fit(new_page, server):
    page, sent = new_page(), []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    board = Board(page).open(server.url)
    board.press("Play")
    expect(board.status).to_contain_text("Replay")
    expect(page.locator(".lp-cost-marker")).to_be_visible()
    sent.clear()
    expect(board.status).to_contain_text("Converged")
    assert int(board.area.get_attribute("data-redraws")) > MODEL.iterations
    assert len(sent) <= 2
    expect(page.locator(".lp-cost-marker")).to_be_hidden()


def test_step_scrubber_and_pause_stop_on_real_iterations(board):
    board.press("Rewind")
    expect_iteration(board, 0)
    assert board.boundary == []
    board.press("Step forward")
    board.page.keyboard.press(".")
    expect_iteration(board, 2)
    with board.redrawing():
        board.page.get_by_role("slider", name="Iteration").fill("3")
    expect_iteration(board, 3)
    assert MODEL.at(3).predict_proba(board.boundary)[:, 1] == pytest.approx(0.5, abs=1e-3)

    board.page.mouse.move(*board.pixel((0, 0)))
    expect(board.page.locator(".lp-tip")).to_contain_text(f"{MODEL.at(3).predict_proba([[0, 0]])[0, 1]:.2f}"[:3])
    board.page.keyboard.press("j")
    board.page.keyboard.press("k")
    board.page.wait_for_timeout(400)
    with board.redrawing():
        board.page.keyboard.press("k")
    expect_iteration(board, int(board.page.get_by_role("slider", name="Iteration").input_value()))


def test_an_edit_during_playback_goes_back_to_the_live_fit(board):
    board.press("Play")
    expect(board.status).to_contain_text("Replay")
    board.click((0.9, 0.9))
    board.expect_fitted(201)
    expect(board.status).to_contain_text("Converged")
    expect(board.page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_reduced_motion_shows_only_real_iterations(visit):
    board = visit(reduced_motion="reduce")
    board.press("Play")
    expect(board.status).to_contain_text("Replay")
    expect(board.status).to_contain_text("Converged")
    assert int(board.area.get_attribute("data-redraws")) <= MODEL.iterations + 3


def test_the_offline_file_plays_with_no_server(board, new_page, tmp_path):
    board.press("Export")
    path = tmp_path / "replay.html"
    path.write_bytes(board.download("Offline replay (HTML)"))
    offline = Board(new_page(offline=True))
    offline.page.goto(path.as_uri())
    offline.expect_fitted(200)
    assert offline.boundary == board.boundary
    offline.page.get_by_role("slider", name="Iteration").fill("2")
    expect_iteration(offline, 2)
    offline.press("Play")
    expect(offline.status).to_contain_text("Converged")
