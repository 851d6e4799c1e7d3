"""The pace at which a run is replayed."""

import numpy as np

from core.arrays import Floats, Ints
from core.errors import DataError


def timeline(iterations: int, frames: int = 300) -> Floats:
    """The iteration, often a fractional one, that each of `frames` equally long frames shows.

    It rises from 0 to `iterations`, with ln(1 + iteration) keeping step with the clock, so the early iterations get
    most of the time. While an iteration lasts a frame or more, some frame lands exactly on it. After that, every
    frame is a whole iteration. A run of no iterations has one frame.
    """
    if iterations < 0 or frames < 2:
        raise DataError(f"Playback needs 0 or more iterations and 2 or more frames, not {iterations} and {frames}.")
    if iterations == 0:
        return np.zeros(1)
    frame = np.arange(frames)
    pace = np.log1p(iterations) / (frames - 1)
    whole = np.unique(np.rint(np.expm1(pace * frame)))
    shown_at, first = np.unique(np.rint(np.log1p(whole) / pace), return_index=True)
    first[-1] = len(whole) - 1
    shown: Floats = np.interp(frame, shown_at, whole[first])
    return shown


def stops(iterations: int, limit: int = 300) -> Ints:
    """At most `limit` real iterations to stop on: all of them if they fit, or else those that `timeline` lands on."""
    if 0 <= iterations < limit:
        return np.arange(iterations + 1)
    shown = timeline(iterations, limit)
    return np.array(shown[shown % 1 == 0], dtype=np.intp)
