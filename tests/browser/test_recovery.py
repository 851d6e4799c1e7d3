from playwright.sync_api import expect

from harness.board import Board
from harness.server import Server


def places(board):
    return [(point["x"], point["y"], point["label"]) for point in board.points]


def test_a_reload_keeps_points_settings_and_view(board):
    board.click((0.9, 0.9), "right")
    board.set_degree(4)
    board.press("Zoom out")
    with board.redrawing():
        board.page.get_by_role("radio", name="Newton").click()
    expect(board.page.get_by_role("radio", name="Newton")).to_be_checked()
    board.page.wait_for_url("**optimizer=newton")
    before = places(board), board.view, board.state["settings"]
    board.page.reload()
    board.ready()
    assert (places(board), board.view, board.state["settings"]) == before
    expect(board.page.get_by_role("radio", name="Newton")).to_be_checked()


def test_a_reload_in_a_lesson_keeps_the_points_set_aside(board):
    board.click((0.9, 0.9))
    board.choose("Lesson", "2.")
    board.page.wait_for_url("**lesson=2")
    board.page.reload()
    board.ready().choose("Lesson", "Free play")
    board.expect_fitted(201)


def test_another_link_in_the_same_tab_opens_and_can_be_undone(board, server):
    board.click((0.9, 0.9))
    board.expect_fitted(201)
    board.open(server.url + "?lesson=2")
    assert board.state["outline"]["lesson"] == 2
    board.press("Undo")
    board.expect_fitted(201)


def test_two_tabs_keep_their_own_points(board, server):
    other = Board(board.page.context.new_page()).open(server.url)
    board.click((0.9, 0.9))
    other.click((0.5, 0.9))
    other.click((0.6, 0.9))
    for tab, count in ((board, 201), (other, 202)):
        tab.page.reload()
        tab.expect_fitted(count)


def test_a_dropped_connection_loses_no_edit(new_page, server):
    page, sockets, swallow = new_page(), [], []

    def relay(socket):
        upstream = socket.connect_to_server()
        socket.on_message(lambda message: swallow or upstream.send(message))
        sockets.append(socket)

    page.route_web_socket("**", relay)
    board = Board(page).open(server.url)
    swallow.append(True)
    board.click((0.9, 0.9))
    board.click((0.8, 0.9))
    page.wait_for_timeout(200)
    board.expect_fitted(200)
    swallow.clear()
    for socket in sockets[:]:
        socket.close()
    board.expect_fitted(202)


def test_a_restart_loses_nothing_and_the_board_says_that_the_server_is_away(new_page):
    with Server() as server:
        board = Board(new_page()).open(server.url)
        board.click((0.9, 0.9))
        board.expect_fitted(201)
        with board.redrawing():
            board.page.get_by_role("radio", name="BFGS", exact=True).click()
        server.stop()
        expect(board.page.locator(".lp-banner")).to_contain_text("The server is away")
        board.click((0.8, 0.9))
        board.page.wait_for_timeout(6000)  # long enough for Streamlit to put up its own dialog
        board.click((0.7, 0.9))
        board.set_degree(5)
        drawn = places(board)
        assert len(drawn) == 203
        server.start()
        board.expect_fitted(203)
        assert places(board) == drawn
        assert (board.state["settings"]["degree"], board.state["settings"]["optimizer"]) == (5, "bfgs")
        expect(board.page.locator(".lp-banner")).to_be_hidden()
        assert "Traceback" not in server.new_output()


def test_the_board_stays_in_its_place_while_a_new_server_takes_over(new_page):
    watch = """area => {
        window.places = new Set();
        const note = () => area.isConnected && places.add(area.getBoundingClientRect().y);
        new MutationObserver(note).observe(document.body, { childList: true, subtree: true, attributes: true });
    }"""
    with Server() as server:
        board = Board(new_page()).open(server.url)
        board.area.evaluate(watch)
        server.stop()
        board.click((0.1, 0.1))
        server.start()
        board.expect_fitted(201)
        assert board.idle().page.evaluate("[...places]") == [board.area.bounding_box()["y"]]
