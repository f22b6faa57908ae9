"""The default settings with people who go home, on traffic that follows the day and the week.

Every run goes through ``leadline.replay.by_time``, with 200 labels a day and simulated vendors.
"""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

import numpy as np
import pandas as pd

from benchmarks import timed_traffic as traffic
from benchmarks.common import log_path, mean_and_error, parse_arguments, print_table
from benchmarks.timed_traffic import MONDAY
from benchmarks.windows import Stream, coverage
from leadline.config import ModelConfig
from leadline.config.values import DAY, HOUR, WEEK
from leadline.replay.by_time import run_by_time, timed_rounds
from leadline.replay.simulation import Simulation
from leadline.replay.vendors import named_vendor

LOGS = ("codrna", "adult", "census", "letter", "weather")
VENDORS = ("instant", "office", "daily")
LABELS, PREDICTIONS = 200, 10_000
"""A day."""
WEEKEND = 0.5
LIMIT = 0.08


class Scenario(NamedTuple):
    stream: Stream
    error_at: Callable[[float], float]
    vendor: str = "instant"
    shape: traffic.Shape = traffic.DAYTIME
    weekend: float = WEEKEND
    reserve: str | None = None
    labellers: tuple[tuple[str, str], ...] = ()

    def config(self, **settings):
        audit = {"budget": f"{LABELS}/day", "reserve": self.reserve}
        labellers = dict(self.labellers)
        return ModelConfig(
            classes=self.stream.classes, audit=audit, labellers=labellers, **settings
        )

    def rounds(self, days, seed):
        rng = np.random.default_rng([seed, 2])
        times = traffic.arrivals(self.shape, PREDICTIONS, days, rng, self.weekend)
        examples = traffic.resample(self.stream.examples, times, rng, self.error_at)
        return timed_rounds(examples, MONDAY, self.config().round)

    def run(self, days, seed, **settings):
        config, vendor = self.config(**settings), named_vendor(self.vendor)
        [run] = run_by_time(self.rounds(days, seed), MONDAY, config, vendor, [seed])
        return run


def error_of(stream):
    return float(np.mean([one.wrong for one in stream.examples]))


def hours_of(run):
    """A run's hourly reports from its first estimate on."""
    reports = pd.DataFrame(run.reports).rename(columns={"true_error": "truth"})
    return reports[reports.error.notna().cummax()]


