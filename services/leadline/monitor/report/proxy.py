"""The report's part on the proxy: how good it is, and what it saves."""

from collections.abc import Iterable
from statistics import fmean

import numpy as np

from leadline.formatting import between, count, percent
from leadline.monitor.labels.tasks import LabelTask
from leadline.monitor.report.schema.report import ProxyReport, Spending
from leadline.monitor.report.schema.values import Interval
from leadline.stats.estimators.tally import Cell, Kind, Tally

_FEWEST_LABELS = 100


def proxy_report(
    spending: Spending, in_window: Iterable[LabelTask], latest: Iterable[LabelTask]
) -> ProxyReport:
    answers = [
        (task.screened.proxy_label, label, task.drawn.weight)
        for task in in_window
        if task.screened and task.drawn and (label := task.label) is not None
    ]
    # A cell whose truth is not 0 counts as an error, so this "error" is the agreement.
    cells = [Cell.of(Kind.OUTCOME, 0, own == one, w) for own, one, w in answers if own is not None]
    accuracy = Tally(cells).error()
    return ProxyReport(
        spending=spending,
        accuracy=Interval(**vars(accuracy)) if accuracy else None,
        response_rate=fmean(own is not None for own, *_ in answers) if answers else None,
        label_worth=_label_worth(latest),
    )


def proxy_sentence(proxy: ProxyReport) -> str:
    parts = [f"{count(proxy.spending.requests_total)} requests"]
    if proxy.response_rate is not None and proxy.response_rate < 1:
        parts.append(f"{percent(proxy.response_rate)} answered in time")
    if accuracy := proxy.accuracy:
        parts.append(f"right {percent(accuracy.value)} ({between(accuracy.lower, accuracy.upper)})")
    if proxy.label_worth is not None:
        parts.append(f"a paid label does the work of {proxy.label_worth:.1f}")
    return ", ".join(parts)


def _label_worth(tasks: Iterable[LabelTask]) -> float | None:
    """Estimate the variance of a draw with no proxy, over that of the draws that were made."""
    rows = [
        (wrong, task.drawn.weight, *task.screened[2:])
        for task in tasks
        if task.screened and task.drawn and (wrong := task.wrong) is not None
    ]
    if len(rows) < _FEWEST_LABELS:
        return None
    loss, weight, first, second, first_weight, plain_weight = np.array(rows, dtype=float).T
    # The rare mistakes that the proxy hides decide this, so each loss is eked out by its forecast.
    chance = (loss + second) / 2
    before, after = (weight * (chance * (1 - 2 * one) + one**2) for one in (first, second))
    variance = (first_weight - 1) @ before + (weight - first_weight) @ after
    return float((plain_weight - 1) @ before / variance) if variance > 0 else None
