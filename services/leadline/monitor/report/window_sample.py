"""What a metric is computed from: the labelled rows of a window, and the totals of their pools."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from leadline.config import ModelConfig
from leadline.monitor.audit.sample import SampleRow, Stratum
from leadline.monitor.audit.slices import SliceTotals, alternative_shares
from leadline.monitor.audit.window import Window
from leadline.monitor.report.schema import MetricValue
from leadline.stats.estimators.confusion import Confusion, Labels
from leadline.stats.estimators.domains import Domain
from leadline.stats.estimators.evidence import Estimate, Evidence


@dataclass(frozen=True)
class WindowSample:
    config: ModelConfig
    rows: Sequence[SampleRow]
    """Those that have a label, oldest first. There is at least one."""
    evidence: Evidence
    totals: SliceTotals
    pool_size: int
    """How many pooled predictions ``totals`` rests on."""

    @classmethod
    def of(
        cls, config: ModelConfig, window: Window, strata: Sequence[Stratum]
    ) -> "WindowSample | None":
        """Draws from before a class was added say nothing of it, and are left out."""
        usable = [
            one
            for one in strata
            if one.randomised and one.slices and one.slices.classes.shape[1] == len(config.classes)
        ]
        rows = [row for one in usable for row in window.rows(one) if row.label is not None]
        if not rows:
            return None
        totals = SliceTotals.total([one.slices for one in usable if one.slices])
        return cls(config, rows, window.evidence(usable), totals, sum(s.pool_size for s in usable))

    @cached_property
    def labels(self) -> Labels:
        """The rows as arrays. Weights are scaled up to stand for the unanswered requests too."""
        rows = self.rows
        return Labels(
            weight=np.array([row.weight for row in rows]) / self.evidence.response,
            forecast=np.array([row.forecast for row in rows]),
            predicted=np.array([row.predicted for row in rows]),
            truth=np.array([row.label for row in rows]),
            alternative_share=alternative_shares(rows, len(self.config.classes)),
        )

    @cached_property
    def confusion(self) -> Confusion:
        predicted, missed = (list(map(Domain._make, side)) for side in self.totals.classes.tolist())
        return Confusion(predicted, missed, self.labels, self.evidence.response)


def figure(name: str, estimate: Estimate | float | None, **labels: str) -> list[MetricValue]:
    """Return a metric's value as a list of one, or of none if it is undefined."""
    if estimate is None:
        return []
    numbers = vars(estimate) if isinstance(estimate, Estimate) else {"value": estimate}
    return [MetricValue(name=name, labels=labels, **numbers)]
