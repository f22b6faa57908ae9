import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leadline.monitor.state.tables import StateTable
from leadline.records import LabelEvent
from tests.support.streams import MonitorHarness

BOTH = {"audit": {"budget": "10/round"}, "verify": {"budget": "10/round"}}


def by_id(harness, item_id, label=1):
    return harness.receive(LabelEvent(label, harness.now, id=item_id))


def test_an_item_is_requested_once_whichever_purposes_want_it():
    harness = MonitorHarness(audit={"budget": "30/hour"}, verify={"budget": "4/round"})
    for _ in range(59):
        harness.round(5)
    ids = [request.item_id for request in harness.requests]
    drawn = harness.tasks()
    assert len(ids) == len(set(ids))
    assert any(task.drawn and task.purpose == "verify" for task in drawn)


def test_a_prediction_sent_again_in_a_later_round_is_counted_and_requested_once():
    harness = MonitorHarness(**BOTH)
    items = harness.items(15)
    harness.seal(items + items)
    harness.restart()
    assert harness.seal(items) == []
    assert harness.report().predictions_total == 15


def test_each_kind_of_label_has_its_outcome():
    harness = MonitorHarness(**BOTH, label_timeout="2m")
    first, second, third, *others = harness.round(answer=False)
    asked = {request.item_id for request in harness.requests}
    unasked = next(name for name in harness.stream.truth if name not in asked)

    assert harness.answer(first) == "accepted"
    assert harness.answer(first) == "duplicate"
    assert harness.answer(first, "false", at=harness.now + 1) == "corrected"
    assert harness.answer(second, None) == "skipped"
    assert harness.answer(second, at=harness.now + 1) == "accepted"
    assert by_id(harness, others[0].item_id) == "accepted"
    assert by_id(harness, unasked) == "unrequested"
    assert by_id(harness, "never-seen") is None
    assert harness.answer(first._replace(request_id=first.request_id[:-1] + "2")) == "unknown"
    harness.now += 121
    assert harness.answer(third) == "late"
    for _ in range(3):
        harness.seal([])
    totals = harness.report().labels_total
    assert (totals["unknown"], sum(totals.values())) == (2, 10)


def test_requests_expire_and_leave_the_queue():
    harness = MonitorHarness(**BOTH, label_timeout="90s")
    harness.round(answer=False)
    assert len(harness.commit()[StateTable.REQUESTS]) == 20
    harness.now += 91
    assert harness.commit()[StateTable.REQUESTS] == {}
    assert harness.report().response_rate == 0
    assert harness.report().error is None


@pytest.mark.parametrize("show", [[], ["prediction"], ["score", "features"]])
def test_a_request_shows_only_the_payload_unless_configured(show):
    harness = MonitorHarness(**BOTH, show=show)
    harness.round(answer=False)
    always = {"request_id", "id", "model", "classes", "payload", "expires_at"}
    for body in harness.commit()[StateTable.REQUESTS].values():
        assert set(json.loads(body)) == always | set(show)


def test_an_unrequested_label_is_never_paid_for_and_cannot_bias_the_audit():
    harness = MonitorHarness(**BOTH)
    harness.round(40)
    before = harness.report()
    asked = {request.item_id for request in harness.requests}
    *others, last = harness.stream.truth.keys() - asked
    for name in others:
        by_id(harness, name, 1 - harness.stream.truth[name])
    assert harness.report().audit == before.audit
    by_id(harness, last, 0)
    assert harness.round(0) == []


OPINIONS = st.lists(st.tuples(st.integers(0, 19), st.sampled_from([0, 1, None])), max_size=60)


@settings(max_examples=25)
@given(opinions=OPINIONS, data=st.data())
def test_corrections_in_any_order_equal_the_final_labels_alone(opinions, data):
    stamped = [(place, label, second) for second, (place, label) in enumerate(opinions, 1)]
    final = {place: (place, label, second) for place, label, second in stamped}.values()
    reports = []
    for arriving in (data.draw(st.permutations(stamped)), final):
        harness = MonitorHarness(**BOTH, error_limit=0.05, alarm_labels=20)
        requests = harness.round(answer=False)
        for request in requests:
            harness.answer(request, None)
        for place, label, second in arriving:
            harness.report()
            harness.answer(requests[place], label, at=harness.now + second)
        fields = {"audit", "error", "lower", "upper", "verification_yield", "breached", "breakdown"}
        reports.append(harness.report().model_dump(include=fields))
    assert reports[0] == reports[1]


def test_corrections_repair_the_surrogate():
    """Told first that every confident prediction is wrong, it must forget that completely."""
    harness = MonitorHarness(audit={"budget": "100/round"})
    requests = harness.round(answer=False)
    for request in requests:
        harness.answer(request, "false")
    requests += harness.round(answer=False)
    misled = harness.monitor.report(harness.now).level_set
    for request in requests:
        harness.answer(request, at=harness.now + 1)
    harness.now += 600
    harness.round()
    assert misled > 0.3
    assert harness.report().level_set < 0.1


