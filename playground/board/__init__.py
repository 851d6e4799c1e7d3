"""The live board: one component with both charts, the tools, playback and the live sliders.

The browser sends numbered edits (`channel`, `edits`), and Python answers with what to paint (`state`, `picture`). Most
requests take the `shortcut`. Those that need other parts of the page to redraw come here, with a rerun.
"""

import streamlit as st

from playground import shortcut
from playground.address import has_moved, hidden_controls
from playground.assets import mount
from playground.board.channel import Channel
from playground.parts import BOARD, LIVE, a_part_waits, redraw, stale
from playground.visit import Visit, current


@st.fragment(key=BOARD)
def board() -> None:
    with current() as visit:
        reply = _channel(visit).reply() | {"hidden": hidden_controls(), "shortcut": shortcut.ADDRESS}
    mount("main.js", reply, key=LIVE, on_request_change=_receive)


def _receive() -> None:
    with current() as visit:
        channel = _channel(visit)
        before = visit.scene.lesson, channel.restored
        channel.receive(st.session_state[LIVE].get("request"))
        if (visit.scene.lesson, channel.restored) != before:
            redraw(visit)
        if channel.is_settled and has_moved(visit):
            st.rerun()  # the browser's back button asked for the whole page, in the same message
        if (channel.is_settled or a_part_waits(visit)) and (parts := stale(visit)):
            st.rerun([*parts, BOARD])


def _channel(visit: Visit) -> Channel:
    if "channel" not in st.session_state:
        new = st.session_state["channel"] = Channel(visit)
        shortcut.channels[new.session] = new
    channel: Channel = st.session_state["channel"]
    return channel
