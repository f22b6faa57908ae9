"""Strategies that rank predictions for verification, to confirm as many targets as they can.

``greedy``, ``rtg``, ``ustg`` and ``ucb`` are those of Chou and Lin, "Machine Learning Approaches
for Interactive Verification" (PAKDD 2014). ``gp-ucb`` applies their best idea, the upper
confidence bound, to a Gaussian process that starts from the model's own scores.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from leadline.plugins import load_plugin
from leadline.stats.rows import Bools, Floats, Ints, Matrix, Rows
from leadline.stats.strategies.external import Setup, VerifyPlugin, checked_scores
from leadline.stats.surrogates.covering import CoveringBasis
from leadline.stats.surrogates.gp import FullLinearBasis, LinearBasis, LogitGPs, probability

STRATEGIES = ("gp-ucb", "ucb", "greedy", "rtg", "ustg", "top-score")

LEAST_CHANCE, LEAST_VALUE = 1e-7, 1e-9
"""Floors on the factors of an expected value, so that where one is 0 the other gives the order."""

_UNSCORED_CHANCE = 0.05

_GP_EXPLORATION = 0.5
_CREDIBLE_DEVIATIONS, _EXPLORING_SHARE = 1.5, 0.05
_GP_MEMORY = 3000
_LINEAR_SIZE = 64
_OUTLIER_NORM = 2.0  # As a multiple of the average row's length.
_LANDMARKS = 96
_CLASS_BIASES = 32
# The prior deviation of each of the kernel's terms, in logits.
_SLOPE, _CLASS_BIAS = 0.5, 0.5
_NOVELTY, _OUTLIER_SCALE = 2.0, 2.0
_LINEAR, _RADIAL = 2.0, 2.8
_SCALES = np.array([1.0, 0.3])
"""What the bold and the cautious GP multiply the prior deviations on the features by."""
_MAX_LOG_RATIO = 3.0
"""The cap on the two GPs' log-likelihood ratio, so that the worse one can recover."""

_SVM_EXPLORATION = 0.2
_SVM_COST = 1.0
_SVM_HISTORY = 500
_SVM_COLUMNS = 300


def upper_confidence_bound(mean: Floats, variance: Floats, exploration: float) -> Floats:
    """``mean`` plus ``exploration`` standard deviations."""
    return mean + exploration * np.sqrt(variance)


def expected_value(chance: Floats, values: Floats) -> Floats:
    return np.maximum(chance, LEAST_CHANCE) * np.maximum(values, LEAST_VALUE)


def guessed_chance(is_predicted: bool) -> float:
    """The chance of a target for a prediction with no score, by whether it was the class."""
    return 0.5 if is_predicted else _UNSCORED_CHANCE


class Ranker(ABC):
    """Ranks rows for labelling by an acquisition function."""

    turnover = 0.0
    """Grows as labels move the ``variances``: by each one's share of all that are remembered."""

    @abstractmethod
    def embed(self, rows: Rows) -> Matrix:
        """Encode rows for the other methods. Labels do not change the result, so cache it."""

    @abstractmethod
    def learn(self, embedded: Matrix, found: Bools) -> None:
        """Take in labels, oldest first. ``found`` marks the targets."""

    @abstractmethod
    def forget(self) -> None:
        """Drop every label. Embeddings stay valid."""

    @abstractmethod
    def acquisition(self, embedded: Matrix) -> Floats:
        """Score each row, on the strategy's own scale. The highest is labelled first."""

    @abstractmethod
    def model_chance(self, embedded: Matrix) -> Floats:
        """Return the deployed model's probability of each row being a target."""

    def forecast(self, embedded: Matrix) -> Floats:
        """Return the best estimate of that probability, with no bonus for exploring."""
        return self.model_chance(embedded)

    def chance(self, embedded: Matrix) -> Floats:
        """Return the strategy's probability of each row being a target.

        Scores on any scale become the model's own probabilities, dealt out in the scores' order.
        """
        scores = self.acquisition(embedded)
        _, rank, ties = np.unique(scores, return_inverse=True, return_counts=True)
        dealt = np.bincount(np.sort(rank), np.sort(self.model_chance(embedded))) / ties
        return np.asarray(dealt[rank], dtype=np.float64)

    def variances(self, embedded: Matrix) -> Floats:
        """Return the part of each row's score that is slow to compute, and that labels move little.

        It has a row for each row, and may be kept for a while and given to ``scores``.
        """
        return np.empty((len(embedded), 0))

    def scores(self, embedded: Matrix, values: Floats | None, variances: Floats) -> Floats:
        """Return each row's acquisition, or with ``values`` its expected value."""
        if values is None:
            return self.acquisition(embedded)
        return expected_value(self.chance(embedded), values)

    def best_first(
        self, embedded: Matrix, rng: np.random.Generator, values: Floats | None = None
    ) -> Ints:
        """Return the rows' positions by falling score, or expected value."""
        return falling(self.scores(embedded, values, self.variances(embedded)), rng)


