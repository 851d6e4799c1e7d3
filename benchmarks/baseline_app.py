"""The baseline: the same job done with stock parts, to measure the page against.

scikit-learn fits, and `st.plotly_chart` draws. That chart reports clicks on markers only, so unseen markers cover it.
Start it with `benchmarks.baseline.baseline_server`, which gives it Streamlit's stock settings.
"""

import numpy as np
import plotly.graph_objects as go
import streamlit as st
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures

REACH = 1.2  # both axes run from −REACH to REACH
CONTOUR_CELLS = 100
CLICK_CELLS = 50

Floats = NDArray[np.float64]
Row = tuple[float, float, int]


def ring() -> list[Row]:
    return [(x, y, int(x**2 + y**2 < 0.5)) for x, y in np.random.default_rng(0).uniform(-1, 1, (200, 2))]


def ticks(cells: int) -> Floats:
    return np.linspace(-REACH, REACH, cells)


def lattice(cells: int) -> Floats:
    return np.column_stack([along.ravel() for along in np.meshgrid(ticks(cells), ticks(cells))])


def probabilities(table: Floats, degree: int, lam: float) -> Floats:
    pipeline = make_pipeline(PolynomialFeatures(degree), LogisticRegression(alpha=lam, max_iter=1000))
    shares: Floats = pipeline.fit(table[:, :2], table[:, 2]).predict_proba(lattice(CONTOUR_CELLS))
    return shares[:, 1].reshape(CONTOUR_CELLS, CONTOUR_CELLS)


def figure(table: Floats, heights: Floats) -> go.Figure:
    along, targets = ticks(CONTOUR_CELLS), lattice(CLICK_CELLS)
    chart = go.Figure(go.Contour(x=along, y=along, z=heights, colorscale="RdBu", showscale=False, hoverinfo="skip"))
    chart.add_scatter(x=table[:, 0], y=table[:, 1], mode="markers", marker_color=table[:, 2], hoverinfo="skip")
    chart.add_scatter(x=targets[:, 0], y=targets[:, 1], mode="markers", marker_opacity=0, hoverinfo="none")
    return chart.update_layout(
        height=600,
        margin={"l": 40, "r": 10, "t": 10, "b": 30},
        showlegend=False,
        uirevision="keep",
        xaxis_range=[-REACH, REACH],
        yaxis_range=[-REACH, REACH],
        meta={"n": len(table)},  # tells a benchmark which fit is on show
    )


def show() -> None:
    st.set_page_config(layout="wide")
    if "rows" not in st.session_state:
        st.session_state["rows"] = ring()
    rows: list[Row] = st.session_state["rows"]
    degree = st.sidebar.slider("Degree", 1, 10, 6)
    lam = 10 ** st.sidebar.slider("log10 lambda", -4.0, 2.0, 0.0)
    label = st.sidebar.radio("Class", [0, 1])

    def add_clicked() -> None:
        rows.extend((marker["x"], marker["y"], label) for marker in st.session_state["chart"].selection.points[:1])

    table = np.array(rows)
    chart = figure(table, probabilities(table, degree, lam))
    st.plotly_chart(chart, key="chart", on_select=add_clicked, selection_mode="points")


if __name__ == "__main__":
    show()
