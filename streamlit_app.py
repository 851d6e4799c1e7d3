"""The entry point for `streamlit run` and for hosting."""

from playground import page

page.show()
