"""A log's traffic by the hour, and what that and the labellers cost the audit."""

import math
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from leadline.config import ModelConfig
from leadline.config.values import DAY, HOUR, WEEK
from leadline.connectors.logs import Example
from leadline.errors import InputError
from leadline.records import PredictionRecord
from leadline.replay.by_time import TimedSummary, run_by_time, summarise_by_time, timed_rounds
from leadline.replay.simulation import START
from leadline.replay.vendors import SimulatedVendor
from leadline.stats.rows import Floats

_DAYS = 18
_WARM_UP = 4 * DAY
_MOST_A_DAY = 2_000
_LABELLED_SHARE = 0.1
_ROUND = HOUR / 2


class Cost(NamedTuple):
    """Against flat traffic and instant labels."""

    width_factor: float = 1.0
    delay: float = 0.0
    """In seconds."""


def rhythm_of(times: Sequence[float]) -> Floats | None:
    """Return each hour's traffic over the mean, for a week or else a day; None for under a day."""
    hours = (np.array(times) // HOUR).astype(int)
    span = np.ptp(hours) + 1 if len(hours) else 0
    cycle = int((WEEK if span * HOUR >= WEEK else DAY) / HOUR)
    if span < cycle:
        return None
    visits = span // cycle + ((np.arange(cycle) - hours.min()) % cycle < span % cycle)
    traffic = np.bincount(hours % cycle, minlength=cycle) / visits
    return np.asarray(traffic / traffic.mean())


def cost_of(rhythm: Floats | None, vendor: SimulatedVendor, daily_predictions: int) -> Cost:
    """Replay a model that is wrong every other time, whose interval depends on the draws alone."""
    if rhythm is None and vendor == SimulatedVendor():
        return Cost()
    flat, size = np.ones(1), min(daily_predictions, _MOST_A_DAY)
    real = _replay(flat if rhythm is None else rhythm, vendor, size)
    ideal = _replay(flat, SimulatedVendor(), size)
    if real.half_width is None or ideal.half_width is None:
        raise InputError("labels that slow give no estimate with the default `label_timeout`")
    return Cost(real.half_width / ideal.half_width, max((real.lag or 0) - (ideal.lag or 0), 0))


def _replay(rhythm: Floats, vendor: SimulatedVendor, size: int) -> TimedSummary:
    budget = f"{math.ceil(_LABELLED_SHARE * size)}/day"
    config = ModelConfig.model_validate(
        {"classes": ["0", "1"], "round": _ROUND, "audit": {"strategy": "random", "budget": budget}}
    )
    hours = np.arange(_DAYS * int(DAY / HOUR) + 1) + int(START / HOUR)
    arrived = np.cumsum([0, *rhythm[hours[:-1] % len(rhythm)]]) * size * HOUR / DAY
    times = np.interp(np.arange(0.5, arrived[-1]), arrived, hours * HOUR).tolist()
    examples = (
        Example(PredictionRecord(str(row), time, 0, None), row % 2)
        for row, time in zip(count(), times)
    )
    runs = run_by_time(timed_rounds(examples, START, _ROUND), START, config, vendor, [0])
    return summarise_by_time(runs, START + _WARM_UP)
