"""Active testing by level-set estimation, as published by Ochiai, Seno, Matsui and Hara.

A Gaussian process regresses the logarithm of the cross-entropy loss, which passes log(log 2)
exactly where a prediction is wrong. The estimate is the share of rows above that level. It sees
only the mistakes that the features predict, so it is biased low and has no interval.
"""

import math

import numpy as np
from scipy.linalg import cho_solve, cholesky, solve_triangular
from scipy.spatial.distance import pdist

from leadline.stats.rows import Bools, Floats, Ints, Rows
from leadline.stats.strategies.draw import Draw, Importance
from leadline.stats.surrogates.covering import rbf

LEVEL = math.log(math.log(2))

_STRADDLE_SHARE = 0.9  # The paper's ε. The other picks go to the largest variance.
_LENGTH = 0.2  # As a multiple of the median distance between rows.
_NOISE = 0.1  # As a share of the kernel's variance. Rows that look alike can differ in label.
_HISTORY = 500
_DISTANCE_ROWS = 500


def straddle(mean: Floats, std: Floats, level: float = LEVEL) -> Floats:
    """The straddle score: positive where the 95% band contains ``level`` (Bryan et al., 2005)."""
    return 1.96 * std - np.abs(mean - level)


def log_loss(model_error_prob: Floats, wrong: Bools | bool) -> Floats:
    """The logarithm of the cross-entropy loss, above ``LEVEL`` if and only if ``wrong``."""
    # With many classes or a moved threshold the error probability can exceed a half, where the
    # paper's level fails.
    model_error_prob = np.clip(np.nan_to_num(model_error_prob, nan=0.25), 1e-9, 0.499)
    return np.log(-np.log(np.where(wrong, model_error_prob, 1 - model_error_prob)))


class StraddleAuditor:
    """An exact GP on the latest labels, whose prior mean is the loss of a right prediction."""

    def __init__(self, sample: Rows, rng: np.random.Generator) -> None:
        distances = pdist(sample.inputs[rng.permutation(len(sample))[:_DISTANCE_ROWS]])
        apart = distances[distances > 0]
        self._length = _LENGTH * (float(np.median(apart)) if len(apart) else 1.0)
        self._labelled = self._points(sample)[:0]
        self._residual = np.zeros(0)
        self._factor = np.zeros((0, 0))

    def learn(self, rows: Rows, wrong: Bools) -> None:
        residual = log_loss(rows.model_error_prob, wrong) - log_loss(rows.model_error_prob, False)
        self._labelled = np.vstack([self._labelled, self._points(rows)])[-_HISTORY:]
        self._residual = np.append(self._residual, residual)[-_HISTORY:]
        gram = rbf(self._labelled, self._labelled) + _NOISE * np.eye(len(self._labelled))
        self._factor = cholesky(gram, lower=True)

    def forecast(self, rows: Rows) -> Floats:
        """1 for each row that lies above the level, else 0."""
        similarity = rbf(self._labelled, self._points(rows))
        return (self._mean(rows, similarity) > LEVEL).astype(np.float64)

    def draw(
        self, rows: Rows, size: int, rng: np.random.Generator, importance: Importance | None = None
    ) -> Draw:
        # Shuffled, so that ties do not fall by position.
        shuffled = rng.permutation(len(rows))
        mixed = rows.take(shuffled)
        points = self._points(mixed)
        similarity = rbf(self._labelled, points)
        mean = self._mean(mixed, similarity)
        explained = solve_triangular(self._factor, similarity, lower=True)
        picked = shuffled[_pick(points, mean, explained, size, rng)]
        forecast = (mean > LEVEL)[shuffled.argsort()].astype(np.float64)
        return Draw(rng.permutation(picked), np.ones(size), forecast, float(forecast.mean()))

    def _points(self, rows: Rows) -> Floats:
        return rows.inputs.astype(np.float64) / self._length

    def _mean(self, rows: Rows, similarity: Floats) -> Floats:
        weights: Floats = cho_solve((self._factor, True), self._residual)
        return log_loss(rows.model_error_prob, False) + weights @ similarity


def _pick(
    points: Floats, mean: Floats, explained: Floats, size: int, rng: np.random.Generator
) -> Ints:
    """Pick ``size`` rows greedily, by straddle score or sometimes by variance.

    ``explained`` has a column for each row, whose squares sum to the variance that labels explain.
    """
    variance = 1 - np.square(explained).sum(axis=0)
    # A label lowers the variance around it whatever it says, so a batch spreads out.
    pending = np.zeros((min(size, _HISTORY), len(points)))
    free = np.ones(len(points), dtype=bool)
    for turn in range(len(pending)):
        std = np.sqrt(np.maximum(variance, 0))
        score = straddle(mean, std) if rng.random() < _STRADDLE_SHARE else std
        row = np.where(free, score, -np.inf).argmax()
        free[row] = False
        covariance = rbf(points[[row]], points)[0]
        covariance -= explained[:, row] @ explained + pending[:turn, row] @ pending[:turn]
        pending[turn] = covariance / math.sqrt(max(variance[row], 0) + _NOISE)
        variance -= np.square(pending[turn])
    # The rest of a larger batch is taken at once, or its memory would grow with its square.
    score = np.where(free, straddle(mean, np.sqrt(np.maximum(variance, 0))), np.inf)
    return np.argsort(-score)[:size]
