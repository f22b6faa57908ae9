"""The comparison of two versions, through a monitor that is stored and resumed."""

from itertools import chain

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leadline.config import ModelConfig
from leadline.monitor.compare import comparison, sampling
from leadline.monitor.compare.sampling import ComparisonSampler
from leadline.monitor.state.tables import StateTable
from leadline.records import PredictionRecord
from tests.support.streams import MonitorHarness

TABLES = StateTable.UNPAIRED, StateTable.PAIRS, StateTable.COMPARED


class Versions(MonitorHarness):
    """Version 1 errs on a tenth of the items, and version 2 fixes some and breaks others."""

    def __init__(self, seed=0, compare=(), **more):
        self.compare = {"champion": "1", "challenger": "2", "budget": "20/round", **dict(compare)}
        super().__init__(seed, compare=self.compare, **more)
        self.rng = np.random.default_rng([seed, 2])
        self.sampler = ComparisonSampler(self.monitor.config, self.monitor.config.compare)
        self.disagree = set()

    def predictions(self, count, fixed=0.03, broken=0.03, shop="a"):
        old, new = [], []
        for luck, truth in zip(
            self.rng.random(count), self.rng.integers(2, size=count), strict=True
        ):
            name, truth = f"item-{len(self.stream.truth)}", int(truth)
            self.stream.truth[name] = truth
            wrong = luck < 0.1, fixed <= luck < 0.1 + broken
            for own, version, is_wrong in zip((old, new), "12", wrong, strict=True):
                facts = self.now, truth ^ bool(is_wrong), 0.1, (), version, {"shop": shop}, name
                own.append(PredictionRecord(name, *facts))
            if wrong[0] != wrong[1]:
                self.disagree.add(name)
        return old, new

    def send(self, records, answer=True):
        self.sampler.start_batch(self.now)
        self.monitor.compare(self.sampler.sample(records), self.now)
        requests = self.seal([one for one in records if one.version != self.sampler.shadow])
        for request in requests if answer else ():
            self.answer(request)
        return requests

    def run(self, rounds, count=400, answer=True, **rates):
        both = (list(chain(*self.predictions(count, **rates))) for _ in range(rounds))
        return [request for records in both for request in self.send(records, answer)]

    def serve(self, rounds, share=0.5, **rates):
        for _ in range(rounds):
            old, new = self.predictions(200, **rates)
            self.send(new[: int(200 * share)] + old[int(200 * share) :])

    @property
    def found(self):
        return self.monitor.report(self.now, "health").comparison


@pytest.fixture
def small_sample(monkeypatch):
    monkeypatch.setattr(sampling, "_FEWEST_PAIRS", 400)
    monkeypatch.setattr(sampling, "_PAIRS_A_LABEL", 1)


@pytest.mark.parametrize(
    ("fixed", "broken", "verdict"), [(0.06, 0.02, "better"), (0.02, 0.06, "worse")]
)
def test_only_disagreements_are_labelled_and_only_until_the_verdict(fixed, broken, verdict):
    versions = Versions()

    requests = versions.run(15, fixed=fixed, broken=broken)

    found = versions.found
    assert (found.verdict, found.is_open) == (verdict, False)
    assert found.lower < broken - fixed < found.upper
    assert {one.item_id for one in requests} <= versions.disagree
    assert 0 < len(requests) <= 100
    assert versions.run(3, fixed=broken, broken=fixed) == []
    assert not any(versions.commit()[table] for table in TABLES[:2])


def test_mistakes_that_come_back_later_give_no_verdict_meanwhile():
    versions = Versions()
    requests = versions.run(10, answer=False)
    wrong = {task.record.id: task.record.predicted for task in versions.tasks()}
    slow = [one for one in requests if wrong[one.item_id] != versions.stream.truth[one.item_id]]

    for request in set(requests) - set(slow):
        versions.answer(request)
    assert versions.found.labels > 70
    assert versions.found.verdict is None

    for request in slow:
        versions.answer(request)
    assert versions.found.verdict is None


