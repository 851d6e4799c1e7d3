"""The open lesson's text, beside the board."""

import streamlit as st

from playground.lessons import LESSONS
from playground.parts import part
from playground.visit import Visit


@part("lesson", lambda visit: visit.scene.lesson)
def lesson_column(visit: Visit) -> None:
    if visit.scene.lesson is not None:
        with st.container(key="lesson"):
            st.subheader(LESSONS[visit.scene.lesson - 1].title, anchor=False)
