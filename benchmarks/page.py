"""The page beside the baseline app: clicks, drags, start-up and memory. Degree 6, 200 points."""

from statistics import median
from time import perf_counter

import numpy as np
import psutil
from playwright.sync_api import Browser, Page

from benchmarks.baseline import baseline_server
from benchmarks.stopwatch import BASELINE_FIT, OUR_FIT, click, first_painted, rate
from benchmarks.timing import print_table
from harness.board import Board
from harness.browser import PROJECTOR, chromium
from harness.server import Server

CLICKS = 25
ROUNDS = 5
QUERY = "?degree=6"
Row = tuple[str, float, float, str]


def main() -> None:
    with chromium() as browser:
        rows = _start_up(browser)
        with Server() as ours, baseline_server() as baseline:
            board = Board(browser.new_page(viewport=PROJECTOR)).open(ours.url + QUERY)
            with browser.new_page(viewport=PROJECTOR) as other:
                other.goto(baseline.url)
                first_painted(other, BASELINE_FIT)
                rows.append(_clicks(board.page, other))
            rows += _drags(board)
    print_table("The page (medians)", ["Work", "Ours", "Beside", "Ratio"], rows)


def _start_up(browser: Browser) -> list[Row]:
    """From starting the server, with the browser open and its cache empty."""
    apps = ((Server, QUERY, OUR_FIT), (baseline_server, "", BASELINE_FIT))
    seconds, megabytes = np.empty((2, len(apps), ROUNDS))
    for turn in range(ROUNDS):
        for app, (make_server, query, signal) in enumerate(apps):
            with browser.new_page(viewport=PROJECTOR) as page:
                began = perf_counter()
                with make_server() as server:
                    page.goto(server.url + query, wait_until="commit")
                    first_painted(page, signal)
                    seconds[app, turn] = perf_counter() - began
                    page.wait_for_timeout(1500)
                    megabytes[app, turn] = psutil.Process(server.process.pid).memory_info().rss / 2**20
    (our_time, their_time), (our_size, their_size) = np.median(seconds, axis=1), np.median(megabytes, axis=1)
    return [
        ("Command to first boundary, s; baseline", our_time, their_time, f"{their_time / our_time:.2f}×"),
        ("Server memory with one visitor, MB; baseline", our_size, their_size, f"{our_size / their_size:.0%}"),
    ]


def _clicks(our_page: Page, their_page: Page) -> Row:
    apps = ((our_page, "[data-testid=board]", OUR_FIT), (their_page, ".nsewdrag", BASELINE_FIT))
    times: tuple[list[float], list[float]] = [], []
    for across, down in np.random.default_rng(0).uniform(0.1, 0.9, (CLICKS, 2)).tolist():
        for (page, area, signal), record in zip(apps, times, strict=True):
            page.wait_for_timeout(900)  # for the other app to finish, too
            box = page.locator(area).bounding_box()
            assert box is not None
            record.append(click(page, signal, box["x"] + across * box["width"], box["y"] + down * box["height"]))
    ours, theirs = map(median, times)
    return "Click to painted boundary, ms; baseline", ours, theirs, f"{theirs / ours:.1f}×"


def _drags(board: Board) -> list[Row]:
    rates = []
    for _ in range(ROUNDS):
        dragged = [_point_drag(board), rate(board.page, 3, slider="#lp-lam")]
        board.set_lam("1")
        dragged.append(_point_drag(board, reruns=True))
        rates.append([*dragged, rate(board.page, 3, empty=True, reruns=True), rate(board.page, 3, empty=True)])
    point, slider, without, by_rerun, by_shortcut = np.median(rates, axis=0)
    pairs = {
        "dragging a point; empty replies by rerun": (point, by_rerun),
        "dragging λ; empty replies by rerun": (slider, by_rerun),
        "a point, shortcut blocked; empty replies by rerun": (without, by_rerun),
        "a point; empty replies by shortcut, which need no frame": (point, by_shortcut),
    }
    return [(f"Redraws a second, {what}", ours, floor, f"{ours / floor:.0%}") for what, (ours, floor) in pairs.items()]


def _point_drag(board: Board, reruns: bool = False) -> float:
    point = board.points[0]
    measured = rate(board.page, 3, at=board.pixel((point["x"], point["y"])), reruns=reruns)
    board.press("Undo")
    board.idle()
    return measured


if __name__ == "__main__":
    main()
