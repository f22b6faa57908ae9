"""Verification in a stream, through the product's own monitor: targets found on every log."""

from collections import defaultdict
from itertools import cycle
from typing import NamedTuple

import numpy as np

from benchmarks.common import (
    log_path,
    mean_and_error,
    new_figure,
    parse_arguments,
    print_table,
    read_log,
    save_figure,
)
from leadline.config import ModelConfig
from leadline.monitor.report.schema.values import Interval
from leadline.replay.simulation import Simulation, in_rounds

ROUND_ROWS, WINDOW_ROUNDS, LABELS, AUDIT_LABELS = 500, 10, 5, 25
VALUE = "made_up_amount"
NEW_PATTERN = "covertype_new_pattern"
BINARY_LOGS = (
    *(NEW_PATTERN, "bank", "w7a", "mammography", "weather"),
    *("elec2", "census_shift", "census", "adult", "codrna"),
)
AUDITED_LOGS = (NEW_PATTERN, "bank", "weather")
POOLS = ((250, 50), (100, 50), (50, 50))
"""The rows kept of each round's 500: at random, and by their score."""


class Run(NamedTuple):
    verified: list[float]
    """The targets verified so far, or their value, at the end of each round."""
    labelled: int
    """The positives that either budget had labelled in the end."""
    baselines: list[Interval]
    """For each window, what the report said that a sorted queue would have found."""


class Finds(list):
    """A run for each seed."""

    @property
    def totals(self):
        return [run.verified[-1] for run in self]

    def __str__(self):
        return mean_and_error(self.totals, 0)

    def over(self, other):
        return f"{np.mean(self.totals) / np.mean(other.totals):.2f}"


class Stream:
    def __init__(self, data, name, repeats):
        self.name = name
        self._repeats = repeats
        self._classes, self.examples = read_log(log_path(data, name))
        self.rounds = list(in_rounds(self.examples, ROUND_ROWS))

    def finds(self, strategy, target=None, repeats=None, value=None, **settings):
        verify = {"strategy": strategy, "budget": f"{LABELS}/round", "value": value}
        verify["target"] = target or self._classes[-1]
        config = ModelConfig(
            classes=self._classes, window=f"{WINDOW_ROUNDS}m", verify=verify, **settings
        )
        # Without amounts, a seed only breaks the other strategies' ties.
        repeats = repeats or (self._repeats if value or strategy == "gp-ucb" else 1)
        return Finds(self._run(config, seed) for seed in range(repeats))

    def both(self, target=None, **settings):
        return [self.finds(strategy, target, **settings) for strategy in ("top-score", "gp-ucb")]

    def _with_amounts(self, seed):
        """Made-up amounts, which say nothing of the label: log-normal with a median of 55."""
        amounts = np.random.default_rng([seed, 2]).lognormal(4, 1.5, len(self.examples)).tolist()
        for one, amount in zip(self.examples, amounts, strict=True):
            features = {**one.record.features, VALUE: amount}
            yield one.replace(record=one.record.replace(features=features))

    def _run(self, config, seed):
        simulation, by_value = Simulation(config, seed), config.verify.value
        counters, verified, baselines, asked = simulation.monitor.counters, [], [], set()
        for traffic in in_rounds(self._with_amounts(seed), ROUND_ROWS) if by_value else self.rounds:
            requests, _ = simulation.advance(traffic)
            asked.update(request.item_id for request in requests)
            verified.append(counters.verified_value if by_value else counters.verified_positives)
            if len(verified) % WINDOW_ROUNDS == 0:
                own = simulation.monitor.report(simulation.now).verification
                found = Interval(**{bound: share * own.labels for bound, share in own.sorted_yield})
                baselines.append(own.sorted_value if by_value else found)
        labelled = sum(one.label == 1 for one in self.examples if one.record.id in asked)
        return Run(verified, labelled, baselines)


