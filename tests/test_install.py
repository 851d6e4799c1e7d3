"""Each way of installing, in an environment that has only requirements.txt, away from the checkout."""

import json
import shutil
import subprocess
import sys
import tomllib
import venv
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_address

import psutil
import pytest
from packaging.requirements import Requirement

from harness.board import Board
from harness.browser import PROJECTOR, chromium
from harness.server import ROOT, Server

SETTINGS = tomllib.loads((ROOT / ".streamlit/config.toml").read_text("utf-8"))
TABLE = "height,weight,kind\n1,1,a\n2,1,a\n2,3,b\n3,3,b\n1,2,b\n"
# Runs the installed command as far as the start of the server, and prints the settings in force instead.
PRINT_SETTINGS = """
import json, sys
from importlib.metadata import entry_points
from streamlit import config
from streamlit.web import bootstrap

names = sys.argv[1:]
bootstrap.run_asgi_app = lambda *_: print(json.dumps({name: config.get_option(name) for name in names}))
entry_points(group="console_scripts")["logit-playground"].load()([])
"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The project as it is now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    ignored = [line.rstrip("/") for line in (ROOT / ".gitignore").read_text().split()]
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", *ignored), dirs_exist_ok=True)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message", "Test"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def programs(tmp_path_factory, repository):
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    run(programs / "pip", "install", "--no-compile", "-r", "requirements.txt", cwd=repository)
    return programs


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory, repository, programs):
    folder = tmp_path_factory.mktemp("built")
    source = f"git+{repository.as_uri()}"
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--outdir", folder, cwd=repository)
        [source] = folder.glob("*.whl")
    run(programs / "pip", "install", source, cwd=folder)
    yield programs
    run(programs / "pip", "uninstall", "--yes", "logit-playground", cwd=folder)


def in_browser(server, work):
    """On a thread of its own, because a thread takes one Playwright and the browser tests keep theirs open."""

    def visit():
        with chromium() as browser:
            work(Board(browser.new_page(viewport=PROJECTOR)).open(f"http://localhost:{server.port}/"))

    with ThreadPoolExecutor(1) as pool:
        pool.submit(visit).result()
    output = server.new_output()
    assert "Traceback" not in output, output


def test_a_clone_needs_only_requirements_txt(repository, programs):
    def work(board):
        board.click((0.1, 0.1))
        board.expect_fitted(201)
        board.upload(TABLE.encode())
        board.expect_fitted(5)
        for tab in board.page.locator(".st-key-tabs [role=tablist]").first.get_by_role("tab").all():
            tab.click()
            board.page.wait_for_timeout(500)
            board.idle()
        board.press("Share")
        board.page.get_by_alt_text("QR code of the link").wait_for()

    with Server((str(programs / "streamlit"), "run", "streamlit_app.py"), cwd=repository) as server:
        in_browser(server, work)


def test_the_command_opens_its_file_on_localhost_with_our_theme(installed, tmp_path):
    def work(board):
        board.expect_fitted(5)
        assert board.state["axes"] == ["height", "weight"]
        board.click((1.5, 2.5))
        board.expect_fitted(6)
        colour = board.area.evaluate("area => getComputedStyle(area).getPropertyValue('--st-primary-color')")
        assert colour == SETTINGS["theme"]["light"]["primaryColor"]

    (tmp_path / "people.csv").write_text(TABLE)
    server = Server((str(installed / "logit-playground"), "people.csv"), cwd=tmp_path)
    server.command = [word for word in server.command if not word.startswith("--server.address")]
    with server:
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {ip_address(each.laddr.ip).is_loopback for each in sockets if each.status == "LISTEN"} == {True}
        in_browser(server, work)


def test_the_command_has_every_setting_and_asks_a_new_user_nothing(installed, tmp_path, monkeypatch):
    def flattened(table, prefix=""):
        for name, value in table.items():
            yield from flattened(value, f"{prefix}{name}.") if isinstance(value, dict) else [(prefix + name, value)]

    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("STREAMLIT_SERVER_HEADLESS", "false")  # as on a desktop, where Streamlit would ask
    wanted = dict(flattened(SETTINGS))
    assert json.loads(run(installed / "python", "-c", PRINT_SETTINGS, *wanted, cwd=tmp_path)) == wanted
    assert wanted["browser.gatherUsageStats"] is False


def test_the_package_requires_what_requirements_txt_lists(installed, tmp_path):
    script = "from importlib.metadata import requires; print(*requires('logit-playground'), sep='\\n')"
    required = run(installed / "python", "-c", script, cwd=tmp_path).splitlines()
    listed = (ROOT / "requirements.txt").read_text().splitlines()
    assert set(map(Requirement, required)) == set(map(Requirement, listed))
