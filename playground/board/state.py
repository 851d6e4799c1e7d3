"""Everything that the board shows about a scene, in words and pictures, ready for the browser."""

from typing import Any

from core import Model, Status
from core.analysis.evaluation import cost_of
from core.arrays import Bools
from core.classes import MAX_CLASSES
from core.classifier import Classifier
from core.framing import weight_ranges
from core.reading.wording import counted
from playground.board.packing import MAX_DRAWN, NEWEST
from playground.board.picture import bits, curve, mistakes, picture
from playground.scene_format import outline
from playground.settings import Settings
from playground.text import feature_names, in_plotly, number, percent, probability, subscript
from playground.visit import Visit

_SLIDERS = {name: vars(Settings.specs()[name]) for name in ("degree", "lam")}
_STATUS_WORDS = {
    Status.CONVERGED: "Converged",
    Status.SEPARABLE: "Separable",
    Status.MAX_ITER: "Iteration limit",
    Status.STALLED: "Stalled",
    Status.TIMEOUT: "Time limit",
    Status.DIVERGED: "Diverged",
}


def describe(visit: Visit) -> dict[str, Any]:
    scene, training, shown = visit.scene, visit.training, visit.classifier
    points, model = scene.points, training.model
    sizes = points.class_sizes.tolist()
    state = {
        "outline": outline(scene),
        "settings": vars(scene.settings),
        "specs": {name: {key: spec[key] for key in ("help", "low", "high")} for name, spec in _SLIDERS.items()},
        "view": scene.view,
        "axes": [in_plotly(name) for name in points.axes],
        "classes": [{"name": name, "size": size} for name, size in zip(points.classes, sizes, strict=True)],
        "maxClasses": MAX_CLASSES,
        "positive": int(shown.targets[0]) if shown and shown.is_binary else None,
        "canUndo": bool(visit.history.done),
        "canRedo": bool(visit.history.undone),
        "hasStart": scene.start is not None,
        "held": bits(training.held),
        "fit": None,
        "status": {"word": "No fit", "tone": "idle", "facts": [counted(len(points), "point")]},
        "notes": [training.remark] if training.remark else [],
    }
    if model is None or shown is None:
        return state
    wrong, drawn = mistakes(shown, points, scene.settings.threshold), picture(shown, scene)
    fit = {
        "picture": drawn | {"wrong": bits(wrong)},
        "points": len(points),
        "curve": curve(model, scene),
        "iterations": model.iterations,
        "hand": _sliders(visit, model, shown) if scene.hand else None,
    }
    notes = _notes(visit, model, has_boundary=bool(drawn["boundary"]))
    return state | {"fit": fit, "status": _status(visit, model, shown, wrong), "notes": notes}


def probe(visit: Visit, x: float, y: float, iteration: float | None) -> list[str]:
    """The probability at one spot, under the classifier on show."""
    model = visit.training.model
    shown = model.at(iteration) if model and iteration is not None else visit.classifier
    if shown is None:
        return []
    shares = shown.predict_proba([[x, y]])[0]
    named = shown.targets if shown.is_binary else sorted(shown.present, key=lambda label: -shares[label])[:3]
    return [f"P({shown.classes[label]}) {probability(shares[label])}" for label in named]


def _status(visit: Visit, model: Model, shown: Classifier, wrong: Bools) -> dict[str, Any]:
    held = visit.training.held
    right = [f"{percent(float(1 - wrong[~held].mean()))} right"]
    if held.any():
        right.append(f"{percent(float(1 - wrong[held].mean()))} of held-out")
    if visit.scene.hand:
        cost = cost_of(shown, visit.training.training_points, model.lam)
        unknown = "no best J" if model.status is Status.SEPARABLE else f"fitted J {number(model.cost)}"
        best = unknown if model.minimum is None else f"best J {number(model.minimum)}"
        return {"word": "Your θ", "tone": "idle", "facts": [f"J {number(cost)}", best, *right]}
    tone = {Status.CONVERGED: "good", Status.DIVERGED: "bad"}.get(model.status, "warn")
    facts = [f"J {number(model.cost)}", counted(model.iterations, "iteration"), *right]
    return {"word": _STATUS_WORDS[model.status], "tone": tone, "facts": facts}


def _notes(visit: Visit, model: Model, *, has_boundary: bool) -> list[str]:
    scene, settings, count = visit.scene, visit.scene.settings, len(visit.scene.points)
    unknown = "There is no minimum" if model.status is Status.SEPARABLE else "The minimum is not known"
    notes = [
        model.status is not Status.CONVERGED and not scene.hand and model.message,
        visit.training.remark,
        not has_boundary and "There is no boundary in view: the model predicts the same class all over it.",
        model.is_binary and settings.threshold != 0.5 and f"The boundary is at h = {settings.threshold:g}.",
        settings.chart == "distance" and model.minimum is None and f"{unknown}, so the chart shows J.",
        model.warm_started and "Iteration 0 is a fit to a sample of the points, not θ = 0.",
        count > MAX_DRAWN + NEWEST and f"The board draws a sample of the {count:,} points. The fit uses them all.",
    ]
    return [note for note in notes if note]


def _sliders(visit: Visit, model: Model, shown: Classifier) -> dict[str, Any]:
    return {
        "names": [[f"θ{subscript(j)}", name] for j, name in enumerate(feature_names(model))],
        "targets": model.targets.tolist(),
        "weights": visit.scene.hand,
        "ranges": weight_ranges(model, shown, visit.scene.points.xy).tolist(),
    }
