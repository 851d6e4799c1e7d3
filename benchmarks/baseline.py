"""Starting the baseline app."""

from pathlib import Path

from harness.server import STREAMLIT_RUN, Server


def baseline_server() -> Server:
    """Run from this folder, where our .streamlit/config.toml does not apply. Only the usage statistics are off."""
    return Server((*STREAMLIT_RUN, "baseline_app.py"), "--browser.gatherUsageStats=false", cwd=Path(__file__).parent)
