"""The tabs under the board. Only the open one is imported and computed.

Each is a module with `draw(visit)`, and `shows(visit)` for a value that changes whenever the tab should.
"""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

import streamlit as st

from playground.assets import mount
from playground.panels.jobs import give_way
from playground.parts import TABS, part
from playground.visit import Visit, current

_MODULES = {
    "Model": "model",
    "Evaluate": "evaluate",
    "Optimizers": "optimizers",
    "Cost surface": "surface",
    "Data": "data",
}


@dataclass
class _Bar:
    open: str = "Model"
    summons: int = 0  # the browser scrolls to the tabs whenever this grows

    @property
    def module(self) -> ModuleType:
        return import_module(f"{__name__}.{_MODULES[self.open]}")


def _shows(visit: Visit) -> object:
    bar = visit.own(_Bar)
    return bar.open, bar.summons, bar.module.shows(visit)


@part(TABS, _shows, waits=True)
def tabs(visit: Visit) -> None:
    """The bar is our own: the browser lays `st.tabs` out anew at every rerun, which slows every click and drag."""
    bar, above = visit.own(_Bar), st.container()
    with st.container(key="panel"):
        if bar.open == "Data" or visit.training.model:
            bar.module.draw(visit)
        else:
            st.caption("There is no model yet. It takes points of two classes, and the note by the board says more.")
    with above:
        mount("tabs.js", {"titles": list(_MODULES), **vars(bar)}, key="tab", on_chosen_change=_switched)


def open_tab(visit: Visit, name: str) -> None:
    """Open a tab by its title, and scroll to it. Call it in a widget's callback, before `redraw`."""
    bar = visit.own(_Bar)
    bar.open, bar.summons = name, bar.summons + 1


def _switched() -> None:
    if (title := st.session_state["tab"]["chosen"]["title"]) in _MODULES:
        with current() as visit:
            visit.own(_Bar).open = title
            give_way(visit)


def live_panel(visit: Visit) -> object:
    """What the open tab needs with every redraw of the board, to keep in step with it during a gesture."""
    give_way(visit, unless=visit.training)
    bar = visit.own(_Bar)
    return bar.module.live(visit) if bar.open == "Evaluate" and visit.training.model else None
