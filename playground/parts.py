"""The page is made of parts that redraw on their own, each only when what it shows has changed."""

from collections.abc import Callable
from functools import wraps
from typing import NoReturn

import streamlit as st

from playground.visit import Visit, current

BOARD = "board"
TABS = "tabs"
LIVE = "live"  # the key of the board's component
Shows = Callable[[Visit], object]
Draw = Callable[[Visit], None]

_NOTHING_YET = object()


class _Drawn(dict[str, tuple[Shows, object]]):
    """By key: a part's `shows`, and its value when the part was drawn."""


def part(key: str, shows: Shows, *, waits: bool = False) -> Callable[[Draw], Callable[[], None]]:
    """Make a function a part of the page.

    `shows` gives a value that changes whenever the part should. It is also called outside a run, so it may read the
    visit but nothing of Streamlit's. A part that `waits` is empty until the board has painted for the first time.
    """

    def decorate(draw: Draw) -> Callable[[], None]:
        @st.fragment(key=key)
        @wraps(draw)
        def fragment() -> None:
            with current() as visit:
                if waits and not st.session_state.get(LIVE, {}).get("request"):
                    visit.own(_Drawn)[key] = shows, _NOTHING_YET
                    return
                draw(visit)
                visit.own(_Drawn)[key] = shows, shows(visit)

        return fragment

    return decorate


def stale(visit: Visit) -> list[str]:
    return [key for key, (shows, shown) in visit.own(_Drawn).items() if shown is _NOTHING_YET or shows(visit) != shown]


def a_part_waits(visit: Visit) -> bool:
    return any(shown is _NOTHING_YET for _, shown in visit.own(_Drawn).values())


def redraw(visit: Visit) -> NoReturn:
    """End a widget's callback that changed the scene. The tabs follow once the board has painted.

    The widget's own part must run even if it is not stale: Streamlit has just dropped whatever of it was still unsent.
    """
    st.rerun([BOARD, *(key for key in visit.own(_Drawn) if key != TABS)])
