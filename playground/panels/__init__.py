"""The tabs under the board. Only the open one is computed."""

import streamlit as st

from playground.parts import TABS, part
from playground.visit import Visit


@part(TABS, lambda visit: (visit.training, visit.scene.hand, visit.scene.settings.threshold))
def tabs(visit: Visit) -> None:
    st.tabs(["Model", "Evaluate", "Optimizers", "Cost surface", "Data"], key="tab", on_change="rerun")


def live_panel(visit: Visit) -> object:
    """What the open tab needs with every redraw of the board, to keep in step with it during a gesture."""
    return None
