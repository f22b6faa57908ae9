"""Precision, recall, F1, prevalence and cost, from the audit's weighted labels.

How often each class is predicted is known. The labels estimate each class's false positives and
false negatives, and every metric is a function of those. Their skewed intervals are propagated
through it by variance recovery (MOVER; Zou and Donner, 2008). Averages over classes and the cost
are linearised into one weighted count of mistakes.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from leadline.stats.estimators.domains import (
    Domain,
    rate_from_sums,
    sampling_variance,
    variance_weight,
)
from leadline.stats.estimators.evidence import Estimate
from leadline.stats.estimators.interval import beta_interval
from leadline.stats.estimators.known import KnownLabels
from leadline.stats.rows import Bools, Floats, Ints

_TINY = 1e-9

Formula = Callable[[float, float, float], float]
"""A metric from a class's counts: predicted, false positives, false negatives."""

FORMULAS: dict[str, Formula] = {
    "precision": lambda predicted, fp, fn: (predicted - fp) / max(predicted, _TINY),
    "recall": lambda predicted, fp, fn: (predicted - fp) / max(predicted - fp + fn, _TINY),
    "f1": lambda predicted, fp, fn: 2 * (predicted - fp) / max(2 * predicted - fp + fn, _TINY),
}


class Labels(NamedTuple):
    """``n`` answered audit draws."""

    weight: Floats
    """How many predictions each label represents, adjusted for unanswered requests."""
    forecast: Floats
    predicted: Ints
    truth: Ints
    alternative_share: Floats
    """Each class's probability of being the true one, given a mistake: 0 for the predicted one."""


def slopes(metric: str, predicted: float, fp: float, fn: float) -> tuple[float, float]:
    """How much one more false positive, and one more false negative, lower the metric."""
    formula, delta = FORMULAS[metric], 1e-3
    value = formula(predicted, fp, fn)
    by_fp = value - formula(predicted, fp + delta, fn)
    by_fn = value - formula(predicted, fp, fn + delta)
    return by_fp / delta, by_fn / delta


def aimed_spread(
    metric: str, forecast: Floats, is_predicted: Bools, alternative_share: Floats
) -> Floats:
    """The standard deviation of each row's effect on one class's metric.

    Sampling in proportion to it minimises the variance of that metric.
    """
    chance = np.where(is_predicted, forecast, forecast * alternative_share)
    # Add one to each count, so that neither slope is zero in a pool that lacks the class.
    fp, fn = chance[is_predicted].sum() + 1, chance[~is_predicted].sum() + 1
    by_fp, by_fn = slopes(metric, float(is_predicted.sum()) + 2, fp, fn)
    spread: Floats = np.where(is_predicted, by_fp, by_fn) * np.sqrt(chance * (1 - chance))
    return spread


@dataclass(frozen=True)
class _Counts:
    predicted: float
    fp: Estimate
    fn: Estimate

    @property
    def values(self) -> tuple[float, float, float]:
        return self.predicted, self.fp.value, self.fn.value

    def propagate(self, formula: Formula) -> Estimate:
        value, fp, fn = formula(*self.values), self.fp, self.fn
        ends = (
            (fp.lower, fn.value),
            (fp.upper, fn.value),
            (fp.value, fn.lower),
            (fp.value, fn.upper),
        )
        shifts = [formula(self.predicted, *end) - value for end in ends]
        down = math.hypot(*[shift for shift in shifts if shift < 0])
        up = math.hypot(*[shift for shift in shifts if shift > 0])
        return Estimate(value, max(value - down, 0.0), min(value + up, 1.0))


