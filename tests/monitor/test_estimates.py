import numpy as np
import pytest

from leadline.monitor.state.tables import StateTable
from leadline.records import PredictionRecord
from tests.support.streams import MonitorHarness

AUDIT = {"budget": "40/round"}


def test_a_round_waits_for_its_labels_and_holds_back_those_after_it():
    harness = MonitorHarness(audit=AUDIT)
    *quick, slow = harness.round(answer=False)
    harness.now += 30
    for request in quick:
        harness.answer(request)
    second = harness.round(answer=False)
    harness.now += 30
    for request in second:
        harness.answer(request)
    assert harness.report().audit is None
    assert harness.report().confidence is not None
    harness.answer(slow)
    assert harness.report().evidence_at == harness.now - 30


@pytest.mark.parametrize("drift", [0.0, 0.9])
def test_early_answers_move_nothing_and_the_report_says_what_it_covers(drift):
    harness = MonitorHarness(audit=AUDIT)
    for _ in range(5):
        harness.round()
    before, truth = harness.report(), np.mean(list(harness.stream.wrong.values()))
    _, *quick = harness.round(600, answer=False, drift=drift)
    for request in quick:
        harness.answer(request)
    after = harness.report()
    assert (after.audit, after.lower, after.upper) == (before.audit, before.lower, before.upper)
    assert after.covers_until == harness.now - 60
    assert after.lower < truth < after.upper


def test_lost_requests_hold_the_estimate_back_only_as_long_as_answers_take():
    harness = MonitorHarness(audit=AUDIT)
    for _ in range(5):
        for request in harness.round(answer=False)[8:]:
            harness.answer(request)
    report = harness.report()
    assert report.evidence_at == harness.now - 60
    assert report.response_rate == pytest.approx(0.83, abs=0.02)


def test_the_estimate_is_withheld_once_its_labels_are_long_past_or_the_report_is_old():
    harness = MonitorHarness(audit=AUDIT, label_timeout="10m")
    harness.round()
    report = harness.report()
    assert report.as_of(harness.now + 60).error is not None
    assert report.as_of(harness.now + 600).error is None
    for _ in range(40):
        harness.round(answer=False)
    assert (harness.report().covers_until, harness.report().health) == (
        report.updated_at,
        "stalled",
    )
    harness.round(answer=False)
    assert harness.report().error is None


def test_a_thinned_pool_gives_an_unbiased_estimate():
    """The top part holds the doubtful items, so any leak from it would raise the estimate."""
    errors = []
    for seed in range(30):
        verify = {"budget": "1/round", "target": "errors", "strategy": "top-score"}
        pool = {"uniform": 20, "top": 20}
        harness = MonitorHarness(seed, audit={"budget": "10/round"}, verify=verify, pool=pool)
        for count in (400, 40, 15, 400, 40):
            harness.round(count)
        errors.append(harness.report().audit - np.mean(list(harness.stream.wrong.values())))
    assert abs(np.mean(errors)) < 3 * np.std(errors) / np.sqrt(len(errors))


def test_merged_rounds_count_by_their_traffic_and_not_by_their_pools():
    """Only the quiet rounds are wrong. They are a tenth of the traffic, but half of the pools."""
    harness = MonitorHarness(
        audit={"budget": "0.5/round", "strategy": "random"}, pool={"uniform": 5}, window="1d"
    )
    for number in range(400):
        count, label = (5, 1) if number % 2 else (45, 0)
        items = [PredictionRecord(f"{number}-{row}", harness.now, 0, 0.1) for row in range(count)]
        harness.stream.truth |= dict.fromkeys((item.id for item in items), label)
        for request in harness.seal(items):
            harness.answer(request)
    assert harness.report().audit == pytest.approx(0.1, abs=0.06)


def test_a_window_with_no_mistake_has_an_interval_and_leaves_out_what_is_undefined():
    harness = MonitorHarness(audit=AUDIT)
    items = [PredictionRecord(str(number), harness.now, 0, 0.0) for number in range(300)]
    harness.stream.truth = dict.fromkeys((item.id for item in items), 0)
    for request in harness.seal(items):
        harness.answer(request)
    report = harness.report()
    positive = report.breakdown.classes["yes"]
    assert report.lower <= report.error < 0.01 < report.upper
    assert (positive.precision, positive.recall, positive.f1) == (None, None, None)


