"""Plotly charts from plain dicts, drawn by the page's own plotly.js, so Plotly's Python is never imported.

Wherever a colour goes, "$ink", "$faint", "$grid", "$paper", "$accent" and "$class0" to "$class9" follow the theme, and
"$accent/0.2" is a translucent one. As a marker's symbol, "$class3" is that class's shape. Pass users' names through
`text.in_plotly`.
"""

import math
from typing import Any

import numpy as np

from playground.assets import mount

Dict = dict[str, Any]


def chart(traces: list[Dict], layout: Dict, *, key: str, height: int, label: str) -> None:
    """One chart, as wide as its container. `label` is its accessible name."""
    charts(figure(traces, layout, height=height, label=label), key=key)


def figure(traces: list[Dict], layout: Dict, *, height: int, label: str, title: str = "", note: str = "") -> Dict:
    """A chart as a block for `charts`. The title above it and the note under it are plain text."""
    drawing = {"traces": _plain(traces), "layout": _plain(layout), "height": height, "label": label}
    return {"title": title, "note": note, "chart": drawing}


def charts(*blocks: Dict, key: str) -> None:
    """Figures, or blocks with `html` in place of a chart, in rows that wrap, for the price of one element."""
    _mount({"blocks": blocks}, key)


def charts_in_progress(progress: float, *, key: str) -> None:
    """Fade the charts with this key under a progress bar. The browser reruns the fragment until that has changed."""
    _mount({"progress": progress}, key)


def _mount(data: Dict, key: str) -> None:
    mount("chart.js", data, key=key)


def _plain(value: Any) -> Any:
    """What JSON can carry. A number that is not finite becomes a gap."""
    match value:
        case dict():
            return {name: _plain(each) for name, each in value.items()}
        case list() | tuple():
            return [_plain(each) for each in value]
        case np.ndarray() if value.dtype.kind == "f":
            return np.where(np.isfinite(value), value, np.array(None)).tolist()
        case np.ndarray() | np.generic():
            return _plain(value.tolist())
        case float() if not math.isfinite(value):
            return None
    return value
