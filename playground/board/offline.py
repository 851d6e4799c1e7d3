"""One HTML file that replays the run without a server, with the board's own drawing code inside it."""

import base64
import json
from dataclasses import replace

from playground.board.packing import pack_points
from playground.board.picture import frames
from playground.board.state import describe
from playground.files import MODULES, PLOTLY
from playground.visit import Visit

_PAGE = """<!doctype html>
<html lang="en" class="lp-offline">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Logit Playground replay</title>
<style>{style}</style>
<main><h1>Logit Playground</h1></main>
<script type="importmap">{modules}</script>
<script src="{plotly}"></script>
<script type="module">import replay from "offline.js"; replay({run});</script>
</html>
"""


def offline_page(visit: Visit) -> str:
    visit = Visit(replace(visit.scene, hand=None), _training=visit.training)
    run = {"state": describe(visit), "points": pack_points(visit.scene.points), "frames": frames(visit)}
    # A module in a data address has no folder, so its imports go by bare name.
    sources = {path.name: path.read_bytes().replace(b'from "./', b'from "') for path in MODULES.glob("*.js")}
    return _PAGE.format(
        style=(MODULES.parent / "board.css").read_text("utf-8"),
        modules=json.dumps({"imports": {name: _as_address(source) for name, source in sources.items()}}),
        plotly=_as_address(PLOTLY.read_bytes()),
        run=json.dumps(run).replace("<", "\\u003c"),
    )


def _as_address(source: bytes) -> str:
    return f"data:text/javascript;charset=utf-8;base64,{base64.b64encode(source).decode()}"
