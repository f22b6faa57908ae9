import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leadline.events.request_ids import case_key
from leadline.monitor.labels.tasks import Case
from leadline.monitor.state.tables import Section
from leadline.records import Answer
from tests.support.streams import Rig

BOTH = {"audit": {"budget": "10/round"}, "verify": {"budget": "10/round"}}


def by_id(rig, item_id, label=1):
    return rig.monitor.receive(Answer(label, rig.now, id=item_id), rig.now)


def test_an_item_is_requested_once_whichever_purposes_want_it():
    rig = Rig(audit={"budget": "30/hour"}, verify={"budget": "4/round"})
    for _ in range(59):
        rig.round(5)
    ids = [order.item_id for order in rig.orders]
    drawn = [Case.load(case) for case in rig.commit()[Section.LEDGER].values()]
    assert len(ids) == len(set(ids))
    assert any(case.drawn and case.purpose == "verify" for case in drawn)


def test_a_prediction_sent_again_in_a_later_round_is_counted_and_requested_once():
    rig = Rig(**BOTH)
    items = rig.stream.items(15)
    rig.seal(items + items)
    rig.restart()
    assert rig.seal(items) == []
    assert rig.report().predictions_total == 15


def test_each_kind_of_label_has_its_outcome():
    rig = Rig(**BOTH, label_timeout="2m")
    first, second, third, *others = rig.round(answer=False)
    asked = {order.item_id for order in rig.orders}
    unasked = next(name for name in rig.stream.truth if name not in asked)

    assert rig.answer(first) == "accepted"
    assert rig.answer(first) == "duplicate"
    assert rig.answer(first, "false", at=rig.now + 1) == "corrected"
    assert rig.answer(second, None) == "skipped"
    assert rig.answer(second, at=rig.now + 1) == "accepted"
    assert by_id(rig, others[0].item_id) == "accepted"
    assert by_id(rig, unasked) == "unrequested"
    assert by_id(rig, "never-seen") == "unknown"
    assert rig.answer(first._replace(request_id=first.request_id[:-1] + "2")) == "unknown"
    rig.now += 121
    assert rig.answer(third) == "late"
    assert sum(rig.report().labels_total.values()) == 10


def test_requests_expire_and_leave_the_queue():
    rig = Rig(**BOTH, label_timeout="90s")
    rig.round(answer=False)
    assert len(rig.commit()[Section.REQUESTS]) == 20
    rig.now += 91
    assert rig.commit()[Section.REQUESTS] == {}
    assert rig.report().response_rate == 0
    assert rig.report().error is None


@pytest.mark.parametrize("show", [[], ["prediction"], ["score", "features"]])
def test_a_request_shows_only_the_payload_unless_configured(show):
    rig = Rig(**BOTH, show=show)
    rig.round(answer=False)
    always = {"request_id", "id", "model", "classes", "payload", "expires_at"}
    for body in rig.commit()[Section.REQUESTS].values():
        assert set(json.loads(body)) == always | set(show)


def test_an_unrequested_label_is_never_paid_for_and_moves_no_estimate():
    rig = Rig(**BOTH)
    rig.round(40)
    before = rig.report()
    asked = {order.item_id for order in rig.orders}
    for name in rig.stream.truth.keys() - asked:
        by_id(rig, name, 1 - rig.stream.truth[name])
    assert rig.report().audit == before.audit
    assert rig.round(0) == []


OPINIONS = st.lists(st.tuples(st.integers(0, 19), st.sampled_from([0, 1, None])), max_size=60)


@settings(max_examples=25)
@given(opinions=OPINIONS, data=st.data())
def test_corrections_in_any_order_equal_the_final_labels_alone(opinions, data):
    stamped = [(place, label, second) for second, (place, label) in enumerate(opinions, 1)]
    final = {place: (place, label, second) for place, label, second in stamped}.values()
    reports = []
    for arriving in (data.draw(st.permutations(stamped)), final):
        rig = Rig(**BOTH, error_limit=0.05, alarm_labels=20)
        orders = rig.round(answer=False)
        for order in orders:
            rig.answer(order, None)
        for place, label, second in arriving:
            rig.report()
            rig.answer(orders[place], label, at=rig.now + second)
        fields = {"audit", "error", "lower", "upper", "verification_yield", "breached", "breakdown"}
        reports.append(rig.report().model_dump(include=fields))
    assert reports[0] == reports[1]


def test_corrections_repair_the_surrogate():
    """Told first that every confident prediction is wrong, it must forget that completely."""
    rig = Rig(audit={"budget": "100/round"})
    orders = rig.round(answer=False)
    for order in orders:
        rig.answer(order, "false")
    rig.round(answer=False)
    misled = rig.monitor.report(rig.now).level_set
    for order in orders:
        rig.answer(order, at=rig.now + 1)
    rig.now += 600
    rig.round(answer=False)
    assert misled > 0.3
    assert rig.report().level_set < 0.1


