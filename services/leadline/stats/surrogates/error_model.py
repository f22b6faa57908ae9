"""The audit's model of where the classifier is wrong."""

import math

import numpy as np
from scipy.special import logit, softmax

from leadline.stats.rows import Bools, Floats, Matrix, Rows
from leadline.stats.surrogates.gp import LinearBasis, LogitGP, RadialBasis, probability

_KERNEL_SCALES = (0.12, 0.4, 1.0)
"""Each GP's prior deviation from ``model_error_prob``: small, medium and large."""
_MEMORY = 2500.0
"""Labels after which a GP has forgotten most of what it learnt."""
_LIKELIHOOD_MEMORY = 400.0
"""The same for the running log-likelihoods that weight the GPs."""

_MIN_MODEL_PROB = 0.001
_CONFIDENT_LOGIT = -3.0  # The logit of a 5% error probability. Overconfidence shows below it.
_UNSCORED_PROB = 0.15
_MIN_FORECAST = 1e-6
_CLASS_TERMS = 32


class Surrogate:
    """Forecasts mistakes with Gaussian processes on the logit of "this prediction is wrong".

    Each GP's prior mean is the logit of ``model_error_prob``. They are averaged by how well they
    predicted recent labels, so the forecast stays close to a calibrated classifier and soon moves
    away from a drifting one.
    """

    def __init__(
        self, sample: Rows, class_count: int, rng: np.random.Generator, drifting: bool
    ) -> None:
        self._binary = class_count == 2
        self._class_terms = _class_terms(class_count, rng)
        self._linear = LinearBasis(sample.inputs, 32)
        self._radial = RadialBasis(sample.inputs, 48, rng)
        size = self._basis(sample.take(np.arange(0)))[0].shape[1]
        memory = _MEMORY if drifting else math.inf
        self._gps = [LogitGP(size, memory, scale=scale) for scale in _KERNEL_SCALES]
        self._likelihood_memory = _LIKELIHOOD_MEMORY if drifting else math.inf
        self._log_likelihoods = np.zeros(len(_KERNEL_SCALES))

    def forecast(self, rows: Rows) -> Floats:
        """Each row's chance of being a mistake."""
        basis, prior = self._basis(rows)
        forecasts = [probability(*gp.predict(basis, prior)) for gp in self._gps]
        forecast: Floats = np.clip(
            softmax(self._log_likelihoods) @ forecasts, _MIN_FORECAST, 1 - _MIN_FORECAST
        )
        return forecast

    def learn(self, rows: Rows, wrong: Bools) -> None:
        basis, prior = self._basis(rows)
        forecasts = np.array([gp.learn(basis, prior, wrong) for gp in self._gps])
        fit = np.log(np.maximum(np.where(wrong, forecasts, 1 - forecasts), _MIN_FORECAST))
        decay = np.exp(-np.arange(len(wrong), -1, -1) / self._likelihood_memory)
        self._log_likelihoods = decay[0] * self._log_likelihoods + fit @ decay[1:]

    def _basis(self, rows: Rows) -> tuple[Matrix, Floats]:
        """The kernel's terms, each times its prior deviation in logits, and the prior mean."""
        unscored = np.isnan(rows.model_error_prob)
        model_error_prob = np.where(unscored, _UNSCORED_PROB, rows.model_error_prob)
        prior = logit(np.clip(model_error_prob, _MIN_MODEL_PROB, 1 - _MIN_MODEL_PROB))
        calibration = [
            np.ones(len(rows)),
            0.5 * prior,
            0.4 * np.maximum(_CONFIDENT_LOGIT - prior, 0),
            3.0 * unscored,
        ]
        linear = self._linear(rows.inputs)
        local = [np.hstack([1.5 * linear, 3.5 * self._radial(rows.inputs)])]
        if self._binary:
            # What makes one class likelier makes predictions of the other wrong more often.
            side = 2 * rows.predicted - 1
            local[0] *= side[:, None]
            # But a segment with broken inputs is wrong whatever is predicted.
            local.append(linear)
            calibration.append(0.2 * side * prior)
        parts = [np.column_stack(calibration), self._class_terms[rows.predicted], *local]
        return np.concatenate(parts, axis=1, dtype=np.float32), prior


def divergence(forecast: Floats, model_error_prob: Floats) -> float:
    """The mean squared distance of ``forecast`` from ``model_error_prob``.

    It is measured on the arcsine scale, where a label's variance is 1.
    """
    chances = np.array([forecast, np.clip(model_error_prob, _MIN_MODEL_PROB, 1 - _MIN_MODEL_PROB)])
    surrogate, model = 2 * np.arcsin(np.sqrt(chances[:, ~np.isnan(model_error_prob)]))
    return float(np.square(surrogate - model).sum()) / max(len(surrogate), 1)


def _class_terms(class_count: int, rng: np.random.Generator) -> Matrix:
    """A unit vector for each class: its own axis, or with many classes a random direction."""
    if class_count <= _CLASS_TERMS:
        return np.eye(class_count, dtype=np.float32)
    signs = rng.choice([-1.0, 1.0], size=(class_count, _CLASS_TERMS))
    return np.asarray(signs / math.sqrt(_CLASS_TERMS), dtype=np.float32)
