"""Labels that the audit did not ask for still bound every figure."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from leadline.records import LabelEvent
from leadline.stats.estimators.evidence import Estimate
from leadline.web.estimate_tables import estimate_tables
from tests.support.streams import MonitorHarness


def rare_positives(harness, count, positives):
    """Every eighth predicted positive is wrong, and nothing else."""
    items = [one.replace(predicted=0, model_error_prob=0.002) for one in harness.items(count)]
    items[:positives] = [
        one.replace(predicted=1, model_error_prob=0.2) for one in items[:positives]
    ]
    for position, one in enumerate(items):
        harness.stream.truth[one.id] = int(position < positives and position % 8 > 0)
    return items


@pytest.mark.parametrize("classes", [["no", "yes"], ["no", "yes", "maybe"]])
@pytest.mark.parametrize("uniform", [100, 2000])
def test_precision_is_exact_once_every_predicted_positive_is_verified(classes, uniform):
    verify = {"budget": "30/round", "target": "yes", "strategy": "top-score"}
    harness = MonitorHarness(
        classes=classes, audit={"budget": "2/round"}, verify=verify, pool={"uniform": uniform}
    )
    for _ in range(5):
        for request in harness.seal(rare_positives(harness, 1500, 16)):
            harness.answer(request)

    precision = harness.report().breakdown.classes["yes"].precision
    assert [precision.lower, precision.value, precision.upper] == pytest.approx([7 / 8] * 3)


def test_a_class_that_overflows_the_pool_is_not_called_exact():
    harness = MonitorHarness(
        audit={"budget": "10/round"},
        verify={"budget": "100/round"},
        pool={"uniform": 50, "top": 10},
    )
    for request in harness.seal(rare_positives(harness, 1000, 200)):
        harness.answer(request)

    precision = harness.report().breakdown.classes["yes"].precision
    assert precision.upper - precision.lower > 0.05


@pytest.mark.parametrize("budget", ["3/round", "500/round"])
def test_a_window_that_is_labelled_in_full_has_one_value_everywhere(budget):
    harness = MonitorHarness(
        audit={"budget": budget},
        verify={"budget": "5/round"},
        segments=["shop"],
        costs={"no": {"yes": 1}, "yes": {"no": 1}},
    )
    for _ in range(4):
        items = harness.items(60, version="1")
        for request in harness.seal(items):
            harness.answer(request)
        for one in items:
            harness.receive(LabelEvent(harness.stream.truth[one.id], harness.now, id=one.id))

    report, truth = harness.report(), np.mean(list(harness.stream.wrong.values()))
    assert report.error == report.lower == report.upper == report.audit == pytest.approx(truth)
    assert report.breakdown.expected_cost.value == pytest.approx(truth)
    assert report.breakdown.versions["1"].error.value == pytest.approx(truth)
    intervals = [one for one in report.estimates if one.interval]
    assert len(intervals) == 29
    assert all(one.upper - one.lower < 1e-9 for one in intervals)


def test_cut_intervals_keep_their_coverage():
    covered = []
    for seed in range(60):
        verify = {"budget": "40/round", "target": "errors"}
        harness = MonitorHarness(seed, audit={"budget": "15/round"}, verify=verify)
        for _ in range(3):
            harness.round(100)
        report, wrong = harness.report(), harness.stream.wrong
        known = sum(bool(task.wrong) for task in harness.tasks())
        assert report.lower >= known / 300
        covered.append(report.lower <= np.mean(list(wrong.values())) <= report.upper)
    assert np.mean(covered) >= 0.93


@given(*[st.lists(st.floats(0, 1), min_size=size, max_size=size).map(sorted) for size in (3, 2)])
def test_cutting_stays_within_the_bounds_and_loses_no_possible_value(numbers, bounds):
    (lower, value, upper), (least, most) = numbers, bounds
    cut = Estimate(value, lower, upper).within(least, most)
    assert least <= cut.lower <= cut.value <= cut.upper <= most
    assert cut.lower <= max(lower, least)
    assert cut.upper >= min(upper, most)
    if min(value - lower, upper - value, most - least) > 1e-9:
        assert cut.lower < cut.upper


def test_an_interval_that_says_nothing_reads_too_few_labels():
    harness = MonitorHarness(audit={"budget": "2/round"})
    harness.round()
    report = harness.report()

    tables = estimate_tables(report.estimates)
    cells = [cell.value for table in tables for row in table.rows.values() for cell in row.values()]
    assert "too few labels" in cells
    assert report.health == "uncertain"