def test_predictions_with_no_score_and_no_features_are_still_audited():
    harness = MonitorHarness(audit=AUDIT, verify={"budget": "5/round"})
    for _ in range(5):
        bare = [
            PredictionRecord(one.id, harness.now, one.predicted, None)
            for one in harness.items(200, drift=0.2)
        ]
        for request in harness.seal(bare):
            harness.answer(request)
        harness.restart()
    report = harness.report()
    assert report.confidence is None
    assert report.lower < np.mean(list(harness.stream.wrong.values())) < report.upper


def test_a_model_that_suddenly_predicts_one_class_is_alarmed_and_clears_after_recovery():
    harness = MonitorHarness(audit=AUDIT, error_limit=0.2)
    harness.round()
    assert (harness.report().breached, harness.report().contradicted) == (False, False)
    for _ in range(4):
        for request in harness.seal(
            [i.replace(predicted=0, model_error_prob=0.01) for i in harness.items(200)]
        ):
            harness.answer(request)
    assert (harness.report().breached, harness.report().contradicted) == (True, True)
    for _ in range(25):
        harness.round()
    assert harness.report().breached is False


def test_a_rollback_stops_the_page_at_once_and_the_versions_show_which_was_bad():
    limits = [{"metric": "recall", "class": "yes", "limit": 0.8}]
    harness = MonitorHarness(audit=AUDIT, error_limit=0.2, limits=limits)
    for version, drift in [("1", 0.0)] * 2 + [("2", 0.6)] * 4:
        harness.round(600, version=version, drift=drift)
    in_flight = harness.round(600, version="2", drift=0.6, answer=False)
    assert harness.report().breached
    assert harness.report().breakdown.limits[0].breached

    harness.round(600, version="1")
    assert not harness.report().breached
    for request in in_flight:
        harness.answer(request)
    report = harness.report()
    assert not report.breached
    assert not report.breakdown.limits[0].breached
    assert report.breakdown.versions["2"].error.lower > report.breakdown.versions["1"].error.upper


@pytest.mark.parametrize("culprit", ["main", "canary"])
def test_withdrawing_a_canary_ends_the_page_only_if_the_canary_caused_it(culprit):
    harness = MonitorHarness(audit={"budget": "80/round"}, error_limit=0.2)
    drift = {"main": 0.0, "canary": 0.0} | {culprit: {"main": 0.3, "canary": 1.0}[culprit]}
    for _ in range(6):
        main = harness.items(480, version="main", drift=drift["main"])
        canary = harness.items(120, version="canary", drift=drift["canary"])
        for request in harness.seal(main + canary):
            harness.answer(request)
    assert harness.report().breached
    harness.round(600, version="main", drift=drift["main"], answer=False)
    assert harness.report().breached == (culprit == "main")


def test_a_new_version_every_round_cannot_keep_the_alarm_quiet():
    harness = MonitorHarness(audit={"budget": "10/round"}, error_limit=0.2)
    breached = []
    for number in range(25):
        harness.round(600, version=str(number), drift=0.4)
        breached.append(harness.report().breached)
    assert any(breached)


def test_straddle_gives_an_estimate_with_no_interval_and_no_alarm():
    harness = MonitorHarness(audit={**AUDIT, "strategy": "straddle"}, error_limit=0.2)
    harness.round()
    report = harness.report()
    assert report.error == report.level_set is not None
    assert (report.lower, report.audit, report.breached) == (None, None, None)


def test_what_is_stored_does_not_follow_the_traffic():
    def stored_bytes(traffic):
        pool = {"uniform": 100, "top": 20, "backlog": 200}
        harness = MonitorHarness(audit=AUDIT, verify={"budget": "5/round"}, pool=pool)
        for _ in range(4):
            harness.round(traffic)
        tables = (
            values for table, values in harness.commit().items() if table != StateTable.OUTBOX
        )
        return sum(len(value) for values in tables for value in values.values())

    assert stored_bytes(3000) < 1.1 * stored_bytes(300)
