"""What is worth saying about points that make a fit impossible or odd."""

import numpy as np

from core.points import Points
from core.rank import on_one_line

SEARCHED = 10_000  # among more points than this, repeats are normal and not worth a sort on every edit


def remark_on(points: Points) -> str | None:
    if not len(points):
        return "The board is empty. Click to add points of two classes, or choose an example."
    present = points.class_sizes.nonzero()[0]
    if len(present) == 1:
        return f"Every point is in class “{points.classes[present[0]]}”. Add one of another class to get a boundary."
    repeats = 0
    if len(points) <= SEARCHED:
        places = np.sort(points.xy[:, 0] + 1j * points.xy[:, 1])
        repeats = int(np.count_nonzero(places[1:] == places[:-1]))
    if repeats == len(points) - 1:
        return "All the points are in the same spot, so nothing can tell them apart. Add some elsewhere."
    if len(points) > 2 and on_one_line(points.xy[:SEARCHED]) and on_one_line(points.xy):
        return "All the points are on one line, so they say nothing about the boundary away from it."
    if repeats:
        lie = "point lies" if repeats == 1 else "points lie"
        return f"{repeats:,} repeated {lie} exactly on top of another. Each counts in the fit."
    return None
