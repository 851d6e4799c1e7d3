"""The title row, with Present, Share and Export, and any complaint about the address."""

import streamlit as st

from playground.header.export import export_menu
from playground.header.share import share_menu
from playground.parts import part
from playground.text import in_markdown
from playground.visit import Visit


def _shows(visit: Visit) -> object:
    is_open = st.session_state.get("share") or st.session_state.get("export")
    return visit.notices, is_open and visit.scene


@part("header", _shows)
def header(visit: Visit) -> None:
    if not st.context.is_embedded:
        with st.container(key="header", horizontal=True, vertical_alignment="center", gap="small"):
            st.html('<h1 class="lp-title">Logit <span>Playground</span></h1>', width="stretch")
            st.html('<button class="lp-action" data-action="present">Present</button>', width="content")
            if (menu := st.popover("Share", key="share", on_change="rerun")).open:
                with menu:
                    share_menu(visit)
            if (menu := st.popover("Export", key="export", on_change="rerun")).open:
                with menu:
                    export_menu(visit)
    for notice in visit.notices:
        st.warning(in_markdown(notice))
