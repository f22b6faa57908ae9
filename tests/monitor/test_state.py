import numpy as np
import pytest

from leadline.errors import StateError
from leadline.events.request_ids import case_key
from leadline.monitor.state.tables import Section
from tests.support.streams import Rig


@pytest.fixture
def rig():
    audit, verify = {"budget": "40/round"}, {"budget": "5/round"}
    rig = Rig(audit=audit, verify=verify, error_limit=0.2, segments=["shop"], window="4m")
    for _ in range(7):
        rig.round(drift=0.4, version="1")
    return rig


def test_a_resumed_monitor_gives_the_same_report_and_takes_the_labels_still_owed(rig):
    owed = rig.round(answer=False)
    before = rig.report()
    rig.restart()
    assert rig.report() == before
    assert {rig.answer(order) for order in owed} == {"accepted"}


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
def test_a_changed_config_carries_the_state_over(rig, change):
    rig.restart(**change)
    rig.round(drift=0.4, version="1")
    report = rig.report()
    assert report.predictions_total == 1600
    assert report.breached
    assert report.error == pytest.approx(np.mean(list(rig.stream.wrong.values())), abs=0.1)
    assert report.breakdown.classes["yes"].recall is not None


def test_features_may_appear_and_change_their_type(rig):
    for features in ({"size": "large", "new": 1e300}, [0.1, 0.2], None):
        items = [one._replace(features=features) for one in rig.stream.items(200, drift=0.4)]
        for order in rig.seal(items):
            rig.answer(order)
    assert rig.report().lower < 0.47 < rig.report().upper


def test_straddles_biased_rounds_never_enter_an_interval(rig):
    rig.restart(audit={"budget": "40/round", "strategy": "straddle"})
    for _ in range(4):
        rig.round()
    rig.restart(audit={"budget": "40/round"})
    assert rig.report().error is None


def test_a_new_limit_is_judged_on_the_window_at_once(rig):
    rig.restart(error_limit=0.7)
    assert rig.report().breached is False
    rig.restart(error_limit=0.1)
    assert rig.report().breached is True


@pytest.mark.parametrize("classes", [["yes", "no"], ["ham", "spam"], ["maybe", "no", "yes"]])
def test_classes_that_would_misread_the_state_are_refused(rig, classes):
    with pytest.raises(StateError, match="only be added at the end"):
        rig.restart(classes=classes)


def test_damaged_state_is_refused_without_quoting_it(rig):
    rig.commit()[Section.LEDGER]["x"] = b'{"item": ["secret"]}'
    with pytest.raises(StateError, match="ledger of model m is damaged") as refusal:
        rig.restart()
    assert "secret" not in str(refusal.value)


def test_an_erased_item_leaves_no_trace(rig):
    requested = rig.round(answer=False)[0].item_id
    in_backlog = next(iter(rig.commit()[Section.BACKLOG]))
    for item_id in (requested, rig.orders[-50].item_id, in_backlog):
        rig.monitor.erase(item_id)
        stored = repr(rig.commit())
        assert f'"{item_id}"' not in stored
        assert case_key(item_id) not in stored
        assert str(rig.monitor.pool_rule.rank(item_id)) not in stored
    assert rig.report().error is not None
