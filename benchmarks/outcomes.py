"""The figures by outcomes where they are not exact, and what remembering predictions costs."""

import gc
import sys
from types import FunctionType, ModuleType

import pandas as pd
from msgspec import Struct
from msgspec.structs import astuple

from benchmarks.common import log_path, parse_arguments, print_table
from benchmarks.windows import Protocol, Stream, bias, coverage
from leadline.replay.simulation import in_rounds
from tests.support.outcomes import OutcomeHarness

LOGS = ("adult", "codrna", "census_shift")
CASES = {
    "a tenth is kept": {"keep": "50/round"},
    "`observed_when`": {"observed_when": ["0"]},
    "both": {"keep": "50/round", "observed_when": ["0"]},
}


def matured_windows(stream, outcomes, seed):
    settings = {"matures_after": "1m", "default": "0", **outcomes}
    protocol = Protocol(labels=25 * ("observed_when" in outcomes), settings={"outcomes": settings})
    simulation = protocol.simulation(stream, seed)
    for number, traffic in enumerate(in_rounds(stream.examples, 500)):
        simulation.advance(traffic)
        if number and not number % protocol.window:
            found = simulation.monitor.report(simulation.now, "health").outcomes
            yield dict(found.error, truth=simulation.true_error(found.covers_until))


def accuracy_rows(streams, seeds):
    for name, outcomes in CASES.items():
        windows = pd.DataFrame(
            one
            for stream in streams
            for seed in range(seeds)
            for one in matured_windows(stream, outcomes, seed)
        )
        yield name, len(windows), bias(windows, "value"), f"{coverage(windows):.1%}"


def bytes_held(root, without):
    seen, todo, total = {id(without)}, [root], 0
    while todo:
        if id(one := todo.pop()) not in seen and not isinstance(
            one, type | ModuleType | FunctionType
        ):
            seen.add(id(one))
            total += sys.getsizeof(one)
            todo += astuple(one) if isinstance(one, Struct) else gc.get_referents(one)
    return total


def memory(rows_a_round):
    """Twenty rounds with an outcome for each prediction, at traffic that fills every bound."""
    harness = OutcomeHarness(outcomes={"keep": "500/round"}, pool={"uniform": 500})
    for _ in range(20):
        harness.seal(items := harness.items(rows_a_round))
        harness.tell(harness.truth_of(items))
        tables = harness.commit()
    stored = sum(len(key) + len(value) for one in tables.values() for key, value in one.items())
    return stored, bytes_held(harness.monitor, tables)


def memory_rows():
    for name, low, high in zip(
        ("Stored", "In the monitor"), memory(1500), memory(15_000), strict=True
    ):
        yield name, f"{low / 1e6:.1f}", f"{high / low:.2f}"


def main():
    args = parse_arguments(__doc__, repeats=24)
    streams = [Stream.read(log_path(args.data, name)) for name in LOGS]
    header = ["Case", "Windows", "Bias, points", "Coverage"]
    print_table("The error by outcomes", header, accuracy_rows(streams, args.repeats))
    print_table("Memory", ["Where", "MB", "At ten times the traffic, as a ratio"], memory_rows())


if __name__ == "__main__":
    main()
