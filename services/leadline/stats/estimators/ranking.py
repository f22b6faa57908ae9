"""How well scores rank positives above negatives, and how each prediction moves that.

Both metrics take the positives and the negatives at each distinct score, the lowest first. The
counts may be estimates: fractions, and in places below zero.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from leadline.stats.rows import Floats


class Linearised(NamedTuple):
    value: float
    by_positive: Floats
    """What one more positive at each score would add to it."""
    by_negative: Floats


Ranking = Callable[[Floats, Floats], Linearised]


def roc_auc(positives: Floats, negatives: Floats) -> Linearised:
    """The chance that a positive outscores a negative. A tie counts half."""
    beaten = (negatives.cumsum() - negatives / 2) / negatives.sum()
    beaten_by = 1 - (positives.cumsum() - positives / 2) / positives.sum()
    value = float(positives @ beaten / positives.sum())
    return Linearised(
        value, (beaten - value) / positives.sum(), (beaten_by - value) / negatives.sum()
    )


def average_precision(positives: Floats, negatives: Floats) -> Linearised:
    """The mean, over the positives, of the precision with the threshold at their score."""
    found, flagged = (one[::-1].cumsum()[::-1] for one in (positives, positives + negatives))
    flagged = np.maximum(flagged, 1e-9)
    precision, shares = (found / flagged).clip(0.0, 1.0), positives / positives.sum()
    value = float(shares @ precision)
    # A prediction also changes the precision of every positive at or below its score.
    lifted = np.cumsum(shares * (1 - precision) / flagged)
    return Linearised(
        value,
        (precision - value) / positives.sum() + lifted,
        -np.cumsum(shares * precision / flagged),
    )


RANKINGS: dict[str, Ranking] = {"roc_auc": roc_auc, "average_precision": average_precision}
