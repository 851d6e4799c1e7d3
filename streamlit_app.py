"""The entry point for `streamlit run` and for hosting."""

from playground.assets import browser_loading_the_board

with browser_loading_the_board():
    from playground import page

page.show()
