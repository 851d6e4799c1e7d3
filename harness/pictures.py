"""`python -m harness.pictures` remakes the manual's pictures from the real page."""

import io
from pathlib import Path

from PIL import Image, ImageDraw

from harness.board import Board, Place
from harness.browser import PROJECTOR, chromium
from harness.server import ROOT, Server

FOLDER = ROOT / "docs" / "pictures"
WIDTH = 1024


class Recording:
    """A screenshot after each step of a gesture, with a ring where the pointer is."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []

    def shoot(self, milliseconds: int, pointer: Place | None = None) -> None:
        self.board.idle().page.wait_for_timeout(350)  # for the cost curve
        frame = Image.open(io.BytesIO(self.board.page.screenshot(style=".lp-tip { display: none }"))).convert("RGB")
        if pointer:
            ImageDraw.Draw(frame).circle(pointer, 15, outline="#4a45c9", width=3)
        self.frames.append(frame.resize((WIDTH, WIDTH * frame.height // frame.width), Image.Resampling.LANCZOS))
        self.durations.append(milliseconds)

    def save(self, path: Path) -> None:
        first, *rest = self.frames
        first.save(path, save_all=True, append_images=rest, duration=self.durations, loop=0, quality=80)


def record(board: Board) -> Recording:
    recording, mouse = Recording(board), board.page.mouse
    recording.shoot(1200)
    for degree in (3, 4, 6):
        board.set_degree(degree)
        recording.shoot(250)
    board.set_lam("0.01")
    recording.shoot(600)
    for place in ((0.62, 0.3), (0.72, 0.42), (0.6, 0.5), (0.8, 0.3), (0.75, 0.58)):
        board.click(place, "right")
        recording.shoot(380, board.pixel(place))
    mouse.down()
    for step in range(1, 13):
        pixel = board.pixel((0.75 - 0.09 * step, 0.58 + 0.025 * step))
        mouse.move(*pixel)
        recording.shoot(90, pixel)
    mouse.up()
    recording.shoot(700)
    for iteration in (0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 22, 30):
        with board.redrawing():
            board.page.get_by_role("slider", name="Iteration").fill(str(iteration))
        recording.shoot(260)
    return recording


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with Server() as server, chromium() as browser:
        record(Board(browser.new_page(viewport=PROJECTOR)).open(server.url)).save(FOLDER / "playground.webp")
        lesson = Board(browser.new_page(viewport=PROJECTOR, color_scheme="dark")).open(server.url + "?lesson=9")
        lesson.page.keyboard.press("p")
        lesson.page.wait_for_timeout(1500)
        lesson.page.screenshot(path=FOLDER / "presenting.png")


if __name__ == "__main__":
    main()
