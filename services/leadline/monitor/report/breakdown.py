"""What broke and where: the same audit labels, read by class, version, segment and region."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from statistics import fmean

import numpy as np

from leadline.config import ModelConfig
from leadline.monitor.audit.slices import (
    MISSING,
    OTHER,
    SliceTotals,
    alternative_shares,
    segment_of,
    version_of,
)
from leadline.monitor.audit.timeline import Round, evidence_of
from leadline.monitor.labels.ledger import Ledger
from leadline.monitor.labels.tasks import LabelTask
from leadline.monitor.report.schema import Breakdown, ClassReport, Interval, Limit, Region, Slice
from leadline.records import PredictionRecord
from leadline.stats.estimators.confusion import FORMULAS, Confusion, Labels
from leadline.stats.estimators.domains import Domain, rate_in
from leadline.stats.estimators.evidence import Estimate
from leadline.stats.estimators.regions import find_regions

SERIES = 10
"""The values reported of each segment, and of the version. The rest are one more, ``OTHER``."""
_REGION_LABELS = 2_000
_EXAMPLES = 5

Table = Mapping[str, Domain]


def write_breakdown(
    config: ModelConfig, ledger: Ledger, window: Sequence[Round], recent: Sequence[PredictionRecord]
) -> Breakdown:
    """``recent`` is a uniform sample of recent traffic."""
    audit = _Audit.of(config, ledger, window)
    if audit is None:
        return Breakdown()
    confusion, pooled = audit.confusion(), audit.pooled
    classes = {
        name: ClassReport(
            prevalence=_interval(confusion.prevalence(index, pooled)),
            **{metric: _interval(confusion.metric(metric, index)) for metric in FORMULAS},
        )
        for index, name in enumerate(config.classes)
    }
    versions = audit.slices(lambda parts: parts.versions, version_of)
    return Breakdown(
        classes=classes,
        macro=ClassReport(**{metric: _interval(confusion.macro(metric)) for metric in FORMULAS}),
        expected_cost=_interval(_cost(confusion, config)),
        limits=_limits(config, ledger, window, confusion),
        versions={} if set(versions) == {MISSING} else versions,
        segments={
            name: audit.slices(partial(_segment_table, name), partial(segment_of, name=name))
            for name in config.segments
        },
        regions=audit.regions(recent),
    )


class _Audit:
    """The answered draws of some settled rounds, and the parts of the pools they came from."""

    def __init__(
        self,
        config: ModelConfig,
        rounds: Sequence[Round],
        answered: Sequence[tuple[SliceTotals, LabelTask]],
    ) -> None:
        strata = [one.stratum for one in rounds if one.stratum]
        self.pooled = sum(stratum.summary.pool for stratum in strata)
        self._parts = [stratum.parts for stratum in strata]
        self._parts_by_label = [parts for parts, _ in answered]
        self._items = items = [task.item for _, task in answered]
        self._response = evidence_of(rounds).response
        self._class_count = len(config.classes)
        draws = [task.drawn for _, task in answered if task.drawn]
        self._labels = Labels(
            weight=np.array([drawn.weight for drawn in draws]) / self._response,
            forecast=np.array([drawn.forecast for drawn in draws]),
            predicted=np.array([item.predicted for item in items]),
            truth=np.array([task.label for _, task in answered]),
            alternative_share=alternative_shares(items, self._class_count),
        )
        self._wrong = self._labels.truth != self._labels.predicted

    @classmethod
    def of(cls, config: ModelConfig, ledger: Ledger, rounds: Sequence[Round]) -> "_Audit | None":
        """Draws from before a class was added say nothing of it, and are left out."""
        usable, answered = [], []
        for one in rounds:
            stratum = one.stratum
            if not (stratum and stratum.evidence and stratum.randomised):
                continue
            if len(stratum.parts.predicted) == len(config.classes):
                usable.append(one)
                tasks = filter(None, map(ledger.get, stratum.keys))
                answered += [(stratum.parts, task) for task in tasks if task.wrong is not None]
        return cls(config, usable, answered) if answered else None

    def confusion(self) -> Confusion:
        classes = range(self._class_count)
        predicted = [Domain.total(parts.predicted[one] for parts in self._parts) for one in classes]
        missed = [Domain.total(parts.missed[one] for parts in self._parts) for one in classes]
        return Confusion(predicted, missed, self._labels, self._response)

    def slices(
        self, table_of: Callable[[SliceTotals], Table], value_of: Callable[[PredictionRecord], str]
    ) -> dict[str, Slice]:
        domains: defaultdict[str, list[Domain]] = defaultdict(list)
        for parts in self._parts:
            for value, domain in table_of(parts).items():
                domains[value].append(domain)
        totals = {value: Domain.total(each) for value, each in domains.items()}
        ranked = sorted(totals.keys() - {OTHER}, key=lambda value: (-totals[value].size, value))
        shown = {value: totals.pop(value) for value in ranked[:SERIES]}
        if totals:
            shown[OTHER] = Domain.total(totals.values())

        def place(parts: SliceTotals, item: PredictionRecord) -> str | None:
            table, value = table_of(parts), value_of(item)
            if not table:
                return None
            return value if value in table and value in shown else OTHER

        places = np.array(list(map(place, self._parts_by_label, self._items)), dtype=object)
        traffic = sum(domain.size for domain in shown.values())
        weight, residual = self._labels.weight, self._wrong - self._labels.forecast
        slices = {}
        for value, domain in shown.items():
            inside = places == value
            rate = rate_in(domain, weight[inside], residual[inside], self._response)
            error = _interval(rate) if inside.any() else None
            slices[value] = Slice(share=domain.size / traffic, labels=inside.sum(), error=error)
        return slices

    def regions(self, recent: Sequence[PredictionRecord]) -> list[Region]:
        items = self._items[-_REGION_LABELS:]
        wrong, weight = self._wrong[-_REGION_LABELS:], self._labels.weight[-_REGION_LABELS:]
        regions = []
        for found in find_regions([item.features for item in items], wrong, weight):
            share = fmean(found.holds(item.features) for item in recent) if recent else 0.0
            examples = np.flatnonzero(found.inside & wrong)[::-1][:_EXAMPLES]
            region = Region(
                rule=str(found),
                share=share or weight[found.inside].sum() / weight.sum(),
                error=Interval(**vars(found.error)),
                examples=[items[row].id for row in examples],
            )
            regions.append(region)
        return regions


def _limits(
    config: ModelConfig, ledger: Ledger, window: Sequence[Round], whole: Confusion
) -> list[Limit]:
    """Breached where the whole interval is past the limit, over the versions that now serve."""
    confusion: Confusion | None = whole
    restarts = [place for place, one in enumerate(window) if one.restart]
    if restarts and config.limits:
        audit = _Audit.of(config, ledger, window[restarts[-1] + 1 :])
        confusion = audit.confusion() if audit else None

    def is_breached(metric: str, class_name: str | None, limit: float) -> bool:
        if confusion is None:
            return False
        if metric == "cost":
            cost = _cost(confusion, config)
            return cost is not None and cost.lower > limit
        if class_name is None:
            estimate = confusion.macro(metric)
        else:
            estimate = confusion.metric(metric, config.classes.index(class_name))
        return estimate is not None and estimate.upper < limit

    return [
        Limit(**vars(one), breached=is_breached(one.metric, one.class_name, one.limit))
        for one in config.limits
    ]


def _cost(confusion: Confusion, config: ModelConfig) -> Estimate | None:
    if config.costs is None:
        return None
    rows = (config.costs.get(truth, {}) for truth in config.classes)
    return confusion.cost(np.array([[row.get(c, 0.0) for c in config.classes] for row in rows]))


def _segment_table(name: str, parts: SliceTotals) -> Table:
    """Empty for a draw from before the segment was configured."""
    return parts.segments.get(name, {})


def _interval(estimate: Estimate | None) -> Interval | None:
    return None if estimate is None else Interval(**vars(estimate))
