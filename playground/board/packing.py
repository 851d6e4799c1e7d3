"""Arrays as text for the browser, and the copy of a scene that the browser keeps against a reload or a restart."""

import base64
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from core import Points
from core.analysis.holdout import held_out
from playground.scene import Scene
from playground.scene_format import from_document

MAX_DRAWN = 10_000
NEWEST = 500  # of a sampled board these are always drawn, so that what the visitor adds stays in sight
UNDRAWN = 0x80  # a flag on a label


def pack(values: ArrayLike, dtype: str) -> str:
    return base64.b64encode(np.ascontiguousarray(values, dtype=dtype).data).decode()


def pack_points(points: Points) -> dict[str, str]:
    labels = points.labels.astype(np.uint8)
    if len(points) > MAX_DRAWN + NEWEST:
        undrawn = held_out(points, 1 - MAX_DRAWN / len(points), 0)
        undrawn[-NEWEST:] = False
        labels[undrawn] |= UNDRAWN
    return {"xy": pack(points.xy, "<f8"), "labels": pack(labels, "u1")}


def unpack_scene(kept: dict[str, Any]) -> Scene:
    """The scene in what the browser kept: an outline, packed points, and perhaps a second scene set aside."""
    xy = np.frombuffer(base64.b64decode(kept["points"]["xy"]), "<f8")
    labels = np.frombuffer(base64.b64decode(kept["points"]["labels"]), "u1") & (UNDRAWN - 1)
    points = {"x": xy[::2], "y": xy[1::2], "label": labels}
    scene = from_document(kept["outline"] | {"points": points}, "browser's copy of your work")
    return replace(scene, aside=unpack_scene(kept["aside"] | {"aside": None})) if kept["aside"] else scene
