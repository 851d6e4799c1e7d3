"""Scenes as links and as files: one versioned JSON document, which docs/scene-format.md describes.

What a released version wrote must always open. To change the meaning of a field, or a default in the settings table,
raise VERSION and migrate older documents in `from_document`.
"""

import base64
import json
import zlib
from dataclasses import asdict, replace
from typing import Any

import numpy as np

from core import DataError, Points
from core.framing import checked_window
from core.points import MAX_POINTS
from playground.lessons import lesson_number
from playground.scene import Scene, checked_weights, example_points
from playground.settings import Recipe, Settings

FORMAT = "logit-playground"
VERSION = 1
MAX_LINK = 8000  # characters in the whole address: proxies refuse longer ones
MAX_UNPACKED = 1_000_000  # bytes of JSON in a link

Document = dict[str, Any]


def outline(scene: Scene) -> Document:
    """The scene without its points. Settings that have their default are left out."""
    defaults = vars(Settings())
    document = {
        "format": FORMAT,
        "version": VERSION,
        "example": scene.recipe and asdict(scene.recipe),
        "classes": scene.points.classes,
        "axes": scene.points.axes,
        "settings": {name: value for name, value in vars(scene.settings).items() if value != defaults[name]},
        "view": scene.view,
        "hand": scene.hand,
        "start": scene.start,
        "lesson": scene.lesson,
    }
    return {name: value for name, value in document.items() if value}


def to_document(scene: Scene) -> Document:
    document, points = outline(scene), scene.points
    if scene.view == scene.with_view_reset().view:
        del document["view"]
    if scene.recipe and _same(points, example_points(scene.recipe)):
        del document["classes"], document["axes"]
    else:
        x, y = points.xy.T.tolist()
        document["points"] = {"x": x, "y": y, "label": points.labels.tolist()}
    return document


def from_document(document: Any, noun: str) -> Scene:
    """The scene in a document from anywhere. `noun` says what held it, for the message."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise DataError(f"This {noun} does not hold a Logit Playground scene.")
    if document.get("version") != VERSION:
        raise DataError(f"This {noun} needs a newer Logit Playground: this one reads scenes of version {VERSION}.")
    try:
        recipe = Recipe().with_values(document["example"]) if "example" in document else None
        points = example_points(recipe) if recipe and "points" not in document else _points(document)
        scene = Scene(points, Settings().with_values(document.get("settings", {})), ((-1, 1), (-1, 1)), recipe)
        return replace(
            scene,
            view=checked_window(document["view"]) if "view" in document else scene.with_view_reset().view,
            hand=checked_weights(document.get("hand", [])) or None,
            start=checked_weights(document.get("start", [])) or None,
            lesson=lesson_number(document["lesson"]) if "lesson" in document else None,
        ).without_misfit_weights()
    except DataError as error:
        raise DataError(f"This {noun} cannot be opened. {error}") from error
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise DataError(f"This {noun} is damaged: part of its scene is missing or has the wrong form.") from error


def to_file(scene: Scene) -> bytes:
    return json.dumps(to_document(scene), ensure_ascii=False, separators=(",", ":")).encode()


def is_scene_file(data: bytes) -> bool:
    return data.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"{")


def from_file(data: bytes, noun: str = "file") -> Scene:
    try:
        document = json.loads(data)
    except (RecursionError, ValueError) as error:
        raise DataError(f"This {noun} starts like a scene, but is cut off or damaged.") from error
    return from_document(document, noun)


def to_link_code(scene: Scene) -> str | None:
    """The value of a link's `s` parameter, or None if the scene is certainly too big for one."""
    data = to_file(scene) if len(scene.points) <= MAX_UNPACKED // 10 else None
    if data is None or len(data) > MAX_UNPACKED:
        return None
    return base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


def from_link_code(code: str) -> Scene:
    unpacker = zlib.decompressobj()
    damaged = DataError("This link is cut off or mistyped. Ask for it again, and copy all of it.")
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(code[:MAX_LINK] + "=="), MAX_UNPACKED + 1)
    except (ValueError, zlib.error) as error:
        raise damaged from error
    if len(code) > MAX_LINK or len(data) > MAX_UNPACKED:
        raise DataError("This link is too big to open. Ask for a scene file instead.")
    if not unpacker.eof:
        raise damaged
    return from_file(data, "link")


def _points(document: Document) -> Points:
    columns, classes, (across, up) = document["points"], tuple(document["classes"]), document["axes"]
    if len(columns["label"]) > MAX_POINTS:
        raise DataError(f"It has more than {MAX_POINTS:,} points.")
    for name in (*classes, across, up):
        name.encode()  # only text has this method, and only valid text survives it
    if len(set(classes)) < max(len(classes), 2):
        raise DataError("It needs two or more classes, each with a name of its own.")
    labels = np.asarray(columns["label"]).astype(np.intp, casting="same_kind" if len(columns["label"]) else "unsafe")
    return Points(np.array([columns["x"], columns["y"]], dtype=np.float64).T.copy(), labels, classes, (across, up))


def _same(one: Points, other: Points) -> bool:
    named_alike = (one.classes, one.axes) == (other.classes, other.axes)
    return named_alike and np.array_equal(one.xy, other.xy) and np.array_equal(one.labels, other.labels)
