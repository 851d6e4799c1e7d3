"""Two replicas behind nginx, with deploy/nginx.conf as it is but for the ports."""

import json
import os
import re
import shutil
import subprocess
import tomllib
from contextlib import ExitStack
from dataclasses import dataclass
from urllib.parse import unquote

import pytest
from websockets.sync.client import connect

from harness.board import Board
from harness.server import ROOT, Server, free_port, wait_for_port
from playground.scene_format import MAX_LINK
from playground.shortcut import ADDRESS

TABLE = b"x,y,kind\n1,1,a\n2,1,a\n2,3,b\n3,3,b\n1,2,b\n"
# What Debian's nginx.conf puts around a site, with every file in the test's folder.
OUTER = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    %s
}
"""


@dataclass
class Site:
    url: str
    replicas: dict[int, Server]

    def replica_of(self, board):
        [named] = [each["value"] for each in board.page.context.cookies() if each["name"] == "playground_replica"]
        return self.replicas[int(unquote(named).rpartition(":")[2])]


@pytest.fixture
def site(tmp_path, monkeypatch):
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    assert nginx, "These tests need nginx. `make test` installs it."
    monkeypatch.setenv("STREAMLIT_SERVER_COOKIE_SECRET", "the same for both")
    with ExitStack() as stack:
        first, second, port = stack.enter_context(Server()), stack.enter_context(Server()), free_port()
        ports = {"8501": first.port, "8502": second.port, "8080": f"127.0.0.1:{port}"}
        shipped = (ROOT / "deploy/nginx.conf").read_text("utf-8")
        configuration = tmp_path / "nginx.conf"
        configuration.write_text(OUTER % re.sub("|".join(ports), lambda found: str(ports[found[0]]), shipped), "utf-8")
        proxy = stack.enter_context(subprocess.Popen([nginx, "-p", tmp_path, "-e", "stderr", "-c", configuration]))
        stack.callback(proxy.terminate)
        wait_for_port(port, proxy)
        yield Site(f"http://127.0.0.1:{port}/", {first.port: first, second.port: second})
        output = first.new_output() + second.new_output()
        assert "Traceback" not in output, output


def test_visitors_from_one_address_are_spread_and_each_uploads_to_their_own_replica(site, new_page):
    boards = [Board(new_page()).open(site.url) for _ in range(4)]
    assert sorted(site.replica_of(board).port for board in boards) == sorted(2 * list(site.replicas))
    for board in boards:
        board.upload(TABLE)
        board.expect_fitted(5)


def test_no_point_is_lost_when_the_replica_stops_during_drawing(site, new_page):
    board = Board(new_page()).open(site.url + "?degree=3")
    used, places = site.replica_of(board), [(-0.9 + 0.06 * step, 0.5 - 0.03 * step) for step in range(30)]
    for step, place in enumerate(places):
        board.click(place)
        board.page.wait_for_timeout(60)
        if step == 10:
            used.stop()
    board.expect_fitted(230)
    drawn = [(point["x"], point["y"]) for point in board.idle().points[200:]]
    assert drawn == [pytest.approx(place, abs=0.01) for place in places]
    assert board.state["settings"]["degree"] == 3
    assert site.replica_of(board) is not used

    used.start()  # uploads must not go back to it: the visitor's session is on the other one now
    board.upload(TABLE)
    board.expect_fitted(5)


def test_a_shortcut_that_sends_no_cookie_finds_the_replica_of_its_session(site, new_page):
    for board in [Board(new_page()).open(site.url) for _ in range(2)]:
        session = board.page.evaluate("logitPlayground['main.js'].wire.reply.session")
        for _ in site.replicas:
            with connect(site.url.replace("http", "ws") + ADDRESS, subprotocols=[session], proxy=None) as socket:
                socket.send(json.dumps({"session": session, "serial": 0, "edits": []}))
                assert json.loads(socket.recv())["session"] == session


def test_the_largest_upload_and_the_longest_link_get_through(site, new_page):
    megabytes = tomllib.loads((ROOT / ".streamlit/config.toml").read_text("utf-8"))["server"]["maxUploadSize"]
    board = Board(new_page()).open(site.url)
    with board.page.expect_response(lambda response: "upload_file" in response.url) as upload:
        board.upload(TABLE.ljust(megabytes * 10**6))
    assert upload.value.ok
    longest = f"{site.url}?s=".ljust(MAX_LINK, "A") + "&embed=true&controls=tools,sliders,cost,playback"
    Board(new_page()).open(longest).expect_fitted(200)
