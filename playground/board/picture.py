"""What the browser paints for one classifier, for the cost chart, and for each frame of playback."""

import json
import zlib
from typing import Any

import numpy as np

from core import Model, Points
from core.analysis.playback import stops, timeline
from core.arrays import Bools, Floats
from core.classifier import Classifier
from core.framing import curve_window
from core.geometry import Window, boundary, own_boundary, regions
from playground.board.packing import pack
from playground.scene import Scene
from playground.text import number
from playground.visit import Visit

SHADES = 25  # a cell of shading is one byte: class·SHADES + depth
MAX_MARKED_IN_PLAYBACK = 2000
MAX_STOPS = 501


def picture(classifier: Classifier, scene: Scene, *, fine: bool = True) -> dict[str, Any]:
    settings, view = scene.settings, scene.view
    lines = boundary(classifier, view, settings.threshold, size=160 if fine else 80)
    rows = range(len(classifier.weights)) if settings.own_boundaries and not classifier.is_binary else ()
    return {
        "boundary": _polylines(lines, view),
        "own": [[int(classifier.targets[row]), _polylines(own_boundary(classifier, row, view), view)] for row in rows],
        "shading": _shading(classifier, view, 96 if fine else 56) if settings.shading else "",
    }


def curve(model: Model, scene: Scene) -> dict[str, Any]:
    values, is_distance = _curve_values(model, scene)
    log = is_distance or bool(values.max() > 100 * values[0])
    title = "J − minimum" if is_distance else "cost J"
    return {"values": pack(values, "<f8"), "title": title, "log": log, "window": curve_window(values, log=log)}


def frames(visit: Visit) -> dict[str, Any] | None:
    """The run as pictures: `pace` lists those to play, one a tick, and `stops` those that are real iterations."""
    scene, model = visit.scene, visit.training.model
    if model is None:
        return None
    played, stopped = timeline(model.iterations), stops(model.iterations, MAX_STOPS)
    iterations = np.union1d(played, stopped)
    heights = np.interp(iterations, np.arange(model.iterations + 1), _curve_values(model, scene)[0])
    pictures = []
    for iteration, height in zip(iterations.tolist(), heights.tolist(), strict=True):
        classifier, whole = model.at(iteration), int(iteration)
        marked = len(scene.points) <= MAX_MARKED_IN_PLAYBACK
        pictures.append(
            picture(classifier, scene, fine=False)
            | {
                "wrong": bits(mistakes(classifier, scene.points, scene.settings.threshold)) if marked else "",
                "iteration": iteration,
                "height": height if np.isfinite(height) else None,
                "caption": f"Iteration {whole:,} of {model.iterations:,} · J {number(model.costs[whole])}",
            }
        )
    return {
        "pictures": pack(np.frombuffer(zlib.compress(json.dumps(pictures).encode(), 1), "u1"), "u1"),
        "pace": np.searchsorted(iterations, played).tolist(),
        "stops": np.searchsorted(iterations, stopped).tolist(),
    }


def mistakes(classifier: Classifier, points: Points, threshold: float) -> Bools:
    return np.not_equal(classifier.predict(points.xy, threshold), points.labels)


def bits(flags: Bools) -> str:
    return pack(np.packbits(flags, bitorder="little"), "u1") if flags.any() else ""


def _curve_values(model: Model, scene: Scene) -> tuple[Floats, bool]:
    distances = model.distances if scene.settings.chart == "distance" else None
    return (model.costs, False) if distances is None else (distances, True)


def _polylines(lines: list[Floats], view: Window) -> str:
    """Vertices as shares of the view, which single precision holds wherever the view is. NaN lifts the pen."""
    if not lines:
        return ""
    low, high = np.array(view).T
    vertices = np.concatenate([part for line in lines for part in (line, np.full((1, 2), np.nan))])
    return pack((vertices - low) / (high - low), "<f4")


def _shading(classifier: Classifier, view: Window, size: int) -> str:
    cells = regions(classifier, view, size)
    return pack((cells.winner * SHADES + cells.confidence * (SHADES - 1) + 0.5)[::-1], "u1")
