"""Visitors without a browser: they send what the page's JavaScript would, and note when each click is answered."""

import asyncio
import json
import random
import re
from abc import ABC, abstractmethod
from time import perf_counter
from typing import Any

from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState

from benchmarks.connection import Connection

SETTLE_SECONDS, UNSEEN_SECONDS = 0.25, 3.0  # as in wire.js


class Visitor(ABC):
    def __init__(self, connection: Connection, seed: int) -> None:
        self.connection, self.random = connection, random.Random(seed)
        self.clicked: list[float] = []  # when each click was made
        self.waits: list[float] = []  # seconds from each click to the first fit that has its point
        self._opening_points = 0
        connection.on_element = self._receive

    @property
    def unanswered(self) -> int:
        return len(self.clicked) - len(self.waits)

    async def arrive(self) -> None:
        self.connection.rerun()
        await self.connection.until(lambda: self._opening_points and self.connection.runs)

    async def answered(self) -> None:
        await self.connection.until(lambda: not self.unanswered and not self.connection.is_running)

    def click(self, when: float | None = None) -> None:
        self.clicked.append(when or perf_counter())
        self._add(self.random.uniform(-1, 1), self.random.uniform(-1, 1))

    def _fitted(self, points: int) -> None:
        self._opening_points = self._opening_points or points
        now = perf_counter()
        self.waits += [now - when for when in self.clicked[len(self.waits) : points - self._opening_points]]

    @abstractmethod
    def _add(self, x: float, y: float) -> None: ...

    @abstractmethod
    def _receive(self, message: ForwardMsg) -> None: ...


class PageVisitor(Visitor):
    """Follows playground/board/js/wire.js, but never repeats a request: a click that needs that counts as lost."""

    sees_the_tab = False  # on a phone or a laptop it lies below the board, off the screen

    def __init__(self, connection: Connection, seed: int) -> None:
        super().__init__(connection, seed)
        self._widget = self._fragment = ""
        self._reply: dict[str, Any] = {"serial": 0}
        self._pending: list[dict[str, Any]] = []
        self._sent_id = self._serial = 0
        self._timer: asyncio.TimerHandle | None = None

    async def arrive(self) -> None:
        await super().arrive()
        address, session = self._reply["shortcut"], self._reply["session"]
        self._shortcut = await self.connection.open_shortcut(address, session, self._take)
        await self.settle()

    def hover(self) -> None:
        """Rest the mouse on the board, which asks for the probability there."""
        if not self._pending:
            self._send(probe={"x": self.random.uniform(-1, 1), "y": self.random.uniform(-1, 1), "iteration": None})

    async def settle(self) -> None:
        """Refresh the open tab now, without the pause, and wait for it."""
        runs = self.connection.runs
        self._send(settle=True)
        await self.connection.until(lambda: self.connection.runs > runs and not self.connection.is_running)

    def _add(self, x: float, y: float) -> None:
        edit = {"op": "add", "places": [[x, y]], "label": 0, "gesture": str(self.random.random())}
        self._pending.append(edit | {"id": len(self.clicked)})
        self._send_waiting_edits()

    def _receive(self, message: ForwardMsg) -> None:
        component = message.delta.new_element.bidi_component
        if component.id.endswith("-live"):
            self._widget, self._fragment = component.id, message.delta.fragment_id
            self._take(component.bytes)

    def _take(self, text: bytes) -> None:
        if (reply := json.loads(text))["serial"] <= self._reply["serial"]:
            return
        self._reply = reply
        self._pending = [edit for edit in self._pending if edit["id"] > reply["ack"]]
        self._send_waiting_edits()
        if "state" in reply:
            self._fitted(reply["state"]["fit"]["points"])
        if reply["stale"] or "data" in reply:
            self._cancel_settling()
            unseen = reply["stale"] == ["tabs"] and "data" not in reply and not self.sees_the_tab
            pause = UNSEEN_SECONDS if unseen else SETTLE_SECONDS
            self._timer = asyncio.get_running_loop().call_later(pause, self._paused)

    def _paused(self) -> None:
        if not self._pending:
            self._send(settle=True)

    def _cancel_settling(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _send_waiting_edits(self) -> None:
        if self._pending and self._pending[0]["id"] > self._sent_id:
            self._send()

    def _send(self, settle: bool = False, **questions: object) -> None:
        self._cancel_settling()
        self._sent_id, self._serial = len(self.clicked), self._serial + 1
        request = {name: self._reply[name] for name in ("session", "epoch", "revision")}
        request |= {"serial": self._serial, "restore": None, "edits": self._pending, "settle": settle, **questions}
        if settle:
            state = WidgetState(id=self._widget, json_value=json.dumps({"request": request}))
            self.connection.rerun(state, fragment=self._fragment)
        else:
            self._shortcut(json.dumps(request))


class BaselineVisitor(Visitor):
    """Selects a marker of baseline_app.py's chart. It must wait for each answer, because each is a new widget."""

    _widget = ""

    def _add(self, x: float, y: float) -> None:
        marker = {"curve_number": 2, "point_number": 0, "point_index": 0, "x": x, "y": y}
        selection = {"points": [marker], "point_indices": [0], "box": [], "lasso": []}
        self.connection.rerun(WidgetState(id=self._widget, string_value=json.dumps({"selection": selection})))

    def _receive(self, message: ForwardMsg) -> None:
        chart = message.delta.new_element.plotly_chart
        if count := re.search(r'"meta":\s*\{"n":\s*(\d+)', chart.spec):
            self._widget = chart.id
            self._fitted(int(count[1]))
