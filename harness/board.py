"""The page as a visitor works it. Places on the board are in the data's own units."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from playwright.sync_api import Frame, Page, expect

_WIRE = "window.logitPlayground['main.js'].wire"
Place = tuple[float, float]


class Board:
    def __init__(self, page: Page, frame: Frame | None = None) -> None:
        self.page, self.frame = page, frame or page.main_frame
        self.area = self.frame.get_by_test_id("board")
        self.status = self.frame.get_by_test_id("status")
        self.notes = self.frame.get_by_test_id("notes")

    def open(self, address: str) -> Board:
        self.page.goto(address)
        return self.ready()

    def ready(self) -> Board:
        self.frame.wait_for_selector("[data-fitted]", timeout=60_000)
        self.frame.wait_for_function(f"!{_WIRE}.reply.stale.includes('sidebar')")
        return self.idle()

    def idle(self) -> Board:
        """Wait until Python has acknowledged every edit and Streamlit has finished."""
        done = "document.querySelector('[data-test-script-state=notRunning]')"
        self.frame.wait_for_function(f"!{_WIRE}.pending.length && {done}")
        return self

    @contextmanager
    def redrawing(self) -> Iterator[None]:
        """Wait for the boundary that the actions inside lead to."""
        before = self.area.get_attribute("data-redraws") or ""
        yield
        expect(self.area).not_to_have_attribute("data-redraws", before, timeout=30_000)
        self.idle()

    def expect_fitted(self, count: int) -> None:
        expect(self.area).to_have_attribute("data-fitted", str(count), timeout=30_000)

    @property
    def state(self) -> Any:
        return self.frame.evaluate(f"{_WIRE}.state")

    @property
    def points(self) -> list[dict[str, Any]]:
        points: list[dict[str, Any]] = self.frame.evaluate(f"{_WIRE}.points")
        return points

    @property
    def view(self) -> list[list[float]]:
        """The ranges of Plotly's axes."""
        view: list[list[float]] = self._plotly("[chart.layout.xaxis.range, chart.layout.yaxis.range]")
        return view

    @property
    def boundary(self) -> list[list[float]]:
        """The vertices that Plotly has drawn."""
        vertices: list[list[float]] = self._plotly(
            "chart.data[0].x.map((x, i) => [x, chart.data[0].y[i]]).filter(([x]) => !Number.isNaN(x))"
        )
        return vertices

    def pixel(self, place: Place) -> Place:
        box, ((left, right), (bottom, top)) = self.area.bounding_box(), self.view
        assert box is not None
        across, down = (place[0] - left) / (right - left), (top - place[1]) / (top - bottom)
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def click(self, place: Place, button: Literal["left", "right"] = "left") -> None:
        self.page.mouse.click(*self.pixel(place), button=button)

    def drag(self, start: Place, end: Place, steps: int = 8) -> None:
        target = self.pixel(end)
        self.page.mouse.move(*self.pixel(start))
        self.page.mouse.down()
        self.page.mouse.move(*target, steps=steps)
        self.page.mouse.up()

    def press(self, name: str) -> None:
        self.frame.get_by_role("button", name=name, exact=True).click()

    def choose(self, label: str, option: str) -> None:
        self.frame.get_by_role("combobox", name=label).click()
        self.frame.get_by_role("option", name=option).click()

    def set_degree(self, degree: int) -> None:
        self.frame.get_by_role("slider", name="Degree").fill(str(degree))

    def set_lam(self, typed: str) -> None:
        box = self.frame.get_by_label("λ, typed")
        box.fill(typed)
        box.press("Enter")

    def upload(self, data: bytes | Path, name: str = "points.csv") -> None:
        chooser = self.frame.locator("input[type=file]")
        chooser.set_input_files(data if isinstance(data, Path) else {"name": name, "mimeType": "", "buffer": data})

    def download(self, button: str) -> bytes:
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path().read_bytes()

    def _plotly(self, expression: str) -> Any:
        return self.frame.eval_on_selector(".lp-boundary", f"chart => {expression}")
