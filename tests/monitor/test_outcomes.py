"""Outcomes give exact figures below ``keep``, and honest intervals above it."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

from leadline.monitor.outcomes import join
from leadline.monitor.state.tables import StateTable
from leadline.records import PredictionRecord
from tests.support.outcomes import OutcomeHarness

AUDIT = {"audit": {"budget": "10/round"}}
NIGHT = 3600


def error_of(harness, items):
    return np.mean([harness.stream.wrong[one.id] for one in items])


def traffic(harness, rounds, count, tell=lambda _item, _label: True, **stream):
    every = []
    for _ in range(rounds):
        every += (items := harness.items(count, **stream))
        for request in harness.seal(items):
            harness.answer(request)
        truth = harness.truth_of(items)
        harness.tell({one.id: truth[one.id] for one in items if tell(one, truth[one.id])})
    return every


def exactly(value):
    return pytest.approx({"value": value, "lower": value, "upper": value})


@pytest.mark.parametrize("default", [None, "no"])
def test_below_keep_the_figures_are_scikit_learns(default):
    costs = {"yes": {"no": 5}, "no": {"yes": 1}}
    small_pool = {"pool": {"uniform": 20}, "segments": ["shop"], "costs": costs}
    harness = OutcomeHarness(outcomes={"default": default}, **small_pool)
    items = traffic(harness, 4, 300, lambda _, label: label or not default, drift=0.05)
    assert (harness.report().outcome_error, harness.report().health) == (None, "waiting")
    harness.restart()

    outcomes = harness.mature()

    truth, predicted = list(harness.truth_of(items).values()), [one.predicted for one in items]
    assert dict(outcomes.error) == exactly(1 - metrics.accuracy_score(truth, predicted))
    scores = metrics.precision_recall_fscore_support(truth, predicted)
    for name, by_class in zip(("precision", "recall", "f1"), scores, strict=False):
        found = [dict(getattr(one, name)) for one in outcomes.breakdown.classes.values()]
        assert found == list(map(exactly, by_class))
        assert dict(getattr(outcomes.breakdown.macro, name)) == exactly(by_class.mean())
    (_, false_alarms), (misses, _) = metrics.confusion_matrix(truth, predicted)
    assert dict(outcomes.breakdown.expected_cost) == exactly((false_alarms + 5 * misses) / 1200)
    for shop, part in outcomes.breakdown.segments["shop"].items():
        own = [one for one in items if one.features["shop"] == shop]
        assert (dict(part.error), part.labels) == (exactly(error_of(harness, own)), len(own))
    [entry] = harness.history()
    assert (entry.outcome_error, entry.predictions) == (outcomes.error.value, 1200)
    harness.restart()
    assert harness.report().outcomes == outcomes


def test_a_period_has_no_figure_until_all_of_it_has_matured():
    harness = OutcomeHarness(outcomes={"default": "no"})
    traffic(harness, 8, 20)
    assert [one.outcome_error for one in harness.history()] == [None]
    matured = [one.outcome_error is not None for one in harness.history(step=60)]
    assert matured == [True] * 4 + [False] * 4


STEPS = st.lists(
    st.one_of(
        st.tuples(
            st.just("outcome"), st.integers(0, 4), st.sampled_from([0, 1, None]), st.integers(0, 50)
        ),
        st.tuples(st.just("prediction"), st.integers(0, 4)),
        st.tuples(st.sampled_from(["restart", "mature"])),
    ),
    max_size=25,
)


@given(STEPS)
@settings(deadline=None, max_examples=60)
def test_the_latest_outcome_stands_whether_early_late_repeated_or_retracted(steps):
    harness = OutcomeHarness(outcomes={"default": "no"}, window="10h")
    items, start, latest = harness.items(5), harness.now, {}
    for kind, *step in steps:
        if kind == "outcome":
            row, label, after = step
            harness.tell({items[row].id: label}, at=start + after)
            if after >= latest.get(row, (0, None))[0]:
                latest[row] = after, label
        elif kind == "prediction":
            harness.remember([items[step[0]]])
        else:
            getattr(harness, kind)()
        if harness.now > start + 3 * NIGHT:
            break
    harness.remember(items)

    wrong = [one.predicted != (latest.get(row, (0, 0))[1] or 0) for row, one in enumerate(items)]
    assert dict(harness.mature().error) == exactly(np.mean(wrong))


def nightly(harness, nights, customers, outcomes_of):
    """Score everyone "no" each hour, so that the error is the share of "yes"."""
    for night in range(nights):
        time = harness.now
        harness.seal([PredictionRecord(str(one), time, 0, 0.1) for one in range(customers)])
        outcomes_of(night, time)
        harness.now = time + NIGHT
    harness.now += 9 * NIGHT
    harness.mature()
    return [one.outcome_error for one in harness.history(step=NIGHT)]


def test_a_customer_who_leaves_settles_the_scores_that_had_not_matured():
    harness = OutcomeHarness(outcomes={"default": "no", "matures_after": "150m"}, window="10h")
    errors = nightly(harness, 7, 4, lambda night, _: night == 4 and harness.tell({"0": 1}))
    assert errors == [0, 0, 0.25, 0.25, 0.25, 0, 0]


@pytest.mark.parametrize("keep", [1000, 150])
@pytest.mark.parametrize("kind", ["prompt", "stamped", "stamped positives"])
def test_each_prediction_of_an_item_gets_its_own_outcome(kind, keep):
    outcomes = {"default": "no", "matures_after": "8h", "keep": f"{keep}/hour"}
    harness = OutcomeHarness(outcomes=outcomes, window="10h")

    def outcomes_of(night, time):
        if night % 2 or kind != "stamped positives":
            harness.tell(
                dict.fromkeys(map(str, range(400)), night % 2),
                at=None if kind == "prompt" else time,
            )

    assert nightly(harness, 8, 400, outcomes_of) == [0, 1] * 4


def test_two_versions_share_an_outcome():
    harness = OutcomeHarness()
    harness.seal([PredictionRecord("a", harness.now + 20 * v, v, 0.1, (), str(v)) for v in (0, 1)])
    harness.tell({"a": 1})
    versions = harness.mature().breakdown.versions
    assert {name: one.error.value for name, one in versions.items()} == {"0": 1, "1": 0}


@pytest.mark.parametrize(
    "outcomes",
    [
        {"keep": "40/minute"},
        {"observed_when": ["no"]},
        {"observed_when": ["no"], "keep": "40/minute"},
    ],
    ids=["sample", "unobserved", "both"],
)
def test_estimates_have_no_bias_and_their_intervals_hold(outcomes):
    misses, held = [], []
    observed = outcomes.get("observed_when")
    for seed in range(150):
        harness = OutcomeHarness(seed, outcomes | {"default": "no"}, **(AUDIT if observed else {}))
        items = traffic(
            harness,
            4,
            120,
            lambda one, label: label and not (observed and one.predicted),
            drift=0.05,
        )
        found = harness.mature()
        truth, predicted = list(harness.truth_of(items).values()), [one.predicted for one in items]
        pairs = np.array(truth), np.array(predicted, dtype=bool)
        yes = found.breakdown.classes["yes"]
        checks = [
            (found.error, error_of(harness, items)),
            (yes.precision, pairs[0][pairs[1]].mean()),
            (yes.recall, pairs[1][pairs[0] == 1].mean()),
        ]
        misses.append([one.value - true for one, true in checks])
        held.append([one.lower <= true <= one.upper for one, true in checks])
    assert (abs(np.mean(misses, axis=0)) < 3 * np.std(misses, axis=0) / np.sqrt(150)).all()
    assert np.mean(held) >= 0.93


def test_unobserved_classes_are_unknown_until_verification_has_labelled_them_all():
    def error_with(budget):
        outcomes = {"default": "no", "observed_when": ["no"]}
        harness = OutcomeHarness(
            outcomes=outcomes, verify={"budget": budget, "strategy": "top-score"}
        )
        items = traffic(harness, 1, 100, lambda one, label: label and not one.predicted)
        return harness.mature().error, error_of(harness, items)

    assert error_with("2/round")[0] is None
    found, truth = error_with("70/round")
    assert dict(found) == exactly(truth)


def test_without_a_default_silence_is_no_label_and_widens_the_interval():
    harness = OutcomeHarness()
    items = traffic(harness, 2, 300, lambda _, label: label)
    outcomes = harness.mature()
    assert outcomes.missing == pytest.approx(0.5, abs=0.1)
    assert outcomes.error.lower < error_of(harness, items) < outcomes.error.upper


def test_the_audit_and_its_labellers_are_set_beside_the_outcomes():
    harness = OutcomeHarness(**AUDIT)
    items = harness.items(200)
    for number, request in enumerate(harness.seal(items)):
        harness.answer(request, "false" if number < 3 else "true")
    before = harness.report()
    harness.tell(harness.truth_of(items))
    assert harness.report().audit == before.audit

    outcomes = harness.mature()

    assert (outcomes.labels_compared, outcomes.label_agreement) == (10, 0.7)
    assert outcomes.audit_gap == pytest.approx(before.audit - error_of(harness, items))


def test_without_an_audit_the_outcomes_watch_the_limits():
    limits = [{"metric": "recall", "class": "yes", "limit": 0.5}]
    for drift, health in [(0, "ok"), (0.6, "alarm")]:
        harness = OutcomeHarness(error_limit=0.3, limits=limits)
        traffic(harness, 7, 100, drift=drift)
        report = harness.report()
        assert (report.health, report.breached) == (health, bool(drift))
        assert [one.breached for one in report.breakdown.limits] == [bool(drift)]


@pytest.mark.parametrize("earlier_outage", [0, 60])
def test_a_feed_that_stops_is_not_read_as_good_news(earlier_outage):
    harness = OutcomeHarness(outcomes={"default": "no"})
    traffic(harness, 1, 50)
    traffic(harness, earlier_outage, 5, lambda *_: False)
    traffic(harness, 7, 50)
    assert harness.report().health == "ok"
    traffic(harness, 12, 50, lambda *_: False)
    assert harness.report().health == "incomplete"


def test_early_outcomes_that_had_to_be_dropped_are_reported(monkeypatch):
    monkeypatch.setattr(join, "_FEWEST_EARLY", 10)
    harness = OutcomeHarness(outcomes={"default": "no", "keep": "10/minute"})
    items = harness.items(50)
    harness.now += 120
    harness.tell(harness.truth_of(items))
    harness.seal(items)
    assert "Send them again" in harness.report().health_reason


def test_what_is_stored_follows_keep_and_not_the_traffic(monkeypatch):
    monkeypatch.setattr(join, "_FEWEST_EARLY", 10)

    def stored_bytes(count):
        harness = OutcomeHarness(outcomes={"keep": "100/minute"}, pool={"uniform": 50})
        traffic(harness, 6, count)
        return sum(len(k) + len(v) for table in harness.commit().values() for k, v in table.items())

    assert stored_bytes(3000) < 1.1 * stored_bytes(300)


def test_rows_expire_and_their_figures_stay():
    harness = OutcomeHarness(label_retention="1h")
    traffic(harness, 2, 50)
    error = harness.mature().error.value
    harness.now += 2 * NIGHT
    harness.mature()
    tables = StateTable.COHORTS, StateTable.COHORT_ROWS, StateTable.OUTCOME_ITEMS
    assert not any(harness.commit()[table] for table in tables)
    assert [one.outcome_error for one in harness.history()] == [error]


def test_an_erased_item_leaves_no_key():
    harness = OutcomeHarness(**AUDIT)
    gone, *others = traffic(harness, 1, 5)
    harness.mature()
    harness.monitor.erase(gone.id, harness.now)
    assert harness.mature().error.value == pytest.approx(error_of(harness, others))
    assert gone.key()[:20] not in repr(dict(harness.commit()))


def test_a_feed_that_comes_in_batches_is_not_taken_to_have_stopped():
    harness = OutcomeHarness(outcomes={"default": "no"})
    for _ in range(3):
        traffic(harness, 1, 50)
        traffic(harness, 30, 5, lambda *_: False)
    assert harness.report().health == "ok"


def test_a_setting_that_was_forgotten_restates_what_has_matured():
    harness = OutcomeHarness()
    items = traffic(harness, 2, 200, lambda _, label: label)
    harness.mature()
    harness.restart(outcomes={"matures_after": "5m", "default": "no"})
    assert dict(harness.mature().error) == exactly(error_of(harness, items))


def test_a_longer_time_to_mature_keeps_what_was_remembered():
    harness = OutcomeHarness(label_retention="10m")
    items = traffic(harness, 1, 200)
    harness.restart(outcomes={"matures_after": "1h"})
    for _ in range(11):
        harness.mature()
        harness.commit()
    assert dict(harness.report().outcomes.error) == exactly(error_of(harness, items))


def test_rows_that_expired_during_a_stop_do_not_take_their_figures_with_them():
    harness = OutcomeHarness(outcomes={"default": "no"}, label_retention="10m")
    for _ in range(14):
        harness.seal([PredictionRecord("a", harness.now, 1, 0.1)])
    harness.commit()
    harness.now += 180
    harness.restart()
    harness.tell({"a": 0}, at=harness.now - 1000)
    harness.seal([])
    assert [one.outcome_error for one in harness.history(step=60)][:4] == [1] * 4


def test_an_outcome_with_a_predictions_timestamp_labels_no_other():
    harness = OutcomeHarness(outcomes={"default": "no"})
    times = [harness.now + after for after in (0, 65, 100)]
    harness.now += 60
    harness.seal([PredictionRecord("a", time, 0, 0.1) for time in times])
    harness.tell({"a": 1}, at=times[-1])
    assert dict(harness.mature().error) == exactly(1 / 3)