def test_the_count_of_positives_never_falls_but_a_retracted_one_is_not_counted_twice():
    rig = Rig(verify={"budget": "1/round"})
    [first] = rig.round(answer=False)
    rig.answer(first, 1)
    rig.answer(first, None, at=rig.now + 1)
    assert rig.report().verified_positives_total == 1
    rig.answer(rig.round(answer=False)[0], 1)
    assert rig.report().verified_positives_total == 1


def test_a_label_against_the_model_is_settled_by_majority_inside_the_budget():
    rig = Rig(audit={"budget": "1/round"}, second_opinions=True)
    items = rig.stream.items(1)
    predicted = items[0].predicted
    for attempt, label in enumerate([1 - predicted, predicted, predicted], 1):
        [order] = rig.seal(items if attempt == 1 else [])
        assert rig.report().audit is None
        assert order.request_id.endswith(f":{attempt}")
        rig.answer(order, label, labeller=f"vendor-{attempt}")
        rig.restart()
    report = rig.report()
    assert rig.seal([]) == []
    assert report.audit == pytest.approx(0)
    assert [one.agreement for one in report.labellers.values()] == [0, 0.5, 0.5]


@pytest.mark.parametrize("budget", ["20/round", "20/minute", "1200/hour", "28800/day"])
def test_second_opinions_are_asked_for_though_the_traffic_has_stopped(budget):
    rig = Rig(audit={"budget": budget}, second_opinions=True)
    first = rig.round(drift=1.0)
    for _ in range(4):
        rig.round(0)
    assert len(first) > 10
    assert len(rig.orders) == 2 * len(first)
    assert rig.report().audit is not None


def test_a_round_waits_for_each_opinion_as_long_as_for_the_first():
    """Or a slow labeller's mistakes would count as the model's until they were outvoted."""
    rig = Rig(audit={"budget": "1/round"}, second_opinions=True, label_timeout="3m", window="1h")
    [item] = rig.stream.items(1)
    [order] = rig.seal([item])
    for label in (1 - item.predicted, item.predicted):
        rig.now += 170
        rig.answer(order, label)
        assert rig.report().audit is None
        [order] = rig.seal([])
        assert rig.report().audit is None
    rig.answer(order, item.predicted)
    assert rig.report().audit == pytest.approx(0)


@pytest.mark.parametrize("lost", ["1", "2", "3"])
def test_a_lost_opinion_holds_the_estimate_back_only_as_long_as_answers_take(lost):
    rig = Rig(audit={"budget": "30/round"}, second_opinions=True, label_timeout="4h")
    for _ in range(12):
        for place, order in enumerate(rig.round(answer=False, drift=0.2)):
            attempt = order.request_id[-1]
            if attempt != lost or place % 2:
                rig.answer(order, "false" if attempt == "2" else "true")
    assert rig.report().error is not None
    assert rig.report().evidence_at >= rig.now - 3 * 60


def test_a_dispute_that_no_budget_will_settle_is_given_up_after_the_timeout():
    budgets = {"audit": {"budget": "0.5/round"}, "verify": {"budget": "1/round"}}
    rig = Rig(**budgets, second_opinions=True, label_timeout="3m")
    [item] = rig.stream.items(1)
    [order] = rig.seal([item])
    rig.seal([])
    rig.answer(order, 1 - item.predicted)
    rig.restart(verify=None)
    assert rig.report().audit is None
    rig.now += 181
    assert rig.report().audit == pytest.approx(1)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("still_open", [0, 1])
def test_a_correction_after_the_window_buys_no_second_opinion(still_open, restart):
    rig = Rig(**BOTH, second_opinions=True, window="2m")
    items = rig.stream.items(20)
    rig.stream.truth = {item.id: item.predicted for item in items}
    answered = rig.seal(items)[still_open:]
    for order in answered:
        rig.answer(order)
    for _ in range(3):
        rig.seal([])
    assert {rig.answer(order, "false") for order in answered} == {"corrected"}
    if restart:
        rig.restart()
    assert rig.seal([]) == []


def test_labels_outlive_the_window_in_the_archive(monkeypatch):
    monkeypatch.setattr("leadline.monitor.labels.ledger.LESSONS", 30)
    rig = Rig(**BOTH, window="2m")
    for _ in range(8):
        rig.round()
    stored = rig.commit()
    kept = stored[Section.LEDGER] | stored[Section.ARCHIVE]
    assert len(stored[Section.LEDGER]) == 40
    assert {key: Case.load(case).label for key, case in kept.items()} == {
        case_key(order.item_id): rig.stream.truth[order.item_id] for order in rig.orders
    }
