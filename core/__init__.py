"""Logistic regression in the plane: the maths and the data, with no user interface."""

from core.errors import DataError
from core.points import Points

__all__ = ["DataError", "Points"]
