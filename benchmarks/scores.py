"""The metrics of scores beside uniform labels and NannyML's CBPE, their alarms, and thresholds."""

import itertools
import math

import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score, roc_auc_score

from benchmarks.common import log_path, parse_arguments, print_table
from benchmarks.peers.environments import peer_windows
from benchmarks.windows import TEN_LOGS, Protocol, Stream
from leadline.monitor.audit.slices import scores_of
from leadline.monitor.metrics import estimate_all
from leadline.monitor.report.thresholds import Goal, advise
from leadline.monitor.report.window_sample import WindowSample
from leadline.replay.simulation import in_rounds
from leadline.stats.alarm import Alarm
from leadline.stats.estimators.calibration import RANGES, range_of
from leadline.stats.estimators.thresholds import Thresholds
from leadline.stats.limit_alarm import LimitAlarm, Observed
from leadline.stats.score_alarm import advance_on_scores, scored_labels

ROWS, LABELS, ROUNDS = 5000, 250, 10
THRESHOLD_RUNS, LOG_ROWS = 50, 2000
LOGS = ("covertype_new_pattern", *TEN_LOGS, "banking77", "clinc_new_topics", "tweets")
SHUFFLED = ("adult", "codrna", "w7a", "mammography")
RANKINGS = {"roc_auc": roc_auc_score, "average_precision": average_precision_score}
METRICS = (*RANKINGS, "calibration_error")
GOALS = {
    "precision 0.6": Goal(metric="precision", floor=0.6),
    "precision 0.8": Goal(metric="precision", floor=0.8),
    "recall 0.5": Goal(metric="recall", floor=0.5),
    "recall 0.8": Goal(metric="recall", floor=0.8),
    "a miss costs 10": Goal(metric="cost", costs=[[0, 1], [10, 0]]),
}
GAPS = {"roc_auc": 0.05, "average_precision": 0.1, "calibration_error": -0.05}


class Truth:
    """Every score and label of some examples."""

    def __init__(self, examples, class_count):
        self.scores = scores_of([one.record for one in examples], class_count)
        self.score = self.scores.score
        self.positive = self.scores.flagged != np.array([one.wrong for one in examples])

    def metric(self, name, rows=slice(None)):
        score, positive = self.score[rows], self.positive[rows]
        if name == "calibration_error":
            return np.abs(np.bincount(range_of(score), positive - score)).sum() / len(score)
        return RANKINGS[name](positive, score) if positive.any() else math.nan

    def margin(self, goal, threshold):
        """How far a threshold is above the floor, or the share of the cost that it saves."""
        if threshold is None:
            return math.nan
        flagged, truth = self.score >= threshold, self.positive.astype(int)
        if goal.floor is None:
            new, old = (np.array(goal.costs)[truth, 1 * f] for f in (flagged, self.scores.flagged))
            return 1 - new.sum() / old.sum()
        of = flagged if goal.metric == "precision" else self.positive
        return (flagged & self.positive).sum() / max(of.sum(), 1) - goal.floor


