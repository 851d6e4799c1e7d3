"""The conditions on a shared, public server."""

import re
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import quote, urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from core.classes import MAX_CLASSES
from core.points import MAX_POINTS
from harness.board import Board
from harness.server import ROOT, Server

TABLE = b"private_x,private_y,kind\n1,1,a\n2,1,a\n2,3,b\n3,3,b\n1,2,b\n"
# Community Cloud sets these, whatever config.toml says. It also turns on usage statistics, which no test may send.
CLOUD = (
    "--client.showErrorDetails=false",
    "--runner.fastReruns=true",
    "--server.runOnSave=true",
    "--server.enableXsrfProtection=true",
)
PRINT_OPENED_FILES = """
import sys

sys.addaudithook(lambda event, details: event == "open" and print("opens:", details[0], flush=True))
"""
# It only looks: collecting the garbage is the app's job.
PRINT_NUMBER_OF_VISITS = """
import threading, time, weakref
from playground.visit import Visit

alive, set_up = weakref.WeakValueDictionary(), Visit.__init__
Visit.__init__ = lambda visit: set_up(alive.setdefault(id(visit), visit))

def count():
    while True:
        time.sleep(1)
        print("visits:", len(alive), flush=True)

threading.Thread(target=count, daemon=True).start()
"""


@contextmanager
def running(*options, first=""):
    """A server with these options, in a process that has run the code in `first`."""
    code = f"{first}\nfrom streamlit.web.cli import main\nmain()"
    with Server((sys.executable, "-c", code, "run", "streamlit_app.py"), *options) as server:
        yield server
        output = server.new_output()
        assert "Traceback" not in output, output


@pytest.fixture
def framed(new_page, tmp_path):
    """Opens HTML that holds a frame. It comes from localhost, which is another site than the app's 127.0.0.1."""
    site = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    Thread(target=site.serve_forever, daemon=True).start()

    def opened(html, host="localhost"):
        (tmp_path / "index.html").write_text(html, "utf-8")
        page = new_page()
        page.goto(f"http://{host}:{site.server_port}/")
        return Board(page, page.locator("iframe").element_handle().content_frame()).ready()

    yield opened
    site.shutdown()
    site.server_close()


def shared_link(board):
    board.press("Share")
    return board.frame.locator("code", has_text=re.compile("^http")).inner_text()


def test_under_a_base_path_everything_works_and_links_keep_the_path(new_page):
    with running("--server.baseUrlPath=maths/logit") as server:
        board = Board(new_page()).open(f"{server.url}maths/logit")
        board.upload(TABLE)
        board.expect_fitted(5)
        board.click((1.5, 2.5))
        board.expect_fitted(6)
        link = shared_link(board)
        assert link.startswith(f"{server.url}maths/logit/?s=")
        assert b"private_x" in board.download("Scene file")
        assert Board(new_page()).open(link).state["status"] == board.state["status"]


def test_in_a_frame_like_community_clouds_links_point_at_the_public_address(framed):
    with running("--server.baseUrlPath=~/+", *CLOUD) as server:
        board = framed(f'<iframe src="{server.url}~/+/?degree=4" width="1340" height="740"></iframe>', "127.0.0.1")
        assert board.state["settings"]["degree"] == 4
        board.upload(TABLE)
        board.expect_fitted(5)
        board.click((1.5, 2.5))
        board.expect_fitted(6)
        assert shared_link(board).startswith(f"{server.url}?s=")


def test_the_embed_line_works_in_another_site(board, framed):
    board.click((0.1, 0.1))
    board.expect_fitted(201)
    board.press("Share")
    board.page.get_by_role("tab", name="Embed").click()
    embedded = framed(board.page.locator("code", has_text="<iframe").inner_text())
    embedded.expect_fitted(201)
    embedded.click((0.2, -0.2))
    embedded.expect_fitted(202)


def test_nothing_is_fetched_from_another_host(new_page, server):
    page, asked = new_page(), []
    page.context.route(
        lambda url: url.startswith("http") and not url.startswith(server.url), lambda route: route.abort()
    )
    page.context.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url))
    board = Board(page).open(server.url + "?lesson=1")
    board.click((0.1, 0.1))
    board.idle()
    for tab in page.locator(".st-key-tabs [role=tablist]").first.get_by_role("tab").all():
        tab.click()
        page.wait_for_timeout(700)
        board.idle()
    board.upload(TABLE)
    board.expect_fitted(5)
    for menu in ("Share", "Export"):
        board.press(menu)
        page.wait_for_timeout(700)
        page.keyboard.press("Escape")
    assert any(url.endswith("plotly.min.js") for url in asked)
    hosts = {urlsplit(url.removeprefix("blob:")).netloc for url in asked if not url.startswith("data:")}
    assert hosts == {urlsplit(server.url).netloc}


