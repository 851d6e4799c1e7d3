"""The Cost surface tab: J, or squared error, over two weights, with the optimizer's path."""

import streamlit as st

from core.analysis.surface import Surface, largest_pair, surface
from core.arrays import Floats
from core.reading.wording import counted
from playground.chart import Dict, figure
from playground.panels.jobs import computed
from playground.panels.naming import chosen_row, sampled, sentences
from playground.text import feature_names, subscript
from playground.visit import Visit

HEIGHT = 460


def shows(visit: Visit) -> object:
    return visit.training


def draw(visit: Visit) -> None:
    training, model = visit.training, visit.training.model
    assert model is not None
    names = [f"θ{subscript(j)} ({name if j else 'intercept'})" for j, name in enumerate(feature_names(model))]
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        row = chosen_row(model, "surface-class")
        across, up = (
            names.index(st.selectbox(label, names, index, key=f"surface-{label}-{len(names)}", width=170))
            for label, index in zip(("Across", "Up"), largest_pair(model.weights[row]), strict=True)
        )
        view = st.segmented_control("View", ["Contours", "3-D"], default="Contours", required=True, key="surface-view")
        squared = st.toggle("Squared error", key="surface-squared", help="The mean of ½(h − y)², in place of J.")
    computed(
        "surface",
        training,
        lambda: [surface(model, training.training_points, (across, up), row, squared)],
        lambda cut: [_chart(cut, names, solid=view == "3-D", squared=squared)],
        options=(across, up, row, squared),
    )


def _chart(cut: Surface, names: list[str], *, solid: bool, squared: bool) -> Dict:
    height = "squared error" if squared else "cost J"
    across, up = (names[index] for index in cut.pair)
    axes: Dict = {"xaxis": {"title": across}, "yaxis": {"title": up, "automargin": True}}
    ground = {"x": cut.across, "y": cut.up, "z": cut.heights, "hovertemplate": "%{z:.4g}<extra></extra>"}
    if solid:
        rings = {
            "z": {"show": True, "color": "$paper", "highlight": False},
            "x": {"highlight": False},
            "y": {"highlight": False},
        }
        colours = [[0, "$accent"], [1, "$class5"]]
        ground |= {"type": "surface", "colorscale": colours, "opacity": 0.8, "showscale": False, "contours": rings}
        camera = {"eye": {"x": 1.15, "y": -1.35, "z": 0.7}, "center": {"z": -0.22}}
        scene = axes | {"zaxis": {"title": height}, "camera": camera, "aspectratio": {"x": 1.2, "y": 1.2, "z": 0.7}}
        layout: Dict = {"scene": scene | {"dragmode": "turntable"}, "uirevision": 1, "margin": {"l": 0, "r": 0, "b": 0}}
    else:
        bar = {
            "title": {"text": height, "side": "right"},
            "thickness": 12,
            "outlinewidth": 0,
            "exponentformat": "power",
        }
        ground |= {"type": "contour", "colorscale": [[0, "$paper"], [1, "$accent"]], "ncontours": 24, "colorbar": bar}
        ground |= {"line": {"color": "$accent/0.6", "width": 0.8}, "opacity": 0.75}
        ranges = ([each[0], each[-1]] for each in (cut.across, cut.up))
        layout = {name: axis | {"range": ends} for (name, axis), ends in zip(axes.items(), ranges, strict=True)}

    def trace(name: str, places: Floats, mode: str, colour: str, size: int, symbol: str = "circle") -> Dict:
        kind = {"type": "scatter3d", "z": places[:, 2]} if solid else {}
        marker = {"color": colour, "size": size * (0.6 if solid else 1), "symbol": symbol}
        line = {"color": colour, "width": 5 if solid else 2}
        look = {"name": name, "mode": mode, "marker": marker, "line": line, "hoverinfo": "skip"}
        return {"x": places[:, 0], "y": places[:, 1], **kind, **look}

    traces = [
        ground,
        trace("path", cut.path, "lines+markers", "$class1", 6),
        trace("start", cut.path[:1], "markers", "$ink", 11, "square"),
        trace("fit", cut.path[-1:], "markers", "$class4", 14, "diamond"),
    ]
    if cut.chord is not None:
        traces.append(trace("chord", cut.chord, "lines+markers", "$class2", 9))
    title = f"{height[0].upper()}{height[1:]} over {across} and {up}"
    return figure(
        traces, layout | {"showlegend": True}, height=HEIGHT, label=title, title=title, note=_note(cut, squared)
    )


def _note(cut: Surface, squared: bool) -> str:
    if not squared:
        shape = "J is convex: there is no second valley to get caught in."
    elif cut.chord is None:
        shape = "Squared error flattens into plateaus. This slice happens not to show that it is not convex."
    else:
        shape = (
            "Squared error flattens into plateaus, where the gradient is nearly 0 however wrong the model is. "
            "It is not convex: the straight chord joins two places on the surface, and passes under it."
        )
    return sentences(
        f"This is a slice, with {counted(cut.held_weights, 'other weight')} held at the fit.",
        cut.is_projection
        and "The path is a projection: the optimizer moved in the other directions too, so its real J was not the "
        "height under the path.",
        shape,
        squared and "The path is still that of the fit to J.",
        sampled(cut.sample_size),
    )
