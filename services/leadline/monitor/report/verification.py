"""What verification has found, and what other ways of picking would have."""

import math

import numpy as np

from leadline.config import ModelConfig
from leadline.monitor.labels.ledger import Ledger
from leadline.monitor.labels.summaries import Summaries
from leadline.monitor.report.schema.report import Report
from leadline.monitor.report.schema.values import Interval
from leadline.monitor.report.schema.verification import VerificationReport
from leadline.monitor.report.window_sample import WindowSample
from leadline.monitor.sampling.sorted_queue import SortedQueue
from leadline.monitor.state.stored import ModelCounters
from leadline.stats.estimators.partly_labelled import positive_total
from leadline.stats.rows import Bools


def add_verification(
    report: Report,
    config: ModelConfig,
    counters: ModelCounters,
    ledger: Ledger,
    tasks: Summaries,
    sample: WindowSample | None,
    edge: float,
) -> None:
    """Describe ``tasks``, which are the active ones that were touched after ``edge``."""
    if labels := int(np.count_nonzero(tasks.found >= 0)):
        found = int(np.count_nonzero(tasks.found == 1))
        report.verification_yield = found / labels
        report.verification = VerificationReport(labels=labels, found=found)
    if config.verify and config.verify.value is not None:
        report.verification = own = report.verification or VerificationReport(labels=0, found=0)
        own.value = math.fsum(tasks.value[tasks.found == 1])
        # Rounding can leave a trace of what corrections took back.
        own.total_value = max(counters.verified_value, 0.0) if counters.verified_positives else 0.0
        if len(values := tasks.value[tasks.paid_by("verify")]):
            own.valued_share = float(np.mean(values > 0))
    if report.verification:
        audited = _are_targets(tasks, config) & tasks.paid_by("audit")
        report.verification.found_by_audit = int(np.count_nonzero(audited))
    if config.verify and sample:
        every = ledger.summaries().all
        is_recent = (every.is_active + every.is_unrequested > 0) & (every.touched_at > edge)
        known = int(np.count_nonzero(_are_targets(every, config) & is_recent))
        _add_random_baseline(report, config, known)


def add_sorted_baseline(
    report: Report,
    config: ModelConfig,
    queue: SortedQueue,
    ledger: Ledger,
    tasks: Summaries,
    edge: float,
) -> None:
    """Estimate what the queue's cases hold, up to the newest request that has its label."""
    own, target = report.verification, config.verify_target
    end = float(tasks.touched_at[tasks.found >= 0].max(initial=edge))
    cases = []
    # In order, so that the sums do not depend on how the state was loaded.
    for key, case in sorted(queue.opened.items()):
        if edge < (case.opened_at or edge) <= end:
            task, positive, weight = ledger.of_prediction(key), None, 0.0
            if task and (label := task.label) is not None:
                positive = task.wrong if target is None else label == target
                weight = task.drawn.weight if task.drawn and config.has_random_audit else 0.0
            cases.append((case.value, positive, case.forecast, weight))
    if not (own and cases):
        return
    values, *labels = np.array(cases, dtype=float).T
    found = positive_total(np.ones(len(cases)), *labels)
    own.sorted_yield = Interval(**vars(found.times(1 / len(cases))))
    if own.value is not None:
        value = positive_total(values, *labels)
        own.sorted_value = Interval(**vars(value.times(own.labels / len(cases))))


def _are_targets(tasks: Summaries, config: ModelConfig) -> Bools:
    target = config.verify_target
    return np.asarray(tasks.wrong == 1 if target is None else tasks.label == target)


def _add_random_baseline(report: Report, config: ModelConfig, known: int) -> None:
    target, baseline = config.verify_target, report.error
    if target is not None:
        of_target = report.breakdown.classes.get(config.classes[target])
        baseline = of_target.prevalence.value if of_target and of_target.prevalence else None
    if baseline is not None:
        report.breakdown.verification_baseline = baseline
        report.breakdown.unverified_positives = max(baseline * report.window_predictions - known, 0)
