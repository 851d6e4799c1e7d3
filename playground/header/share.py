"""Share: a link, its QR code, a scene file and the line that embeds the board."""

import streamlit as st

from playground.address import CONTROLS
from playground.scene_format import MAX_LINK, to_file, to_link_code
from playground.visit import Visit

MAX_IN_QR = 2953  # bytes in the largest QR code
_CLOUD_FRAME = "/~/+"  # Community Cloud shows the app in a frame at this path under its public address


def share_menu(visit: Visit) -> None:
    code = to_link_code(visit.scene)
    link = f"{str(st.context.url).rstrip('/').removesuffix(_CLOUD_FRAME)}/?s={code}"
    if code is None or len(link) > MAX_LINK:
        st.info("This scene is too big for a link of 8 KB. Send the scene file instead: the upload opens it.")
        _scene_file(visit)
        return
    by_link, embedded = st.tabs(["Link", "Embed"])
    with by_link:
        st.code(link, language=None)
        if len(link) > MAX_IN_QR:
            st.info("This scene is too big for a QR code. Send the link, or the scene file.")
        else:
            _qr_code(link)
        _scene_file(visit)
    with embedded:
        chosen = st.pills("Controls to show", CONTROLS, default=CONTROLS, selection_mode="multi", format_func=str.title)
        address = f"{link}&amp;embed=true&amp;controls={','.join(chosen) or 'none'}"
        line = f'<iframe src="{address}" title="Logit Playground" width="960" height="600" style="border:0"></iframe>'
        st.code(line, language="html")


def _qr_code(link: str) -> None:
    import segno

    picture = segno.make_qr(link, error="l").svg_data_uri(light="white", omitsize=True)
    st.html(f'<img class="lp-qr" alt="QR code of the link" src="{picture}">')


def _scene_file(visit: Visit) -> None:
    st.download_button("Scene file", lambda: to_file(visit.scene), "scene.json", "application/json", on_click="ignore")