def falling(scores: Floats, rng: np.random.Generator) -> Ints:
    """Return the positions by falling score. Ties fall at random."""
    shuffled = rng.permutation(len(scores))
    return shuffled[np.argsort(-scores[shuffled])]


def make_ranker(
    strategy: str,
    sample: Rows,
    *,
    class_count: int,
    target: int | None,
    warm_up: int,
    rng: np.random.Generator,
) -> Ranker:
    """Build the ranker named ``strategy``, built in or a plugin, for rows like ``sample``.

    ``target`` is a class, or None for the model's mistakes. ``rtg`` and ``ustg`` turn greedy once
    they have learnt ``warm_up`` labels.
    """
    target_spec = TargetSpec(target, class_count)
    if strategy not in STRATEGIES:
        plugin = load_plugin("verify", strategy, STRATEGIES)
        setup = Setup(sample=sample, class_count=class_count, rng=rng)
        return _PluginRanker(strategy, target_spec, partial(plugin, setup))
    if strategy == "gp-ucb":
        return _GaussianProcess(target_spec, sample, rng)
    if strategy == "top-score":
        return _TopScore(target_spec)
    return _LinearSVM(target_spec, sample, strategy, warm_up)


class TargetSpec(NamedTuple):
    """The target of a verification: a class, or None for the model's mistakes."""

    target: int | None
    class_count: int

    def chance(self, rows: Rows) -> Floats:
        """The model's probability of the target, or without a score a guess from its class."""
        return self.guess_missing(rows.chance, rows.predicted)

    def guess_missing(self, chance: Floats, predicted: Ints) -> Floats:
        if not (missing := np.isnan(chance)).any():
            return chance
        guess = np.where(predicted == self.target, guessed_chance(True), guessed_chance(False))
        return np.where(missing, guess, chance)

    def side(self, rows: Rows) -> Matrix | float:
        """A column of signs for the features: -1 where class 1 of two is predicted, else 1.

        Evidence for class 1 suggests a mistake only where 0 was predicted. If the target is a
        class, every sign is 1.
        """
        if self.target is not None or self.class_count != 2:
            return 1.0
        return np.where(rows.predicted == 1, -1, 1).astype(np.float32)[:, None]

    def predicted_class(self, rows: Rows) -> Matrix:
        """One-hot encode the predicted class. With many classes, several share a column."""
        if self.target is not None:
            return np.empty((len(rows), 0), dtype=np.float32)
        size = min(self.class_count, _CLASS_BIASES)
        return np.eye(_CLASS_BIASES, size, dtype=np.float32)[rows.predicted % _CLASS_BIASES]


def _log_odds(chance: Floats, least: float) -> Floats:
    odds: Floats = logit(chance.clip(least, 1 - least))
    return odds


