import numpy as np
import pytest

from core import Points, example, fit

SQUARE = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def _moved(points, factor, shift):
    return Points(points.xy * factor + shift, points.labels, points.classes)


def _ten_classes(size):
    rng = np.random.default_rng(0)
    labels = np.arange(size) % 10
    return Points.from_arrays(np.column_stack([np.cos(labels), np.sin(labels)]) + rng.normal(0, 0.2, (size, 2)), labels)


RING = example("ring", size=60)
AWKWARD = {
    "two points": (Points.from_arrays([(500, 6), (100, 1)], [1, 0]), {"lam": 0}),
    "one place": (Points.from_arrays([(0, 0)] * 3, [0, 1, 1]), {"lam": 0}),
    "separable": (Points.from_arrays(SQUARE, [0, 0, 1, 1]), {"degree": 1, "lam": 0}),
    "best at zero": (Points.from_arrays(SQUARE, [0, 1, 1, 0]), {"degree": 1}),
    "degree 12": (RING, {"degree": 12, "lam": 0}),
    "ten classes": (_ten_classes(100), {"degree": 12}),
    "many points": (_ten_classes(200_000), {"degree": 1, "max_iter": 2}),
    "diverged": (RING, {"optimizer": "gd", "alpha": 1e6}),
    "diverged at once": (RING, {"optimizer": "gd", "alpha": 1e300}),
    "diverged without a penalty": (RING, {"optimizer": "gd", "alpha": 1e90, "lam": 0}),
    "huge": (_moved(RING, 1e60, 0), {"scale": False}),
    "tiny": (_moved(RING, 1e-100, 0), {"scale": False, "lam": 0}),
    "tiny and scaled": (_moved(RING, 1e-100, 0), {"degree": 6}),
    "timestamps": (_moved(RING, 1e4, 1.7e9), {"degree": 6}),
    "unscaled timestamps": (_moved(RING, 1e4, 1.7e9), {"scale": False}),
    "heavy penalty": (RING, {"lam": 1e12}),
}


@pytest.fixture(params=AWKWARD, scope="session")
def awkward(request):
    """A model and its points, for each kind of trouble."""
    points, settings = AWKWARD[request.param]
    return fit(points, **settings), points
