"""Totals of a pool by class, score, version and segment, taken at the draw: no pool is kept."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import NoneType
from typing import TYPE_CHECKING

import numpy as np

from leadline.config import ModelConfig
from leadline.records import PredictionRecord, Scored, scores_for
from leadline.segments import segment_value
from leadline.stats.estimators.confusion import aimed_spread
from leadline.stats.estimators.domains import Domain, class_domains
from leadline.stats.estimators.score_bins import ScoreBins, Scores, by_cell
from leadline.stats.rows import Floats, Ints
from leadline.stats.strategies.draw import Importance

if TYPE_CHECKING:
    from leadline.monitor.audit.sample import SampleRow

OTHER = "(other)"

_VALUES_A_DRAW = 30
_CLASS_BYTES = 2 * len(Domain._fields) * 8

Domains = dict[str, Domain]


@dataclass(frozen=True, slots=True)
class SliceTotals:
    packed_classes: bytes
    """``classes``, packed because there may be thousands."""
    versions: Domains
    segments: dict[str, Domains]
    packed_scores: bytes | None = None
    """``scores``, packed. None if some of these draws are from a release that kept none."""

    @property
    def scores(self) -> ScoreBins | None:
        return None if self.packed_scores is None else ScoreBins.unpack([self.packed_scores])

    @property
    def class_count(self) -> int:
        return len(self.packed_classes) // _CLASS_BYTES

    @property
    def classes(self) -> Floats:
        """Each class's two domains, in the shape that ``class_domains`` returns."""
        return np.frombuffer(self.packed_classes, "<f8").reshape(2, -1, len(Domain._fields))

    @classmethod
    def of(
        cls,
        records: Sequence[PredictionRecord],
        forecast: Floats,
        weight: Floats,
        thinning: float,
        config: ModelConfig,
    ) -> "SliceTotals":
        """Total these pool rows, each of which stands for ``thinning`` predictions."""

        def by_value(cells: Sequence[object], segment: str | None = None) -> Domains:
            if cells.count(cells[0]) == len(cells) and type(cells[0]) is str:
                return {segment_value(cells[0]): Domain.of(forecast, weight, thinning)}
            values = _names(cells)
            counts = Counter(values)
            common = {value for value, _ in counts.most_common(_VALUES_A_DRAW)}
            common |= config.limited_values(segment)
            names = sorted({value if value in common else OTHER for value in counts})
            places = {value: names.index(value if value in common else OTHER) for value in counts}
            named = np.fromiter(map(places.__getitem__, values), int, len(values))
            masks = {name: named == place for place, name in enumerate(names)}
            return {name: Domain.of(forecast[m], weight[m], thinning) for name, m in masks.items()}

        count = len(config.classes)
        predicted, error_prob, _ = scores_for(records, None, count)
        shares = alternative_shares(records, count, predicted)
        return cls(
            pack(class_domains(predicted, shares, forecast, weight, thinning)),
            by_value([record.version for record in records]),
            {name: by_value(_cells(records, name), name) for name in config.segments},
            ScoreBins.of(
                Scores.of(predicted, error_prob, count), forecast, weight, thinning
            ).pack(),
        )

    def shifted(self, rows: Sequence["SampleRow"], mistakes: Floats) -> "SliceTotals":
        """Add so many forecast mistakes to the domains of each of these rows."""
        classes, forecast = self.classes.copy(), Domain._fields.index("forecast")
        np.add.at(classes[0, :, forecast], [row.predicted for row in rows], mistakes)
        classes[1, :, forecast] += mistakes @ alternative_shares(rows, classes.shape[1])
        shifts = [
            (row, Domain(forecast=one)) for row, one in zip(rows, mistakes.tolist(), strict=True)
        ]
        if bins := self.scores:
            bins.forecast[:] += by_cell(scores_of(rows, classes.shape[1]).cells, mistakes)
        return SliceTotals(
            pack(classes),
            _add([self.versions, *({row.version: shift} for row, shift in shifts)]),
            {
                name: _add([domains, *({row.segments[name]: shift} for row, shift in shifts)])
                for name, domains in self.segments.items()
            },
            bins.pack() if bins else None,
        )

    @classmethod
    def total(cls, parts: Sequence["SliceTotals"]) -> "SliceTotals":
        """Add up totals that have the same classes."""
        if len(parts) == 1:
            return parts[0]
        names = dict.fromkeys(name for part in parts for name in part.segments)
        classes = np.frombuffer(b"".join(part.packed_classes for part in parts), "<f8")
        scores = [part.packed_scores for part in parts if part.packed_scores is not None]
        return cls(
            pack(classes.reshape(len(parts), -1).sum(axis=0)),
            _add(part.versions for part in parts),
            {name: _add(part.segments.get(name, {}) for part in parts) for name in names},
            ScoreBins.unpack(scores).pack() if len(scores) == len(parts) else None,
        )


