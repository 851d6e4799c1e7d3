"""The server's end of the conversation with one board.

The browser numbers its edits and repeats them until they are acknowledged, so none is lost or applied twice. Each
request also says which points (`epoch`) and which state (`revision`) the browser has, and those are not sent again.
Messages travel by two ways and can overtake each other, so each has a `serial`, and one that comes late is dropped.
"""

import json
import secrets
from dataclasses import dataclass, field
from typing import Any

from core import DataError, Points
from playground.address import follow_address
from playground.board import edits
from playground.board.packing import pack_points, unpack_scene
from playground.board.picture import frames
from playground.board.state import describe, probe
from playground.history import History
from playground.opening import command_line_file, open_command_line_file
from playground.panels import live_panel
from playground.parts import stale
from playground.scene import Scene
from playground.scene_format import outline
from playground.visit import Visit

_MALFORMED = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


@dataclass
class Channel:
    visit: Visit
    session: str = field(default_factory=lambda: secrets.token_hex(16))
    serial: int = 0  # of the last reply
    request: dict[str, Any] = field(default_factory=dict)
    ack: int = 0
    restored: bool = False
    complaint: str | None = None
    epoch: int = 0
    mirrored: tuple[Points, Scene | None] | None = None  # what a browser at this epoch has, given its own edits
    revision: int = 0
    described: tuple[Scene, int, int] | None = None

    @property
    def is_settled(self) -> bool:
        """Whether the visitor has paused, and the board has painted the newest state."""
        return bool(self.request.get("settle")) and self.request.get("revision") == self.revision

    def answer(self, request: Any) -> str:
        """One exchange outside any Streamlit run."""
        with self.visit.lock:
            self.receive(request)
            reply = self.reply()
        return json.dumps(reply, allow_nan=False)

    def receive(self, request: Any) -> None:
        if not isinstance(request, dict) or request.get("session") != self.session:
            return  # meant for a session that has ended; the browser will see that, and restore its scene
        if request["serial"] < self.request.get("serial", 0):
            return
        self.request, visit = request, self.visit
        if request.get("restore") and not self.restored:
            self.restored = True
            self._guarded(_restore, request["restore"])
        for edit in request["edits"]:
            if edit["id"] > self.ack:
                self.ack, self.complaint = edit["id"], None
                follows = edit["op"] in edits.MIRRORED and self.mirrored == _mirrored(visit.scene)
                if self._guarded(edits.apply, edit) and follows:
                    self.mirrored = _mirrored(visit.scene)
                elif follows:
                    self.mirrored = None

    def reply(self) -> dict[str, Any]:
        visit, scene, request = self.visit, self.visit.scene, self.request
        self.serial += 1
        if self.mirrored != _mirrored(scene):
            self.epoch, self.mirrored = self.epoch + 1, _mirrored(scene)
        if self.described != (described := (scene, len(visit.history.done), self.ack)):
            self.revision, self.described = self.revision + 1, described
        reply = {
            "session": self.session,
            "serial": self.serial,
            "answers": request.get("serial", 0),
            "opening": str(command_line_file() or ""),
            "restored": self.restored,
            "ack": self.ack,
            "epoch": self.epoch,
            "revision": self.revision,
            "stale": stale(visit),
            "complaint": self.complaint,
        }
        if request.get("epoch") != self.epoch:
            aside = scene.aside and {"outline": outline(scene.aside), "points": pack_points(scene.aside.points)}
            reply["data"] = {"points": pack_points(scene.points), "aside": aside}
        if request.get("revision") != self.revision:
            reply |= {"state": describe(visit), "panel": live_panel(visit)}
        elif request.get("frames"):
            reply["frames"] = frames(visit)
        if request.get("probe"):
            reply["probe"] = {"asked": request["probe"], "lines": probe(visit, **request["probe"])}
        return reply

    def _guarded(self, action: Any, argument: object) -> bool:
        try:
            action(self.visit, argument)
        except DataError as error:
            self.complaint = str(error)
        except _MALFORMED:
            self.complaint = "That change could not be made."
        else:
            return True
        return False


def _mirrored(scene: Scene) -> tuple[Points, Scene | None]:
    return scene.points, scene.aside


def _restore(visit: Visit, kept: dict[str, Any]) -> None:
    """Take the browser's scene. If the tab has since been given another address, that opens on top, as an undo step."""
    visit.scene, visit.history, visit.upload = unpack_scene(kept), History(), None
    if kept["moved"]:
        for edit in kept["edits"]:
            edits.apply(visit, edit)
        visit.address = None
        open_command_line_file(visit)
        follow_address(visit)
