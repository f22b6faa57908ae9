"""The audit strategies: which predictions to label in order to learn the error rate."""

import numpy as np

from leadline.plugins import load_plugin
from leadline.stats.rows import Bools, Floats, Rows
from leadline.stats.strategies.draw import Auditor, Draw, Importance
from leadline.stats.strategies.external import CheckedAuditor, Setup
from leadline.stats.strategies.sampling import (
    inclusion_chances,
    lure_weights,
    pivotal_sample,
    successive_sample,
)
from leadline.stats.strategies.straddle import StraddleAuditor
from leadline.stats.surrogates.error_model import Surrogate, divergence

STRATEGIES = ("lse", "straddle", "active-testing", "random")

_UNIFORM_SHARE = 0.2
"""The part of the budget that ignores the surrogate, as a guard against confident mistakes."""


def make_auditor(
    strategy: str,
    sample: Rows,
    *,
    class_count: int,
    rng: np.random.Generator,
    drifting: bool = True,
) -> Auditor:
    """The auditor called ``strategy``, with its kernels laid out on ``sample``.

    It forgets old labels if the predictions may be ``drifting``, as those of a fixed set cannot.
    """
    match strategy:
        case "lse":
            return LevelSetAuditor(Surrogate(sample, class_count, rng, drifting))
        case "straddle":
            return StraddleAuditor(sample, rng)
        case "active-testing":
            return LossAuditor(Surrogate(sample, class_count, rng, drifting))
        case "random":
            return RandomAuditor()
    plugin = load_plugin("audit", strategy, STRATEGIES)
    return CheckedAuditor(strategy, plugin(Setup(sample=sample, class_count=class_count, rng=rng)))


class _Learner:
    def __init__(self, surrogate: Surrogate) -> None:
        self._surrogate = surrogate

    def learn(self, rows: Rows, wrong: Bools) -> None:
        self._surrogate.learn(rows, wrong)


class LevelSetAuditor(_Learner):
    """Randomised level-set estimation: favours rows that are as likely wrong as right."""

    def draw(
        self, rows: Rows, size: int, rng: np.random.Generator, importance: Importance | None = None
    ) -> Draw:
        forecast = self._surrogate.forecast(rows)
        spread = importance(forecast) if importance else np.sqrt(forecast * (1 - forecast))
        chances = inclusion_chances(_guarded(spread), size)
        # Mistakes come in bursts, so the picks are spread over time within each predicted class.
        order = np.argsort(rows.predicted, kind="stable")
        picked = rng.permutation(order[pivotal_sample(chances[order], rng)])
        return Draw(
            picked,
            1 / chances[picked],
            forecast,
            level_set=float(np.mean(forecast > 0.5)),
            pool_weight=1 / chances,
            divergence=divergence(forecast, rows.model_error_prob),
        )


class LossAuditor(_Learner):
    """Active testing (Kossen et al., 2021): draws in proportion to the expected loss."""

    def draw(
        self, rows: Rows, size: int, rng: np.random.Generator, importance: Importance | None = None
    ) -> Draw:
        forecast = self._surrogate.forecast(rows)
        preference = _guarded(importance(forecast) if importance else forecast)
        picked, chances = successive_sample(preference, size, rng)
        shuffle = rng.permutation(size)
        return Draw(
            picked[shuffle],
            lure_weights(chances, len(rows))[shuffle],
            np.zeros(len(rows)),
            pool_weight=1 / inclusion_chances(preference, size),
        )


class RandomAuditor:
    """Uniform draws and the plain mean."""

    def learn(self, rows: Rows, wrong: Bools) -> None:
        """Uniform sampling has no use for labels."""

    def draw(
        self, rows: Rows, size: int, rng: np.random.Generator, importance: Importance | None = None
    ) -> Draw:
        picked = rng.choice(len(rows), size, replace=False)
        return Draw(picked, np.full(size, len(rows) / size), np.zeros(len(rows)))


def _guarded(spread: Floats) -> Floats:
    mean = float(spread.mean())
    return _UNIFORM_SHARE + (1 - _UNIFORM_SHARE) * spread / (mean or 1.0)
