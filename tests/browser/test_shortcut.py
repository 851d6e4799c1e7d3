"""The board's own WebSocket, and the page without it."""

import json

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from harness.board import Board
from harness.server import Server
from playground.shortcut import ADDRESS

LINE = "getComputedStyle(document.querySelector('.stAppHeader'), '::after').visibility"


class Relay:
    """Stands between the page and the shortcut. It can hold messages back, in either direction."""

    def __init__(self, page):
        self.requests, self.held, self.holds = [], [], None
        page.route_web_socket(f"**/{ADDRESS}", self._connect)

    def _connect(self, socket):
        self.socket, upstream = socket, socket.connect_to_server()
        socket.on_message(lambda message: self._pass("requests", upstream, message))
        upstream.on_message(lambda message: self._pass("replies", socket, message))

    def _pass(self, kind, receiver, message):
        if kind == "requests":
            self.requests.append(json.loads(message))
        if self.holds == kind:
            self.held.append(lambda: receiver.send(message))
        else:
            receiver.send(message)

    def release(self):
        self.holds = None
        while self.held:
            self.held.pop(0)()


def through_a_relay(page, server):
    relay = Relay(page)
    board = Board(page).open(server.url)
    for _ in range(50):
        board.page.mouse.move(*board.pixel((0.9, 0.9)))
        board.page.wait_for_timeout(300)
        if relay.requests:
            return board, relay
    pytest.fail("The shortcut is not used.")


@pytest.fixture
def relayed(new_page, server):
    return through_a_relay(new_page(), server)


def work(board):
    board.click((0.9, 0.9), "right")
    board.drag((0.9, 0.9), (0.3, 0.8))
    board.set_degree(5)
    board.set_lam("0.1")
    board.page.wait_for_url("**degree=5&lam=0.1")
    return board.idle().points, board.state


def test_a_click_is_fitted_without_a_rerun(new_page, server):
    page, swallow = new_page(), []

    def relay(socket):
        upstream = socket.connect_to_server()
        socket.on_message(lambda message: swallow or upstream.send(message))

    page.route_web_socket("**/stream", relay)
    board = Board(page).open(server.url)
    swallow.append(True)
    board.click((0.9, 0.9))
    board.expect_fitted(201)


def test_behind_a_proxy_that_refuses_the_shortcut_the_same_work_gives_the_same_board(board, new_page, server):
    page = new_page()
    page.route_web_socket(f"**/{ADDRESS}", lambda socket: socket.close())
    points, state = work(Board(page).open(server.url))
    assert (points[-1]["x"], points[-1]["y"]) == pytest.approx((0.3, 0.8), abs=0.01)
    assert (points, state) == work(board)


@pytest.mark.parametrize("lost", ["requests", "replies"])
@pytest.mark.parametrize("closes", [True, False])
def test_a_shortcut_that_breaks_or_falls_silent_neither_loses_a_click_nor_doubles_it(relayed, lost, closes):
    board, relay = relayed
    relay.holds = lost
    board.click((0.9, 0.9))
    board.click((0.8, 0.9))
    if closes:
        relay.socket.close()
    board.expect_fitted(202)
    assert len(board.idle().points) == 202


def test_a_reply_that_a_rerun_has_overtaken_is_not_shown(relayed):
    board, relay = relayed
    relay.holds = "replies"
    board.click((0.9, 0.9))
    board.page.get_by_role("radio", name="Newton").click()
    board.page.wait_for_url("**optimizer=newton")
    board.expect_fitted(201)
    board.page.evaluate("""() => {
        const { wire } = logitPlayground['main.js'];
        window.shown = new Set();
        wire.addEventListener('reply', () => shown.add(wire.state.settings.optimizer));
    }""")
    assert relay.held
    relay.release()
    board.click((0.8, 0.9))
    board.expect_fitted(202)
    assert board.page.evaluate("[...shown]") == ["newton"]


def test_a_slow_reply_shows_the_moving_line_until_it_comes(relayed):
    board, relay = relayed
    header = board.page.get_by_test_id("stHeader")
    relay.holds, place = "replies", header.bounding_box()
    board.click((0.9, 0.9))
    board.page.wait_for_function(f"{LINE} === 'visible'")
    assert header.bounding_box() == place
    relay.release()
    board.expect_fitted(201)
    board.page.wait_for_function(f"{LINE} === 'hidden'")


def test_the_moving_line_stops_while_the_server_is_away(new_page):
    with Server() as server:
        board, relay = through_a_relay(new_page(), server)
        relay.holds = "replies"
        board.click((0.9, 0.9))
        board.page.wait_for_function(f"{LINE} === 'visible'")
        server.stop()
        board.page.wait_for_function(f"{LINE} === 'hidden'")


def test_a_tap_does_not_overtake_the_typed_value_that_it_commits(visit):
    board = visit(has_touch=True)
    board.page.get_by_text("Size and noise").click()
    size, spot = board.page.get_by_test_id("stExpander").get_by_role("spinbutton").first, board.pixel((0.1, 0.1))
    for count in (100, 150):
        size.fill(str(count))
        board.page.touchscreen.tap(*spot)
        board.expect_fitted(count + 1)
        board.page.wait_for_timeout(600)
        assert len(board.idle().points) == count + 1


@pytest.mark.parametrize("key", ["PageDown", "Control+z"])
def test_a_lessons_text_comes_with_its_board_however_soon_play_follows(visit, key):
    board = visit("?lesson=5")
    board.page.keyboard.press("p")
    if key != "PageDown":
        board.page.keyboard.press("PageDown")
        expect(board.page.locator(".st-key-lesson h3")).to_contain_text("6.")
    board.idle().page.evaluate("logitPlayground['main.js'].wire.busy = () => true")  # as in playback
    board.page.keyboard.press(key)
    expect(board.page.locator(".st-key-lesson h3")).to_contain_text("6." if key == "PageDown" else "5.")


@pytest.mark.parametrize("protocols", [None, ["0" * 32]])
def test_it_is_refused_without_the_name_of_a_session(board, server, protocols):
    with pytest.raises(InvalidStatus, match="404"):
        connect(server.url.replace("http", "ws") + ADDRESS, subprotocols=protocols, proxy=None)
    expect(board.status).to_contain_text("Converged")
