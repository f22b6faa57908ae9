"""The headline before, during and after two windows in which a model is often wrong."""

import numpy as np
import pandas as pd

from benchmarks.common import log_path, parse_arguments, print_table
from benchmarks.windows import Protocol, Stream, figure, one_run, worth

WINDOW_ROWS = 5000
PHASES = {"calm": 5, "incident": 2, "after": 7}
INCIDENT_ERROR = 0.2


def with_incident(stream, seed):
    """Rows drawn from the log. The incident's new mistakes fall at random."""
    rng = np.random.default_rng([seed, 4])
    phases = np.repeat(list(PHASES), np.multiply(list(PHASES.values()), WINDOW_ROWS))
    error = np.mean([one.wrong for one in stream.examples])
    flips = (phases == "incident") & (
        rng.random(len(phases)) < (INCIDENT_ERROR - error) / (1 - error)
    )
    drawn = (stream.examples[row] for row in rng.integers(len(stream.examples), size=len(phases)))
    examples = [
        one.replace(label=1 - one.record.predicted) if flip else one
        for one, flip in zip(drawn, flips, strict=True)
    ]
    return stream._replace(examples=examples)


def rows(stream, runs):
    phases = np.repeat(list(PHASES), list(PHASES.values()))
    windows = pd.concat(
        pd.DataFrame(one_run(with_incident(stream, seed), Protocol(), seed)).assign(phase=phases)
        for seed in range(runs)
    )
    for phase, own in windows.groupby("phase", sort=False):
        yield phase, figure(worth(own, "error")), figure(worth(own, "audit"))


def main():
    args = parse_arguments(__doc__, repeats=25)
    stream = Stream.read(log_path(args.data, "codrna"))
    print_table("Efficiency", ["Windows", "Headline", "Audit"], rows(stream, args.repeats))


if __name__ == "__main__":
    main()
