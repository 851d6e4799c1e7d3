"""From what was typed in the Data tab's table to points."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from core import DataError, Points
from core.points import MAX_COORDINATE, MAX_POINTS
from core.reading.wording import quoted

COLUMNS = ("x", "y", "label")


def with_edits(points: Points, first: int, edits: Mapping[str, Any]) -> Points:
    """Apply all that `st.data_editor` has collected for a page that starts at point `first`.

    New rows go after the last point, once they are complete.
    """
    added = [row for row in edits["added_rows"] if is_complete(row)]
    xy = np.concatenate([points.xy, np.zeros((len(added), 2))])
    labels = np.concatenate([points.labels, np.zeros(len(added), dtype=np.intp)])
    deleted = {first + row for row in edits["deleted_rows"]}
    changed = {first + int(row): cells for row, cells in edits["edited_rows"].items()}
    for row, cells in (changed | dict(enumerate(added, len(points)))).items():
        for column, name in enumerate(COLUMNS):
            if name not in cells or row in deleted:
                continue
            if name == "label":
                labels[row] = _label(points, cells[name])
            else:
                xy[row, column] = _coordinate(points.axes[column], cells[name])
    kept = np.delete(np.arange(len(xy)), list(deleted))
    if len(kept) > MAX_POINTS:
        raise DataError(f"The board holds at most {MAX_POINTS:,} points.")
    return replace(points, xy=xy[kept], labels=labels[kept])


def is_complete(row: Mapping[str, Any]) -> bool:
    return all(row.get(name) is not None for name in COLUMNS)


def _coordinate(axis: str, value: object) -> float:
    if not isinstance(value, int | float) or not abs(value) <= MAX_COORDINATE:
        raise DataError(f"{quoted(axis)} needs a number between −{MAX_COORDINATE:g} and {MAX_COORDINATE:g}.")
    return float(value)


def _label(points: Points, name: object) -> int:
    if name not in points.classes:
        raise DataError("A point needs one of the classes in the list.")
    return points.classes.index(name)
