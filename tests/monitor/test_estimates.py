import numpy as np
import pytest

from leadline.monitor.state.tables import Section
from leadline.records import Item
from tests.support.streams import Rig

AUDIT = {"budget": "40/round"}


def test_a_round_waits_for_its_labels_and_holds_back_those_after_it():
    rig = Rig(audit=AUDIT)
    *quick, slow = rig.round(answer=False)
    rig.now += 30
    for order in quick:
        rig.answer(order)
    second = rig.round(answer=False)
    rig.now += 30
    for order in second:
        rig.answer(order)
    assert rig.report().audit is None
    assert rig.report().confidence is not None
    rig.answer(slow)
    assert rig.report().evidence_at == rig.now - 30


@pytest.mark.parametrize("drift", [0.0, 0.9])
def test_early_answers_can_raise_the_upper_end_and_move_nothing_else(drift):
    rig = Rig(audit=AUDIT)
    for _ in range(5):
        rig.round()
    _, *quick = rig.round(600, answer=False, drift=drift)
    before = rig.report()
    for order in quick:
        rig.answer(order)
    after = rig.report()
    assert (after.audit, after.lower) == (before.audit, before.lower)
    assert after.upper >= before.upper
    truth = np.mean(list(rig.stream.wrong.values()))
    assert (before.upper < truth) == bool(drift)
    assert truth < after.upper


def test_lost_requests_hold_the_estimate_back_only_as_long_as_answers_take():
    rig = Rig(audit=AUDIT)
    for _ in range(5):
        for order in rig.round(answer=False)[8:]:
            rig.answer(order)
    report = rig.report()
    assert report.evidence_at == rig.now - 60
    assert report.response_rate == pytest.approx(0.83, abs=0.02)


def test_the_estimate_is_withheld_once_the_window_has_no_labels_or_the_report_is_old():
    rig = Rig(audit=AUDIT)
    rig.round()
    report = rig.report()
    assert report.as_of(rig.now + 60).error is not None
    assert report.as_of(rig.now + 600).error is None
    for _ in range(10):
        rig.round(answer=False)
    assert rig.report().error is None


def test_a_thinned_pool_gives_an_unbiased_estimate():
    """The top part holds the doubtful items, so any leak from it would raise the estimate."""
    errors = []
    for seed in range(30):
        verify = {"budget": "1/round", "target": "errors", "strategy": "top-score"}
        pool = {"uniform": 20, "top": 20}
        rig = Rig(seed, audit={"budget": "10/round"}, verify=verify, pool=pool)
        for count in (400, 40, 15, 400, 40):
            rig.round(count)
        errors.append(rig.report().audit - np.mean(list(rig.stream.wrong.values())))
    assert abs(np.mean(errors)) < 3 * np.std(errors) / np.sqrt(len(errors))


def test_merged_rounds_count_by_their_traffic_and_not_by_their_pools():
    """Only the quiet rounds are wrong. They are a tenth of the traffic, but half of the pools."""
    rig = Rig(audit={"budget": "0.5/round", "strategy": "random"}, pool={"uniform": 5}, window="1d")
    for number in range(400):
        count, label = (5, 1) if number % 2 else (45, 0)
        items = [Item(f"{number}-{row}", rig.now, 0, 0.1) for row in range(count)]
        rig.stream.truth |= dict.fromkeys((item.id for item in items), label)
        for order in rig.seal(items):
            rig.answer(order)
    assert rig.report().audit == pytest.approx(0.1, abs=0.06)


def test_a_window_with_no_mistake_has_an_interval_and_leaves_out_what_is_undefined():
    rig = Rig(audit=AUDIT)
    items = [Item(str(number), rig.now, 0, 0.0) for number in range(300)]
    rig.stream.truth = dict.fromkeys((item.id for item in items), 0)
    for order in rig.seal(items):
        rig.answer(order)
    report = rig.report()
    positive = report.breakdown.classes["yes"]
    assert report.lower <= report.error < 0.01 < report.upper
    assert (positive.precision, positive.recall, positive.f1) == (None, None, None)


