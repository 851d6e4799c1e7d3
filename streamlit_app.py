"""The entry point for `streamlit run` and for hosting."""

import streamlit as st

from playground import server

app = st.App(server.show_page, lifespan=server.lifespan, routes=server.routes())
