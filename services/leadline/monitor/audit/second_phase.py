"""Completes a two-phase draw (Neyman, 1938), in which a proxy has answered on a first sample.

With the first forecast g₁, the second g₂, the loss e, and the chances π₁ and π₂ of each phase:

    mistakes = Σ g₁ + Σ (g₂ − g₁)/π₁ + Σ (e − g₂)/(π₁π₂)

That is unbiased whatever g₂ is. The first two sums become the pool's forecast, so all that reads
the sample treats it like any other draw.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from leadline.monitor.audit.sample import AuditRound, SampleRow, columns_of
from leadline.stats.rows import Floats, Ints


def record_second_phase(
    one: AuditRound,
    first: Sequence[SampleRow],
    forecast: Floats,
    picked: Ints,
    chances: Floats,
    rng: np.random.Generator,
) -> list[SampleRow]:
    """Correct the round's totals by its ``first`` sample, and return the rows of the second."""
    assert one.summary is not None
    first_weight, first_forecast, _ = columns_of(first)
    weight, shift = first_weight / chances, first_weight * (forecast - first_forecast)
    shift_variance = shift**2 * (1 - 1 / first_weight)
    expected_variance = first_weight * (weight - 1) * forecast * (1 - forecast) + shift_variance

    places = np.array([row.stratum for row in first])
    for place, stratum in enumerate(one.strata):
        own, pool = np.flatnonzero(places == place), stratum.pool
        stratum.pool = pool.replace(
            forecast=pool.forecast + float(shift[own].sum()),
            thinning_variance=pool.thinning_variance + float(shift_variance[own].sum()),
            expected_variance=float(expected_variance[own].sum()),
            possible_weight=float(first_weight[own] @ weight[own]),
        )
        if stratum.slices and len(own):
            stratum.slices = stratum.slices.shifted([first[at] for at in own.tolist()], shift[own])

    # The alarms bet label by label. If all shared the first phase's noise, it would compound.
    groups = rng.permutation(len(first)) % len(picked)
    offsets = np.bincount(groups, shift) - shift.sum() / len(picked)
    summary, thinning = one.summary, one.thinning
    decrease = (weight * forecast).max() - offsets.min()
    # A high first phase must not raise the bets that are placed on it.
    planned = thinning * summary.largest_decrease + shift.sum() / len(picked)
    one.summary = summary._replace(
        picked=len(picked),
        mean_forecast=summary.mean_forecast + float(shift.sum()) / (thinning * summary.pool),
        largest_decrease=float(max(decrease, planned)) / thinning,
        largest_weight=max(summary.largest_weight, float(weight.max()) / thinning),
    )
    return [
        replace(first[at], weight=float(weight[at]), forecast=float(forecast[at]), offset=offset)
        for at, offset in zip(picked.tolist(), offsets.tolist(), strict=True)
    ]
