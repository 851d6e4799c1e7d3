"""The lessons' small charts. Each is a fixed curve, with the board's points on it while there are two classes."""

from collections.abc import Iterator

from core.analysis.mistakes import SCORES, Prices, prices
from core.analysis.probe import on_the_sigmoid
from core.arrays import Floats
from playground.chart import Dict, figure
from playground.visit import Visit

MOST_POINTS = 120
HIGHEST_COST = 5.6


def sigmoid_figure(visit: Visit) -> Dict:
    curve = _line(SCORES, prices(1).h, "$faint")
    points = [_markers(z, placed.h, label) for label, z, placed in _placed(visit)]
    layout = {
        "xaxis": {"range": [SCORES[0], SCORES[-1]], "tickvals": [-6, -3, 0, 3, 6], "zeroline": True},
        "yaxis": {"range": [-0.08, 1.08], "tickvals": [0, 0.5, 1]},
        "annotations": [_note("score z", 7, 0.1, "right"), _note("probability h", -6.8, 0.85, "left")],
    }
    return _small([curve, *points], layout, 105, "The sigmoid, with the board's points at their scores")


def cost_figure(visit: Visit) -> Dict:
    curves = [_line(prices(y).h, prices(y).costs, f"$class{y}") for y in (0, 1)]
    squared = _line(prices(1).h, prices(1).squared_errors, "$faint", "dot")
    points = [_markers(placed.h, placed.costs, label) for label, _, placed in _placed(visit)]
    layout = {
        "xaxis": {"range": [-0.03, 1.03], "tickvals": [0, 0.5, 1], "ticktext": ["0", "h = 0.5", "1"]},
        "yaxis": {"range": [-0.3, HIGHEST_COST], "tickvals": [0, 2, 4]},
        "annotations": [
            _note("y = 1: −ln h", 0.06, 4.6, "left", "$class1"),
            _note("y = 0: −ln(1 − h)", 0.95, 4.6, "right", "$class0"),
        ],
    }
    return _small([squared, *curves, *points], layout, 115, "The cost of each label against h, with the board's points")


def _placed(visit: Visit) -> Iterator[tuple[int, Floats, Prices]]:
    """For y = 0 and y = 1: the class, its points' scores, and their prices."""
    if (shown := visit.classifier) is not None and shown.is_binary:
        view = on_the_sigmoid(shown, visit.scene.points, limit=MOST_POINTS)
        for y, label in enumerate(shown.present.tolist()):
            z = view.z[view.positive == y]
            yield label, z, prices(y, z)


def _line(x: Floats, y: Floats, colour: str, dash: str = "solid") -> Dict:
    return {"x": x, "y": y, "mode": "lines", "line": {"color": colour, "width": 1.7, "dash": dash}}


def _markers(x: Floats, y: Floats, label: int) -> Dict:
    own = f"$class{label}"
    marker = {"color": own, "symbol": own, "size": 8, "line": {"color": "$paper", "width": 0.7}}
    return {"x": x, "y": y, "mode": "markers", "marker": marker}


def _note(text: str, x: float, y: float, anchor: str, colour: str = "$ink") -> Dict:
    return {"text": text, "x": x, "y": y, "xanchor": anchor, "showarrow": False, "font": {"color": colour}}


def _small(traces: list[Dict], layout: Dict, height: int, label: str) -> Dict:
    margin = {"l": 30, "r": 4, "t": 6, "b": 22}
    return figure(traces, layout | {"margin": margin, "hovermode": False}, height=height, label=label)
