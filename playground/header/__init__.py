"""The title row, with Present, Share and Export, and any complaint about the address."""

from dataclasses import dataclass

import streamlit as st

from playground.header.export import export_menu
from playground.header.share import share_menu
from playground.parts import part
from playground.text import in_markdown
from playground.visit import Visit


@dataclass
class _Menus:
    one_is_open: bool = False


def _shows(visit: Visit) -> object:
    return visit.notices, visit.own(_Menus).one_is_open and visit.scene


@part("header", _shows)
def header(visit: Visit) -> None:
    if not visit.is_embedded:
        with st.container(key="header", horizontal=True, vertical_alignment="center", gap="small"):
            st.html('<h1 class="lp-title">Logit <span>Playground</span></h1>', width="stretch")
            st.html('<button class="lp-action" data-action="present">Present</button>', width="content")
            if (share := st.popover("Share", key="share", on_change="rerun")).open:
                with share:
                    share_menu(visit)
            if (export := st.popover("Export", key="export", on_change="rerun")).open:
                with export:
                    export_menu(visit)
        visit.own(_Menus).one_is_open = bool(share.open or export.open)
    for notice in visit.notices:
        st.warning(in_markdown(notice))
