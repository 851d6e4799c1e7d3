import pytest
from playwright.sync_api import expect

from harness.board import Board
from harness.browser import PROJECTOR, chromium
from harness.server import Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def new_page(browser, server):
    """Opens blank pages, each for a new visitor. The test fails if a script or the server raises an error."""
    contexts, errors = [], []

    def opened(**options):
        contexts.append(browser.new_context(**{"viewport": PROJECTOR, **options}))
        contexts[-1].on("weberror", lambda error: errors.append(error.error.stack))
        return contexts[-1].new_page()

    yield opened
    for context in contexts:
        context.close()
    assert errors == []
    output = server.new_output()
    assert "Traceback" not in output, output


@pytest.fixture
def visit(new_page, server):
    return lambda query="", **options: Board(new_page(**options)).open(server.url + query)


@pytest.fixture
def board(visit):
    return visit()
