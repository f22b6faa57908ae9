import json

import numpy as np
import pytest

from leadline.errors import StateError
from leadline.events.request_ids import item_key
from leadline.monitor.monitor import Monitor
from leadline.monitor.state.stored import StoredState
from leadline.monitor.state.tables import StateTable
from tests.support.streams import MonitorHarness


@pytest.fixture
def harness():
    audit, verify = {"budget": "40/round"}, {"budget": "5/round"}
    harness = MonitorHarness(
        audit=audit, verify=verify, error_limit=0.2, segments=["shop"], window="4m"
    )
    for _ in range(7):
        harness.round(drift=0.4, version="1")
    return harness


def test_a_resumed_monitor_gives_the_same_report_and_takes_the_labels_still_owed(harness):
    owed = harness.round(answer=False)
    before = harness.report()
    harness.restart()
    assert harness.report() == before
    assert {harness.answer(request) for request in owed} == {"accepted"}


def test_what_a_report_reuses_of_the_last_is_never_out_of_date():
    audit, verify = {"budget": "8/round"}, {"budget": "3/round"}
    harness = MonitorHarness(audit=audit, verify=verify, segments=["shop"], window="3m")
    rng = np.random.default_rng(0)

    def check():
        stored = StoredState(harness.commit(), "m")
        afresh = Monitor("m", harness.monitor.config, rng, harness.now, stored=stored)
        own, expected = harness.report(), afresh.report(harness.now)
        for field in ("spending", "window_answers", "verification"):
            assert getattr(own, field) == getattr(expected, field)
        assert [one.value for one in own.estimates] == pytest.approx(
            [one.value for one in expected.estimates]
        )

    for traffic in (40, 40, 0, 11, 40, 0):
        for request in harness.round(traffic, answer=False, drift=0.3):
            harness.answer(request)
            check()
        earlier, erased = (harness.requests[n] for n in rng.integers(len(harness.requests), size=2))
        for label in ("false", None):
            harness.answer(earlier, label)
            check()
        harness.monitor.erase(erased.item_id, harness.now)
        check()


@pytest.mark.parametrize(
    "change",
    [
        {"window": "2m"},
        {"window": "1h", "round": "5m"},
        {"classes": ["no", "yes", "maybe"]},
        {"audit": {"budget": "2000/hour", "strategy": "random"}},
        {"verify": {"budget": "5/round", "strategy": "ucb", "target": "errors"}},
        {"verify": None, "pool": {"uniform": 50}},
        {"segments": ["size"], "costs": {"yes": {"no": 3}}},
    ],
    ids=str,
)
def test_a_changed_config_carries_the_state_over(harness, change):
    harness.restart(**change)
    harness.round(drift=0.4, version="1")
    report = harness.report()
    assert report.predictions_total == 1600
    assert report.breached
    # The shortest window has 80 labels, and so a standard error of 0.056.
    assert report.error == pytest.approx(np.mean(list(harness.stream.wrong.values())), abs=0.2)
    assert report.breakdown.classes["yes"].recall is not None


def test_features_may_appear_and_change_their_type(harness):
    for features in ({"size": "large", "new": 1e300}, [0.1, 0.2], None):
        items = [one.replace(features=features) for one in harness.items(200, drift=0.4)]
        for request in harness.seal(items):
            harness.answer(request)
    assert harness.report().lower < 0.47 < harness.report().upper


def test_straddles_biased_rounds_never_enter_an_interval(harness):
    harness.restart(audit={"budget": "40/round", "strategy": "straddle"})
    for _ in range(4):
        harness.round()
    harness.restart(audit={"budget": "40/round"})
    assert harness.report().error is None


def test_a_new_limit_is_judged_on_the_window_at_once(harness):
    harness.restart(error_limit=0.7)
    assert harness.report().breached is False
    harness.restart(error_limit=0.1)
    assert harness.report().breached is True


@pytest.mark.parametrize("classes", [["yes", "no"], ["ham", "spam"], ["maybe", "no", "yes"]])
def test_classes_that_would_misread_the_state_are_refused(harness, classes):
    with pytest.raises(StateError, match="only be added at the end"):
        harness.restart(classes=classes)


def test_damaged_state_is_refused_without_quoting_it(harness):
    harness.commit()[StateTable.LEDGER]["x"] = b'{"item": ["secret"]}'
    with pytest.raises(StateError, match="ledger of model m is damaged") as rejection:
        harness.restart()
    assert "secret" not in str(rejection.value)


def test_an_erased_item_leaves_no_trace(harness):
    requested = harness.round(answer=False)[0].item_id
    in_backlog = json.loads(next(iter(harness.commit()[StateTable.BACKLOG].values())))[0]
    for item_id in (requested, harness.requests[-50].item_id, in_backlog):
        harness.monitor.erase(item_id, harness.now)
        stored = repr(harness.commit())
        assert f'"{item_id}"' not in stored
        assert item_key(item_id) not in stored
    assert harness.report().error is not None
