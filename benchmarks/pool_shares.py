"""What verification loses when a busy model with a small budget keeps a share of each pool."""

from pathlib import Path

import numpy as np

from benchmarks.common import log_path, mean_and_error, parse_arguments, print_table, read_log
from leadline.config import ModelConfig
from leadline.replay.simulation import Simulation, Traffic

ROUNDS, ROUND_ROWS = 720, 3_000
BUDGETS = {"audit": {"budget": "0.35/round"}, "verify": {"budget": "0.14/round"}}
"""As 500 and 200 a day are, in rounds of a minute."""
CASES = (
    ("covertype_new_pattern", 1.0),
    ("covertype_new_pattern", 0.1),
    ("bank", 1.0),
)
"""A log, and the factor by which its positives are made rarer."""


class BusyStream:
    """Each round is a fresh sample of a log, whose rows have new ids."""

    def __init__(self, data: Path, name: str, rarity: float) -> None:
        self.classes, self._examples = read_log(log_path(data, name))
        is_positive = np.array([one.label == 1 for one in self._examples])
        weights = np.where(is_positive, rarity, 1.0)
        self._chances = weights / weights.sum()
        self.prevalence = self._chances[is_positive].sum()

    def finds(self, seed: int, *, whole: bool) -> int:
        simulation = Simulation(ModelConfig(classes=self.classes, **BUDGETS), seed)
        if whole:
            simulation.monitor.pool_sizes = lambda *_: None
        rng = np.random.default_rng(seed)
        for number in range(ROUNDS):
            simulation.advance(self._round(number, rng))
        return simulation.monitor.counters.verified_positives

    def _round(self, number: int, rng: np.random.Generator) -> Traffic:
        rows = rng.choice(len(self._examples), ROUND_ROWS, p=self._chances)
        drawn = ((f"{number}/{at}", self._examples[row]) for at, row in enumerate(rows.tolist()))
        return Traffic([one.replace(record=one.record.replace(id=name)) for name, one in drawn])


def row(stream: BusyStream, name: str, repeats: int) -> list[str]:
    finds = ([stream.finds(seed, whole=one) for seed in range(repeats)] for one in (False, True))
    return [f"`{name}`", f"{stream.prevalence:.2%}", *(mean_and_error(one, 0) for one in finds)]


def main() -> None:
    args = parse_arguments(__doc__, repeats=3)
    rows = (row(BusyStream(args.data, *case), case[0], args.repeats) for case in CASES)
    title = f"Positives verified in {ROUNDS} rounds, over {args.repeats} seeds"
    print_table(title, ["Log", "Positives", "A share of each pool", "Whole pools"], rows)


if __name__ == "__main__":
    main()
