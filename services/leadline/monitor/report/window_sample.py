"""What a metric is computed from: the labelled rows of a window, and the totals of their pools."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from leadline.config import ModelConfig
from leadline.monitor.audit.labelled_rows import LabelledRows
from leadline.monitor.audit.sample import SampleRow, Stratum, evidence_of
from leadline.monitor.audit.slices import SliceTotals, alternative_shares
from leadline.monitor.audit.window import Window
from leadline.monitor.labels.tasks import LabelTask
from leadline.monitor.report.known import Known
from leadline.monitor.report.schema.values import MetricValue
from leadline.stats.estimators.confusion import Confusion, Labels
from leadline.stats.estimators.domains import Domain
from leadline.stats.estimators.evidence import Estimate, Evidence
from leadline.stats.estimators.known import KnownLabels
from leadline.stats.estimators.ranking import Ranking
from leadline.stats.estimators.score_bins import Scores
from leadline.stats.estimators.scores import ScoreSample


@dataclass(frozen=True)
class WindowSample:
    config: ModelConfig
    labelled: LabelledRows
    """Oldest first. There is at least one."""
    evidence: Evidence
    totals: SliceTotals
    pool_size: int
    """How many pooled predictions ``totals`` rests on."""
    known: KnownLabels | None = None

    @classmethod
    def of(
        cls, config: ModelConfig, window: Window, strata: Sequence[Stratum], known: Known | None
    ) -> "WindowSample | None":
        """Draws from before a class was added say nothing of it, and are left out."""
        if known and known.is_census:
            return cls._census(config, known.census)
        usable = [
            one
            for one in strata
            if one.randomised and one.slices and one.slices.class_count == len(config.classes)
        ]
        parts = list(map(window.labelled, usable))
        if not any(one.rows for one in parts):
            return None
        rows, totals = LabelledRows.joined(parts), window.slices(usable)
        evidence, pool_size = window.evidence(usable), sum(one.pool_size for one in usable)
        return cls(config, rows, evidence, totals, pool_size, known.labels if known else None)

    @classmethod
    def _census(cls, config: ModelConfig, tasks: Sequence[LabelTask]) -> "WindowSample":
        """Every prediction is a row that stands for itself alone."""
        tasks, size = sorted(tasks, key=lambda task: task.record.timestamp), len(tasks)
        records = [task.record for task in tasks]
        totals = SliceTotals.of(records, np.zeros(size), np.ones(size), 1.0, config)
        rows = [
            SampleRow(task.key, 0, 1.0, 0.0, label=task.label).describe(task.record, totals)
            for task in tasks
        ]
        evidence = evidence_of(rows).replace(traffic=size)
        return cls(config, LabelledRows.of(rows, config.segments), evidence, totals, size)

    @property
    def rows(self) -> Sequence[SampleRow]:
        return self.labelled.rows

    @cached_property
    def labels(self) -> Labels:
        """The rows as arrays. Weights are scaled up to stand for the unanswered requests too."""
        column = self.labelled.column
        predicted = column("predicted").astype(np.int64)
        return Labels(
            weight=column("weight") / self.evidence.response,
            forecast=column("forecast"),
            predicted=predicted,
            truth=column("label").astype(np.int64),
            alternative_share=alternative_shares(self.rows, len(self.config.classes), predicted),
        )

    @cached_property
    def confusion(self) -> Confusion:
        predicted, missed = (list(map(Domain._make, side)) for side in self.totals.classes.tolist())
        return Confusion(predicted, missed, self.labels, self.evidence.response, self.known)

    @cached_property
    def scores(self) -> ScoreSample | None:
        """The part that has scores. None if no label has one, or if a draw kept no bins."""
        labels, bins = self.labels, self.totals.scores
        error_prob = self.labelled.column("model_error_prob")
        scores = Scores.of(labels.predicted, error_prob, len(self.config.classes))
        if bins is None or not (given := scores.given).any():
            return None
        return ScoreSample(
            bins,
            scores.take(given),
            (scores.flagged == (labels.truth == labels.predicted))[given],
            labels.weight[given],
            labels.forecast[given],
            self.evidence.response,
            thinning=max(self.evidence.traffic / self.pool_size, 1.0),
        )

    def ranking(self, metric: Ranking) -> Estimate | None:
        """Estimate how well the scores of two classes rank. With more classes it is None."""
        is_binary = len(self.config.classes) == 2
        return self.scores.ranking(metric) if is_binary and self.scores else None


def figure(name: str, estimate: Estimate | float | None, **labels: str) -> list[MetricValue]:
    """Return a metric's value as a list of one, or of none if it is undefined."""
    if estimate is None:
        return []
    numbers = vars(estimate) if isinstance(estimate, Estimate) else {"value": estimate}
    return [MetricValue(name=name, labels=labels, **numbers)]
