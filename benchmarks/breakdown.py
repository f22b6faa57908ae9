"""Coverage by class and segment, what aiming the audit gains, and which regions get named."""

import math
import re
from collections import defaultdict

import numpy as np

from benchmarks.common import log_path, parse_arguments, print_table
from benchmarks.windows import Stream
from leadline.config import ModelConfig
from leadline.connectors.logs import Example
from leadline.monitor.audit.slices import OTHER, segment_of
from leadline.replay.simulation import Simulation, in_rounds

ROUND_ROWS, WINDOW_ROUNDS, LABELS = 500, 10, 25
SEGMENTS = {"adult": ["sex", "race", "workclass"], "w7a": ["f40", "f55"], "letter": ["width"]}
DRIFTED_AGES = set(range(25, 35))


def load(data, name):
    _, classes, examples = Stream.read(log_path(data, name))
    return classes, examples


def windows(classes, examples, seed, *, audit=None, **settings):
    """Each whole window's examples and its report."""
    audit = {"budget": f"{LABELS}/round", **(audit or {})}
    config = ModelConfig(classes=classes, window=f"{WINDOW_ROUNDS}m", audit=audit, **settings)
    simulation, size = Simulation(config, seed), ROUND_ROWS * WINDOW_ROUNDS
    for number, traffic in enumerate(in_rounds(examples, ROUND_ROWS), 1):
        simulation.advance(traffic)
        if number % WINDOW_ROUNDS == 0:
            end = number * ROUND_ROWS
            yield examples[end - size : end], simulation.monitor.report(simulation.now)


def many_windows(classes, examples, count, **settings):
    seeds = math.ceil(count / (len(examples) // (ROUND_ROWS * WINDOW_ROUNDS)))
    return (one for seed in range(seeds) for one in windows(classes, examples, seed, **settings))


def true_metrics(examples, of_class):
    predicted = np.array([one.record.predicted == of_class for one in examples])
    actual = np.array([one.label == of_class for one in examples])
    hits = (predicted & actual).sum()
    return {
        "precision": hits / max(predicted.sum(), 1),
        "recall": hits / max(actual.sum(), 1),
        "f1": 2 * hits / max(predicted.sum() + actual.sum(), 1),
        "prevalence": actual.mean(),
    }


def intervals_and_truths(classes, examples, breakdown):
    """With two classes only the last is scored: the other's metrics are too easy."""
    truths = [true_metrics(examples, index) for index in range(len(classes))]
    scored = list(zip(classes, truths, strict=True))[len(classes) == 2 :]
    for name, truth in scored:
        for metric, value in truth.items():
            yield metric, getattr(breakdown.classes[name], metric), value
    yield "macro f1", breakdown.macro.f1, np.mean([truth["f1"] for truth in truths])
    for segment, slices in breakdown.segments.items():
        wrong = defaultdict(list)
        for one in examples:
            value = segment_of(one.record, segment)
            wrong[value if value in slices else OTHER].append(one.wrong)
        for value, part in slices.items():
            yield "segments", part.error, np.mean(wrong[value])


def coverage_row(data, name, count):
    classes, examples = load(data, name)
    covered, widths = defaultdict(list), defaultdict(list)
    for window, report in many_windows(classes, examples, count, segments=SEGMENTS[name]):
        for metric, interval, truth in intervals_and_truths(classes, window, report.breakdown):
            if interval:
                covered[metric].append(interval.lower - 1e-9 <= truth <= interval.upper + 1e-9)
                widths[metric].append(interval.upper - interval.lower)
    metrics = ("precision", "recall", "f1", "prevalence", "macro f1", "segments")
    return [name, *(f"{np.mean(covered[m]):.1%} ({np.mean(widths[m]):.2f})" for m in metrics)]


def aim_rows(data, count):
    classes, examples = load(data, "w7a")
    audits = {
        "`random`": {"strategy": "random"},
        "`lse`": {},
        "`lse` aimed at F1": {"aim": {"metric": "f1", "class": classes[1]}},
    }
    size, rng = ROUND_ROWS * WINDOW_ROUNDS, np.random.default_rng(0)
    plain = []
    for start in range(0, len(examples), size):
        window = examples[start : start + size]
        truth = true_metrics(window, 1)["f1"]
        for _ in range(count):
            sample = [
                window[row] for row in rng.choice(size, LABELS * WINDOW_ROUNDS, replace=False)
            ]
            plain.append((true_metrics(sample, 1)["f1"] - truth) ** 2)
    yield ["F1 of a uniform sample", f"{np.sqrt(np.mean(plain)):.3f}", "1.00"]
    for name, audit in audits.items():
        errors = []
        for window, report in many_windows(classes, examples, count, audit=audit):
            estimate = report.breakdown.classes[classes[1]].f1
            errors.append(
                ((estimate.value if estimate else 0) - true_metrics(window, 1)["f1"]) ** 2
            )
        yield [name, f"{np.sqrt(np.mean(errors)):.3f}", f"{np.mean(errors) / np.mean(plain):.2f}"]


def ages_of(rule):
    band = re.match(r"AGEP (\d+)–(\d+)", rule)
    return set(range(int(band[1]), int(band[2]) + 1)) if band else set()


def is_the_drifted_band(rule):
    """At least 70% of the ages in either the rule's band or the drifted one are in both."""
    ages = ages_of(rule)
    return len(ages & DRIFTED_AGES) >= 0.7 * len(ages | DRIFTED_AGES)


def true_error_in(ages, examples):
    return np.mean([one.wrong for one in examples if one.record.features["AGEP"] in ages])


def region_rows(data, count):
    classes, examples = load(data, "census_shift")
    runs = [list(windows(classes, examples, seed)) for seed in range(max(count // 4, 1))]
    tops = [run[-1][1].breakdown.regions for run in runs]
    hits = [bool(regions) and is_the_drifted_band(regions[0].rule) for regions in tops]
    case = "`census_shift`, last window: the top region is the drifted band"
    yield [case, len(hits), f"{np.mean(hits):.0%}"]

    covered = [
        region.error.lower <= true_error_in(band, window) <= region.error.upper
        for run in runs
        for window, report in run
        for region in report.breakdown.regions
        if " and " not in region.rule and (band := ages_of(region.rule))
    ]
    case = "`census_shift`, every age band named: its interval holds its true error"
    yield [case, len(covered), f"{np.mean(covered):.1%}"]

    rng = np.random.default_rng(0)
    at_random = [
        Example(one.record, one.record.predicted ^ (rng.random() < 0.2)) for one in examples
    ]
    named = [bool(r.breakdown.regions) for _, r in many_windows(classes, at_random, count)]
    yield ["mistakes placed at random: any region is named", len(named), f"{np.mean(named):.1%}"]


def main():
    args = parse_arguments(__doc__, repeats=200)
    header = ["Log", "Precision", "Recall", "F1", "Prevalence", "Macro F1", "Segments"]
    rows = (coverage_row(args.data, name, args.repeats) for name in SEGMENTS)
    print_table(f"Coverage (and mean width) over {args.repeats} windows", header, rows)
    header = ["Labels", "RMSE of F1", "MSE ÷ a uniform sample's"]
    print_table("F1 of the rare class of w7a", header, aim_rows(args.data, args.repeats))
    print_table("Regions", ["Test", "Of", "Share"], region_rows(args.data, args.repeats))


if __name__ == "__main__":
    main()