def audited_windows(stream, count):
    """Yield each window's number, its sample and its draws, in whole runs with seeds 0, 1, ..."""
    windows = len(stream.examples) // ROWS
    for seed in range(math.ceil(count / windows)):
        simulation = Protocol().simulation(stream, seed)
        monitor = simulation.monitor
        for number, traffic in enumerate(in_rounds(stream.examples, ROWS // ROUNDS), 1):
            simulation.advance(traffic)
            if number % ROUNDS == 0 and number <= windows * ROUNDS:
                monitor.report(simulation.now, "health")
                strata = monitor._window.strata(simulation.now)
                sample = WindowSample.of(monitor.config, monitor._window, strata, None)
                draws = list(monitor._timeline.rounds.values())[-ROUNDS:]
                yield number // ROUNDS - 1, sample, draws


class Run:
    def __init__(self, data, name, count):
        self.name, self.path = name, log_path(data, name)
        stream = Stream.read(self.path)
        classes, examples = len(stream.classes), stream.examples
        self.is_binary, self.whole = classes == 2, Truth(examples, classes)
        starts = range(0, len(examples) - ROWS + 1, ROWS)
        self.truths = [Truth(examples[start : start + ROWS], classes) for start in starts]
        self.windows = list(audited_windows(stream, count))
        self.estimates = pd.DataFrame(self._estimates(), dtype=object).infer_objects()

    def _estimates(self):
        for number, sample, _ in self.windows:
            truth, found = self.truths[number], estimate_all(sample, {})
            named = {one.name: one.model_dump(exclude={"name", "labels"}) for one in found}
            for name in METRICS if self.is_binary else METRICS[-1:]:
                facts = {"metric": name, "window": number, "truth": truth.metric(name)}
                yield facts | named.get(name, {})
            for one in found:
                if one.name == "calibration_observed_ratio":
                    inside = range_of(truth.score) == round(RANGES * float(one.labels["score"][:3]))
                    facts = {"metric": "curve", "truth": truth.positive[inside].mean()}
                    yield facts | one.interval.model_dump()

    def of(self, metric):
        return self.estimates[self.estimates.metric == metric]


def coverage_row(run):
    """A window without an interval counts as a miss."""
    cells = []
    for metric in (*METRICS, "curve"):
        own = run.of(metric)
        held = (own.lower - 1e-6 <= own.truth) & (own.truth <= own.upper + 1e-6)
        cells.append(f"{held.mean():.1%} ({(own.upper - own.lower).mean():.2f})" * bool(len(own)))
    return [run.name, len(run.windows), *cells]


def error_row(run, metric, peer):
    """The first window is CBPE's reference, so it is left out for all."""
    own, rng = run.of(metric).query("window > 0"), np.random.default_rng(0)
    later = run.truths[1:]
    uniform = [
        truth.metric(metric, rng.choice(ROWS, LABELS, replace=False)) - exact
        for truth in later
        for exact in [truth.metric(metric)]
        for _ in range(500 // len(later))
    ]
    misses = [own.value - own.truth, uniform]
    if metric in RANKINGS:
        misses.append(peer[metric] - [truth.metric(metric) for truth in later])
    errors = [f"{np.sqrt(np.nanmean(np.square(one))):.3f}" for one in misses]
    return [run.name, f"{own.truth.mean():.3f}", f"{misses[0].mean():+.3f}", *errors]


def audit_cases(run):
    """Advice is judged on the whole of a shuffled log, and otherwise on its own window."""
    for number, sample, _ in run.windows[:THRESHOLD_RUNS]:
        truth = run.whole if run.name in SHUFFLED else run.truths[number]
        yield Thresholds.of_audit(sample.scores), truth


def log_cases(run):
    whole, rng = run.whole, np.random.default_rng(0)
    for rows in rng.choice(len(whole.score), (THRESHOLD_RUNS, LOG_ROWS)):
        yield Thresholds.of_census(whole.scores.take(rows), whole.positive[rows]), whole


def threshold_rows(runs, cases):
    rng, found = np.random.default_rng(0), []
    for run in runs:
        for (table, truth), (name, goal) in itertools.product(cases(run), GOALS.items()):
            advice = advise(table, goal, rng)
            margins = (truth.margin(goal, one) for one in (advice.threshold, advice.best_guess))
            found.append((run.name, name, *margins))
    found = pd.DataFrame(found, columns=["log", "goal", "recommended", "guessed"])

    def row(title, part, column, cell):
        return [title, *(cell(part[part.goal == goal][column].dropna()) for goal in GOALS)]

    def held(margins):
        return f"{(margins >= 0).sum()}/{len(margins)}"

    for name, part in found.groupby("log", sort=False):
        yield row(name, part, "recommended", held)
    yield row("**all**", found, "recommended", held)
    yield row("Median margin", found, "recommended", lambda margins: f"{margins.median():.0%}")
    yield row("Best guesses that held", found, "guessed", lambda one: f"{(one >= 0).mean():.0%}")


def labels_to_alarm(run, metric, gap):
    """The mean, with the limit that far past the truth, and a fresh start after each alarm."""
    limit, state, labels, alarms = run.whole.metric(metric) + gap, LimitAlarm(), 0, 0
    if not 0 < limit < 1:
        return "–"
    for draw in (draw for *_, draws in run.windows for draw in draws):
        scale = draw.summary.picked / draw.summary.pool
        sample = [Observed(row.predicted, row.label, scale * row.weight) for row in draw.rows]
        new = scored_labels(scores_of(draw.rows, 2), sample)
        largest = scale * draw.summary.largest_weight
        state = advance_on_scores(state, metric, limit, new, largest, 10_000)
        labels += len(new)
        if state.alarm.firing:
            state, alarms = state._replace(alarm=Alarm()), alarms + 1
    return f"{labels / alarms:,.0f} ({alarms})" if alarms else f"none in {labels:,}"


def print_errors(runs):
    binary = [run for run in runs if run.is_binary]
    peers = {run.name: peer_windows("cbpe_scores", run.path, ROWS, LABELS, 1) for run in binary}
    for metric in METRICS:
        header = ["Log", "Truth", "Bias", "leadline", "Uniform", *["CBPE"] * (metric in RANKINGS)]
        chosen = binary if metric in RANKINGS else runs
        rows = (error_row(run, metric, peers.get(run.name)) for run in chosen)
        print_table(f"RMSE of {metric}", header, rows)


def print_thresholds(runs):
    title, header = "Recommendations that held, of those made", ["Log", *GOALS]
    binary = [run for run in runs if run.is_binary]
    print_table(f"{title}, from the audit", header, threshold_rows(binary, audit_cases))
    shuffled = [run for run in runs if run.name in SHUFFLED]
    print_table(f"{title}, from a log", header, threshold_rows(shuffled, log_cases))


def print_alarms(runs):
    rows = (
        [run.name, metric, *(labels_to_alarm(run, metric, gap) for gap in (0, GAPS[metric]))]
        for run, metric in itertools.product(runs, METRICS)
        if run.name in SHUFFLED
    )
    header = ["Log", "Metric", "At the limit", "Past it"]
    print_table("Labels to an alarm (and alarms)", header, rows)


def main():
    args = parse_arguments(__doc__, repeats=200)
    runs = [Run(args.data, name, args.repeats) for name in LOGS]
    header = ["Log", "Windows", "ROC AUC", "Average precision", "Calibration error", "Curve"]
    print_table("Coverage (and mean width)", header, map(coverage_row, runs))
    print_errors(runs)
    print_thresholds(runs)
    print_alarms(runs)


if __name__ == "__main__":
    main()