def test_predictions_with_no_score_and_no_features_are_still_audited():
    rig = Rig(audit=AUDIT, verify={"budget": "5/round"})
    for _ in range(5):
        bare = [Item(one.id, 0, one.predicted, None) for one in rig.stream.items(200, drift=0.2)]
        for order in rig.seal(bare):
            rig.answer(order)
    report = rig.report()
    assert report.confidence is None
    assert report.lower < np.mean(list(rig.stream.wrong.values())) < report.upper


def test_a_model_that_suddenly_predicts_one_class_is_alarmed_and_clears_after_recovery():
    rig = Rig(audit=AUDIT, error_limit=0.2)
    rig.round()
    assert (rig.report().breached, rig.report().contradicted) == (False, False)
    for _ in range(4):
        for order in rig.seal([i._replace(predicted=0, doubt=0.01) for i in rig.stream.items(200)]):
            rig.answer(order)
    assert (rig.report().breached, rig.report().contradicted) == (True, True)
    for _ in range(25):
        rig.round()
    assert rig.report().breached is False


def test_a_rollback_stops_the_page_at_once_and_the_versions_show_which_was_bad():
    limits = [{"metric": "recall", "class": "yes", "limit": 0.8}]
    rig = Rig(audit=AUDIT, error_limit=0.2, limits=limits)
    for version, drift in [("1", 0.0)] * 2 + [("2", 0.6)] * 4:
        rig.round(600, version=version, drift=drift)
    in_flight = rig.round(600, version="2", drift=0.6, answer=False)
    assert rig.report().breached
    assert rig.report().breakdown.limits[0].breached

    rig.round(600, version="1")
    assert not rig.report().breached
    for order in in_flight:
        rig.answer(order)
    report = rig.report()
    assert not report.breached
    assert not report.breakdown.limits[0].breached
    assert report.breakdown.versions["2"].error.lower > report.breakdown.versions["1"].error.upper


@pytest.mark.parametrize("culprit", ["main", "canary"])
def test_withdrawing_a_canary_ends_the_page_only_if_the_canary_caused_it(culprit):
    rig = Rig(audit={"budget": "80/round"}, error_limit=0.2)
    drift = {"main": 0.0, "canary": 0.0} | {culprit: {"main": 0.3, "canary": 1.0}[culprit]}
    for _ in range(6):
        main = rig.stream.items(480, version="main", drift=drift["main"])
        canary = rig.stream.items(120, version="canary", drift=drift["canary"])
        for order in rig.seal(main + canary):
            rig.answer(order)
    assert rig.report().breached
    rig.round(600, version="main", drift=drift["main"], answer=False)
    assert rig.report().breached == (culprit == "main")


def test_a_new_version_every_round_cannot_keep_the_alarm_quiet():
    rig = Rig(audit={"budget": "10/round"}, error_limit=0.2)
    breached = []
    for number in range(25):
        rig.round(600, version=str(number), drift=0.4)
        breached.append(rig.report().breached)
    assert any(breached)


def test_straddle_gives_an_estimate_with_no_interval_and_no_alarm():
    rig = Rig(audit={**AUDIT, "strategy": "straddle"}, error_limit=0.2)
    rig.round()
    report = rig.report()
    assert report.error == report.level_set is not None
    assert (report.lower, report.audit, report.breached) == (None, None, None)


def test_what_is_stored_does_not_follow_the_traffic():
    def stored_bytes(traffic):
        pool = {"uniform": 100, "top": 20, "backlog": 200}
        rig = Rig(audit=AUDIT, verify={"budget": "5/round"}, pool=pool)
        for _ in range(4):
            rig.round(traffic)
        sections = (values for section, values in rig.commit().items() if section != Section.OUTBOX)
        return sum(len(value) for values in sections for value in values.values())

    assert stored_bytes(3000) < 1.1 * stored_bytes(300)
