"""The page is made of parts that redraw on their own, each only when what it shows has changed."""

from collections.abc import Callable
from functools import wraps
from typing import NoReturn

import streamlit as st

from playground.visit import Visit, current

BOARD = "board"
TABS = "tabs"
Shows = Callable[[Visit], object]


def part(key: str, shows: Shows) -> Callable[[Callable[[Visit], None]], Callable[[], None]]:
    """Make a function a part of the page. `shows` gives a value that changes whenever the part should."""

    def decorate(draw: Callable[[Visit], None]) -> Callable[[], None]:
        @st.fragment(key=key)
        @wraps(draw)
        def fragment() -> None:
            visit = current()
            draw(visit)
            _drawn()[key] = shows, shows(visit)

        return fragment

    return decorate


def stale(visit: Visit) -> list[str]:
    return [key for key, (shows, shown) in _drawn().items() if shows(visit) != shown]


def redraw() -> NoReturn:
    """End a widget's callback that changed the scene. The tabs follow once the board has painted.

    The widget's own part must run even if it is not stale: Streamlit has just dropped whatever of it was still unsent.
    """
    st.rerun([BOARD, *(key for key in _drawn() if key != TABS)])


def _drawn() -> dict[str, tuple[Shows, object]]:
    drawn: dict[str, tuple[Shows, object]] = st.session_state.setdefault("parts", {})
    return drawn
