"""The Evaluate tab: the threshold, the counts, ROC curves, the hold-out, and cost against λ and degree."""

import math

import streamlit as st

from core import Points
from core.analysis.evaluation import Evaluation, cost_of, evaluate, roc
from core.classifier import Classifier
from core.reading.wording import counted
from playground.assets import mount
from playground.chart import Dict, figure
from playground.panels.naming import sentences, short
from playground.panels.sweeps import COLOURS, sweeps
from playground.panels.tables import Cell, Row, table
from playground.settings import Settings
from playground.text import in_plotly, number, percent
from playground.visit import Visit
from playground.widgets import setting_control

_OUTCOMES = (("true negative", "false positive"), ("false negative", "true positive"))


def shows(visit: Visit) -> object:
    return visit.training, visit.scene.hand, visit.scene.settings.threshold


def draw(visit: Visit) -> None:
    shown, spec = visit.classifier, Settings.specs()["threshold"]
    assert shown is not None
    rule = "With more than two classes there is no threshold: the class with the largest h is predicted."
    if shown.is_binary:
        rule = f"Predict “{short(shown.classes[shown.targets[0]], 40)}” when h is at least this."
    slider = {name: getattr(spec, name) for name in ("label", "help", "low", "high")} if shown.is_binary else None
    top = {"live": live(visit), "roc": _roc(shown, _sets(visit)), "slider": slider, "rule": rule}
    mount("threshold.js", top, key="counts")
    with st.container(horizontal=True, gap="large", key="holdout"):
        setting_control(visit, "holdout", slider=True, step=0.05, format="percent", width=360)
        setting_control(visit, "holdout_seed", width=160, disabled=not visit.scene.settings.holdout)
    sweeps(visit.training)


def live(visit: Visit) -> Dict:
    """All that depends on the threshold."""
    shown, threshold = visit.classifier, visit.scene.settings.threshold
    assert shown is not None
    tables, marks = [], []
    for name, points in _sets(visit).items():
        counts = evaluate(shown, points, threshold)
        facts = (
            counted(len(points), "point"),
            f"cost {number(cost_of(shown, points))}",
            f"{percent(counts.accuracy)} right",
        )
        tables.append(_confusion(shown, counts, f"{name}: {' · '.join(facts)}"))
        x, y = (float(rates[shown.targets[0]]) for rates in (counts.false_positive_rate, counts.recall))
        if shown.is_binary and not math.isnan(x + y):
            dot = {"size": 12, "color": COLOURS[name], "line": {"color": "$paper", "width": 2}}
            marks.append(
                {"x": [x], "y": [y], "mode": "markers", "marker": dot, "showlegend": False, "hoverinfo": "x+y"}
            )
    note = (
        "Precision is the share of a class's predictions that are right, recall the share of its points that are "
        "found, and F1 their harmonic mean. The cost leaves the penalty out."
    )
    block = {"title": "Confusion matrix", "html": "".join(tables), "note": note}
    return {"threshold": threshold, "counts": block, "marks": marks}


def _sets(visit: Visit) -> dict[str, Points]:
    training = visit.training
    return {"Training": training.training_points} | ({"Held-out": training.held_points} if training.held.any() else {})


def _confusion(shown: Classifier, counts: Evaluation, caption: str) -> str:
    present, confusion = shown.present.tolist(), counts.confusion.tolist()
    ratios = counts.precision, counts.recall, counts.f1
    rows: list[Row] = []
    for i, true in enumerate(present):
        cells = [
            Cell(
                f"{confusion[true][predicted]:,}",
                _OUTCOMES[i][j] if shown.is_binary else "",
                "lp-right" if i == j else "lp-wrong",
                confusion[true][predicted] / max(sum(confusion[true]), 1),
            )
            for j, predicted in enumerate(present)
        ]
        name = Cell(short(shown.classes[true]), ("negative", "positive")[i] if shown.is_binary else "")
        rows.append([name, *cells, *("–" if math.isnan(each[true]) else percent(each[true]) for each in ratios)])
    length = 18 if len(present) < 4 else 8
    predictions = [Cell(short(shown.classes[label], length), kind="lp-centred") for label in present]
    return table([Cell("", "true ↓ predicted →"), *predictions, "Precision", "Recall", "F1"], rows, caption)


def _roc(shown: Classifier, sets: dict[str, Points]) -> Dict:
    """Of two classes, a curve for each set of points. Of more, one for each class, on the held-out points if any."""
    last = list(sets)[-1]
    if shown.is_binary:
        curves = [(name, COLOURS[name], roc(shown, points)[0]) for name, points in sets.items()]
    else:
        curves = [(short(shown.classes[each.target]), f"$class{each.target}", each) for each in roc(shown, sets[last])]
    chance = {"x": [0, 1], "y": [0, 1], "line": {"color": "$faint", "width": 1, "dash": "dot"}, "showlegend": False}
    traces: list[Dict] = [chance] + [
        {
            "x": curve.false_positive_rate,
            "y": curve.true_positive_rate,
            "name": f"{in_plotly(name)}: area {curve.area:.3f}",
            "line": {"color": colour, "width": 2.4},
        }
        for name, colour, curve in curves
        if not math.isnan(curve.area)
    ]
    ends = {"range": [-0.03, 1.03], "dtick": 0.25}
    layout = {
        "showlegend": True,
        "legend": {"orientation": "v", "x": 1, "xanchor": "right", "y": 0.04, "bgcolor": "$paper/0.8"},
        "margin": {"t": 8},
        "xaxis": {"title": "false positive rate", **ends},
        "yaxis": {"title": "true positive rate", **ends},
    }
    note = sentences(
        "A dot marks the threshold."
        if shown.is_binary
        else f"Each class against the rest, on the {last.lower()} points.",
        "Guessing follows the dotted line, with an area of 0.5.",
        len(traces) <= len(curves) and "A curve is missing where its class has all the held-out points, or none.",
    )
    traces = [trace | {"mode": "lines", "hoverinfo": "x+y"} for trace in traces]
    return figure(traces, layout, height=290, label="ROC curves", title="ROC", note=note)