def pack(classes: Floats) -> bytes:
    return classes.astype("<f8").tobytes()


def counted_as(value: str, domains: Domains) -> str:
    """Return the name under which a draw's totals hold this version or value of a segment."""
    return value if value in domains else OTHER


def version_of(record: PredictionRecord) -> str:
    return segment_value(record.version)


def segment_of(record: PredictionRecord, name: str) -> str:
    return segment_value(_cells([record], name)[0])


def _names(cells: Sequence[object]) -> list[str]:
    """Name each cell. Texts are named only once, however often they come."""
    if not set(map(type, cells)) <= {str, NoneType}:
        return list(map(segment_value, cells))
    names = {cell: segment_value(cell) for cell in set(cells)}
    return list(map(names.__getitem__, cells))


def _cells(records: Sequence[PredictionRecord], name: str) -> list[object]:
    every = [record.features for record in records]
    # The second test alone is slow.
    return [
        one.get(name) if type(one) is dict or isinstance(one, Mapping) else None for one in every
    ]


def scores_of(predictions: Sequence[Scored], class_count: int) -> Scores:
    predicted = np.array([one.predicted for one in predictions], dtype=np.int64)
    model_error_prob = np.array([one.model_error_prob for one in predictions], dtype=float)
    return Scores.of(predicted, model_error_prob, class_count)


def alternative_shares(
    predictions: Sequence[Scored], class_count: int, predicted: Ints | None = None
) -> Floats:
    """Return each class's chance of being the true one given a mistake, of shape (n, classes)."""
    if predicted is None:
        predicted = np.array([one.predicted for one in predictions], dtype=np.int64)
    if class_count == 2:
        return np.column_stack([predicted, 1 - predicted]).astype(float)
    shares = np.ones((len(predictions), class_count))
    for row, one in enumerate(predictions):
        if one.alternatives and one.model_error_prob:
            unlisted = max(class_count - 1 - len(one.alternatives), 1)
            listed = sum(probability for _, probability in one.alternatives)
            shares[row] = max(one.model_error_prob - listed, 0.0) / unlisted
            for alternative, probability in one.alternatives:
                shares[row, alternative] = probability
    shares[np.arange(len(predictions)), predicted] = 0.0
    shares /= np.maximum(shares.sum(axis=1, keepdims=True), 1e-12)
    return shares


def importance_of(records: Sequence[PredictionRecord], config: ModelConfig) -> Importance | None:
    """Return how to weigh these predictions if the audit is aimed at a class, and else None."""
    aim = config.audit.aim if config.audit else None
    if aim is None:
        return None
    target = config.classes.index(aim.class_name)
    is_predicted = np.array([record.predicted == target for record in records])
    share = alternative_shares(records, len(config.classes))[:, target]
    return lambda forecast: aimed_spread(aim.metric, forecast, is_predicted, share)


def _add(parts: Iterable[Domains]) -> Domains:
    by_value = defaultdict(list)
    for part in parts:
        for value, domain in part.items():
            by_value[value].append(domain)
    return {value: Domain.total(domains) for value, domains in by_value.items()}
