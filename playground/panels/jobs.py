"""Long work, done beside the page so that the visitor's next click need not wait for it.

A visitor has one job at a time, and its results stay in their session. Only the workers are shared.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from time import monotonic
from typing import Any

import streamlit as st

from core import DataError
from playground.chart import Dict, charts, charts_in_progress
from playground.text import in_markdown
from playground.training import Training
from playground.visit import Visit, current

PATIENCE = 0.04  # seconds for which the page waits for a new job, before it shows progress instead
LEASE = 5.0  # a job that nobody has asked about for this long has lost its visitor

Steps = Iterator[Any]  # an analysis: each value has a `progress`, and the last is the result
_workers = ThreadPoolExecutor(2, "analysis")


class Job:
    """Runs some analyses one after the other. It can be stopped between any two of their steps."""

    def __init__(self, training: Training, question: object, analyses: Sequence[Steps]) -> None:
        self.training, self.question = training, question
        self.progress, self.stopped, self._asked = 0.0, False, monotonic()
        self._future = _workers.submit(self._run, analyses)

    def results(self, patience: float = 0) -> list[Any] | None:
        """One for each analysis, or None while there is more to do."""
        self._asked = monotonic()
        return self._future.result() if not self.stopped and wait([self._future], patience).done else None

    def stop(self) -> None:
        if not self._future.done():
            self.stopped = True
            self._future.cancel()

    def _run(self, analyses: Sequence[Steps]) -> list[Any] | None:
        results: list[Any] = [None] * len(analyses)
        for index, steps in enumerate(analyses):
            while not self.stopped and monotonic() < self._asked + LEASE:
                if (step := next(steps, None)) is None:
                    break
                results[index], self.progress = step, (index + step.progress) / len(analyses)
            else:
                self.stopped = True
                return None
        return results


@dataclass
class _Latest:
    job: Job | None = None


def give_way(visit: Visit, unless: Training | None = None) -> None:
    """Stop this visitor's job, unless it is about the given fit."""
    if (job := visit.own(_Latest).job) and job.training != unless:
        job.stop()


@st.fragment
def computed(
    key: str,
    training: Training,
    analyses: Callable[[], Sequence[Steps]],
    blocks: Callable[..., list[Dict]],
    *,
    options: object = None,
    controls: Callable[[list[Any] | None], None] | None = None,
) -> None:
    """Show progress, and then the `blocks` made of the results. `options` is what else decides those but the fit."""
    try:
        with current() as visit:
            results, progress = _results(visit, training, (key, options), analyses)
    except DataError as error:
        st.warning(in_markdown(str(error)))
        return
    if results is None:
        charts_in_progress(progress, key=key)
    else:
        charts(*blocks(*results), key=key)
    if controls:
        controls(results)


def _results(
    visit: Visit, training: Training, question: object, analyses: Callable[[], Sequence[Steps]]
) -> tuple[list[Any] | None, float]:
    if training != visit.training:
        return None, 0.0  # the scene has moved on, and the tab will follow when the gesture ends
    job = visit.own(_Latest).job
    if job and not job.stopped and (job.training, job.question) == (training, question):
        return job.results(), job.progress
    give_way(visit)
    job = visit.own(_Latest).job = Job(training, question, analyses())
    return job.results(PATIENCE), job.progress
