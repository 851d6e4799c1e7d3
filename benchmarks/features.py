"""Every feature of the page, timed through the page: tabs, playback, large boards, files, exports and links."""

import io
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from time import perf_counter

import numpy as np
from playwright.sync_api import Browser, ViewportSize

import core
from benchmarks.reading import text_file, workbook_file
from benchmarks.stopwatch import OUR_FIT, click, first_painted, rate, until_painted
from benchmarks.timing import print_table
from harness.board import Board
from harness.browser import PROJECTOR, chromium
from harness.server import STREAMLIT_RUN, Server

TABS = ("Model", "Evaluate", "Optimizers", "Cost surface", "Data")
CLICKS = 21
TALL: ViewportSize = {"width": 1366, "height": 1400}  # the tab's charts are on screen
EXPORTS = (
    "Points and predictions (CSV)",
    "Boundary as PNG",
    "Boundary as SVG",
    "Cost curve as PNG",
    "Python script",
    "Octave script",
    "Offline replay (HTML)",
)
_TAB_IS_DRAWN = """(name) => {
    const panel = [...document.querySelectorAll('[role=tabpanel]')].find((each) => each.checkVisibility());
    return document.querySelector('[role=tab][aria-selected=true]').textContent === name
        && panel?.querySelector('.lp-chart[aria-busy=false], [data-testid=stDataFrame] canvas')
        && !panel.querySelector('.lp-sheet[aria-busy=true]');
}"""
Row = tuple[object, ...]


def main() -> None:
    with Server() as server, chromium() as browser:
        columns = ["Tab", "Opens, ms", "Click, ms", "Times that without tabs", "With the tab in sight", "Times"]
        with Server((*STREAMLIT_RUN, "benchmarks/without_tabs_app.py")) as without_tabs:
            print_table("Tabs, on the opening example", columns, _tabs(browser, server, without_tabs))
        columns = ["Scene", "Upload, ms", "Click, ms", "Drag, a second", "Play starts, ms", "Frames a second"]
        print_table("Boards of every size, fitted by L-BFGS", columns, _boards(browser, server))
        print_table("From choosing a file to its boundary", ["200,000 rows of", "ms"], _formats(browser, server))
        print_table("Downloads and links", ["Work", "200 points, ms", "200,000 points, ms"], _exports(browser, server))


def _opened(browser: Browser, address: str) -> Board:
    return Board(browser.new_page(viewport=PROJECTOR)).open(address)


def _timed(action: Callable[[], object]) -> float:
    began = perf_counter()
    action()
    return 1000 * (perf_counter() - began)


def _csv(size: int, classes: int) -> bytes:
    """Moons, or else overlapping clouds on a circle."""
    points = core.example("moons", size, noise=0.5, seed=3)
    rows = np.column_stack([points.xy, points.labels])
    if classes > 2:
        labels = np.arange(size) % classes
        centres = np.exp(2j * np.pi * labels / classes)
        rows = np.column_stack([centres.real, centres.imag, labels])
        rows[:, :2] += np.random.default_rng(3).normal(0, 0.2, (size, 2))
    file = io.BytesIO()
    np.savetxt(file, rows, "%.5g", ",")
    return file.getvalue()


def _upload(board: Board, data: bytes) -> float:
    milliseconds = until_painted(board.page, OUR_FIT, partial(board.upload, data), "change")
    board.page.wait_for_timeout(1500)
    board.idle()
    return milliseconds


def _click(board: Board, rng: np.random.Generator) -> float:
    """After a pause of varying length, so that some clicks meet the tab's refresh."""
    board.page.wait_for_timeout(rng.uniform(0, 600))
    return click(board.page, OUR_FIT, *board.pixel((rng.uniform(-0.5, 0.5), rng.uniform(-0.5, 0.5))))


def _tabs(browser: Browser, server: Server, without_tabs: Server) -> Iterator[Row]:
    rng = np.random.default_rng(0)
    for name in TABS:
        board, bare = _opened(browser, server.url), _opened(browser, without_tabs.url)
        board.page.set_viewport_size(TALL)
        opening = []
        for tab in ("Evaluate", name) if name == "Model" else (name,):
            began = perf_counter()
            board.page.get_by_role("tab", name=tab).click()
            board.page.wait_for_function(_TAB_IS_DRAWN, arg=tab)
            opening.append(1000 * (perf_counter() - began))
        row = [opening[-1]]
        for viewport in (PROJECTOR, TALL):
            for each in (board, bare):
                each.page.set_viewport_size(viewport)
            board.page.wait_for_timeout(1000)
            times = [[[_click(each, rng) for _ in range(3)] for each in (board, bare)] for _ in range(CLICKS // 3)]
            with_tab, without = np.median(times, axis=(0, 2))
            row += [with_tab, with_tab / without]
        yield name, *row
        board.page.close()
        bare.page.close()


def _boards(browser: Browser, server: Server) -> Iterator[Row]:
    rng = np.random.default_rng(0)
    for size, classes, degree in ((200, 2, 6), (200, 10, 12), (10_000, 2, 2), (10_000, 2, 6), (200_000, 2, 6)):
        board = _opened(browser, f"{server.url}?degree={degree}")
        upload = _upload(board, _csv(min(size, 199_990), classes))  # with room for the clicks
        clicked = median(_click(board, rng) for _ in range(5))
        last = board.page.evaluate("logitPlayground['main.js'].wire.points.at(-1)")
        dragged = rate(board.page, 3, at=board.pixel((last["x"], last["y"])))
        starts = until_painted(board.idle().page, OUR_FIT, partial(board.press, "Play"))
        frames = rate(board.page, 3, still=True)
        yield f"{size:,} points, {classes} classes, degree {degree}", upload, clicked, dragged, starts, frames
        board.page.close()


def _formats(browser: Browser, server: Server) -> Iterator[Row]:
    files = {name: text_file(name, 200_000) for name in ("comma, 17 digits", "decimal comma", "GBK", "UTF-16")}
    for name, data in (files | {"XLSX": workbook_file(200_000)}).items():
        board = _opened(browser, server.url)
        yield name, _upload(board, data)
        board.page.close()


def _exports(browser: Browser, server: Server) -> Iterator[Row]:
    small, large = _opened(browser, server.url), _opened(browser, server.url)
    _upload(large, _csv(200_000, 2))
    for board in (small, large):
        board.press("Export")
    for button in EXPORTS:
        yield button, *(_timed(partial(board.download, button)) for board in (small, large))
    for board in (small, large):
        board.page.keyboard.press("Escape")
        board.press("Share")
    yield "Scene file", *(_timed(partial(board.download, "Scene file")) for board in (small, large))
    link, page = small.page.locator("code").first.inner_text(), browser.new_page(viewport=PROJECTOR)
    loading = _timed(partial(page.goto, link, wait_until="commit"))
    yield "Opening a link, empty cache", loading + _timed(partial(first_painted, page, OUR_FIT)), "too big"


if __name__ == "__main__":
    main()
