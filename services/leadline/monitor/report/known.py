"""Gathers every label of a window's predictions, whoever asked for it."""

from collections.abc import Sequence
from typing import NamedTuple

from leadline.monitor.audit.class_counts import ClassCounts
from leadline.monitor.audit.sample import Stratum
from leadline.monitor.labels.summaries import SummaryTable
from leadline.monitor.labels.tasks import LabelTask
from leadline.stats.estimators.known import KnownLabels


class Known(NamedTuple):
    labels: KnownLabels
    census: Sequence[LabelTask]
    """The tasks of all the predictions, if each has its label. Otherwise none."""

    @classmethod
    def of(cls, table: SummaryTable, strata: Sequence[Stratum], class_count: int) -> "Known | None":
        """Return None if the labels do not fit the counts, as after a loss of stored state."""
        every, start, end = table.all, strata[0].bounds[0], max(one.bounds[1] for one in strata)
        inside = (every.is_final == 1) & (start <= every.predicted_at) & (every.predicted_at < end)
        traffic = sum(one.counts.predictions for one in strata)
        counts = ClassCounts.total([one.classes for one in strata if one.classes])
        sizes = counts.exact(traffic, class_count)
        labels = KnownLabels(every.predicted[inside], every.label[inside], traffic, sizes)
        fit = all(labels.predicted[one] <= size for one, size in sizes.items())
        if not (fit and 0 <= labels.unlabelled < traffic):
            return None
        return cls(labels, () if labels.unlabelled else table.tasks(every.where(inside)))

    @property
    def is_census(self) -> bool:
        return not self.labels.unlabelled