def test_the_count_of_positives_never_falls_but_a_retracted_one_is_not_counted_twice():
    harness = MonitorHarness(verify={"budget": "1/round"})
    [first] = harness.round(answer=False)
    harness.answer(first, 1)
    harness.answer(first, None, at=harness.now + 1)
    assert harness.report().verified_positives_total == 1
    harness.answer(harness.round(answer=False)[0], 1)
    assert harness.report().verified_positives_total == 1


def test_a_label_against_the_model_is_settled_by_majority_inside_the_budget():
    harness = MonitorHarness(audit={"budget": "1/round"}, second_opinions=True)
    items = harness.items(1)
    predicted = items[0].predicted
    for attempt, label in enumerate([1 - predicted, predicted, predicted], 1):
        [request] = harness.seal(items if attempt == 1 else [])
        assert harness.report().audit is None
        assert request.request_id.endswith(f":{attempt}")
        harness.answer(request, label, labeller=f"vendor-{attempt}")
        harness.restart()
    report = harness.report()
    assert harness.seal([]) == []
    assert report.audit == pytest.approx(0)
    assert [one.agreement for one in report.labellers.values()] == [0, 0.5, 0.5]


@pytest.mark.parametrize("budget", ["20/round", "20/minute", "1200/hour", "28800/day"])
def test_second_opinions_are_asked_for_though_the_traffic_has_stopped(budget):
    harness = MonitorHarness(audit={"budget": budget}, second_opinions=True)
    first = harness.round(drift=1.0)
    for _ in range(4):
        harness.round(0)
    assert len(first) > 10
    assert len(harness.requests) == 2 * len(first)
    assert harness.report().audit is not None


def test_a_round_waits_for_each_opinion_as_long_as_for_the_first():
    """Or a slow labeller's mistakes would count as the model's until they were outvoted."""
    harness = MonitorHarness(
        audit={"budget": "1/round"}, second_opinions=True, label_timeout="3m", window="1h"
    )
    [item] = harness.items(1)
    [request] = harness.seal([item])
    for label in (1 - item.predicted, item.predicted):
        harness.now += 170
        harness.answer(request, label)
        assert harness.report().audit is None
        [request] = harness.seal([])
        assert harness.report().audit is None
    harness.answer(request, item.predicted)
    assert harness.report().audit == pytest.approx(0)


@pytest.mark.parametrize("lost", ["1", "2", "3"])
def test_a_lost_opinion_holds_the_estimate_back_only_as_long_as_answers_take(lost):
    harness = MonitorHarness(audit={"budget": "30/round"}, second_opinions=True, label_timeout="4h")
    for _ in range(12):
        for place, request in enumerate(harness.round(answer=False, drift=0.2)):
            attempt = request.request_id[-1]
            if attempt != lost or place % 2:
                harness.answer(request, "false" if attempt == "2" else "true")
    assert harness.report().error is not None
    assert harness.report().evidence_at >= harness.now - 3 * 60


def test_a_dispute_that_no_budget_will_settle_is_given_up_after_the_timeout():
    budgets = {"audit": {"budget": "0.5/round"}, "verify": {"budget": "1/round"}}
    harness = MonitorHarness(**budgets, second_opinions=True, label_timeout="3m")
    [item] = harness.items(1)
    [request] = harness.seal([item])
    harness.seal([])
    harness.answer(request, 1 - item.predicted)
    harness.restart(verify=None)
    assert harness.report().audit is None
    harness.now += 181
    assert harness.report().audit == pytest.approx(1)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("still_open", [0, 1])
def test_a_correction_after_the_window_buys_no_second_opinion(still_open, restart):
    harness = MonitorHarness(**BOTH, second_opinions=True, window="2m")
    items = harness.items(20)
    harness.stream.truth = {item.id: item.predicted for item in items}
    answered = harness.seal(items)[still_open:]
    for request in answered:
        harness.answer(request)
    for _ in range(12):
        harness.seal([])
    assert {harness.answer(request, "false") for request in answered} == {"corrected"}
    if restart:
        harness.restart()
    assert harness.seal([]) == []


def test_labels_outlive_the_window_in_the_archive(monkeypatch):
    monkeypatch.setattr("leadline.monitor.labels.ledger.TRAINING_EXAMPLES", 30)
    harness = MonitorHarness(**BOTH, window="2m")
    for _ in range(8):
        harness.round()
    assert len(harness.commit()[StateTable.LEDGER]) == 60
    assert {task.record.id: task.label for task in harness.tasks()} == {
        request.item_id: harness.stream.truth[request.item_id] for request in harness.requests
    }
