"""The second forecast of a two-phase draw: what a proxy's answer says of a prediction's loss."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from leadline.stats.rows import Bools, Floats, Matrix
from leadline.stats.surrogates.gp import LogitGPs, ModelAverage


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
        _, scales, memories = np.array(_PRIORS).T
        self._gps = LogitGPs(np.outer(scales, np.ones(_TERMS)), memories)
        self._average = ModelAverage(len(_PRIORS), _LIKELIHOOD_MEMORY, _MIN_FORECAST)

    def forecast(self, opinions: Sequence[Opinion]) -> Floats:
        return self._average.mix(expit(self._gps.mean(*_basis(opinions))))

    def learn(self, opinions: Sequence[Opinion], wrong: Bools) -> None:
        self._average.learn(self._gps.learn(*_basis(opinions), wrong), wrong)


def _basis(opinions: Sequence[Opinion]) -> tuple[Matrix, Floats]:
    """Return the terms for agreeing and for disagreeing, and each prior's mean."""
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
    basis = np.concatenate(sides, axis=1, dtype=np.float32)
    return basis, prior + np.outer([one.trust for one in _PRIORS], 2 * disagrees - 1)
