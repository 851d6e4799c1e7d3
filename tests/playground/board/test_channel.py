import json
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.board.channel import Channel
from playground.visit import Visit


def request(channel, edits, serial=1):
    return {"session": channel.session, "serial": serial, "edits": edits}


def clicks(ids):
    return [{"id": i, "op": "add", "places": [[i, 0]], "label": 0} for i in ids]


@given(st.lists(st.integers(1, 12), min_size=1))
def test_repeated_and_late_requests_apply_each_edit_once_and_in_order(lengths):
    channel = Channel(visit := Visit())
    for length in lengths:
        channel.receive(request(channel, clicks(range(1, length + 1)), serial=length))
    assert channel.reply()["answers"] == max(lengths)
    assert visit.scene.points.xy[200:, 0].tolist() == list(range(1, max(lengths) + 1))


def test_an_answer_needs_no_streamlit_run_and_waits_for_one_that_holds_the_visit():
    channel = Channel(visit := Visit())
    with ThreadPoolExecutor() as pool, visit.lock:
        answer = pool.submit(channel.answer, request(channel, clicks([1])))
        assert not wait([answer], 0.2).done
        assert len(visit.scene.points) == 200
    assert json.loads(answer.result())["state"]["fit"]["points"] == 201


def test_a_request_for_another_session_is_ignored():
    channel = Channel(visit := Visit())
    channel.receive(request(channel, clicks([1])) | {"session": "earlier"})
    assert (channel.ack, len(visit.scene.points)) == (0, 200)


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        ({"op": "add", "places": [[0, 0]], "label": 7}, "class that does not exist"),
        ({"op": "add", "places": [[None, 0]], "label": 0}, "must be a number"),
        ({"op": "add", "places": [[0, 0]] * 200_000, "label": 0}, "at most 200,000"),
        ({"op": "move"}, "could not be made"),
        ({"op": "set", "name": "degree", "value": 2.5}, "whole number"),
        ({"op": "view", "view": [[1, 1 + 1e-15], [0, 1]]}, "zoomed that far"),
    ],
)
def test_a_refused_edit_is_acknowledged_with_its_reason_and_changes_nothing(edit, complaint):
    channel = Channel(visit := Visit())
    before = visit.scene
    channel.receive(request(channel, [edit | {"id": 1}]))
    assert (channel.ack, visit.scene) == (1, before)
    assert complaint in channel.complaint
