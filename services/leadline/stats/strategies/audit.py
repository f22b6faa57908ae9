"""The audit strategies: which predictions to label in order to learn the error rate."""

import numpy as np

from leadline.plugins import load_plugin
from leadline.stats.rows import Bools, Floats, Ints, Rows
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
"""The share of the budget that is spread evenly, in case the surrogate is confidently wrong."""


def make_auditor(
    strategy: str,
    sample: Rows,
    *,
    class_count: int,
    rng: np.random.Generator,
    drifting: bool = True,
) -> Auditor:
    """Build the auditor named ``strategy``, built in or a plugin, for rows like ``sample``.

    With ``drifting``, the surrogate gradually forgets old labels. Turn it off for a fixed set.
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


class _SurrogateAuditor:
    def __init__(self, surrogate: Surrogate) -> None:
        self._surrogate = surrogate

    def learn(self, rows: Rows, wrong: Bools) -> None:
        self._surrogate.learn(rows, wrong)


class LevelSetAuditor(_SurrogateAuditor):
    """Randomised level-set estimation: favours rows that are as likely wrong as right."""

    def draw(
        self, rows: Rows, size: int, rng: np.random.Generator, importance: Importance | None = None
    ) -> Draw:
        forecast = self._surrogate.forecast(rows)
        picked, chances = sample_by_forecast(forecast, rows.predicted, size, rng, importance)
        return Draw(
            picked,
            1 / chances[picked],
            forecast,
            level_set=float(np.mean(forecast > 0.5)),
            pool_weight=1 / chances,
            divergence=divergence(forecast, rows.model_error_prob),
        )


class LossAuditor(_SurrogateAuditor):
    """Active testing (Kossen et al., 2021): draws in proportion to the expected loss."""

    def draw(
        self, rows: Rows, size: int, rng: np.random.Generator, importance: Importance | None = None
    ) -> Draw:
        forecast = self._surrogate.forecast(rows)
        preference = _mix_with_uniform(importance(forecast) if importance else forecast)
        picked, chances = successive_sample(preference, size, rng)
        shuffle = rng.permutation(size)
        return Draw(
            picked[shuffle],
            lure_weights(chances, len(rows))[shuffle],
            np.zeros(len(rows)),
            pool_weight=1 / inclusion_chances(preference, size),
        )


class RandomAuditor:
    """Draws uniformly, so that the estimate is the plain mean of the labels."""

    def learn(self, rows: Rows, wrong: Bools) -> None:
        """Ignore the labels."""

    def draw(
        self, rows: Rows, size: int, rng: np.random.Generator, importance: Importance | None = None
    ) -> Draw:
        picked = rng.choice(len(rows), size, replace=False)
        return Draw(picked, np.full(size, len(rows) / size), np.zeros(len(rows)))


def sample_by_forecast(
    forecast: Floats,
    predicted: Ints,
    size: int,
    rng: np.random.Generator,
    importance: Importance | None = None,
    weight: Floats | None = None,
) -> tuple[Ints, Floats]:
    """Pick rows by how unsure their loss is. Return them in random order, and every row's chance.

    ``weight`` is how many predictions each row stands for, if the rows are themselves a draw.
    """
    spread = importance(forecast) if importance else np.sqrt(forecast * (1 - forecast))
    preference = _mix_with_uniform(spread, weight)
    chances = inclusion_chances(preference if weight is None else preference * weight, size)
    # Mistakes come in bursts, so the picks are spread over time within each predicted class.
    order = np.argsort(predicted, kind="stable")
    return rng.permutation(order[pivotal_sample(chances[order], rng)]), chances


def _mix_with_uniform(spread: Floats, weight: Floats | None = None) -> Floats:
    """Scale ``spread`` to a mean of 1, and give every row a minimum preference."""
    mean = float(spread.mean() if weight is None else spread @ weight / weight.sum())
    return _UNIFORM_SHARE + (1 - _UNIFORM_SHARE) * spread / (mean or 1.0)
