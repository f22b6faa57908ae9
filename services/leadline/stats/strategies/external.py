"""The interface of strategies from other packages, and the checks on what they return.

It is narrower than ``Auditor`` and ``Ranker``, so that those can change without breaking plugins.
"""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from leadline.errors import InputError, PluginError
from leadline.stats.rows import Bools, Floats, Rows
from leadline.stats.strategies.draw import Draw, Importance
from leadline.stats.strategies.sampling import inclusion_chances, pivotal_sample

_TOLERANCE = 1e-4  # Relative. It allows for weights computed in single precision.


@dataclass(frozen=True, kw_only=True)
class Setup:
    """What a plugin is built from. Later releases may add fields."""

    sample: Rows
    """Typical rows, without labels. All later rows have the same columns."""
    class_count: int
    rng: np.random.Generator
    """The source of any randomness, so that a seeded run can be repeated."""


class AuditPlugin(Protocol):
    """Picks a random sample of rows, from whose labels the error rate is estimated."""

    def learn(self, rows: Rows, wrong: Bools) -> None:
        """Take in new labels. ``wrong`` marks the model's mistakes."""

    def draw(self, rows: Rows, size: int, rng: np.random.Generator) -> Draw:
        """Pick ``size`` of ``rows``, from one to all of them."""


class VerifyPlugin(Protocol):
    """Scores rows, so that the highest are labelled first."""

    def learn(self, rows: Rows, found: Bools) -> None:
        """Take in new labels. ``found`` marks the targets."""

    def score(self, rows: Rows) -> ArrayLike:
        """Return one number for each row, on any scale."""


def draw_in_proportion(
    preference: ArrayLike, size: int, rng: np.random.Generator, *, forecast: ArrayLike | None = None
) -> Draw:
    """Pick ``size`` rows with chances in proportion to ``preference``, but at most 1.

    ``forecast`` is each row's probability of being a mistake. A good one narrows the interval,
    and a bad one does not bias the estimate.
    """
    preference = np.asarray(preference, dtype=np.float64)
    if preference.ndim != 1 or not (np.isfinite(preference) & (preference > 0)).all():
        raise InputError("preference must hold one finite number above 0 for each row")
    if not 1 <= size <= len(preference):
        raise InputError(f"size must be from 1 to {len(preference)}, the number of rows")
    chances = inclusion_chances(preference, size)
    picked = rng.permutation(pivotal_sample(chances, rng))
    forecast = np.zeros(len(chances)) if forecast is None else np.asarray(forecast, np.float64)
    return Draw(picked, 1 / chances[picked], forecast, pool_weight=1 / chances)


class CheckedAuditor:
    """Runs a plugin as an ``Auditor``, and refuses a draw whose weights cannot be right."""

    def __init__(self, name: str, plugin: AuditPlugin) -> None:
        self._name = name
        self._plugin = plugin

    def learn(self, rows: Rows, wrong: Bools) -> None:
        self._plugin.learn(rows, wrong)

    def draw(
        self, rows: Rows, size: int, rng: np.random.Generator, importance: Importance | None = None
    ) -> Draw:
        draw = self._plugin.draw(rows, size, rng)
        try:
            return _checked_draw(draw, len(rows), size, rng)
        except InputError as error:
            raise PluginError(
                f"the audit strategy {self._name!r} returned a malformed draw: {error}"
            ) from None


def checked_scores(name: str, scores: object, count: int) -> Floats:
    """Return the scores of the verification plugin ``name`` as an array, or refuse them."""
    try:
        return _finite("scores", scores, count)
    except InputError as error:
        raise PluginError(
            f"the verify strategy {name!r} returned malformed scores: {error}"
        ) from None


def _checked_draw(draw: object, pool: int, size: int, rng: np.random.Generator) -> Draw:
    """Return a copy as arrays, with the picks shuffled as ``Draw`` requires."""
    if not isinstance(draw, Draw):
        raise InputError(f"it must be a Draw, not {type(draw).__name__}")
    picked = _finite("picked", draw.picked, size)
    if len(np.intersect1d(picked, np.arange(pool))) < size:
        raise InputError(f"picked must be distinct positions from 0 to {pool - 1}")
    positions = picked.astype(np.int64)
    forecast = _finite("forecast", draw.forecast, pool)
    if forecast.min() < 0 or forecast.max() > 1:
        raise InputError("forecast must be from 0 to 1")
    pool_weight = np.full(pool, pool / size)
    if draw.pool_weight is not None:
        pool_weight = _finite("pool_weight", draw.pool_weight, pool)
    if pool_weight.min() < 1 - _TOLERANCE or abs((1 / pool_weight).sum() / size - 1) > _TOLERANCE:
        raise InputError(
            "pool_weight must be one over each row's chance of being picked, "
            f"and those chances must be at most 1 and sum to {size}"
        )
    if not np.allclose(_finite("weight", draw.weight, size), pool_weight[positions], _TOLERANCE):
        raise InputError("weight must equal pool_weight[picked], or len(rows) / size without it")
    positions, pool_weight = rng.permutation(positions), np.maximum(pool_weight, 1)
    return Draw(positions, pool_weight[positions], forecast, pool_weight=pool_weight)


def _finite(field: str, values: object, count: int) -> Floats:
    try:
        numbers = np.array(values, dtype=np.float64)
    except (TypeError, ValueError):
        numbers = np.array(np.nan)
    if numbers.shape != (count,) or not np.isfinite(numbers).all():
        raise InputError(f"{field} must be a flat array of {count} finite numbers")
    return numbers