class _PluginRanker(Ranker):
    """Runs a plugin as a ``Ranker``. An embedding holds all of a row, for the plugin to read."""

    def __init__(
        self, name: str, target_spec: TargetSpec, build: Callable[[], VerifyPlugin]
    ) -> None:
        self._target_spec = target_spec
        self._name = name
        self._build = build
        self.forget()

    def embed(self, rows: Rows) -> Matrix:
        # In double precision, so that probabilities near 1 reach the plugin unchanged.
        return np.column_stack([rows.predicted, rows.model_error_prob, rows.chance, rows.inputs])

    def learn(self, embedded: Matrix, found: Bools) -> None:
        self._plugin.learn(self._rows(embedded), found)

    def forget(self) -> None:
        self._plugin = self._build()

    def acquisition(self, embedded: Matrix) -> Floats:
        return checked_scores(self._name, self._plugin.score(self._rows(embedded)), len(embedded))

    def model_chance(self, embedded: Matrix) -> Floats:
        return self._target_spec.chance(self._rows(embedded))

    @staticmethod
    def _rows(embedded: Matrix) -> Rows:
        predicted, model_error_prob, chance = embedded[:, :3].T.astype(np.float64)
        inputs = embedded[:, 3:].astype(np.float32)
        return Rows(inputs, predicted.astype(np.int64), model_error_prob, chance)


class _TopScore(Ranker):
    def __init__(self, target_spec: TargetSpec) -> None:
        self._target_spec = target_spec

    def embed(self, rows: Rows) -> Matrix:
        # As log-odds, scores such as 1 - 1e-9 and 1 - 1e-10 stay apart in single precision.
        return _log_odds(self._target_spec.chance(rows), 1e-15).astype(np.float32)[:, None]

    def learn(self, embedded: Matrix, found: Bools) -> None:
        """Ignore the labels: the ranking is the deployed model's."""

    def forget(self) -> None:
        """Do nothing, as no labels are kept."""

    def acquisition(self, embedded: Matrix) -> Floats:
        return embedded[:, 0].astype(np.float64)

    def model_chance(self, embedded: Matrix) -> Floats:
        chance: Floats = expit(self.acquisition(embedded))
        return chance


