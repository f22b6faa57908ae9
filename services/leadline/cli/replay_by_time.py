"""``leadline replay --by-time``."""

import json
import math
from collections.abc import Iterable, Sequence
from pathlib import Path

import click
from threadpoolctl import threadpool_limits

from leadline.cli.log_options import LogArguments, warn, warn_of_skipped
from leadline.cli.options import one_model
from leadline.cli.terminal import (
    print_comparison,
    print_estimates,
    print_facts,
    print_table,
    progress,
    working,
)
from leadline.config import ModelConfig, load_config
from leadline.connectors.logs import Example, Log, read_reference
from leadline.connectors.tables.cells import EARLIEST_EPOCH
from leadline.errors import InputError
from leadline.formatting import between, clock, percent
from leadline.replay.by_time import (
    HourlyReport,
    TimedRun,
    run_by_time,
    summarise_by_time,
    timed_rounds,
)
from leadline.replay.vendors import SimulatedVendor
from leadline.replay.wording import timed_findings

_MOST_ROUNDS = 1_000_000
_REPORTS_SHOWN = 14
_TIME = "%a %Y-%m-%d %H:%M"


def replay_by_time(
    source: LogArguments,
    config_path: Path,
    vendor: SimulatedVendor,
    seeds: Sequence[int],
    *,
    as_json: bool,
) -> None:
    configured = load_config(config_path)
    name = one_model(configured, source.model)
    config, log = configured.models[name], source.open(default_model=name)
    given = {key: value for key, value in source.text_settings.items() if value}
    config = config.model_copy(update=given)
    source.check(log, config, configured=True)
    for warning in config.warnings():
        warn(warning)
    if config.proxy and not source.columns.proxy:
        warn("without --proxy-column, the proxy answers nothing.")
    if source.columns.challenger and not (config.compare and config.compare.shadow):
        raise InputError(f"--challenger-column needs models.{name}.compare, in shadow mode")
    warm = read_reference(config.reference, config) if config.reference else []
    with working("Reading the timestamps"):
        examples, first, last = _in_order(log, config, source.path)
    start = first // config.round * config.round
    total = int((last - start) // config.round) + 1
    if total > _MOST_ROUNDS:
        raise InputError(
            f"{source.path} runs from {clock(first)} to {clock(last)}, which is more than "
            f"{_MOST_ROUNDS:,} rounds. Look for a stray timestamp, or set a longer `round`"
        )
    rounds = timed_rounds(examples, start, config.round)
    with threadpool_limits(1), progress(rounds, total, "Rounds") as shown:
        runs = run_by_time(shown, start, config, vendor, seeds, warm)
    warn_of_skipped(log)
    if as_json:
        click.echo(json.dumps({"runs": [_as_json(run, config) for run in runs]}, allow_nan=False))
        return
    summary = summarise_by_time(runs, start + config.window)
    facts = [("Log", source.path.name), ("Replay", f"{name}, from {clock(first)} to {clock(last)}")]
    print_facts([*facts, *timed_findings(runs, summary, config)])
    _print_reports(runs[0])
    print_estimates(runs[0].report)
    if comparison := runs[0].report.comparison:
        print_comparison(comparison)


def _in_order(log: Log, config: ModelConfig, path: Path) -> tuple[Iterable[Example], float, float]:
    """Return the examples by time, and their span. Only a log out of order is held in memory."""
    first, last, is_ordered = math.inf, -math.inf, True
    for record in (one.record for one in log.examples(config)):
        if record.timestamp < EARLIEST_EPOCH:
            raise InputError(
                f"{path}: the row with the id {record.id[:40]!r} has no date. --by-time needs one "
                "in every row, as text or epoch time, and not as a spreadsheet's number of days. "
                "Name their column with --timestamp-column"
            )
        is_ordered &= record.timestamp >= last
        first, last = min(first, record.timestamp), max(last, record.timestamp)
    examples = log.examples(config)
    ordered = examples if is_ordered else sorted(examples, key=lambda one: one.record.timestamp)
    return ordered, first, last


def _as_json(run: TimedRun, config: ModelConfig) -> dict[str, object]:
    fields = [one for one in HourlyReport._fields if config.outcomes or "outcome" not in one]
    fields.remove("extras")
    counts = {"seed": run.seed, "requests": run.requests, "labels_used": run.labels_used}
    return {
        **counts,
        "reports": [
            {name: getattr(one, name) for name in fields} | one.extras for one in run.reports
        ],
    }


def _print_reports(run: TimedRun) -> None:
    step = max(math.ceil(len(run.reports) / _REPORTS_SHOWN), 1)
    print_table(
        [f"UTC (seed {run.seed})", "Covers until", "Truth", "Estimate", "95% interval", "Health"],
        [
            [
                clock(one.time, _TIME),
                clock(one.covers_until, "%a %H:%M"),
                percent(one.true_error),
                percent(one.error),
                between(one.lower, one.upper),
                one.health,
            ]
            for one in run.reports[::-step][::-1]
        ],
    )
