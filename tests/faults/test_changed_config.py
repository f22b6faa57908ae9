"""The config changes while a round is open, requests are out and a label is in the inbox."""

import pytest

from leadline.adapters import connect
from leadline.config import parse_config
from tests.faults.invariants import overspending, published_requests
from tests.support.pipeline import MODEL, PipelineHarness, prediction
from tests.support.streams import MIDNIGHT


@pytest.fixture
def pipeline(tmp_path):
    settings = {"models": {"mail": MODEL}, "data_dir": tmp_path}
    with connect(parse_config(settings)) as (bus, store):
        yield PipelineHarness(settings, bus, store, now=MIDNIGHT)


def predict(pipeline, number, features=None):
    """Always spam, and ``answer`` always agrees: a misread class would show as a mistake."""
    scores = {"ham": 0.1, "spam": 0.9}
    messages = [
        prediction(100 * number + n, score=None, scores=scores, features=features or {"length": n})
        for n in range(40)
    ]
    pipeline.predict(messages)


def answer(pipeline, requests):
    labels = [{"request_id": one["request_id"], "label": "spam"} for one in requests]
    pipeline.send(pipeline.config.topics.labels, labels)
    pipeline.drain(pipeline.feedback, pipeline.config.topics.labels)
    return len(labels)


def leave_work_unfinished(pipeline, number):
    predict(pipeline, number)
    pipeline.tick()
    predict(pipeline, number + 1)
    return answer(pipeline, pipeline.open_requests()[:2])


def finish(pipeline, number, features=None):
    predict(pipeline, number, features)
    for _ in range(5):
        pipeline.tick()
    answered = answer(pipeline, pipeline.open_requests())
    pipeline.selector.step()
    return answered


CHANGES = [
    {"window": "10m"},
    {"round": "5m"},
    {"round": "10s", "label_timeout": "1h"},
    {"threshold": 0.7, "error_limit": 0.3},
    {"audit": {"budget": "5/round", "strategy": "random"}},
    {"audit": {"budget": "5/round", "aim": {"metric": "recall", "class": "ham"}}},
    {"verify": {"budget": "2/round", "strategy": "top-score", "target": "ham"}},
    {"verify": None},
    {"pool": {"uniform": 7, "top": 0, "backlog": 0}},
    {"segments": ["length"], "second_opinions": True},
]


@pytest.mark.parametrize("change", CHANGES, ids=str)
def test_a_change_and_its_undoing_lose_and_misread_nothing(pipeline, change):
    answered = 0
    for number, settings in [(0, MODEL | change), (3, MODEL)]:
        answered += leave_work_unfinished(pipeline, number)
        pipeline.restart(mail=settings)
        answered += finish(pipeline, number + 2)

    report = pipeline.report()
    assert (report.failure, report.state_losses_total) == (None, 0)
    assert (report.predictions_total, report.labels_total) == (240, {"accepted": answered})
    assert report.lower < 1e-4


def test_a_class_may_be_appended_but_not_taken_back(pipeline):
    answered = leave_work_unfinished(pipeline, 0)
    pipeline.restart(mail=MODEL | {"classes": ["ham", "spam", "scam"]})
    answered += finish(pipeline, 2)
    report = pipeline.report()
    assert (report.predictions_total, report.labels_total) == (120, {"accepted": answered})
    assert report.breakdown.classes["spam"].precision.upper == 1

    pipeline.restart(mail=MODEL)
    assert "its stored state has ['ham', 'spam', 'scam']" in pipeline.report().failure
    assert pipeline.report().as_of(pipeline.now).error is None


@pytest.mark.parametrize("features", [{"length": "long"}, {"other": 1.5}, [0.1, 0.2, 0.3]], ids=str)
def test_new_features_may_share_a_round_with_the_old(pipeline, features):
    answered = leave_work_unfinished(pipeline, 0) + finish(pipeline, 2, features)
    pipeline.restart()
    answered += finish(pipeline, 3, features)
    report = pipeline.report()
    assert (report.failure, report.labels_total) == (None, {"accepted": answered})
    assert report.lower < 1e-4


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("20/round", "120/hour"),
        ("20/round", "2/minute"),
        ("20/minute", "120/hour"),
        ("1200/hour", "2/round"),
        ("28800/day", "120/hour"),
        ("60/hour", "120/hour"),
    ],
)
def test_a_new_budget_is_spent_from_the_next_round_and_never_passed(pipeline, before, after):
    def spend(budget, numbers):
        pipeline.restart(mail={"classes": MODEL["classes"], "audit": {"budget": budget}})
        for number in numbers:
            predict(pipeline, number)
            pipeline.tick()
        return published_requests(pipeline.bus, pipeline.config.topics.requests)

    earlier = spend(before, range(8))
    later = spend(after, range(8, 13)) - earlier
    assert 7 <= len(later) <= 12
    assert overspending(pipeline.config, later) == {}