def full_windows(hours):
    """Each window that was described once, with the day on which it ends."""
    windows = hours[hours.covers_until >= MONDAY + DAY].dropna(subset=["truth", "error"])
    windows = windows.drop_duplicates("covers_until", keep="last")
    return windows.assign(day=windows.covers_until // DAY)


def accuracy_rows(streams, days, night_factors=(1, 4)):
    for nights in night_factors:
        for vendor in VENDORS:
            runs = []
            for seed, stream in enumerate(streams):
                by_day = min(error_of(stream), 0.5 / nights)

                def error_at(time, by_day=by_day, nights=nights):
                    return by_day * (nights if traffic.is_night(time) else 1)

                runs.append(Scenario(stream, error_at, vendor).run(days, seed))
            hours = [hours_of(run) for run in runs]
            windows = pd.concat(
                map(full_windows, hours), keys=range(len(runs)), names=["log", None]
            )
            # Overlapping windows share labels, so the standard error goes by pairs of days.
            blocks = windows.groupby(["log", windows.day // 2])[["audit", "error", "truth"]].mean()
            least_used = min(run.labels_used / run.requests for run in runs)
            yield (
                *(vendor, "the same" if nights == 1 else "4 times worse", f"{least_used:.1%}"),
                f"{min(one.error.notna().mean() for one in hours):.1%}",
                *(
                    mean_and_error(100 * (blocks[one] - blocks.truth), 2)
                    for one in ("audit", "error")
                ),
                f"{coverage(pd.concat(hours).query(f'covers_until >= {MONDAY + DAY}')):.1%}",
                f"{pd.concat(hours).health.isin(['stalled', 'silent']).mean():.1%}",
            )


def hours_to_alarm(scenario, after, seed, repeats):
    """The error rises after two calm days. The seeds spread the rises evenly over a week."""
    rises_at = MONDAY + 2 * DAY + WEEK * (seed + 0.5) / repeats
    start = (rises_at // DAY - 2) * DAY
    before = scenario.error_at
    scenario = scenario._replace(error_at=lambda time: after if time > rises_at else before(time))
    config, vendor = scenario.config(error_limit=LIMIT), named_vendor(scenario.vendor)
    simulation = Simulation(config, seed, start=start, vendor=vendor)
    rounds = islice(scenario.rounds(30, seed), round((start - MONDAY) / config.round), None)
    for number, one in enumerate(rounds, 1):
        simulation.advance(one)
        now = simulation.now
        if now > rises_at and not number % 15 and simulation.monitor.report(now, "health").breached:
            return (now - rises_at) / HOUR
    return np.inf


def alarm_rows(calm, repeats):
    office_hours = (("hours", "Mon-Fri 09:00-17:00"),)
    cases = [(vendor, calm._replace(vendor=vendor), 0.15) for vendor in VENDORS]
    cases += [
        (
            "office, with `labellers.hours`",
            calm._replace(vendor="office", labellers=office_hours),
            0.15,
        ),
        ("instant", calm, 0.12),
        ("instant, with a reserve", calm._replace(reserve="600/day"), 0.12),
    ]
    for name, scenario, after in cases:
        hours = [hours_to_alarm(scenario, after, seed, repeats) for seed in range(repeats)]
        quartiles = np.quantile(hours, [0.5, 0.25, 0.75], method="nearest")
        yield name, f"{after:.0%}", "{:.0f} ({:.0f} to {:.0f})".format(*quartiles)


def labels_to_a_false_alarm(scenario, seed, threshold):
    config = scenario.config(error_limit=LIMIT, alarm_labels=threshold)
    simulation = Simulation(config, seed, start=MONDAY)
    for traffic_of_round in scenario.rounds(365, seed):
        requests, _ = simulation.advance(traffic_of_round)
        if requests and simulation.monitor.report(simulation.now, "health").breached:
            break
    return simulation.requests


def reserve_rows(calm, repeats):
    calm, days = calm._replace(reserve="600/day"), 28
    extra = calm.run(days, 0, error_limit=LIMIT).requests / days / LABELS - 1
    yield "Labels above the budget on calm days", f"{extra:+.1%}"
    at_limit = calm._replace(error_at=lambda _: LIMIT)
    lengths = [labels_to_a_false_alarm(at_limit, seed, 500) for seed in range(repeats)]
    yield "Mean labels to a false alarm, where 500 are promised", mean_and_error(lengths, 0)


def shape_rows(calm, days):
    shapes = {
        "flat": traffic.FLAT,
        "an evening peak": traffic.EVENING_PEAK,
        "a nightly batch": traffic.NIGHTLY_BATCH,
    }
    for name, shape in shapes.items():
        run = calm._replace(shape=shape, weekend=1.0).run(days, 0)
        hours = hours_of(run).query(f"covers_until >= {MONDAY + DAY}")
        uniform = hours.truth * (1 - hours.truth) / LABELS * (1 - LABELS / PREDICTIONS)
        by_days = ((hours.audit - hours.truth) ** 2).groupby(hours.time // (2 * DAY)).mean()
        worth = uniform.mean() / by_days.mean()
        yield (
            *(name, f"{run.requests / days:.0f}"),
            f"{worth:.2f} ± {worth * by_days.sem() / by_days.mean():.2f}",
            f"{100 * (hours.upper - hours.lower).mean():.2f}",
            mean_and_error(
                100 * (hours.audit - hours.truth).groupby(hours.time // (2 * DAY)).mean(), 2
            ),
        )


def main():
    args = parse_arguments(__doc__, repeats=24)
    streams = [Stream.read(log_path(args.data, name)) for name in LOGS]
    error = error_of(streams[0])
    calm = Scenario(streams[0], lambda _: error)
    header = [
        *("Vendor", "Nights", "Labels used, worst log", "Time with an estimate, worst log"),
        *("Audit bias, points", "Headline bias, points", "Coverage", "Time with a warning"),
    ]
    print_table("Accuracy", header, accuracy_rows(streams, 28))
    header = ["Vendor", "The error rises to", "Median hours to alarm (quartiles)"]
    print_table("Alarms", header, alarm_rows(calm, args.repeats))
    print_table("The reserve", ["What", "Measured"], reserve_rows(calm, args.repeats))
    header = [
        "Traffic",
        "Labels a day",
        "Audit efficiency",
        "Interval width, points",
        "Audit bias, points",
    ]
    print_table("Shapes of traffic", header, shape_rows(calm, 100))


if __name__ == "__main__":
    main()
