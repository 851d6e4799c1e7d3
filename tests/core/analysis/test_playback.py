import numpy as np
import pytest

from core import DataError
from core.analysis.playback import stops, timeline


@pytest.mark.parametrize("frames", [2, 3, 4, 10, 120, 300])
def test_every_run_rises_from_start_to_end_and_skips_only_where_frames_are_sparse(frames):
    for iterations in [*range(1, 400), 5000, 10**6]:
        shown = timeline(iterations, frames)
        assert (len(shown), shown[0], shown[-1]) == (frames, 0, iterations)
        assert np.all(np.diff(shown) > 0)
        whole = np.arange(min(iterations, 400) + 1)
        frames_it_lasts = np.log((whole + 2) / (whole + 1)) / np.log1p(iterations) * (frames - 1)
        assert np.isin(whole[frames_it_lasts >= 1], shown).all()
        assert np.isin(stops(iterations, frames), shown).all() or iterations < frames


@pytest.mark.parametrize("iterations", [5, 10, 50, 500, 5000])
def test_the_first_third_of_the_iterations_gets_most_of_the_time(iterations):
    assert np.mean(timeline(iterations) <= iterations / 3) > 0.5


def test_a_short_run_glides():
    assert np.diff(timeline(10)).max() < 0.1


def test_a_run_of_no_iterations_has_one_frame():
    assert timeline(0).tolist() == stops(0).tolist() == [0]


def test_stops_are_all_the_iterations_until_there_are_too_many():
    assert stops(299, 300).tolist() == list(range(300))
    some = stops(5000, 300)
    assert len(some) <= 300 and some[:20].tolist() == list(range(20)) and some[-1] == 5000


@pytest.mark.parametrize(("iterations", "frames"), [(-1, 300), (5, 1)])
def test_bad_settings_are_explained(iterations, frames):
    with pytest.raises(DataError, match="Playback needs"):
        timeline(iterations, frames)
