"""Estimates the positives in each bin of scores, and from them the metrics of ``ranking``.

A bin's mistakes are estimated like any domain's: the surrogate's forecast, plus the weighted
residuals of its labels. A metric is linearised in those counts, which gives its variance.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from leadline.stats.estimators.evidence import Estimate
from leadline.stats.estimators.interval import beta_interval
from leadline.stats.estimators.ranking import Ranking
from leadline.stats.estimators.score_bins import EDGES, FLAGGED, ScoreBins, Scores, by_cell
from leadline.stats.rows import Bools, Floats, Ints

_CROWDED = 10
"""A bin with so many labels, or one in so many, is ranked within by them. In others, scores tie."""
_TINY = 1e-9


class Counts(NamedTuple):
    """Estimated counts in some groups of predictions. Each field has an entry for each group."""

    size: Floats
    positives: Floats
    """Being unbiased, it may be below 0 or above ``size``."""
    observed_variance: Floats
    expected_variance: Floats
    """The floor on the variance, since a few labels often show none."""
    reach: Floats
    """``size`` times how far one more label could move ``positives``."""
    score: Floats
    """The positives that the model itself expected."""
    labels: Floats

    def summed(self, members: Bools) -> "Counts":
        """Add the groups up into new ones. ``members`` has a row for each of those."""
        return Counts(*(np.array(self) @ members.T))

    @property
    def variance(self) -> Floats:
        return np.maximum(self.observed_variance, self.expected_variance)

    @property
    def step(self) -> Floats:
        return self.reach / np.maximum(self.size, _TINY)

    @property
    def rate(self) -> Floats:
        return (self.positives / np.maximum(self.size, _TINY)).clip(0.0, 1.0)

    def rate_of(self, group: int, added_variance: float = 0.0) -> Estimate:
        """Estimate the share of positives in a group that is not empty."""
        size, positives, observed, expected, reach = (one.item(group) for one in self[:5])
        rate, variance = min(max(positives / size, 0.0), 1.0), max(observed, expected)
        interval = beta_interval(rate, (variance + added_variance) / size**2, reach / size**2)
        return Estimate(rate, *interval)


class _Levels(NamedTuple):
    """The scores that are told apart, the lowest first."""

    bin: Ints
    of_label: Ints
    """Which of them each label is at."""
    share: Floats
    """Of its bin's predictions."""
    positive_share: Floats
    negative_share: Floats

    def spread(self, positives: Floats, size: Floats) -> tuple[Floats, Floats]:
        """Turn each bin's positives and size into the positives and negatives at each score."""
        negatives = size - positives
        return positives[self.bin] * self.positive_share, negatives[self.bin] * self.negative_share


@dataclass(frozen=True)
class ScoreSample:
    """The labelled predictions that have a score, and the totals of their pools."""

    bins: ScoreBins
    scores: Scores
    positive: Bools
    weight: Floats
    """Adjusted for unanswered requests."""
    forecast: Floats
    response: float
    thinning: float
    """How many predictions a pooled one stands for."""

    @cached_property
    def cells(self) -> Counts:
        bins = self.bins
        return Counts(
            bins.size,
            self._positives(self.weight),
            by_cell(self._cell_of, self._unseen * self._residual**2),
            bins.variance / self.response,
            np.maximum(bins.possible_weight / self.response - bins.size, 0.0),
            bins.score,
            by_cell(self._cell_of, np.ones(len(self.weight))),
        )

    @cached_property
    def steady_positives(self) -> Floats:
        """Each cell's positives, with no weight above that of a uniform sample (Ionides, 2008).

        The audit seldom picks a confident prediction, so one mistake there would swing a metric of
        the scores. The forecast stands in for the excess, and a row with none keeps its weight.
        """
        capped = np.minimum(self.weight, self.bins.size.sum() / len(self.weight))
        return self._positives(np.where(self.forecast > 0, capped, self.weight))

    def ranking(self, metric: Ranking) -> Estimate | None:
        """Estimate a metric; None unless the labels hold both a positive and a negative.

        The interval rests on the unbiased counts, and the value on the steady ones.
        """
        cells, levels = self.cells, self._levels
        size, steady = _by_bin(cells.size), _by_bin(self.steady_positives)
        if self.positive.all() or not self.positive.any() or not 0 < steady.sum() < size.sum():
            return None
        positives = _by_bin(cells.positives) if 0 < cells.positives.sum() < size.sum() else steady
        value, by_positive, by_negative = metric(*levels.spread(positives, size))
        if_positive = np.bincount(levels.bin, levels.positive_share * by_positive)
        if_negative = np.bincount(levels.bin, levels.negative_share * by_negative)
        slope, own = if_positive - if_negative, levels.of_label

        between_bins = max(
            self._unseen @ (slope[levels.bin[own]] * self._residual) ** 2,
            _by_bin(cells.expected_variance) @ slope**2,
        )
        within_bin = np.where(
            self.positive,
            (by_positive - if_positive[levels.bin])[own],
            (by_negative - if_negative[levels.bin])[own],
        )
        rate = (steady / np.maximum(size, _TINY)).clip(0.0, 1.0)
        pooling = (self.thinning - 1) * size @ (if_negative + rate * slope) ** 2
        variance = between_bins + self._unseen @ within_bin**2 + pooling
        reach = _by_bin(cells.reach)[levels.bin] * levels.share
        step = reach @ np.abs(by_positive - by_negative) / size.sum()

        least, most = beta_interval(1 - value, float(variance), float(step))
        lower, upper = 1 - most, 1 - least
        value = metric(*levels.spread(steady, size)).value
        return Estimate(min(max(value, lower), upper), lower, upper)

    @cached_property
    def _cell_of(self) -> Ints:
        return self.scores.cells

    @cached_property
    def _residual(self) -> Floats:
        """Each label, as 1 for a positive, minus its forecast."""
        return self.positive - np.where(self.scores.flagged, 1 - self.forecast, self.forecast)

    @cached_property
    def _unseen(self) -> Floats:
        """What each label's squared residual adds to the variance."""
        return self.weight * np.maximum(self.weight - 1, 0.0)

    def _positives(self, weight: Floats) -> Floats:
        forecast = np.where(FLAGGED, self.bins.size - self.bins.forecast, self.bins.forecast)
        return forecast + by_cell(self._cell_of, weight * self._residual)

    @cached_property
    def _levels(self) -> _Levels:
        bins, enough = self._cell_of // 2, min(_CROWDED, len(self.weight) / _CROWDED)
        is_split = _by_bin(self.cells.labels) >= np.minimum(_by_bin(self.bins.size) - 0.5, enough)
        ranked_at = np.where(is_split[bins], self.scores.score, EDGES[bins])
        scores, places = np.unique(np.concatenate([ranked_at, EDGES]), return_inverse=True)
        of_label, bin_of = places[: len(bins)], np.searchsorted(EDGES, scores, side="right") - 1

        def shares(weight: Floats, fallback: Floats | float) -> Floats:
            own = np.bincount(of_label, weight, len(scores))
            total = np.bincount(bin_of, own)[bin_of]
            return np.where(total > 0, own / np.maximum(total, _TINY), fallback)

        share = shares(self.weight, 1.0)
        by_class = (shares(self.weight * (self.positive == one), share) for one in (True, False))
        return _Levels(bin_of, of_label, share, *by_class)


def _by_bin(cells: Floats) -> Floats:
    return cells[::2] + cells[1::2]
