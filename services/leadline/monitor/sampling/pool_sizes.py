"""How much of its pool a round keeps: a size that follows the budget.

A busy model with a small budget buys a label only every few rounds, which fill one pool together.
The audit's variance is then higher by about its efficiency over the rows a label: 0.2% is usual.
Verification keeps every score that is high enough to be requested, and all the rest too while it
finds targets there.
"""

import math
from collections.abc import Callable, Sequence
from itertools import islice

import numpy as np

from leadline.config import ModelConfig
from leadline.monitor.labels.ledger import Ledger
from leadline.monitor.sampling.pool import PoolSizes
from leadline.records import PredictionRecord, scores_for
from leadline.stats.strategies.verification import TargetSpec

_SHARE_A_LABEL = 0.5
_LEAST_SHARE, _FEWEST_UNIFORM = 0.125, 250
_LOW_SCORED = 0.05
"""A target has a low score if this share of the traffic has as high a one."""
_COMPARED_WITH = 200
_PLACES_A_CONTENDER = 4
"""So that there is room for large ones, and for those that the labels rank above their score."""


def pool_sizes(
    config: ModelConfig,
    labels: float,
    count_contenders: Callable[[], int],
    ledger: Ledger,
    recent: Sequence[PredictionRecord],
) -> PoolSizes | None:
    """Return the sizes for a round that is due so many ``labels``. None is the whole pool.

    Contenders are its predictions that a queue sorted by score has room for. ``recent`` is a
    uniform sample of the traffic, oldest first.
    """
    uniform, top = config.pool.uniform, config.pool.top if config.verify else 0
    share = max(_SHARE_A_LABEL * labels, _LEAST_SHARE, _FEWEST_UNIFORM / uniform)
    # An audit that is aimed at a rare class needs all the rows of it that it can get.
    if (
        share >= 1
        or (config.audit and config.audit.aim)
        or _finds_low_scores(config, ledger, recent)
    ):
        return None
    for_burst = top and min(_PLACES_A_CONTENDER * count_contenders(), top)
    return PoolSizes(math.ceil(share * uniform), max(math.ceil(share * top), for_burst))


def _finds_low_scores(
    config: ModelConfig, ledger: Ledger, recent: Sequence[PredictionRecord]
) -> bool:
    """Whether verification has confirmed, in this window, a target that the model ranked low."""
    table = ledger.summaries()
    every = table.all
    found = [
        task.record
        for task in table.tasks(every.where((every.found == 1) & (every.is_active == 1)))
    ]
    if not found:
        return False
    target = TargetSpec(config.verify_target, len(config.classes))
    predicted, _, chance = scores_for([*found, *islice(reversed(recent), _COMPARED_WITH)], *target)
    own, others = np.split(target.guess_missing(chance, predicted), [len(found)])
    return bool(np.count_nonzero(others >= own.min()) >= _LOW_SCORED * len(others))
