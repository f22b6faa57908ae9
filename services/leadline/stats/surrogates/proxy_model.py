"""The second forecast of a two-phase draw: what a proxy's answer says of a prediction's loss."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit, softmax

from leadline.stats.rows import Bools, Floats, Matrix
from leadline.stats.surrogates.gp import LogitGP


class _Prior(NamedTuple):
    trust: float
    """By how many logits disagreeing raises the forecast, and agreeing lowers it."""
    scale: float
    memory: float


_PRIORS = (_Prior(0.0, 0.1, 1000.0), _Prior(2.0, 0.5, 3000.0), _Prior(0.0, 1.0, 300.0))
"""A proxy that is useless, one that is good, and one that changes."""
_LIKELIHOOD_MEMORY = 100.0
_MIN_FORECAST = 1e-4
_TERMS = 8


class Opinion(NamedTuple):
    """A proxy's answer about one prediction."""

    forecast: float
    """The surrogate's, from before the answer."""
    disagrees: bool
    confidence: float | None


class ProxyModel:
    """Logistic regressions from several priors, averaged by how well they have just done."""

    def __init__(self) -> None:
        self._gps = {prior: LogitGP(_TERMS, prior.memory) for prior in _PRIORS}
        self._log_likelihoods = np.zeros(len(_PRIORS))

    def forecast(self, opinions: Sequence[Opinion]) -> Floats:
        forecasts = [expit(gp.predict(*_basis(opinions, one))[0]) for one, gp in self._gps.items()]
        mixed = softmax(self._log_likelihoods) @ forecasts
        return np.asarray(np.clip(mixed, _MIN_FORECAST, 1 - _MIN_FORECAST))

    def learn(self, opinions: Sequence[Opinion], wrong: Bools) -> None:
        gps = self._gps.items()
        forecasts = np.array([gp.learn(*_basis(opinions, one), wrong) for one, gp in gps])
        fit = np.log(np.maximum(np.where(wrong, forecasts, 1 - forecasts), _MIN_FORECAST))
        decay = np.exp(-np.arange(len(wrong), -1, -1) / _LIKELIHOOD_MEMORY)
        self._log_likelihoods = decay[0] * self._log_likelihoods + fit @ decay[1:]


def _basis(opinions: Sequence[Opinion], start: _Prior) -> tuple[Matrix, Floats]:
    """Return the terms for agreeing and for disagreeing, and the prior mean."""
    forecast, disagrees, confidence = np.array(opinions, dtype=float).reshape(-1, 3).T
    prior = logit(np.clip(forecast, _MIN_FORECAST, 1 - _MIN_FORECAST))
    sureness = np.nan_to_num(logit(np.clip(confidence, 0.05, 0.999)))
    terms = np.column_stack(
        [
            np.full(len(prior), 2.0),
            0.4 * (prior - math.log(0.25)),
            0.4 * sureness,
            ~np.isnan(confidence),
        ]
    )
    sides = terms * disagrees[:, None], terms * (1 - disagrees[:, None])
    basis = start.scale * np.concatenate(sides, axis=1, dtype=np.float32)
    return basis, prior + start.trust * (2 * disagrees - 1)
