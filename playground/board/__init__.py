"""The live board: one component with both charts, the tools, playback and the live sliders.

The browser sends numbered edits (`channel`, `edits`), and Python answers with what to paint (`state`, `picture`).
"""

import streamlit as st

from playground.address import has_moved
from playground.assets import mount
from playground.board.channel import Channel
from playground.parts import BOARD, redraw, stale
from playground.visit import current


@st.fragment(key=BOARD)
def board() -> None:
    mount("main.js", _channel().reply(current()), key="live", on_request_change=_receive)


def _receive() -> None:
    visit, channel = current(), _channel()
    before = visit.scene.lesson, channel.restored
    channel.receive(visit, st.session_state["live"].get("request"))
    if (visit.scene.lesson, channel.restored) != before:
        redraw()
    if channel.is_settled and has_moved(visit):
        st.rerun()  # the browser's back button asked for the whole page, in the same message
    if channel.is_settled and (parts := stale(visit)):
        st.rerun([*parts, BOARD])


def _channel() -> Channel:
    if "channel" not in st.session_state:
        st.session_state["channel"] = Channel()
    channel: Channel = st.session_state["channel"]
    return channel
