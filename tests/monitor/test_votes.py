"""With ``votes: majority``, several answers to one request are counted."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.streams import MonitorHarness


def label_after(answers, votes="majority"):
    """``answers`` are a labeller, a label and a time."""
    harness = MonitorHarness(audit={"budget": "1/round"}, labellers={"votes": votes})
    [request] = harness.round(1, answer=False)
    for labeller, label, time in answers:
        harness.answer(request, label, labeller=labeller, at=harness.now + time)
        harness.restart()
    [task] = harness.tasks()
    if task.label is not None:
        assert harness.report().audit == (task.label != task.record.predicted)
    return task.label


@given(
    st.lists(st.tuples(st.sampled_from("abcde"), st.sampled_from([0, 1, None])), max_size=8),
    st.randoms(),
)
@settings(deadline=None, max_examples=50)
def test_each_labellers_latest_answer_is_one_vote_in_any_order(answers, random):
    timed = [(*answer, time) for time, answer in enumerate(answers)]
    latest = {labeller: (time, label) for labeller, label, time in timed}
    votes = [one for one in latest.values() if one[1] is not None]
    counts = Counter(label for _, label in votes)
    _, expected = max(votes, key=lambda one: (counts[one[1]], one[0]), default=(0, None))
    twice = timed * 2
    random.shuffle(twice)
    assert label_after(twice) == expected


@pytest.mark.parametrize(("votes", "expected"), [("majority", 1), ("latest", 0)])
def test_answers_that_name_no_labeller_are_votes_too(votes, expected):
    assert label_after([("", 1, 0), ("", 1, 0), ("", 0, 0)], votes) == expected


def test_a_skip_that_names_no_labeller_takes_no_vote_away():
    assert label_after([("", 1, 0), ("", 1, 1), ("", None, 2), ("", 0, 3)]) == 1