class _GaussianProcess(Ranker):
    """A bold and a cautious GP on the logit of "is a target", weighted by recent likelihood.

    The cautious one wins where the model's scores are good, the bold one where labels overrule
    them. A row is embedded as its prior logit, its novelty (the share of its RBF variance that the
    basis misses) and its basis.
    """

    def __init__(self, target_spec: TargetSpec, sample: Rows, rng: np.random.Generator) -> None:
        self._target_spec = target_spec
        self._linear = FullLinearBasis(sample.inputs, _LINEAR_SIZE)
        self._radial = CoveringBasis(sample.inputs, _LANDMARKS, rng)
        self._term_means = np.zeros(2)
        embedded = self.embed(sample)
        self._term_means = embedded[:, :2].sum(axis=0) / max(len(sample), 1)
        self._scales = np.outer(_SCALES, np.ones(embedded.shape[1] - 2))
        self._scales[:, :2] = 1  # Both are free to recalibrate the scores.
        self.forget()

    def embed(self, rows: Rows) -> Matrix:
        # Compress extreme scores, keeping their order, so that a few labels can overturn them.
        prior = 2 * np.arcsinh(_log_odds(self._target_spec.chance(rows), LEAST_CHANCE) / 2)
        radial, linear = self._radial(rows.inputs), self._linear(rows.inputs)
        novelty = np.maximum(1 - np.vecdot(radial, radial), 0)
        # Outliers are far from each other too. A shared term lets one's label inform the rest.
        length = np.sqrt(np.vecdot(linear, linear)) / self._linear.usual_length
        outlier_score = np.maximum(length - _OUTLIER_NORM, 0)
        side = self._target_spec.side(rows)
        radial *= _RADIAL * side
        # A row's variance is its squared length, so the longest would take all the exploring.
        linear *= _LINEAR * side / np.sqrt(np.maximum(length, 1e-6))[:, None]
        mean_prior, mean_novelty = self._term_means
        columns = [
            prior,
            novelty,
            np.ones(len(prior)),
            _SLOPE * (prior - mean_prior),
            _NOVELTY * (novelty - mean_novelty),
            _OUTLIER_SCALE * outlier_score,
        ]
        biases = _CLASS_BIAS * self._target_spec.predicted_class(rows)
        parts = [np.array(columns).T, biases, radial, linear]
        return np.concatenate(parts, axis=1, dtype=np.float32)

    def forget(self) -> None:
        self._gps = LogitGPs(self._scales, _GP_MEMORY, self._linear.residual_size)
        self._log_ratio = 0.0
        self._label_count = 0
        self.turnover += 1

    def learn(self, embedded: Matrix, found: Bools) -> None:
        forecasts = self._gps.learn(embedded[:, 2:], embedded[:, 0].astype(np.float64), found)
        self._label_count += len(found)
        self.turnover += len(found) / min(max(self._label_count, 1), _GP_MEMORY)
        fit = np.log(np.maximum(np.where(found, forecasts, 1 - forecasts), LEAST_CHANCE))
        for gain in (fit[0] - fit[1]).tolist():
            self._log_ratio = min(max(self._log_ratio + gain, -_MAX_LOG_RATIO), _MAX_LOG_RATIO)

    def acquisition(self, embedded: Matrix) -> Floats:
        return self.scores(embedded, None, self.variances(embedded))

    def chance(self, embedded: Matrix) -> Floats:
        return self._chance(embedded, self.variances(embedded))

    def forecast(self, embedded: Matrix) -> Floats:
        return self._averaged(embedded, self.variances(embedded), probability)

    def model_chance(self, embedded: Matrix) -> Floats:
        chance: Floats = expit(2 * np.sinh(embedded[:, 0].astype(np.float64) / 2))
        return chance

    def variances(self, embedded: Matrix) -> Floats:
        """Return the variance of each row's logit under the bold GP, and under the cautious one."""
        residual = (_RADIAL * _SCALES[:, None]) ** 2 * embedded[:, 1]
        return np.asarray(self._gps.variance(embedded[:, 2:]) + residual).T

    def scores(self, embedded: Matrix, values: Floats | None, variances: Floats) -> Floats:
        if values is None:
            return self._averaged(embedded, variances, ucb_probability)
        return expected_value(self._chance(embedded, variances), values)

    def _chance(self, embedded: Matrix, variances: Floats) -> Floats:
        corrected = partial(corrected_chance, self.model_chance(embedded))
        return self._averaged(embedded, variances, corrected)

    def _averaged(
        self, embedded: Matrix, variances: Floats, of_logit: Callable[[Floats, Floats], Floats]
    ) -> Floats:
        """Average a function of each row's posterior mean and variance over the two GPs."""
        means = self._gps.mean(embedded[:, 2:], embedded[:, 0].astype(np.float64))
        bold, cautious = of_logit(means, np.ascontiguousarray(variances.T))
        bold_weight = 1 / (1 + math.exp(-self._log_ratio))
        return np.asarray(bold_weight * bold + (1 - bold_weight) * cautious)


def ucb_probability(mean: Floats, variance: Floats) -> Floats:
    """The probability of a target, with the logit's mean moved to its upper confidence bound.

    Variance raises a low probability and lowers a high one, so labels go to exploration only
    once the likely targets have run out.
    """
    return probability(upper_confidence_bound(mean, variance, _GP_EXPLORATION), variance)


def corrected_chance(model_chance: Floats, mean: Floats, variance: Floats) -> Floats:
    """The model's own probability, moved only as far as the logit's posterior rules it out.

    An expected value needs the level of a chance, not just its rank: ``ucb_probability`` can be
    ten times a small one, and would buy unlikely large amounts. A share of it remains as a floor,
    so that labels still explore once the model's likely targets have run out.
    """
    margin = _CREDIBLE_DEVIATIONS * np.sqrt(variance)
    credible = np.clip(model_chance, expit(mean - margin), expit(mean + margin))
    chance: Floats = np.maximum(credible, _EXPLORING_SHARE * ucb_probability(mean, variance))
    return chance


