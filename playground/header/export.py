"""Export: the points, pictures, scripts and an offline replay. Each is made only when it is asked for."""

from collections.abc import Callable

import streamlit as st

from core.export.octave_script import octave_script
from core.export.python_script import python_script
from core.export.table import points_csv
from playground.board.offline import offline_page
from playground.visit import Visit

_PICTURES = "".join(
    f'<button class="lp-action" data-action="picture" data-chart="{chart}" data-format="{kind}">'
    f"{title} as {kind.upper()}</button>"
    for chart, title in (("boundary", "Boundary"), ("cost", "Cost curve"))
    for kind in ("png", "svg")
)


def export_menu(visit: Visit) -> None:
    # The files are made later and on another thread, so they get a copy that further edits cannot change.
    visit = Visit(visit.scene, _training=visit.training)
    training, threshold = visit.training, visit.scene.settings.threshold
    _download("Points and predictions (CSV)", "points.csv", "text/csv", lambda: _table(visit))
    if (model := training.model) is None:
        st.caption("Pictures and scripts need a fit.")
        return
    st.html(f'<div class="lp-pictures">{_PICTURES}</div>')
    points = training.training_points
    _download("Python script", "fit.py", "text/x-python", lambda: python_script(points, model, threshold))
    _download("Octave script", "fit.m", "text/plain", lambda: octave_script(points, model, threshold))
    _download("Offline replay (HTML)", "replay.html", "text/html", lambda: offline_page(visit))
    if visit.scene.hand:
        st.caption("The scripts and the replay are of the fit. The table and the pictures use your θ.")


def _download(label: str, name: str, mime: str, make: Callable[[], str | bytes]) -> None:
    st.download_button(label, make, name, mime, on_click="ignore", width="stretch")


def _table(visit: Visit) -> bytes:
    points, shown = visit.scene.points, visit.classifier
    if shown is None:
        return points_csv(points, None, None)
    return points_csv(points, shown.predict_proba(points.xy), shown.predict(points.xy, visit.scene.settings.threshold))
