"""From the command to the first boundary."""

import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from harness.board import Board
from harness.server import Server

PRINT_OPENED_ADDRESS = """
from streamlit import cli_util
from streamlit.web.cli import main

cli_util.open_browser = lambda address: print("opens", address, flush=True)
main()
"""
WATCH = """
window.seen = [];
new MutationObserver(() => {
    const area = document.querySelector('[data-testid=board]');
    const { x, y, width } = area?.getBoundingClientRect() ?? {};
    const has = (selector) => Boolean(document.querySelector(selector));
    if (area) seen.push({ place: [x, y, width], fitted: has('[data-fitted]'), rest: has('.stSelectbox, .lp-tabs') });
}).observe(document, { childList: true, subtree: true, attributes: true });
"""


@pytest.mark.parametrize(
    ("options", "address"),
    [
        (["--server.headless=false"], "http://127.0.0.1:{}"),
        (["--server.headless=false", "--server.baseUrlPath=maths"], "http://127.0.0.1:{}/maths"),
        (["--server.headless=false", "--browser.serverAddress=board.test"], "http://board.test:{}"),
        ([], None),
    ],
)
def test_the_command_opens_a_browser_unless_it_is_headless(options, address):
    with Server((sys.executable, "-c", PRINT_OPENED_ADDRESS, "run", "streamlit_app.py"), *options) as server:
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request("GET", "/")
            connection.getresponse().read()  # it has started
        opened = [line for line in server.new_output().splitlines() if line.startswith("opens")]
    assert opened == ([f"opens {address.format(server.port)}"] if address else [])


def test_the_board_comes_first_and_stays_in_its_place_as_the_rest_arrives(new_page, server):
    page = new_page()
    page.add_init_script(WATCH)
    Board(page).open(server.url)
    page.get_by_role("tab", name="Model").wait_for()
    page.get_by_role("combobox", name="Example").wait_for()
    seen = page.evaluate("seen")
    assert all(moment["fitted"] for moment in seen if moment["rest"])
    assert len({tuple(moment["place"]) for moment in seen if moment["fitted"]}) == 1


def test_the_rest_arrives_while_a_pointer_is_held_down(new_page, server):
    page = new_page()
    page.add_init_script("setInterval(() => dispatchEvent(new Event('pointerdown')), 10)")
    page.goto(server.url)
    expect(page.get_by_role("combobox", name="Example")).to_be_visible()
    expect(page.get_by_role("tab", name="Model")).to_be_visible()


def test_a_second_visit_downloads_none_of_our_scripts(board, server):
    sizes = (
        "performance.getEntriesByType('resource').filter(({ name }) => name.includes('/api/')).map(e => e.transferSize)"
    )
    assert 1e6 < sum(board.page.evaluate(sizes)) < 2e6
    again = Board(board.page.context.new_page()).open(server.url)
    assert set(again.page.evaluate(sizes)) == {0}