class _LinearSVM(Ranker):
    """Ranks by a linear SVM on the model's probability, a constant and the features.

    The features are scaled to [0, 1], and then together to a mean squared norm of 1, so that the
    SVM's cost means the same at any width. Wide inputs are cut to their principal components.
    """

    def __init__(self, target_spec: TargetSpec, sample: Rows, strategy: str, warm_up: int) -> None:
        self._target_spec = target_spec
        self._strategy = strategy
        self._warm_up = warm_up
        self._low = sample.inputs.min(axis=0, initial=0)
        span = sample.inputs.max(axis=0, initial=0) - self._low
        span[span == 0] = 1
        energy = np.square((sample.inputs - self._low) / span).sum() / max(len(sample), 1)
        self._span = span * np.sqrt(energy or 1)
        self._components: LinearBasis | None = None
        if len(span) > _SVM_COLUMNS:
            self._components = LinearBasis(self._scaled(sample), _SVM_COLUMNS)
        self._width = self.embed(sample.take(np.arange(0))).shape[1]
        self.forget()

    def embed(self, rows: Rows) -> Matrix:
        parts = [
            np.column_stack([self._target_spec.chance(rows), np.ones(len(rows))]),
            self._target_spec.predicted_class(rows),
            self._target_spec.side(rows) * self._scaled(rows),
        ]
        return np.concatenate(parts, axis=1, dtype=np.float32)

    def forget(self) -> None:
        self._labelled = np.zeros((0, self._width))
        self._found = np.zeros(0, dtype=bool)
        self._label_count = 0
        self._weights: Matrix | None = None

    def learn(self, embedded: Matrix, found: Bools) -> None:
        self._labelled = np.vstack([self._labelled, embedded])[-_SVM_HISTORY:]
        self._found = np.append(self._found, found)[-_SVM_HISTORY:]
        self._label_count += len(found)
        self._weights = None

    def acquisition(self, embedded: Matrix) -> Floats:
        warming_up = self._label_count < self._warm_up
        if self._strategy == "rtg" and warming_up:
            return np.zeros(len(embedded))
        margin = self._margin(embedded)
        if self._strategy == "ustg" and warming_up:
            nearness: Floats = 1 / (np.abs(margin) + 1)
            return nearness
        if self._strategy == "ucb":
            gram = np.eye(self._width) + self._labelled.T @ self._labelled
            whitened = embedded @ np.linalg.inv(np.linalg.cholesky(gram)).T.astype(np.float32)
            variance = np.einsum("ij,ij->i", whitened, whitened)
            return upper_confidence_bound(margin, variance, _SVM_EXPLORATION)
        return margin

    def model_chance(self, embedded: Matrix) -> Floats:
        return embedded[:, 0].astype(np.float64)

    def _scaled(self, rows: Rows) -> Matrix:
        scaled: Matrix = (rows.inputs - self._low) / self._span
        return self._components(scaled) if self._components else scaled

    def _margin(self, embedded: Matrix) -> Floats:
        if self._found.all() or not self._found.any():
            # An SVM needs labels of both kinds. Until then the model's score stands in for it.
            return 2 * embedded[:, 0].astype(np.float64) - 1
        if self._weights is None:
            # Imported here, as it takes over a second and no other strategy needs it.
            from sklearn.svm import LinearSVC

            svm = LinearSVC(
                C=_SVM_COST,
                class_weight="balanced",
                fit_intercept=False,
                dual=False,
                random_state=0,
            )
            self._weights = svm.fit(self._labelled, self._found).coef_[0].astype(np.float32)
        return (embedded @ self._weights).astype(np.float64)