def test_requests_that_are_never_answered_hold_up_no_verdict():
    versions = Versions()
    for _ in range(15):
        for request in versions.run(1, answer=False, fixed=0.01, broken=0.07):
            if versions.rng.random() > 0.1:
                versions.answer(request)

    assert versions.found.verdict == "worse"


def test_corrections_take_a_verdict_back_and_the_comparison_goes_on():
    versions = Versions()
    requests = versions.run(5, fixed=0, broken=0.1)
    assert versions.found.verdict == "worse"

    versions.now += 1
    for request in requests[::2]:
        versions.answer(request, "false")

    assert (versions.found.verdict, versions.found.decided_at) == (None, None)
    assert versions.run(1)


def test_versions_that_always_agree_are_equivalent_within_a_margin_for_no_label():
    strict, lenient = Versions(), Versions(compare={"margin": 0.01})

    assert strict.run(4, fixed=0, broken=0) == lenient.run(4, fixed=0, broken=0) == []

    assert (lenient.found.verdict, lenient.found.difference) == ("equivalent", 0)
    assert strict.found.verdict is None
    assert "compare.margin" in strict.found.reason


def test_equally_good_versions_do_not_spend_for_ever(monkeypatch):
    monkeypatch.setattr(comparison, "MOST_PAIRS", 50)
    versions = Versions()

    assert len(versions.run(6)) == 50
    assert (versions.found.verdict, versions.found.is_open) == (None, False)


def test_costs_decide_the_verdict_where_they_are_set():
    costs = {"yes": {"no": 5}, "no": {"yes": 1}}
    plain, costed = Versions(), Versions(costs=costs)
    for versions in (plain, costed):
        for _ in range(40):
            # The challenger says yes to everything that the champion refused.
            old, _ = versions.predictions(40, 0, 0)
            old = [one.replace(predicted=0) for one in old]
            versions.stream.truth |= {one.id: int(versions.rng.random() < 0.33) for one in old}
            versions.send(old + [one.replace(version="2", predicted=1) for one in old])

    assert (plain.found.verdict, costed.found.verdict) == ("worse", "better")
    assert costed.found.cost_difference.upper < 0 < costed.found.difference


def test_wins_and_losses_are_shown_by_class_and_segment():
    versions = Versions(segments=["shop"])
    for _ in range(3):
        a, b = versions.predictions(200, 0.08, 0, "a"), versions.predictions(200, 0, 0.08, "b")
        versions.send([*a[0], *a[1], *b[0], *b[1]])

    found = versions.found
    shops = found.segments["shop"]
    assert (shops["a"].losses, shops["b"].wins) == (0, 0)
    assert shops["a"].wins + shops["b"].losses == found.labels == 60
    assert sum(one.wins for one in found.classes.values()) == shops["a"].wins


@pytest.mark.parametrize("first", [0, 1])
def test_the_two_may_arrive_and_be_dated_minutes_apart(small_sample, first):
    versions = Versions(compare={"budget": "1000/hour"}, window="1h")
    late = []
    for _ in range(12):
        both = versions.predictions(300, fixed=0.01, broken=0.07)
        late.append(both[1 - first])
        due = late.pop(0) if len(late) > 4 else []
        versions.send(both[first] + [one.replace(timestamp=versions.now) for one in due])
        versions.restart()

    assert versions.found.verdict == "worse"
    assert versions.found.disagreement == pytest.approx(0.08, abs=0.035)


def test_an_id_that_repeats_pairs_with_the_prediction_of_the_same_inputs():
    versions = Versions()

    def predict(version, turn, time):
        return PredictionRecord("same", versions.now + time, turn % 2, 0.1, (), version, [turn])

    versions.send(
        [predict("1", n, n) for n in range(8)] + [predict("2", n, n + 1) for n in range(8)]
    )

    assert versions.found.disagreement == 0


def test_a_quiet_time_counts_for_no_more_than_its_traffic(small_sample, monkeypatch):
    """The challenger wins in the many quiet rounds, and loses as much in the few busy ones."""
    monkeypatch.setattr(comparison, "verdict", lambda *_: None)
    versions = Versions(compare={"budget": "4/round"}, window="6m")
    for _ in range(30):
        versions.run(1, 1000, fixed=0, broken=0.1)
        versions.run(5, 200, fixed=0.1, broken=0)

    tallies = versions.found.classes.values()
    wins, losses = sum(one.wins for one in tallies), sum(one.losses for one in tallies)
    assert wins + losses > 500
    assert wins / (wins + losses) == pytest.approx(0.5, abs=0.06)


