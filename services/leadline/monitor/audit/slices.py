"""A pool's parts by class, version and segment, noted at the draw because the pool is not kept."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from leadline.config import ModelConfig
from leadline.records import PredictionRecord
from leadline.stats.estimators.confusion import aimed_spread
from leadline.stats.estimators.domains import Domain
from leadline.stats.rows import Floats
from leadline.stats.strategies.draw import Draw, Importance

OTHER = "(other)"
MISSING = "(missing)"

_VALUES_A_DRAW = 30
_LONGEST_VALUE = 64


@dataclass(slots=True)
class SliceTotals:
    predicted: list[Domain]
    """By class: the rows predicted as it. A mistake there is its false positive."""
    missed: list[Domain]
    """By class: all other rows. A mistake in its favour is its false negative."""
    versions: dict[str, Domain]
    segments: dict[str, dict[str, Domain]]

    @classmethod
    def of(
        cls, items: Sequence[PredictionRecord], draw: Draw, traffic: int, config: ModelConfig
    ) -> "SliceTotals":
        forecast, weight = draw.forecast, draw.pool_weight
        if weight is None:
            weight = np.full(len(items), draw.weight.max())
        thinning = traffic / len(items)

        def by_value(values: Sequence[str]) -> dict[str, Domain]:
            common = dict(Counter(values).most_common(_VALUES_A_DRAW))
            named = np.array([value if value in common else OTHER for value in values])
            insides = {value: named == value for value in np.unique(named).tolist()}
            return {
                value: Domain.of(forecast[m], weight[m], thinning) for value, m in insides.items()
            }

        shares = alternative_shares(items, len(config.classes))
        classes = (
            np.array([item.predicted for item in items]) == np.arange(shares.shape[1])[:, None]
        )
        return cls(
            predicted=[Domain.of(forecast[inside], weight[inside], thinning) for inside in classes],
            missed=[
                Domain.of((forecast * share)[~inside], weight[~inside], thinning)
                for inside, share in zip(classes, shares.T, strict=True)
            ],
            versions=by_value([version_of(item) for item in items]),
            segments={
                name: by_value([segment_of(item, name) for item in items])
                for name in config.segments
            },
        )


def version_of(item: PredictionRecord) -> str:
    return item.version[:_LONGEST_VALUE] or MISSING


def segment_of(item: PredictionRecord, name: str) -> str:
    cell = item.features.get(name) if isinstance(item.features, Mapping) else None
    if cell is None or cell != cell or cell == "":
        return MISSING
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return str(cell)[:_LONGEST_VALUE].replace("\0", "")


def alternative_shares(items: Sequence[PredictionRecord], class_count: int) -> Floats:
    """Of shape (items, classes): each class's chance of being the true one, given a mistake."""
    shares = np.ones((len(items), class_count))
    for row, item in enumerate(items):
        if item.alternatives and item.model_error_prob:
            unlisted = max(class_count - 1 - len(item.alternatives), 1)
            listed = sum(probability for _, probability in item.alternatives)
            shares[row] = max(item.model_error_prob - listed, 0.0) / unlisted
            for alternative, probability in item.alternatives:
                shares[row, alternative] = probability
    shares[np.arange(len(items)), [item.predicted for item in items]] = 0.0
    return np.asarray(shares / np.maximum(shares.sum(axis=1, keepdims=True), 1e-12))


def importance_of(items: Sequence[PredictionRecord], config: ModelConfig) -> Importance | None:
    """How to weigh these items if the audit is aimed at a class, and None if it is not."""
    aim = config.audit.aim if config.audit else None
    if aim is None:
        return None
    target = config.classes.index(aim.class_name)
    is_predicted = np.array([item.predicted == target for item in items])
    share = alternative_shares(items, len(config.classes))[:, target]
    return lambda forecast: aimed_spread(aim.metric, forecast, is_predicted, share)
