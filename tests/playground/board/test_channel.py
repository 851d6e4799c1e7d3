import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.board.channel import Channel
from playground.visit import Visit


def send(channel, visit, edits):
    channel.receive(visit, {"session": channel.session, "edits": edits})


def clicks(ids):
    return [{"id": i, "op": "add", "places": [[i, 0]], "label": 0} for i in ids]


@given(st.lists(st.integers(1, 12), min_size=1))
def test_repeated_and_late_requests_apply_each_edit_once_and_in_order(lengths):
    channel, visit = Channel(), Visit()
    for length in lengths:
        send(channel, visit, clicks(range(1, length + 1)))
    assert visit.scene.points.xy[200:, 0].tolist() == list(range(1, max(lengths) + 1))


def test_a_request_for_another_session_is_ignored():
    channel, visit = Channel(), Visit()
    channel.receive(visit, {"session": "earlier", "edits": clicks([1])})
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
    channel, visit = Channel(), Visit()
    before = visit.scene
    send(channel, visit, [edit | {"id": 1}])
    assert (channel.ack, visit.scene) == (1, before)
    assert complaint in channel.complaint
