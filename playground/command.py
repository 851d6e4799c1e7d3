"""The `logit-playground` command: `streamlit run`, with our script and a file to open."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import click
from streamlit.web.cli import configurator_options, main_run


class _BriefCommand(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Leave Streamlit's hundreds of options out of the help."""


@click.command(
    "logit-playground",
    cls=_BriefCommand,
    context_settings={"help_option_names": ["-h", "--help"], "default_map": {"server_address": "localhost"}},
)
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, resolve_path=True))
@configurator_options
@click.pass_context
def main(context: click.Context, /, file: str | None, **options: Any) -> None:
    """Open Logit Playground in the browser. FILE is a table of points, or a scene file.

    It listens on localhost only. To let others in, add --server.address 0.0.0.0.
    `streamlit run --help` lists the other options.
    """
    with suppress(KeyboardInterrupt):  # the usual way to stop it, which click would report as a failure
        context.invoke(main_run, target=str(_script()), args=["--open", file] if file else [], **options)


def _script() -> Path:
    """A wheel carries the script and its settings inside the package. In a clone they are beside it."""
    package = Path(__file__).parent
    return (package / "app" if (package / "app").is_dir() else package.parent) / "streamlit_app.py"
