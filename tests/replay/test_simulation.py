import gc
from typing import get_args
from weakref import WeakSet

import numpy as np
import pytest

from leadline.config import ModelConfig
from leadline.connectors.logs import Example, Log
from leadline.monitor.report.builder import Detail
from leadline.records import PredictionRecord
from leadline.replay.runs import Entry, Run, summarise
from leadline.replay.simulation import START, Simulation, in_rounds
from leadline.replay.vendors import SimulatedVendor
from tests.support.commands import mail_log, saved


def config_with(audit="lse", verify="gp-ucb", budgets=(10, 3), **settings):
    return ModelConfig.model_validate(
        {
            "classes": ["ham", "spam"],
            "round": "1m",
            "window": "3m",
            "error_limit": 0.1,
            "audit": {"strategy": audit, "budget": {"amount": budgets[0]}},
            "verify": {"strategy": verify, "budget": {"amount": budgets[1]}, "warm_up": 5},
        }
        | settings
    )


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    path = saved(mail_log(3000), tmp_path_factory.mktemp("log") / "mail.csv")
    return list(Log(path).examples(config_with()))


def replayed(examples, config, round_rows=100, **options):
    simulation = Simulation(config, **options)
    return [simulation.step(traffic) for traffic in in_rounds(examples, round_rows)]


@pytest.mark.parametrize(
    ("audit", "verify"),
    [
        ("lse", "gp-ucb"),
        ("straddle", "ucb"),
        ("active-testing", "greedy"),
        ("random", "rtg"),
        ("lse", "ustg"),
        ("lse", "top-score"),
    ],
)
def test_only_requested_labels_can_change_what_is_reported(examples, audit, verify):
    def with_flipped(chosen):
        flipped = [one.replace(label=one.label ^ chosen(one.record.id)) for one in examples[:600]]
        rounds = replayed(flipped, config_with(audit, verify))
        return [(end.report, end.requests) for end in rounds], rounds[-1].true_error

    reported, truth = with_flipped(lambda _: False)
    requested = {request.item_id for _, requests in reported for request in requests}
    unasked_flipped, other_truth = with_flipped(lambda one: one not in requested)
    asked_flipped, _ = with_flipped(lambda one: one in requested)

    assert unasked_flipped == reported
    assert other_truth > truth + 0.4
    assert asked_flipped != reported


def test_the_truth_covers_the_window_and_every_row_even_where_the_pool_is_small(examples):
    rounds = replayed(examples[:550], config_with(pool={"uniform": 20, "top": 5}))

    wrong = [example.wrong for example in examples]
    windows = [(0, 100), (0, 200), (0, 300), (100, 400), (200, 500), (300, 550)]
    assert [end.true_error for end in rounds] == pytest.approx(
        [np.mean(wrong[start:end]) for start, end in windows]
    )


def test_a_budget_too_small_for_a_label_in_every_window_still_buys_its_labels(examples):
    rounds = replayed(examples[:800], config_with(budgets=(0.2, 0.1)), round_rows=20)

    assert sum(end.audit_labels for end in rounds) == pytest.approx(8, abs=1)
    assert sum(end.verify_labels for end in rounds) == pytest.approx(4, abs=1)


def test_a_slow_vendors_labels_count_in_the_round_in_which_they_arrive(examples):
    vendor = SimulatedVendor(delay=lambda *_: 90.0)

    rounds = replayed(examples[:400], config_with(), vendor=vendor)

    assert [end.verify_labels for end in rounds] == [0, 0, 3, 3]


@pytest.mark.parametrize(
    ("budgets", "round_rows", "count", "most"), [((2, 1), 500, 30, 2000), ((20, 5), 40, 240, 3500)]
)
def test_what_is_held_follows_the_pool_and_the_window_and_not_the_log(
    budgets, round_rows, count, most
):
    class Payload:
        """Lives as long as its prediction is held."""

    held = WeakSet()

    def endless():
        for number in range(10**9):
            held.add(payload := Payload())
            fields = {"features": {"x": number % 7}, "payload": payload}
            yield Example(PredictionRecord(str(number), 0, 0, 0.1, **fields), 0)

    config = config_with(budgets=budgets, pool={"uniform": 20, "top": 5, "backlog": 10})
    simulation, rounds = Simulation(config), in_rounds(endless(), round_rows)
    for _ in range(count):
        simulation.advance(next(rounds))

    gc.collect()
    # Three pools, the backlog, the encoder's sample of 1,000, and up to 2,000 labelled items.
    assert 0 < len(held) < most


def test_a_summary_judges_full_windows_only():
    def entry(number, error, breached):
        estimates = error, error - 0.05, error + 0.05, error, 0.1
        return Entry(number, 0.2, *estimates, breached, 10, 4, 1, 0, {})

    entries = [entry(1, 0.9, False), entry(2, 0.9, False), entry(3, 0.2, True), entry(4, 0.3, True)]

    summary = summarise([Run(config_with(), 0, entries, None)])

    assert summary.miss == pytest.approx(0.1 / 2**0.5)
    assert (summary.coverage, summary.half_width) == pytest.approx((0.5, 0.05))
    assert (summary.first_alarm, summary.audit_labels, summary.verification_yield) == (3, 40, 0.25)


def test_a_report_of_any_detail_has_the_same_estimates_and_alarm(examples):
    wrong = [one.replace(label=1 - one.label) for one in examples[1500:]]
    brief, *fuller = (
        [Entry.of(end, {}) for end in replayed(examples[:1500] + wrong, config_with(), detail=one)]
        for one in get_args(Detail)
    )

    assert {one.breached for one in brief} >= {False, True}
    assert fuller == [brief, brief]


def test_simulations_on_different_clocks_can_share_their_traffic(examples):
    early, late = (Simulation(config_with(), start=start) for start in (START, START + 86_400))
    for traffic in in_rounds(examples[:500], 100):
        reports = [one.step(traffic).report for one in (early, late)]

    assert [one.window_predictions for one in reports] == [300, 300]
