"""The page with its tabs left out, to measure what they cost."""

import streamlit as st

from playground import page, server

vars(page)["tabs"] = lambda: None
app = st.App(server.show_page, lifespan=server.lifespan, routes=server.routes())