def test_visitors_never_see_each_others_points_or_uploads(visit, new_page, server):
    first, page, received = visit(), new_page(), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    second = Board(page).open(server.url)
    opening = second.points, second.state["status"]

    first.click((0.1, 0.1))
    first.expect_fitted(201)
    first.set_degree(5)
    first.upload(TABLE, "private.csv")
    first.expect_fitted(5)
    assert "private" not in first.page.url

    second.click((-0.5, 0.5))
    second.expect_fitted(201)
    second.press("Undo")
    second.expect_fitted(200)
    for board in (second.idle(), visit()):
        assert (board.points, board.state["status"], board.state["canUndo"]) == (*opening, False)
    assert received
    assert not any("private" in str(frame) for frame in received)
    assert len(first.points) == 5


def test_the_heaviest_fit_ends_at_the_time_limit_while_another_visitor_works(visit):
    heavy, other = visit(), visit()
    random = np.random.default_rng(0)
    places, labels = random.uniform(-1, 1, (MAX_POINTS, 2)), random.integers(MAX_CLASSES, size=MAX_POINTS)
    heavy.open(heavy.page.url + "?degree=12&lam=0&optimizer=gd&max_iter=10000")
    heavy.upload("\n".join(f"{x:.4f},{y:.4f},{label}" for (x, y), label in zip(places, labels, strict=True)).encode())
    heavy.expect_fitted(MAX_POINTS)
    expect(heavy.status).to_contain_text("Time limit")

    before, spot = heavy.idle().state["settings"]["lam"], other.pixel((0.1, 0.1))
    heavy.set_lam("0.000001")
    other.page.mouse.click(*spot)
    other.page.wait_for_selector("[data-fitted='201']")
    assert heavy.state["settings"]["lam"] == before, "the other visitor had to wait for the heavy fit"
    assert heavy.idle().state["settings"]["lam"] == 0.000001
    expect(heavy.status).to_contain_text("Time limit")


def test_no_address_parameter_makes_the_server_read_a_file(new_page, tmp_path):
    private, page = tmp_path / "private.csv", new_page()
    private.write_bytes(TABLE)
    names = ("open", "--open", "file", "path", "data", "example", "name", "s", "lesson", "optimizer", "controls")
    with running(first=PRINT_OPENED_FILES) as server:
        for value in (str(private), private.as_uri(), "../" * 12 + str(private)):
            query = "&".join(f"{name}={quote(value)}" for name in names)
            Board(page).open(f"{server.url}?{query}").expect_fitted(200)
        output = server.new_output()
    assert "Traceback" not in output, output
    opened = re.findall("opens: (.*)", output)
    assert any(path.endswith("plotly.min.js") for path in opened)
    assert not any(private.name in path for path in opened)


def test_visits_are_freed_after_their_visitors_leave(new_page):
    def expect_visits(count):
        server.new_output()
        for _ in range(60):
            clock.wait_for_timeout(1000)
            if f"visits: {count}\n" in server.new_output():
                return
        pytest.fail(f"The server does not come to hold {count} visits.")

    clock = new_page()
    with running("--server.disconnectedSessionTTL=12", first=PRINT_NUMBER_OF_VISITS) as server:
        # One stays, because Streamlit holds on to the last session that it served until it serves another.
        *leaving, staying = (Board(new_page()).open(server.url) for _ in range(3))
        leaving[0].upload(TABLE)
        leaving[0].expect_fitted(5)
        expect_visits(3)
        for board in leaving:
            board.page.close()
        expect_visits(1)
        staying.click((0.1, 0.1))
        staying.expect_fitted(201)


def test_the_load_benchmark_speaks_the_boards_protocol():
    options = ("--visitors=3", "--seconds=2", "--every=0.5", "--hover", "--after=0", "--saturate=0.1")
    done = subprocess.run([sys.executable, "-m", "benchmarks.load", *options], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert re.search(r"\| +12 \| +0 \|", done.stdout), f"12 clicks and none lost, in:\n{done.stdout}"
