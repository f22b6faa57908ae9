"""``leadline replay`` on a log, on one five times as long, and beside the first release."""

import csv
import os
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.speed import baseline
from benchmarks.speed.measuring import MB, Row, at_least, at_most, cpu_seconds
from benchmarks.speed.traffic import Traffic

ROWS = 60_000
"""More than the ids that replay remembers, so that its memory has reached its bound."""
_MANY_ROWS = 5 * ROWS
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
_ROUND_ROWS = 500
_FLAGS = f"--round-rows {_ROUND_ROWS} --window 10 --audit 25 --verify 5 --error-limit 0.2 --json"
_TARGET = 3
_TURN_SECONDS = 0.1


class Cost(NamedTuple):
    seconds: float
    """Of CPU, for the whole command."""
    peak_bytes: int


def measure(folder: Path, summary: dict[str, float]) -> Iterator[Row]:
    """The first release gets a third of the rows, so that the two take about as long."""
    then = baseline.environment(baseline.tree())
    runs = [(ROWS, {}), (_MANY_ROWS, {}), (ROWS // _TARGET, then), (_MANY_ROWS // _TARGET, then)]
    short, long, short_then, long_then = in_turns(folder, runs)
    growth = _MANY_ROWS // ROWS
    what = f"Replay's time at {growth} times the rows (to {long.seconds:.1f} s)"
    yield at_most(what, long.seconds / short.seconds, 1.1 * growth)
    what = f"Replay's memory growth (to {long.peak_bytes / MB:.0f} MB)"
    yield at_most(what, long.peak_bytes / short.peak_bytes, 1.1)
    rate = summary["replay_rows_per_second"] = (_MANY_ROWS - ROWS) / (long.seconds - short.seconds)
    yield Row("Replay, leaving out its start", f"{rate:,.0f} rows/s")
    old_rate = (_MANY_ROWS - ROWS) / _TARGET / (long_then.seconds - short_then.seconds)
    ratio = summary["replay_ratio"] = rate / old_rate
    yield at_least(f"The same, over {baseline.COMMIT}'s {old_rate:,.0f} rows/s", ratio, _TARGET)


def in_turns(folder: Path, runs: Sequence[tuple[int, dict[str, str]]]) -> list[Cost]:
    """Replay logs of these lengths, each with its variables.

    They take short turns, because a shared machine's speed can change by half within seconds.
    """
    children = [_start(folder, *run) for run in runs]
    peaks = [0] * len(runs)
    # Until it is waited for, a process that has ended still tells its CPU time.
    while running := [one for one in children if one.status() != psutil.STATUS_ZOMBIE]:
        for child in running:
            child.resume()
            time.sleep(_TURN_SECONDS)
            child.suspend()
        peaks = [
            max(peak, one.memory_info().rss) for peak, one in zip(peaks, children, strict=True)
        ]
    costs = list(map(Cost, map(cpu_seconds, children), peaks))
    for child, (rows, _) in zip(children, runs, strict=True):
        output = (folder / f"{rows}.json").read_text()
        assert child.wait() == 0, output
        assert output.count('"true_error"') == rows // _ROUND_ROWS
    return costs


def _start(folder: Path, rows: int, variables: dict[str, str]) -> psutil.Popen:
    if not (log := folder / f"{rows}.csv").exists():
        _write_log(log, rows)
    command = [sys.executable, "-m", "leadline", "replay", log, *_FLAGS.split()]
    with (folder / f"{rows}.json").open("w") as file:
        child = psutil.Popen(
            command, stdout=file, stderr=file, env=os.environ | _ONE_THREAD | variables
        )
    child.suspend()
    return child


def _write_log(path: Path, rows: int) -> None:
    traffic = Traffic()
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "score", "label", *traffic.items(1, 0.0)[0].features])
        for _ in range(rows // _ROUND_ROWS):
            writer.writerows(
                [item.id, item.chance_of(1, 2), traffic.label(item), *item.features.values()]
                for item in traffic.items(_ROUND_ROWS, 0.0)
            )
