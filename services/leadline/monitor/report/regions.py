"""The report's failing regions: where in the features the window's mistakes concentrate."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from leadline.monitor.labels.ledger import Ledger
from leadline.monitor.report.neighbourhoods import CLUSTER, UNFAMILIAR, Neighbourhoods
from leadline.monitor.report.schema.breakdown import Region
from leadline.monitor.report.schema.values import Interval
from leadline.monitor.report.window_sample import WindowSample
from leadline.records import PredictionRecord
from leadline.stats.estimators.region_filters import dump_conditions
from leadline.stats.estimators.regions import find_regions
from leadline.stats.rows import Floats

_REGION_LABELS = 2_000
_EXAMPLES = 5
_NEW_SHARE = 0.02
"""The share of the window's labels that can change without a new search."""


class FailingRegions:
    """Finds the regions, but not for each label: a search costs more than the rest of a report."""

    def __init__(self, ledger: Ledger, neighbourhoods: Neighbourhoods) -> None:
        self._ledger = ledger
        self._neighbourhoods = neighbourhoods
        self.forget()

    def forget(self) -> None:
        """Drop all that is held of any prediction."""
        self._neighbourhoods.forget()
        self._regions: list[Region] = []
        self._searched: Floats = np.empty(0)
        """The fingerprints of the labels that were searched."""
        self._round = 0

    def of(
        self, sample: WindowSample, recent: Sequence[PredictionRecord], round_number: int
    ) -> list[Region]:
        """Return the sample's regions. ``recent`` is a uniform sample of recent traffic."""
        labels = sample.labelled.column("fingerprint")
        same = len(np.intersect1d(labels, self._searched, assume_unique=True))
        gone = len(self._searched) - same
        # Those on show follow each round's traffic, and never rest on a label that is gone.
        is_outdated = self._regions and (gone or round_number != self._round)
        if is_outdated or gone + len(labels) - same > _NEW_SHARE * len(labels):
            self._regions = _search(sample, self._ledger, recent, self._neighbourhoods)
            self._searched = labels
        self._round = round_number
        return self._regions


def _search(
    sample: WindowSample,
    ledger: Ledger,
    recent: Sequence[PredictionRecord],
    neighbourhoods: Neighbourhoods,
) -> list[Region]:
    labelled = [(row, task) for row in sample.rows if (task := ledger.get(row.task))]
    rows, records = [row for row, _ in labelled], [task.record for _, task in labelled]
    rows, records = rows[-_REGION_LABELS:], records[-_REGION_LABELS:]
    wrong = np.array([row.label != row.predicted for row in rows], dtype=bool)
    weight = np.array([row.weight for row in rows]) / sample.evidence.response
    every = [*records, *recent]
    features = neighbourhoods.features(every)
    regions = []
    for found in find_regions(features[: len(rows)], wrong, weight, rising={UNFAMILIAR}):
        inside = list(map(found.holds, features))
        share = fmean(inside[len(rows) :]) if recent else 0.0
        examples = np.flatnonzero(found.inside & wrong)[::-1].tolist()
        by = {condition.feature for condition in found.conditions}
        if UNFAMILIAR in by:
            examples.sort(key=lambda row: -float(features[row][UNFAMILIAR] or 0))
        region = Region(
            rule=" and ".join(map(neighbourhoods.describe, found.conditions)),
            share=share or weight[found.inside].sum() / weight.sum(),
            error=Interval(**vars(found.error)),
            examples=[records[row].id for row in examples[:_EXAMPLES]],
            filter=dump_conditions(found.conditions),
        )
        if by & {CLUSTER, UNFAMILIAR}:
            region.words = neighbourhoods.words(every, inside)
            region.filter = region.rule
            region.members = [rows[row].task for row in np.flatnonzero(found.inside).tolist()]
        regions.append(region)
    return regions
