"""What the Python script and the Octave script have in common.

Both hold the points and the fit's weights. When the fit converged they fit again, and keep the new weights if those
give the same probabilities. Otherwise they say why not, and use the recorded ones.
"""

import textwrap
from collections.abc import Callable, Iterable

from core.errors import DataError
from core.model import Model
from core.optimize.problem import Status
from core.points import Points

AGREEMENT = 1e-4  # in probability; two fits whose J agrees to ten digits can still differ by a few in 100,000


def script_fields(
    points: Points, model: Model, threshold: float, *, quote: Callable[[str], str], comment: str, first: int
) -> dict[str, str]:
    """The blanks of a script, in a language whose positions start at `first`. Users' text only goes through `quote`."""
    if not 0 < threshold < 1:
        raise DataError(f"The threshold must be between 0 and 1, not {threshold}.")
    rows = zip(points.xy.tolist(), (points.labels + first).tolist(), strict=True)
    return {
        "about": textwrap.fill(_about(model), 100, initial_indent=f"{comment} ", subsequent_indent=f"{comment} "),
        "message": quote(model.message),
        "axes": ", ".join(map(quote, points.axes)),
        "classes": ", ".join(map(quote, model.classes)),
        "present": _listed((model.present + first).tolist()),
        "degree": str(model.features.degree),
        "lam": repr(float(model.lam)),
        "threshold": repr(float(threshold)),
        "centre": _listed(map(float, model.scaling.centre)),
        "half_range": _listed(map(float, model.scaling.half_range)),
        "agreement": repr(AGREEMENT),
        "data": "\n".join(f"{x1!r} {x2!r} {label}" for (x1, x2), label in rows),
    }


def weight_lines(model: Model) -> list[list[str]]:
    """Each row of weights with all its digits, as short lines."""
    return [textwrap.wrap(_listed(row), 100, break_on_hyphens=False) for row in model.weights.tolist()]


def _listed(numbers: Iterable[float]) -> str:
    return ", ".join(map(repr, numbers))


def _about(model: Model) -> str:
    if model.status is Status.CONVERGED:
        return "This script fits the points again, and checks the result against the weights that were recorded."
    return (
        f'This fit did not converge (its status is "{model.status}"), so fitting again would give other numbers. '
        "The probabilities come from the weights that were recorded where it stopped."
    )
