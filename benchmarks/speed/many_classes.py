"""A model of 1,000 classes with a window of 7 days, beside the first release."""

import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed import baseline
from benchmarks.speed.measuring import MB, Row, at_most

_MODEL = {
    "classes": [f"class-{number}" for number in range(1_000)],
    "window": "7d",
    # Every round draws, which leaves as many draws as rounds of a minute in a third of the time.
    "round": "3m",
    "audit": {"budget": "1/round"},
    "error_limit": 0.2,
    "segments": ["country"],
}
_FIGURES = {
    "stored_bytes": ("stored", MB, "MB"),
    "memory_bytes": ("peak memory", MB, "MB"),
    "commit_seconds": ("a round with its commit", 1, "s"),
    "take_over_seconds": ("taking over", 1, "s"),
    "correction_bytes": ("written for one correction", MB, "MB"),
}
_SCRIPT = Path(__file__).with_name("many_classes_run.py")
_HOUR = 3600


def measure(summary: dict[str, float]) -> Iterator[Row]:
    then, today = _figures(baseline.run_then, baseline.run_today)
    for name, (what, scale, unit) in _FIGURES.items():
        ratio = summary[f"classes_{name.rpartition('_')[0]}_ratio"] = today[name] / then[name]
        own, first = (f"{one[name] / scale:,.2f} {unit}" for one in (today, then))
        yield at_most(f"1,000 classes, {what}: {own} over {baseline.COMMIT}'s {first}", ratio, 0.1)


def _figures(*runs) -> list[dict[str, float]]:
    """Both stores are filled first, so that the timed steps follow each other closely."""
    end = time.time() // _HOUR * _HOUR
    with tempfile.TemporaryDirectory(prefix="leadline-bench-") as folder:
        settings = {
            run: json.dumps({"data_dir": tempfile.mkdtemp(dir=folder), "models": {"fraud": _MODEL}})
            for run in runs
        }
        filled = {run: run(_SCRIPT, "fill", settings[run], end) for run in runs}
        return [filled[run] | run(_SCRIPT, "take_over", settings[run], end) for run in runs]
