"""The tabs under the board. Only the open one is computed."""

import streamlit as st

from playground.parts import TABS, part
from playground.visit import Visit


@part(TABS, lambda visit: (visit.training, visit.scene.hand, st.session_state.get("tab")))
def tabs(visit: Visit) -> None:
    st.tabs(["Model", "Evaluate", "Optimizers", "Cost surface", "Data"], key="tab", on_change="rerun")


def open_tab(name: str) -> None:
    """Open a tab by its title. Call it in a widget's callback, before `redraw`."""
    st.session_state["tab"] = name


def live_panel(visit: Visit) -> object:
    """What the open tab needs with every redraw of the board, to keep in step with it during a gesture."""
    return None
