"""The error rate and class metrics of a fixed set, from successive draws without replacement.

Each draw gives an unbiased count: the mistakes outside its pool, plus an estimate of those in it.
The counts are averaged with the weights of Farquhar, Gal and Rainforth (2021), which depend on
sizes alone. Rows that were requested but not labelled are assumed to be missing at random. People
skip the hard rows, though, so intervals allow for every skipped row being right, or wrong.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from leadline.stats.estimators.confusion import FORMULAS, Confusion, Labels
from leadline.stats.estimators.domains import Domain
from leadline.stats.estimators.evidence import Estimate
from leadline.stats.estimators.interval import beta_interval
from leadline.stats.estimators.known import KnownLabels
from leadline.stats.rows import Bools, Floats, Ints, Rows
from leadline.stats.strategies.draw import Draw

UNLABELLED = -1

ClassMetrics = dict[str, Estimate | None]


class _Answers(NamedTuple):
    """Which rows have labels, and what that makes of each draw."""

    answered: Ints
    """The requested rows that have a label."""
    unknown: Ints
    """The rows that have left the pool and have no label."""
    imputed: Floats
    """For each of those, its chance of being a mistake."""
    per_draw: Floats
    """For each draw, its answered rows."""
    scale: Floats
    """For each draw, the requests that one answer stands for."""
    share: Floats
    """For each draw, its weight in the average."""


class FixedSetEstimator:
    """Records successive draws from ``rows``, and estimates from them.

    Each draw's pool is the rows that were neither requested nor left out at the time. ``truth``
    holds each row's class or ``UNLABELLED``, and ``skipped`` the rows that were given up.
    """

    def __init__(self, rows: Rows, scores: Floats) -> None:
        self._predicted = rows.predicted
        self._alternative_share = _alternative_share(scores, rows.predicted)
        self._pools: list[Sequence[float]] = []
        """For each draw, its pool's size, mean forecast and mean weight."""
        self._pools_by_class: list[Floats] = []
        self._removed_at = np.full(len(rows), -1)
        """For each row, the first draw whose pool no longer held it."""
        self._weight = np.zeros(len(rows))
        self._forecast = rows.model_error_prob.copy()
        """For a requested row, its draw's forecast. For any other, the model's own."""

    @property
    def requested(self) -> Bools:
        return self._weight > 0

    @property
    def left_out_since_last_draw(self) -> Bools:
        latest: Bools = self._removed_at == len(self._pools)
        return latest & ~self.requested

    def add(self, pool: Ints, draw: Draw) -> None:
        summary, rows = draw.summary(), pool[draw.picked]
        self._pools_by_class.append(self._class_totals(pool, draw.forecast, draw.every_weight - 1))
        self._pools.append((summary.pool, summary.mean_forecast, summary.mean_weight))
        self._removed_at[rows] = len(self._pools)
        self._weight[rows], self._forecast[rows] = draw.weight, draw.forecast[draw.picked]

    def leave_out(self, row: int) -> None:
        """Remove a row that was answered without a request from later pools. Its weight is 1."""
        self._removed_at[row] = len(self._pools)

    def state(self) -> dict[str, NDArray[Any]]:
        """The record of the draws, from which the estimates follow without any surrogate."""
        return {
            "pools": np.array(self._pools),
            "pools_by_class": np.array(self._pools_by_class),
            "removed_at": self._removed_at,
            "weight": self._weight,
            "forecast": self._forecast,
        }

    def restore(self, state: Mapping[str, NDArray[Any]]) -> None:
        self._pools, self._pools_by_class = state["pools"].tolist(), list(state["pools_by_class"])
        self._removed_at[:] = state["removed_at"]
        self._weight[:], self._forecast[:] = state["weight"], state["forecast"]

    def error(self, truth: Ints, skipped: Ints) -> Estimate | None:
        """Estimate the error rate, or return None until a requested row has a label."""
        return _spanning([self._error(one) for one in self._completions(truth, skipped)])

    def by_class(self, truth: Ints, skipped: Ints) -> list[ClassMetrics]:
        """Estimate each class's precision, recall and F1."""
        matrices = [self._confusion(one) for one in self._completions(truth, skipped)]
        return [
            {
                metric: _spanning([one.metric(metric, index) if one else None for one in matrices])
                for metric in FORMULAS
            }
            for index in range(self._alternative_share.shape[1])
        ]

    def _completions(self, truth: Ints, skipped: Ints) -> list[Ints]:
        """``truth``, then the same with the skipped rows all right, and all wrong."""
        if not len(skipped):
            return [truth]
        right, wrong = truth.copy(), truth.copy()
        right[skipped] = self._predicted[skipped]
        wrong[skipped] = self._alternative_share[skipped].argmax(axis=1)
        return [truth, right, wrong]

    def _answers(self, truth: Ints) -> _Answers | None:
        labelled = truth != UNLABELLED
        answered = np.flatnonzero(self.requested & labelled)
        if not len(answered):
            return None
        unknown = np.flatnonzero((self._removed_at >= 0) & ~labelled)
        residual = (truth != self._predicted)[answered] - self._forecast[answered]
        imputed = np.clip(self._forecast[unknown] + residual.mean(), 0, 1)
        pool = np.array(self._pools)[:, 0]
        count = self._by_draw(answered)
        scale = self._by_draw(np.flatnonzero(self.requested)) / np.maximum(count, 1)
        # Once a whole pool is labelled its count is exact, and outweighs all the others.
        share = count / (pool * np.maximum(pool - count, 1e-9))
        return _Answers(answered, unknown, imputed, count, scale, share / share.sum())

    def _by_draw(self, rows: Ints, values: Floats | None = None) -> Floats:
        """For each draw, the sum over those of the requested ``rows`` that it picked."""
        return np.bincount(self._removed_at[rows] - 1, values, len(self._pools)).astype(np.float64)

    def _outside(self, rows: Ints, values: Floats | None = None) -> Floats:
        """For each draw, the sum over those of the removed ``rows`` that its pool did not hold."""
        return np.bincount(self._removed_at[rows], values, len(self._pools) + 1).cumsum()[:-1]

    def _error(self, truth: Ints) -> Estimate | None:
        if (answers := self._answers(truth)) is None:
            return None
        answered, share, scale = answers.answered, answers.share, answers.scale
        pool, mean_forecast, mean_weight = np.array(self._pools).T
        draw_index = self._removed_at[answered] - 1
        loss, labelled = (truth != self._predicted) * 1.0, np.flatnonzero(truth != UNLABELLED)

        imputed_count = self._outside(answers.unknown, answers.imputed)
        baseline = self._outside(labelled, loss[labelled]) + imputed_count + pool * mean_forecast
        weight = scale[draw_index] * self._weight[answered]
        residual = weight * (loss[answered] - self._forecast[answered])
        count = float(share @ (baseline + self._by_draw(answered, residual)))

        centred = residual - ((count - baseline) / np.maximum(answers.per_draw, 1))[draw_index]
        squares = np.maximum(1 - 1 / weight, 0) * centred**2
        variance = float(share**2 @ self._by_draw(answered, squares))
        step = float(share**2 @ (scale * mean_weight - 1))
        size = len(truth)
        lower, upper = beta_interval(count / size, variance / size**2, step / size)
        # No draw represents the unlabelled rows outside its pool, so allow them any loss.
        below = float(share @ imputed_count)
        above = float(share @ (self._outside(answers.unknown) - imputed_count))
        return Estimate(count / size, lower - below / size, upper + above / size)

    def _confusion(self, truth: Ints) -> Confusion | None:
        labelled = np.flatnonzero(truth != UNLABELLED)
        sizes = np.bincount(self._predicted, minlength=self._alternative_share.shape[1])
        if len(labelled) == len(truth):
            weight, totals = np.ones(len(truth)), np.zeros((3, 2, len(sizes)))
            forecast = np.zeros(len(truth))
        elif answers := self._answers(truth):
            weight, totals = self._as_one_draw(answers, labelled)
            forecast = self._forecast
        else:
            return None
        predicted, missed = (
            [Domain(*one) for one in zip(size, mean, variance, size * (step + 1), strict=True)]
            for size, mean, variance, step in zip(
                [sizes.tolist(), (len(truth) - sizes).tolist()], *totals, strict=True
            )
        )
        pairs = self._predicted[labelled], truth[labelled]
        labels = Labels(weight, forecast[labelled], *pairs, self._alternative_share[labelled])
        known = KnownLabels(*pairs, len(truth), dict(enumerate(sizes.tolist())))
        return Confusion(predicted, missed, labels, 1.0, known)

    def _as_one_draw(self, answers: _Answers, labelled: Ints) -> tuple[Floats, Floats]:
        """The weights of the ``labelled`` rows and the class totals that give the draws' average.

        A row counts with its weight in its own draw, and as itself in each later one.
        """
        share, scale = answers.share, answers.scale
        later = np.append(share[::-1].cumsum()[::-1], 0.0)[self._removed_at]
        own = (share * scale)[self._removed_at[labelled] - 1] * self._weight[labelled]

        forecast, variance, step = np.moveaxis(np.array(self._pools_by_class), 0, -1)
        totals = np.array(
            [
                forecast @ share,
                variance @ (share**2 * scale),
                ((step + 1) * scale - 1) @ share**2,
            ]
        )
        known = later[labelled] * self._forecast[labelled]
        totals[0] += self._class_totals(labelled, known, np.zeros(len(labelled)))[0]
        unknown = later[answers.unknown]
        totals[:2] += self._class_totals(answers.unknown, unknown * answers.imputed, unknown)[:2]
        return own + later[labelled], totals

    def _class_totals(self, rows: Ints, forecast: Floats, unseen: Floats) -> Floats:
        """The forecast count, its variance and the largest ``unseen``: a row's weight less 1.

        Each has a row for the classes' false positives and one for their false negatives. Unlike
        ``class_domains``, this makes no array of rows by classes, as it runs on every ask.
        """
        share, predicted = self._alternative_share, self._predicted
        classes = share.shape[1]
        terms = np.zeros((3, len(predicted)), np.float32)
        terms[:, rows] = forecast, unseen * forecast, unseen * forecast**2
        own = np.array([np.bincount(predicted, term, classes) for term in terms])
        other = [*terms[:2] @ share, np.einsum("i,ij,ij->j", terms[2], share, share)]
        mean, first, second = np.stack([own, other], axis=1)
        largest = np.zeros((2, classes))
        np.maximum.at(largest[0], predicted[rows], unseen)
        runner_up, top = np.sort(largest[0])[-2:]
        largest[1] = np.where(largest[0] == top, runner_up, top)
        return np.array([mean, np.maximum(first - second, 0), largest])


def _alternative_share(scores: Floats, predicted: Ints) -> Floats:
    """Each class's chance of being the true one, given a mistake. It is even where none has any."""
    share = np.add(scores, 1e-12, dtype=np.float32)
    share[np.arange(len(scores)), predicted] = 0
    share /= share.sum(axis=1, keepdims=True)
    return share


def _spanning(estimates: Sequence[Estimate | None]) -> Estimate | None:
    """The first estimate, with an interval that spans those of all."""
    if estimates[0] is None:
        return None
    defined = [one for one in estimates if one]
    lower, upper = min(one.lower for one in defined), max(one.upper for one in defined)
    return Estimate(float(estimates[0].value), float(lower), float(upper))
