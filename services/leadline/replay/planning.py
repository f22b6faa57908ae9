"""How many labels a day an interval needs, and how soon they would show a rise in the error.

Both answers come from running the monitor on the log, so they hold for this model and its data.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import count
from statistics import fmean, median
from typing import NamedTuple

import numpy as np

from leadline.config import AuditConfig, Budget, ModelConfig
from leadline.connectors.logs import Example
from leadline.errors import InputError
from leadline.replay.runs import run_all, summarise
from leadline.replay.simulation import Simulation, Traffic, in_rounds

MOST_ROWS = 60_000
"""The most rows used. A longer log is subsampled: more would be slower and change little."""

_FEWEST_ROWS = 200
_WINDOW_ROUNDS = 10
_MOST_WINDOW_ROWS = 20_000
_PILOT_LABELS = (20, 100, 500, 2500)
_PILOT_WINDOWS = 12
_RISE_RUNS = 11
_RISE_ROUNDS = 80


class Widths(NamedTuple):
    """The 95% interval's half-width as a function of a day's labels.

    The half-width over ``sqrt(1 / labels - 1 / predictions)`` changes only slowly with the
    labels, so it is measured at a few budgets and interpolated.
    """

    predictions: int
    labels: Sequence[int]
    spreads: Sequence[float]

    def at(self, labels: int) -> float:
        spread = float(np.interp(math.log(labels), np.log(self.labels), self.spreads))
        return spread * math.sqrt(max(1 / labels - 1 / self.predictions, 0))

    def scaled(self, factor: float) -> "Widths":
        return self._replace(spreads=[factor * spread for spread in self.spreads])

    def labels_for(self, half_width: float) -> int:
        budgets = range(min(self.labels[0], self.predictions), self.predictions + 1)
        return budgets[bisect_left(budgets, True, key=lambda one: self.at(one) <= half_width)]


def measure_widths(
    examples: Sequence[Example], config: ModelConfig, daily_predictions: int, seed: int
) -> Widths:
    """Measure them on flat traffic with instant labels."""
    if min(len(examples), daily_predictions) < _FEWEST_ROWS:
        raise InputError(f"a plan needs {_FEWEST_ROWS} rows or more, in the log and in a day")
    window_rows = min(daily_predictions, len(examples), _MOST_WINDOW_ROWS)
    round_rows = window_rows // _WINDOW_ROUNDS
    # Keep pilots small unless the window is a whole day: labelling much of a window narrows the
    # interval in a way that would not carry over to a larger day.
    most = window_rows // (2 if window_rows == daily_predictions else 8)
    pilots = [*(labels for labels in _PILOT_LABELS if labels < 0.7 * most), most]
    configs = [_audit_only_config(config, labels / _WINDOW_ROUNDS) for labels in pilots]
    repeats = math.ceil(_PILOT_WINDOWS * window_rows / len(examples) / 2)

    spreads = []
    rounds = in_rounds(examples[: len(examples) // round_rows * round_rows], round_rows)
    results = run_all(rounds, configs, range(seed, seed + repeats))
    for labels, runs in zip(pilots, results, strict=True):
        half_width = summarise(runs).half_width
        if half_width is None:
            raise InputError("this audit strategy has no interval to plan for")
        spreads.append(half_width / math.sqrt(1 / labels - 1 / window_rows))
    return Widths(daily_predictions, pilots, spreads)


def labels_to_alarm(
    examples: Sequence[Example], config: ModelConfig, rise: float, seed: int
) -> int | None:
    """The median labels from a rise until the alarm, with the limit at the log's own error.

    The new mistakes fall at random, so no feature, score or proxy gives them away.
    None if most runs end with no alarm.
    """
    error = fmean(example.wrong for example in examples)
    limit = max(error, 1 / len(examples))
    if limit + rise >= 1:
        raise InputError(f"an error of {error:.1%} cannot rise by {100 * rise:g} points")
    # A rough estimate of the answer sets the round size, which affects only the resolution.
    guess = 2 * math.log(config.alarm_labels) * (limit + rise / 2) * (1 - limit) / rise**2
    labels = min(max(round(guess / 25), 2), 500)
    alarm_config = _audit_only_config(config, labels).model_copy(update={"error_limit": limit})

    def run(seed: int) -> float:
        simulation = Simulation(alarm_config, seed)
        rounds = _rounds_with_added_errors(
            examples, rise / (1 - error), 8 * labels, len(config.classes), seed
        )
        for number, traffic in zip(range(1, _RISE_ROUNDS + 1), rounds, strict=False):
            if simulation.step(traffic).report.breached:
                return number * labels
        return math.inf

    needed = median(map(run, range(seed, seed + _RISE_RUNS)))
    return round(needed) if math.isfinite(needed) else None


def _rounds_with_added_errors(
    examples: Sequence[Example], chance: float, size: int, class_count: int, seed: int
) -> Iterator[Traffic]:
    """Yield endless rounds from the log, making right predictions wrong at the rate ``chance``."""
    rng = np.random.default_rng([seed, 1])
    ids = map(str, count())
    while True:
        drawn = []
        indexes = rng.integers(len(examples), size=size)
        for index, uniform in zip(indexes, rng.random(size).tolist(), strict=True):
            one = examples[index]
            label = (one.label + (uniform < chance and not one.wrong)) % class_count
            drawn.append(Example(one.record.replace(id=next(ids)), label, one.proxy))
        yield Traffic(drawn)


def _audit_only_config(config: ModelConfig, labels_a_round: float) -> ModelConfig:
    """A proxy's budget is read as its answers for each label."""
    budget = Budget(amount=labels_a_round)
    audit = (config.audit or AuditConfig(budget=budget)).model_copy(update={"budget": budget})
    window = _WINDOW_ROUNDS * config.round
    changes: dict[str, object] = {"audit": audit, "verify": None, "window": window}
    if config.proxy:
        answers = Budget(amount=labels_a_round * config.proxy.budget.amount)
        changes["proxy"] = config.proxy.model_copy(update={"budget": answers})
    return config.model_copy(update=changes)
