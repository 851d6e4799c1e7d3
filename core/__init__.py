"""Logistic regression in the plane: the maths and the data, with no user interface.

To read it as a textbook: `hypothesis`, `features`, `cost`, `optimize.methods`, then `fitting`.
`design` and `warm_start` make it fast. `newton_step`, `floor` and `optimize.driver` make the status true.
"""

from core.cost import cost_and_gradient
from core.errors import DataError
from core.examples import EXAMPLES, example
from core.features import map_features
from core.fitting import fit
from core.geometry import boundary
from core.hypothesis import sigmoid
from core.model import Model
from core.optimize.function import minimize
from core.optimize.problem import Status
from core.points import Points
from core.reading import read_points

__all__ = [
    "EXAMPLES",
    "DataError",
    "Model",
    "Points",
    "Status",
    "boundary",
    "cost_and_gradient",
    "example",
    "fit",
    "map_features",
    "minimize",
    "read_points",
    "sigmoid",
]
