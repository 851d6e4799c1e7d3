from threading import Event
from types import SimpleNamespace

import pytest

from core import DataError
from playground.panels import jobs
from playground.panels.jobs import Job

LONG = 30  # seconds; only a failing test waits this long


class Gated:
    """An analysis of three steps, whose second waits until it is let through."""

    def __init__(self):
        self.reached, self.gate, self.taken = Event(), Event(), 0

    def steps(self):
        for step in (1, 2, 3):
            if step == 2:
                self.reached.set()
                self.gate.wait(LONG)
            self.taken = step
            yield SimpleNamespace(progress=step / 3)


def test_a_job_shows_its_progress_and_no_result_until_all_is_done():
    analysis = Gated()
    job = Job(None, None, [iter([SimpleNamespace(progress=1.0)]), analysis.steps()])
    assert analysis.reached.wait(LONG)
    assert job.results() is None and job.progress == pytest.approx((1 + 1 / 3) / 2)
    analysis.gate.set()
    assert [result.progress for result in job.results(LONG)] == [1, 1]
    job.stop()
    assert job.results() is not None


def test_a_stopped_job_takes_no_further_step():
    analysis = Gated()
    job = Job(None, None, [analysis.steps()])
    assert analysis.reached.wait(LONG)
    job.stop()
    analysis.gate.set()
    job._future.result(LONG)
    assert analysis.taken == 2 and job.results() is None


def test_a_job_that_nobody_asks_about_stops(monkeypatch):
    analysis = Gated()
    job = Job(None, None, [analysis.steps()])
    assert analysis.reached.wait(LONG)
    monkeypatch.setattr(jobs, "LEASE", 0)
    analysis.gate.set()
    job._future.result(LONG)
    assert analysis.taken == 2 and job.stopped


def test_a_third_job_waits_for_a_worker_and_can_leave_the_queue():
    analyses = [Gated() for _ in range(3)]
    started = [Job(None, None, [each.steps()]) for each in analyses]
    assert analyses[0].reached.wait(LONG) and analyses[1].reached.wait(LONG)
    started[2].stop()
    for each in analyses:
        each.gate.set()
    assert started[0].results(LONG) and started[1].results(LONG)
    assert [each.taken for each in analyses] == [3, 3, 0]


def test_a_complaint_reaches_the_page():
    def refusing():
        yield SimpleNamespace(progress=0.5)
        raise DataError("No.")

    with pytest.raises(DataError, match="No"):
        Job(None, None, [refusing()]).results(LONG)
