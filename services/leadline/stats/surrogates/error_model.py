"""The audit's model of where the classifier is wrong."""

import math

import numpy as np
from scipy.special import logit

from leadline.stats.rows import Bools, Floats, Matrix, Rows
from leadline.stats.surrogates.gp import (
    LinearBasis,
    LogitGPs,
    ModelAverage,
    RadialBasis,
    probability,
)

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
_SIDES = np.array([[-1], [1]], dtype=np.float32)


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
        memory, likelihood_memory = (_MEMORY, _LIKELIHOOD_MEMORY) if drifting else (math.inf,) * 2
        self._gps = LogitGPs(np.outer(_KERNEL_SCALES, np.ones(size)), memory)
        self._average = ModelAverage(len(_KERNEL_SCALES), likelihood_memory, _MIN_FORECAST)

    def forecast(self, rows: Rows) -> Floats:
        """Each row's chance of being a mistake."""
        return self._average.mix(probability(*self._gps.predict(*self._basis(rows))))

    def learn(self, rows: Rows, wrong: Bools) -> None:
        self._average.learn(self._gps.learn(*self._basis(rows), wrong), wrong)

    def _basis(self, rows: Rows) -> tuple[Matrix, Floats]:
        """The kernel's terms, each times its prior deviation in logits, and the prior mean."""
        unscored = np.isnan(rows.model_error_prob)
        model_error_prob = np.where(unscored, _UNSCORED_PROB, rows.model_error_prob)
        prior = logit(model_error_prob.clip(_MIN_MODEL_PROB, 1 - _MIN_MODEL_PROB))
        calibration = [
            np.ones(len(prior)),
            0.5 * prior,
            0.4 * np.maximum(_CONFIDENT_LOGIT - prior, 0),
            3.0 * unscored,
        ]
        linear, radial = self._linear(rows.inputs), self._radial(rows.inputs)
        if self._binary:
            # What makes one class likelier makes predictions of the other wrong more often.
            side = _SIDES[rows.predicted]
            calibration.append(0.2 * side[:, 0] * prior)
            # But a segment with broken inputs is wrong whatever is predicted.
            local = [1.5 * side * linear, 3.5 * side * radial, linear]
        else:
            local = [1.5 * linear, 3.5 * radial]
        parts = [np.array(calibration).T, self._class_terms[rows.predicted], *local]
        return np.concatenate(parts, axis=1, dtype=np.float32), prior


def divergence(forecast: Floats, model_error_prob: Floats) -> float:
    """The mean squared distance of ``forecast`` from ``model_error_prob``.

    It is measured on the arcsine scale, where a label's variance is 1.
    """
    model = model_error_prob.clip(_MIN_MODEL_PROB, 1 - _MIN_MODEL_PROB)
    distances = (np.arcsin(np.sqrt(forecast)) - np.arcsin(np.sqrt(model)))[~np.isnan(model)]
    return 4 * float(distances @ distances) / max(len(distances), 1)


def _class_terms(class_count: int, rng: np.random.Generator) -> Matrix:
    """A unit vector for each class: its own axis, or with many classes a random direction."""
    if class_count <= _CLASS_TERMS:
        return np.eye(class_count, dtype=np.float32)
    signs = rng.choice([-1.0, 1.0], size=(class_count, _CLASS_TERMS))
    return np.asarray(signs / math.sqrt(_CLASS_TERMS), dtype=np.float32)
