"""What each of the browser's edits does to the scene.

A point is named by its place and class, not by its position in the list, so an edit still means the same after an undo
or a reconnection. The browser applies those in `MIRRORED` to its own copy of the points, to draw them at once.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from core import DataError
from core.framing import checked_window
from core.points import MAX_POINTS
from playground.lessons import LESSONS, with_lesson
from playground.scene import Scene, checked_weights, with_new_class
from playground.visit import Visit

Edit = dict[str, Any]


def apply(visit: Visit, edit: Edit) -> None:
    scene = visit.scene
    match edit["op"]:
        case "set":
            visit.show(scene.with_settings({edit["name"]: edit["value"]}))
        case "view":
            visit.show(replace(scene, view=checked_window(edit["view"])))
        case "reset_view":
            visit.show(scene.with_view_reset())
        case "undo":
            visit.show(visit.history.undo(scene))
        case "redo":
            visit.show(visit.history.redo(scene))
        case "hand":
            set_by_hand(visit, edit["value"])
        case "weight" if scene.hand:
            rows = [list(row) for row in scene.hand]
            rows[edit["row"]][edit["index"]] = edit["value"]
            visit.show(replace(scene, hand=checked_weights(rows)))
        case "start":
            visit.show(replace(scene, start=scene.hand if edit["value"] else None, hand=None))
        case "lesson":
            number = min((scene.lesson or 0) + edit["value"], len(LESSONS))
            if max(number, 0) != (scene.lesson or 0):
                visit.change(with_lesson(scene, number or None))
        case op if op in MIRRORED:
            visit.change(MIRRORED[op](scene, edit), edit.get("gesture"))


def set_by_hand(visit: Visit, wanted: bool) -> None:
    """The sliders start at the weights on show, to three digits."""
    shown = visit.classifier
    rows = np.clip(shown.weights, -1e12, 1e12).tolist() if wanted and shown else []
    visit.show(replace(visit.scene, hand=checked_weights([[float(f"{w:.3g}") for w in row] for row in rows]) or None))


def _add(scene: Scene, edit: Edit) -> Scene:
    points, new = scene.points, np.array(edit["places"], dtype=np.float64)
    if len(points) + len(new) > MAX_POINTS:
        raise DataError(f"The board holds at most {MAX_POINTS:,} points.")
    labels = np.append(points.labels, [int(edit["label"])] * len(new))
    return replace(scene, points=replace(points, xy=np.concatenate([points.xy, new]), labels=labels))


def _move(scene: Scene, edit: Edit) -> Scene:
    if (row := _find(scene, edit)) is None:
        return scene
    xy = scene.points.xy.copy()
    xy[row] = edit["to"]
    return replace(scene, points=replace(scene.points, xy=xy))


def _remove(scene: Scene, edit: Edit) -> Scene:
    row = _find(scene, edit)
    return scene if row is None else replace(scene, points=scene.points.select(np.arange(len(scene.points)) != row))


def _erase(scene: Scene, edit: Edit) -> Scene:
    offsets = (scene.points.xy - edit["at"]) / edit["radii"]
    kept = np.abs(offsets).max(axis=1, initial=0) > 1
    kept[~kept] = (offsets[~kept] ** 2).sum(axis=1) > 1
    return scene if kept.all() else replace(scene, points=scene.points.select(kept))


def _clear(scene: Scene, _edit: Edit) -> Scene:
    return replace(scene, points=scene.points.select(np.arange(0)), recipe=None) if len(scene.points) else scene


def _new_class(scene: Scene, _edit: Edit) -> Scene:
    return replace(scene, points=with_new_class(scene.points))


def _find(scene: Scene, edit: Edit) -> int | None:
    (x, y), points = edit["at"], scene.points
    rows = np.flatnonzero((points.xy[:, 0] == x) & (points.xy[:, 1] == y) & (points.labels == edit["label"]))
    return int(rows[-1]) if rows.size else None


MIRRORED: dict[str, Callable[[Scene, Edit], Scene]] = {
    "add": _add,
    "move": _move,
    "remove": _remove,
    "erase": _erase,
    "clear": _clear,
    "class": _new_class,
}
