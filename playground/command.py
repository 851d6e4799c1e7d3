"""The `logit-playground` command."""

import os
import sys
from pathlib import Path

USAGE = """usage: logit-playground [FILE] [streamlit options]

Opens Logit Playground in the browser. FILE is a table of points, or a scene file.
It listens on localhost only. To let others in, add --server.address 0.0.0.0.
`streamlit run --help` lists the other options."""


def main() -> None:
    options = sys.argv[1:]
    if {"-h", "--help"} & set(options):
        print(USAGE)
        return
    file = Path(options.pop(0)) if options and not options[0].startswith("-") else None
    if file is not None and not file.is_file():
        sys.exit(f"logit-playground: there is no file called {file}")

    from streamlit.web.cli import main as streamlit

    opening = ["--", "--open", str(file.resolve())] if file else []
    # Of two values for one option the later wins, and a flag wins over the environment.
    local = [] if "STREAMLIT_SERVER_ADDRESS" in os.environ else ["--server.address", "localhost"]
    streamlit(["run", str(_script()), *local, *options, *opening], prog_name="streamlit")


def _script() -> Path:
    """A wheel carries the script and its settings inside the package. In a clone they are beside it."""
    package = Path(__file__).parent
    return (package / "app" if (package / "app").is_dir() else package.parent) / "streamlit_app.py"