def baseline_check(top, ours):
    """The live baseline in ``ours``, against the windows of a real run of the sorted queue."""
    said, true = [], []
    for real, run in zip(cycle(top), ours):
        said += run.baselines
        true += np.diff([0, *real.verified[WINDOW_ROUNDS - 1 :: WINDOW_ROUNDS]]).tolist()
    value, lower, upper = np.array([[one.value, one.lower, one.upper] for one in said]).T
    covered = (lower - 1e-6 <= true) & (true <= upper + 1e-6)
    width = (upper - lower).sum() / sum(true)
    return f"{value.sum() / sum(true):.2f}, {covered.mean():.0%}, {width:.2f}"


def audited_row(stream, top):
    finds = stream.finds("gp-ucb", repeats=1, audit={"budget": f"{AUDIT_LABELS}/round"})
    positives = sum(example.label for example in stream.examples)
    return [f"`{stream.name}`", positives, finds, finds[0].labelled, baseline_check(top, finds)]


def measure(stream, tables, curves):
    """Adds this log's row to each table."""
    name, labels = f"`{stream.name}`", LABELS * len(stream.rounds)
    tables["errors"].append([name, *stream.both("errors", repeats=1)])
    if stream.name not in BINARY_LOGS:
        return

    top, ours = stream.both()
    ucb, greedy = stream.finds("ucb"), stream.finds("greedy")
    best = max(top, ucb, greedy, key=lambda finds: finds.totals)
    tables["class"].append([name, labels, top, ucb, greedy, ours, ours.over(best)])

    sorted_value, value = stream.both(value=VALUE)
    tables["value"].append([name, sorted_value, value, value.over(sorted_value)])
    checks = baseline_check(top, ours), baseline_check(sorted_value, value)
    tables["baseline"].append([name, *checks])
    if stream.name in AUDITED_LOGS:
        tables["audit"].append(audited_row(stream, top))

    if stream.name == NEW_PATTERN:
        curves["Strategies"] = {"gp-ucb": ours, "top-score": top, "ucb": ucb, "greedy": greedy}
        curves["gp-ucb, by the rows kept of each 500"] = thinned = {"all": ours}
        for uniform, kept in POOLS:
            finds = stream.finds("gp-ucb", repeats=1, pool={"uniform": uniform, "top": kept})
            tables["pool"].append([uniform, kept, finds])
            thinned[f"{uniform} uniform + {kept} top"] = finds


def plot(curves, images):
    figure, axes = new_figure(len(curves), sharey=True)
    for axis, (title, lines) in zip(axes, curves.items(), strict=True):
        for label, finds in lines.items():
            verified = np.mean([run.verified for run in finds], axis=0)
            axis.plot(LABELS * np.arange(1, len(verified) + 1), verified, label=label)
        axis.set(title=title, xlabel="labels")
        axis.legend()
    axes[0].set_ylabel("positives verified")
    save_figure(figure, images, "verification-new-pattern")


def main():
    args = parse_arguments(__doc__, repeats=1)
    tables, curves = defaultdict(list), {}
    for name in (*BINARY_LOGS, "letter"):
        measure(Stream(args.data, name, args.repeats), tables, curves)
    pair = ["`top-score`", "`gp-ucb`"]
    header = ["Log", "Labels", pair[0], "`ucb`", "`greedy`", pair[1], "Of the best"]
    print_table(f"Positives found, over {args.repeats} seeds", header, tables["class"])
    print_table("Mistakes found", ["Log", *pair], tables["errors"])
    print_table("Value confirmed", ["Log", "Score × amount", pair[1], "Ratio"], tables["value"])
    title = "The live baseline: its total over the true one, its coverage and its relative width"
    print_table(title, ["Log", "Yield", "Value"], tables["baseline"])
    header = ["Log", "Positives", "Verified", "With the audit's", "Baseline"]
    print_table(f"Beside {AUDIT_LABELS} audit labels a round", header, tables["audit"])
    print_table(f"A thinned pool on {NEW_PATTERN}", ["Uniform", "Top", pair[1]], tables["pool"])
    plot(curves, args.images)


if __name__ == "__main__":
    main()