class Confusion:
    """Estimates metrics of the confusion matrix, with intervals.

    ``predicted[c]`` is the traffic predicted as class c, and ``missed[c]`` all the rest. Each
    class's counts are cut to what is ``known``.
    """

    def __init__(
        self,
        predicted: Sequence[Domain],
        missed: Sequence[Domain],
        labels: Labels,
        response: float,
        known: KnownLabels | None = None,
    ) -> None:
        self._known = known
        self._predicted = predicted
        self._missed = missed
        self._labels = labels
        self._response = response
        self._traffic = sum(domain.size for domain in predicted)
        self._fp_residual = (labels.truth != labels.predicted) - labels.forecast
        self._fn_residual = -labels.forecast[:, None] * labels.alternative_share
        wrong = np.flatnonzero(labels.truth != labels.predicted)
        self._fn_residual[wrong, labels.truth[wrong]] += 1
        self._predicted_classes = set(labels.predicted.tolist())
        self._true_classes = set(labels.truth.tolist())
        fp_rates, fn_rates = self._rates()
        self._counts = list(map(self._count, range(len(predicted)), fp_rates, fn_rates))

    def metric(self, metric: str, of_class: int) -> Estimate | None:
        """Estimate one class's metric.

        Returns None if no label informs it, as for the recall of a class that no label has.
        """
        if not self._is_defined(metric, of_class):
            return None
        return self._counts[of_class].propagate(FORMULAS[metric])

    def prevalence(self, of_class: int, pooled: int) -> Estimate:
        """Estimate the class's true share of the traffic.

        ``pooled`` is the number of predictions that the predicted-class counts are based on.
        """
        traffic, counts = self._traffic, self._counts[of_class]
        is_counted = self._known is not None and of_class in self._known.sizes
        known = counts.propagate(lambda predicted, fp, fn: (predicted - fp + fn) / traffic)
        value = min(known.value, 1.0)
        unpooled = 0.0 if is_counted else max(1 / pooled - 1 / traffic, 0.0)
        thinning = 1.96 * math.sqrt(value * (1 - value) * unpooled)
        lower = value - math.hypot(known.value - known.lower, thinning)
        upper = value + math.hypot(known.upper - known.value, thinning)
        return Estimate(value, max(lower, 0.0), min(upper, 1.0))

    def macro(self, metric: str) -> Estimate | None:
        """The mean over the classes for which the metric is defined."""
        defined = [one for one in range(len(self._counts)) if self._is_defined(metric, one)]
        if not defined:
            return None
        by_fp, by_fn = np.zeros((2, len(self._counts)))
        own = np.array([slopes(metric, *self._counts[one].values) for one in defined])
        by_fp[defined], by_fn[defined] = own.T / len(defined)
        shortfall = 1 - float(np.mean([FORMULAS[metric](*self._counts[c].values) for c in defined]))
        residual = by_fp[self._labels.predicted] * self._fp_residual + self._fn_residual @ by_fn
        expected = by_fp**2 @ [domain.variance for domain in self._predicted]
        expected += by_fn**2 @ [domain.variance for domain in self._missed]
        steps = by_fp * self._steps(self._predicted) + by_fn * self._steps(self._missed)
        lower, upper = self._interval(shortfall, residual, float(expected), steps.max())
        return Estimate(1 - shortfall, 1 - upper, 1 - lower)

    def cost(self, costs: Floats) -> Estimate:
        """The mean cost of a prediction. ``costs`` is by true class, then by predicted class."""
        labels, scale = self._labels, (float(costs.max()) or 1.0)
        costs = costs / (scale * self._traffic)
        if_right = np.diag(costs)
        extra = (costs.sum(axis=0) - if_right) / (len(costs) - 1) - if_right
        size, forecast, variance, _ = np.array(self._predicted).T
        predicted_cost = if_right[labels.predicted] + extra[labels.predicted] * labels.forecast
        residual = costs[labels.truth, labels.predicted] - predicted_cost
        value = min(
            max(float(if_right @ size + extra @ forecast + labels.weight @ residual), 0.0), 1.0
        )
        step = (np.ptp(costs, axis=0) * self._steps(self._predicted)).max()
        lower, upper = self._interval(value, residual, extra**2 @ variance, step)
        return Estimate(value * scale, lower * scale, upper * scale)

    def _interval(
        self, value: float, residual: Floats, expected_variance: float, step: float
    ) -> tuple[float, float]:
        observed = sampling_variance(self._labels.weight, residual)
        return beta_interval(value, max(observed, expected_variance / self._response), float(step))

    def _steps(self, domains: Sequence[Domain]) -> Floats:
        return np.array([domain.step(self._response) for domain in domains])

    def _is_defined(self, metric: str, of_class: int) -> bool:
        predicted, present = of_class in self._predicted_classes, of_class in self._true_classes
        if (known := self._known) and of_class in known.sizes:
            predicted |= known.predicted[of_class] > 0
            present |= known.true[of_class] > 0
        return {"precision": predicted, "recall": present}.get(metric, predicted or present)

    def _count(self, one: int, fp_rate: Estimate, fn_rate: Estimate) -> _Counts:
        size = self._predicted[one].size
        fp, fn = fp_rate.times(size), fn_rate.times(self._missed[one].size)
        if known := self._known:
            # The audit's pools may not cover the newest of the traffic that is known.
            scale = self._traffic / known.traffic
            fn = fn.within(*(count * scale for count in known.false_negatives(one)))
            if one in known.sizes:
                size = known.sizes[one] * scale
                fp = (
                    fp_rate.times(known.sizes[one]).within(*known.false_positives(one)).times(scale)
                )
        return _Counts(size, fp, fn)

    def _rates(self) -> tuple[Iterator[Estimate], Iterator[Estimate]]:
        """Estimate each class's rates of false positives and negatives, summing for all at once."""
        weight, fp, fn = self._labels.weight, self._fp_residual, self._fn_residual
        by_class = partial(np.bincount, self._labels.predicted, minlength=len(self._predicted))
        of_squares = variance_weight(weight)
        return (
            map(self._rate, self._predicted, by_class(weight * fp), by_class(of_squares * fp**2)),
            map(self._rate, self._missed, weight @ fn, np.einsum("i,ij,ij->j", of_squares, fn, fn)),
        )

    def _rate(self, domain: Domain, residual: float, variance: float) -> Estimate:
        if not domain.size:
            return Estimate(0.5, 0.0, 1.0)
        return rate_from_sums(domain, float(residual), float(variance), self._response)
