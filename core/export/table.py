"""The points, and what the fit makes of them, as CSV."""

from core.arrays import Floats, Ints
from core.points import Points
from core.reading.names import CLASS_TITLE, PREDICTED_TITLE, protect


def points_csv(points: Points, probabilities: Floats | None, predicted: Ints | None) -> bytes:
    """A row for each point: its inputs and class and, given a fit, the predicted class and (m, k) probabilities.

    `read_points` gives the same points back.
    """
    classes = [_cell(name) for name in points.classes]
    titles = [*points.axes, CLASS_TITLE]
    columns = [
        *(map(repr, column) for column in points.xy.T.tolist()),
        map(classes.__getitem__, points.labels.tolist()),
    ]
    if probabilities is not None and predicted is not None:
        titles += [PREDICTED_TITLE, *(f"P({name})" for name in points.classes)]
        columns.append(map(classes.__getitem__, predicted.tolist()))
        columns += [map(repr, column) for column in probabilities.T.tolist()]
    lines = [",".join(map(_cell, titles)), *map(",".join, zip(*columns, strict=True)), ""]
    # Without the byte-order mark, Excel reads the file in the local code page.
    return "\r\n".join(lines).encode("utf-8-sig", errors="replace")


def _cell(name: str) -> str:
    """Quoted if it holds anything that some locale's spreadsheet would split on."""
    text = protect(name)
    return '"' + text.replace('"', '""') + '"' if any(c in text for c in ',;|" \t\r\n') else text
