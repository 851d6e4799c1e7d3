"""The page, from top to bottom."""

from functools import cache
from pathlib import Path

import streamlit as st

from playground.address import address_bar, follow_address
from playground.board import board
from playground.header import header
from playground.lessons.column import lesson_column
from playground.opening import open_command_line_file
from playground.panels import tabs
from playground.sidebar import sidebar
from playground.visit import current

_HERE = Path(__file__).parent


def show() -> None:
    st.set_page_config("Logit Playground", (_HERE / "icon.svg").read_text("utf-8"), "wide", initial_sidebar_state=272)
    with current() as visit:
        visit.is_embedded = bool(st.context.is_embedded)
        if visit.address is None:
            open_command_line_file(visit)
        follow_address(visit)

    st.html(_styles())
    header()
    with st.container(key="stage"):
        lesson_column()
        board()
    if not visit.is_embedded:
        with st.sidebar:
            sidebar()
        with st.container(key="tabs"):
            tabs()
    address_bar()


@cache
def _styles() -> str:
    return f"<style>{''.join(path.read_text('utf-8') for path in sorted(_HERE.rglob('*.css')))}</style>"
