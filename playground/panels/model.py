"""The Model tab: the formula, its weights, the sigmoid and a probe.

It is redrawn after every gesture of every visitor, so it keeps to a few elements.
"""

from html import escape

import streamlit as st

from core import DataError, Points
from core.analysis.formula import formula
from core.analysis.probe import Probe, on_the_sigmoid, probe, round_middle
from core.classifier import Classifier
from core.points import MAX_COORDINATE
from core.scaling import UNSCALED
from playground.chart import Dict, charts, figure
from playground.panels.latex import typeset
from playground.panels.naming import chosen_row, sentences, short
from playground.scene import Scene
from playground.text import feature_names, in_markdown, in_plotly, number, probability, subscript
from playground.visit import Visit
from playground.widgets import setting_control

HEIGHT = 270
_BY_HAND = (
    '<div class="lp-line"><button class="lp-action" data-action="hand">Set θ by hand</button><span>{}</span></div>'
)


def shows(visit: Visit) -> object:
    scene = visit.scene
    return visit.training, scene.hand, scene.settings.threshold, scene.settings.own_boundaries


def draw(visit: Visit) -> None:
    scene, shown, row = visit.scene, visit.classifier, 0
    assert shown is not None
    if not shown.is_binary:
        with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
            row = chosen_row(shown, "model-class")
            setting_control(visit, "own_boundaries")
    printed = formula(shown.with_weights(shown.weights[row : row + 1]), scene.points)
    with st.container(key="formula"):
        st.markdown(typeset(printed, scene.points.axes, shown.classes[shown.targets[row]]))
        invitation = "These are your own weights, not the fit." if scene.hand else "See how near you get to the best J."
        st.html(_BY_HAND.format(f"{invitation} The sliders are by the board."))
    above = st.container()
    probed = _probe(shown, scene, row)
    with above:
        threshold = scene.settings.threshold if shown.is_binary else None
        charts(_weights(shown, row), _sigmoid(shown, scene.points, row, threshold, probed), key="model")


def _probe(shown: Classifier, scene: Scene, row: int) -> Probe | None:
    place = []
    with st.container(horizontal=True, vertical_alignment="bottom"):
        for axis, (name, ends) in enumerate(zip(scene.points.axes, scene.view, strict=True)):
            middle, step = round_middle(*ends)
            label, key = f"Probe at {in_markdown(short(name))}", f"probe-{axis}-{hash((name, scene.recipe))}"
            place.append(st.number_input(label, value=middle, step=step, format="%.12g", key=key, width=175))
        try:
            if max(map(abs, place)) > MAX_COORDINATE:
                raise DataError(f"A coordinate must be between −{MAX_COORDINATE:g} and {MAX_COORDINATE:g}.")
            probed = probe(shown, place[0], place[1], scene.settings.threshold)
            predicted = f"class <b>{escape(shown.classes[probed.predicted])}</b>"
            why = "" if shown.is_binary else ", whose h is the largest"
            answer = f"z = {number(probed.z[row])} → h {escape(probability(probed.h[row]))} → {predicted}{why}"
        except DataError as error:
            probed, answer = None, escape(str(error))
        st.html(f'<p class="lp-probe" data-testid="probe">{answer}</p>', width="content")
    return probed


def _weights(shown: Classifier, row: int) -> Dict:
    theta, names = shown.weights[row], feature_names(shown)
    towards, away = f"$class{shown.targets[row]}", f"$class{shown.present[0]}" if shown.is_binary else "$faint"
    bars = {
        "type": "bar",
        "x": names,
        "y": theta,
        "marker": {"color": [towards if weight > 0 else away for weight in theta]},
        "hovertext": [f"θ{subscript(index)}" for index in range(len(names))],
        "hovertemplate": "%{hovertext} = %{y:.4g}, on %{x}<extra></extra>",
    }
    layout = {
        "xaxis": {
            "title": "feature",
            "type": "category",
            "automargin": True,
            "tickfont": {"size": 14},
            "nticks": 28,
            "showgrid": False,
        },
        "yaxis": {"title": "weight θ", "zeroline": True},
    }
    note = sentences(
        f"With a positive weight, a larger feature points to “{short(shown.classes[shown.targets[row]])}”.",
        shown.scaling != UNSCALED and "These weights are on u₁ and u₂, the inputs scaled to [−1, 1].",
    )
    return figure([bars], layout, height=HEIGHT, label="The weights as bars", title="Weights", note=note)


def _sigmoid(shown: Classifier, points: Points, row: int, threshold: float | None, probed: Probe | None) -> Dict:
    view, target = on_the_sigmoid(shown, points, row), shown.targets[row]
    line = {"mode": "lines", "line": {"color": "$faint", "width": 1.5}, "hoverinfo": "skip", "showlegend": False}
    traces: list[Dict] = [{"x": view.curve_z.round(4), "y": view.curve_h.round(4), **line}]
    for label, chosen in ((shown.present[0] if shown.is_binary else None, ~view.positive), (target, view.positive)):
        name = "the rest" if label is None else in_plotly(short(shown.classes[label]))
        look = {"color": "$faint"} if label is None else {"color": f"$class{label}", "symbol": f"$class{label}"}
        traces.append(_markers(view.z[chosen], view.h[chosen], name, look | {"size": 8, "opacity": 0.7}))
    if probed:
        ring = {"symbol": "circle-open", "size": 16, "color": "$ink", "line": {"width": 2}}
        traces.append(_markers([probed.z[row]], [probed.h[row]], "probe", ring))
    layout: Dict = {
        "showlegend": True,
        "xaxis": {"title": "score z"},
        "yaxis": {"title": "probability h", "range": [-0.06, 1.06], "dtick": 0.25},
    }
    if threshold is not None:
        across = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": threshold, "y1": threshold}
        layout["shapes"] = [across | {"line": {"color": "$faint", "width": 1, "dash": "dash"}}]
    note = sentences(
        "Each point sits at its own score.",
        threshold and f"From the dashed line up, the prediction is “{short(shown.classes[target])}”.",
        len(view.z) < len(points) and f"Of {len(points):,} points, {len(view.z):,} are drawn.",
    )
    label = "The sigmoid, with the points at their scores"
    return figure(traces, layout, height=HEIGHT, label=label, title="From score to probability", note=note)


def _markers(z: object, h: object, name: str, marker: Dict) -> Dict:
    hover = "z = %{x:.4g}<br>h = %{y:.4g}<extra></extra>"
    return {"x": z, "y": h, "mode": "markers", "name": name, "marker": marker, "hovertemplate": hover}
