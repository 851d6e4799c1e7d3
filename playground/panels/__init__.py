"""The tabs under the board. Only the open one is imported and computed.

Each is a module with `draw(visit)`, and `shows(visit)` for a value that changes whenever the tab should.
"""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

import streamlit as st

from playground.panels.jobs import give_way
from playground.parts import TABS, part
from playground.visit import Visit

_MODULES = {
    "Model": "model",
    "Evaluate": "evaluate",
    "Optimizers": "optimizers",
    "Cost surface": "surface",
    "Data": "data",
}
# The browser runs it again whenever the number changes.
_INTO_VIEW = '<script>/* %d */ document.querySelector(".st-key-tabs").scrollIntoView()</script>'


@dataclass
class _Bar:
    """`open_tab` makes a new widget, as a message on its way from the browser would put the old one back."""

    open: str = "Model"
    first: str = "Model"
    serial: int = 0

    @property
    def key(self) -> str:
        return f"tab-{self.serial}"

    @property
    def module(self) -> ModuleType:
        return import_module(f"{__name__}.{_MODULES[self.open]}")


@part(TABS, lambda visit: (_bar().key, _bar().open, _bar().module.shows(visit)))
def tabs(visit: Visit) -> None:
    bar, titles = _bar(), list(_MODULES)

    def switched() -> None:
        bar.open = st.session_state.get(bar.key, bar.open)
        give_way()

    with st.tabs(titles, default=bar.first, key=bar.key, on_change=switched)[titles.index(bar.open)]:
        if bar.open == "Data" or visit.training.model:
            bar.module.draw(visit)
        else:
            st.caption("There is no model yet. It takes points of two classes, and the note by the board says more.")
    if bar.serial:
        st.html(_INTO_VIEW % bar.serial, unsafe_allow_javascript=True)


def open_tab(name: str) -> None:
    """Open a tab by its title, and scroll to it. Call it in a widget's callback, before `redraw`."""
    st.session_state["tab bar"] = _Bar(name, name, _bar().serial + 1)


def live_panel(visit: Visit) -> object:
    """What the open tab needs with every redraw of the board, to keep in step with it during a gesture."""
    give_way(unless=visit.training)
    bar = _bar()
    return bar.module.live(visit) if bar.open == "Evaluate" and visit.training.model else None


def _bar() -> _Bar:
    bar: _Bar = st.session_state.setdefault("tab bar", _Bar())
    return bar
