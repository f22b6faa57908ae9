"""Verification in a stream, through the product's own monitor: targets found on every log."""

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
from leadline.replay.simulation import Simulation, in_rounds

ROUND_ROWS, WINDOW_ROUNDS, LABELS, AUDIT_LABELS = 500, 10, 5, 25
NEW_PATTERN = "covertype_new_pattern"
BINARY_LOGS = (
    *(NEW_PATTERN, "bank", "w7a", "mammography", "weather"),
    *("elec2", "census_shift", "census", "adult", "codrna"),
)
POOLS = ((250, 50), (100, 50), (50, 50))
"""The rows kept of each round's 500: at random, and by their score."""


class Finds(NamedTuple):
    verified: np.ndarray
    """The targets verified so far: a row for each seed and a column for each round."""
    labelled: list[int]
    """For each seed, the positives that either budget had labelled in the end."""

    def __str__(self):
        return mean_and_error(self.verified[:, -1], 0)


class Stream:
    def __init__(self, data, name, repeats):
        self.name = name
        self._repeats = repeats
        self._classes, self.examples = read_log(log_path(data, name))
        self.rounds = list(in_rounds(self.examples, ROUND_ROWS))

    def finds(self, strategy, target=None, repeats=None, **settings):
        verify = {"strategy": strategy, "budget": f"{LABELS}/round"}
        verify["target"] = target or self._classes[-1]
        config = ModelConfig(
            classes=self._classes, window=f"{WINDOW_ROUNDS}m", verify=verify, **settings
        )
        runs = [self._run(Simulation(config, seed)) for seed in range(repeats or self._repeats)]
        verified, labelled = zip(*runs, strict=True)
        return Finds(np.array(verified), list(labelled))

    def both(self, target=None, **settings):
        return [self.finds(strategy, target, **settings) for strategy in ("top-score", "gp-ucb")]

    def _run(self, simulation):
        verified, asked = [], set()
        for traffic in self.rounds:
            requests, _ = simulation.advance(traffic)
            asked.update(request.item_id for request in requests)
            verified.append(simulation.monitor.counters.verified_positives_total)
        return verified, sum(one.label == 1 for one in self.examples if one.record.id in asked)


def compared(top, ours):
    return [top, ours, f"{ours.verified[:, -1].mean() / top.verified[:, -1].mean():.2f}"]


def measure(stream, tables, curves):
    """Adds this log's row to each table."""
    name, labels = f"`{stream.name}`", LABELS * len(stream.rounds)
    mistakes = sum(example.wrong for example in stream.examples)
    tables["errors"].append([name, mistakes, labels, *compared(*stream.both("errors"))])
    if stream.name not in BINARY_LOGS:
        return

    positives = sum(example.label for example in stream.examples)
    top, ours = stream.both()
    # These two are slow, and a seed only breaks their ties.
    ucb, greedy = (stream.finds(strategy, repeats=1) for strategy in ("ucb", "greedy"))
    tables["class"].append([name, positives, labels, *compared(top, ours), ucb, greedy])

    pair = stream.both(audit={"budget": f"{AUDIT_LABELS}/round"})
    labelled = " / ".join(f"{np.mean(finds.labelled):.0f}" for finds in pair)
    tables["audit"].append([name, *compared(*pair), labelled])

    if stream.name == NEW_PATTERN:
        curves["Strategies"] = {"gp-ucb": ours, "top-score": top, "ucb": ucb, "greedy": greedy}
        curves["gp-ucb, by the rows kept of each 500"] = thinned = {"all": ours}
        for uniform, best in POOLS:
            pair = stream.both(pool={"uniform": uniform, "top": best})
            tables["pool"].append([uniform, best, *compared(*pair)])
            thinned[f"{uniform} uniform + {best} top"] = pair[1]


def plot(curves, images):
    figure, axes = new_figure(len(curves), sharey=True)
    for axis, (title, lines) in zip(axes, curves.items(), strict=True):
        for label, finds in lines.items():
            verified = finds.verified.mean(axis=0)
            axis.plot(LABELS * np.arange(1, len(verified) + 1), verified, label=label)
        axis.set(title=title, xlabel="labels")
        axis.legend()
    axes[0].set_ylabel("positives verified")
    save_figure(figure, images, "verification-new-pattern")


def main():
    args = parse_arguments(__doc__, repeats=3)
    tables, curves = {"class": [], "audit": [], "errors": [], "pool": []}, {}
    for name in (*BINARY_LOGS, "letter"):
        measure(Stream(args.data, name, args.repeats), tables, curves)
    pair = ["`top-score`", "`gp-ucb`", "Ratio"]
    header = ["Log", "Positives", "Labels", *pair, "`ucb`", "`greedy`"]
    print_table(f"Positives found, over {args.repeats} seeds", header, tables["class"])
    header = ["Log", *pair, "With the audit's finds"]
    print_table(f"Beside {AUDIT_LABELS} audit labels a round", header, tables["audit"])
    print_table("Mistakes found", ["Log", "Mistakes", "Labels", *pair], tables["errors"])
    print_table(f"A thinned pool on {NEW_PATTERN}", ["Uniform", "Top", *pair], tables["pool"])
    plot(curves, args.images)


if __name__ == "__main__":
    main()
