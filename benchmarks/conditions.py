"""The audit's coverage when traffic and labellers misbehave."""

import pandas as pd

from benchmarks.common import log_path, parse_arguments, print_table
from benchmarks.windows import (
    ROUND_SECONDS,
    Protocol,
    Stream,
    bias,
    coverage,
    geometric_mean,
    many_windows,
    worth,
)
from leadline.replay.vendors import SimulatedVendor

LOGS = ("adult", "codrna", "census_shift", "elec2", "bank")


def slow_on_mistakes(asked, rng):
    """About a round, and three for a mistake."""
    return ROUND_SECONDS * rng.uniform(0.5, 1.5) * (3 if asked.example.wrong else 1)


CONDITIONS = {
    "rounds of 100 or 1,000 rows": Protocol(round_rows=(100, 1000)),
    "a pool of 50 of each 500 rows": Protocol(settings={"pool": {"uniform": 50}}),
    "half a label a round": Protocol(labels=0.5, window=50, round_rows=(100,)),
    "mistakes three times slower": Protocol(vendor=SimulatedVendor(delay=slow_on_mistakes)),
    "20% of requests lost": Protocol(vendor=SimulatedVendor(loss=0.2)),
    "slower and lost": Protocol(vendor=SimulatedVendor(delay=slow_on_mistakes, loss=0.2)),
    "warm start": Protocol(reference_rows=5000),
}


def condition_rows(streams, count):
    for title, protocol in CONDITIONS.items():
        results = [many_windows(stream, protocol, count // len(streams)) for stream in streams]
        together = pd.concat(results, ignore_index=True)
        yield (
            *(title, f"**{coverage(together):.1%}**"),
            *(f"{coverage(windows):.1%}" for windows in results),
            bias(together, "audit"),
            *(geometric_mean(worth(one, kind) for one in results) for kind in ("error", "audit")),
        )


def warm_start_rows(streams, count):
    """Both audit the same rows: the window that follows the reference."""
    head = CONDITIONS["warm start"].reference_rows
    for title, start in (("cold", head), ("warm", 0)):
        protocol = Protocol(reference_rows=head - start)
        cut = (one._replace(examples=one.examples[start : 2 * head]) for one in streams)
        results = [many_windows(stream, protocol, count // len(streams)) for stream in cut]
        yield title, geometric_mean(worth(windows, "audit") for windows in results)


def main():
    args = parse_arguments(__doc__, repeats=1000)
    streams = [Stream.read(log_path(args.data, name)) for name in LOGS]
    header = ["Condition", "Coverage", *LOGS, "Audit bias, points"]
    header += ["Headline efficiency", "Audit efficiency"]
    print_table("Conditions", header, condition_rows(streams, args.repeats))
    print_table(
        "The first window", ["Start", "Audit efficiency"], warm_start_rows(streams, args.repeats)
    )


if __name__ == "__main__":
    main()