def test_memory_follows_the_budget_when_the_challenger_sends_nothing(small_sample):
    versions = Versions(compare={"budget": "60/hour"})
    for _ in range(10):
        versions.send(versions.predictions(2000)[0])

    assert len(versions.commit()[StateTable.UNPAIRED]) <= 800
    assert "No prediction with the version '2' has arrived" in versions.found.reason


def test_a_canary_splits_the_budget_and_stays_in_the_models_figures():
    versions = Versions(compare={"mode": "canary"})

    versions.serve(60, share=0.1, fixed=0, broken=0.2)

    asked = [task.record.version for task in versions.tasks()]
    assert asked.count("1") == asked.count("2") > 0
    assert versions.found.verdict == "worse"
    assert versions.found.lower < 0.2 < versions.found.upper
    assert versions.report().predictions_total == 60 * 200


def test_a_canary_taken_for_a_shadow_is_named_as_the_cause():
    versions = Versions()

    versions.serve(2)

    assert "set compare.mode to canary" in versions.found.reason


def test_the_audits_labels_are_not_paid_for_twice():
    versions = Versions(audit={"budget": "400/round"})

    requests = versions.run(3, fixed=0.01, broken=0.07)

    assert {one.purpose for one in requests} == {"audit"}
    assert versions.found.labels > 20


def test_other_versions_start_afresh_and_leave_nothing_behind():
    versions = Versions()
    versions.run(5, fixed=0, broken=0.1)

    versions.restart(compare=versions.compare | {"challenger": "3"})

    assert (versions.found.verdict, versions.found.labels) == (None, 0)
    assert not any(versions.commit()[table] for table in TABLES)


def test_an_erased_item_leaves_no_trace():
    versions = Versions(compare={"budget": "2/round"})
    old, new = versions.predictions(200)
    versions.send(old + new[:150])
    assert all(versions.commit()[table] for table in TABLES)

    for one in old:
        versions.monitor.erase(one.id, versions.now)

    assert versions.found.labels == 0
    assert b"item-" not in b"".join(
        v for table in TABLES for v in versions.commit()[table].values()
    )


@settings(max_examples=15, deadline=None)
@given(st.sampled_from(["shadow", "canary"]), st.lists(st.booleans(), min_size=2, max_size=6))
def test_a_restart_changes_no_figure_and_the_budget_holds(mode, answers):
    versions = Versions(compare={"budget": "7/round", "mode": mode})
    for answer in answers:
        assert len(versions.run(1, 300, answer)) <= 7
        before = versions.found
        versions.restart()
        assert versions.found == before
    assert versions.requests


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"challenger": 1}, "different versions"),
        ({"challenger": 1.10}, "in quotes"),
        ({"mode": "canary", "budget": "1/round"}, "at least 2"),
    ],
)
def test_a_comparison_that_cannot_work_is_refused(change, cause):
    compare = {"champion": "1", "challenger": "2", "budget": "9/day"} | change

    with pytest.raises(ValueError, match=cause):
        ModelConfig(classes=["a", "b"], compare=compare)


def test_no_more_are_requested_while_the_open_ones_will_probably_decide(monkeypatch):
    def requests_to_a_verdict(seed, delay=4):
        versions, sent = Versions(seed, compare={"budget": "5/round"}), []
        while versions.found.verdict is None:
            sent.append(versions.run(1, 100, answer=False, fixed=0.04, broken=0.1))
            for request in sent[-1 - delay] if len(sent) > delay else ():
                versions.answer(request)
        return sum(map(len, sent))

    pausing = sum(map(requests_to_a_verdict, range(8)))
    monkeypatch.setattr(comparison.Comparison, "awaits_labels", lambda *_: False)

    assert pausing < 0.95 * sum(map(requests_to_a_verdict, range(8)))
