"""Forecasts a model's traffic from its last week, and tells batches from steady traffic.

A batch is a run of rounds far above the recent traffic that is over within a few hours. Batches are
forecast by their number, because one may come early or late, and the rest by the hour of the day.
"""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from leadline.config.values import DAY, HOUR, WEEK
from leadline.stats.rows import Floats

_HOURS_KEPT = 11 * 24
"""A week, and the long weekend before it."""
_BATCH_ROUND = 50
"""The fewest predictions in a round that start a batch."""
_BATCH_FACTOR = 5
"""How many times the recent rounds' traffic a batch's round has."""
_QUIET_ROUNDS = 5
"""A batch has ended after so many ordinary rounds, or so many minutes if that is less."""
_LONGEST_BATCH = 180
"""In rounds, or minutes if that is less. A longer run is steady traffic."""
_LATEST_BATCH = 6 * HOUR
"""How long a batch that is late is still expected."""
_EVEN_SHARE = 0.03
"""Of the forecast is spread over all hours, so that traffic at an unusual one is labelled too."""
FEW_PREDICTIONS = 20.0
"""So many more or fewer than usual prove nothing."""


class Hour(NamedTuple):
    steady: float = 0
    batches: float = 0
    batch_traffic: float = 0


@dataclass(slots=True)
class OpenBatch:
    traffic: dict[int, int] = field(default_factory=dict)
    """By the number of the hour."""
    rounds: int = 0
    quiet_rounds: int = 0
    peak: int = 0


@dataclass(slots=True)
class TrafficLog:
    """The stored part of the forecast."""

    hours: dict[int, Hour] = field(default_factory=dict)
    """By the number of the hour since the epoch, from the first prediction on."""
    batch: OpenBatch | None = None
    peak: float = 0.0
    """The most steady traffic in a recent round. It decays, like the three sums below."""
    recent_traffic: float = 0.0
    recent_usual: float = 0.0
    recent_seconds: float = 0.0

    def past_day(self, now: float) -> float:
        """Return the traffic of this hour and the 23 before it."""
        hours = filter(
            None, map(self.hours.get, range(int((now - DAY) // HOUR) + 1, int(now // HOUR) + 1))
        )
        return sum(one.steady + one.batch_traffic for one in hours)

    def was_as_quiet(self, start: float, end: float) -> bool:
        """Whether this stretch had next to no traffic a day before, or a week before.

        Traffic near its ends is forgiven if that hour borders on a quiet one: jobs run late.
        """

        def was_quiet(first: int, last: int) -> bool:
            hours = [self.hours.get(hour) for hour in range(first, last + 2)]
            hours.insert(0, self.hours.get(first - 1, Hour()))
            totals = [one.steady + one.batch_traffic for one in hours if one]
            unbroken = sum(map(min, totals, totals[1:], totals[2:]))
            unbroken *= (end - start) / HOUR / (last - first + 1)
            return len(totals) == len(hours) and max(unbroken, sum(totals[4:-4])) < FEW_PREDICTIONS

        lags = (DAY, WEEK) if 0 <= end - start < WEEK else ()
        return any(was_quiet(int((start - lag) // HOUR), int((end - lag) // HOUR)) for lag in lags)


class TrafficForecast:
    """For a budget of this ``period``. One shorter than a day goes by the recent rate alone."""

    def __init__(self, log: TrafficLog, period: float, round_length: float) -> None:
        self._log = log
        self._period = period
        self._round = round_length
        self._latest_rate = 0.0
        self._profile: tuple[int, Floats] | None = None
        self.batch_ended = False
        """Whether one did in the latest round."""

    @property
    def in_batch(self) -> bool:
        return self._log.batch is not None

    def expects_batch(self, now: float) -> bool:
        return bool(self._usual(now, now - _LATEST_BATCH, now + _LATEST_BATCH).batches)

    def observe(self, traffic: int, elapsed: float, now: float) -> None:
        """Take in a round's traffic."""
        log, elapsed = self._log, max(elapsed, self._round)
        self.batch_ended = False
        if not (traffic or log.hours):
            return
        hour = int((now - self._round / 2) // HOUR)
        if hour not in log.hours:
            kept_hours = range(hour - _HOURS_KEPT, hour)
            log.hours = {past: log.hours[past] for past in kept_hours if past in log.hours}
            log.hours[hour] = Hour()
        usual = self._usual(now, now - elapsed, now).steady
        rounds = elapsed / self._round
        least = max(_BATCH_FACTOR * max(log.peak * rounds, usual), _BATCH_ROUND)
        if traffic >= least and self._period >= DAY:
            log.batch = batch = log.batch or OpenBatch()
            batch.traffic[hour] = batch.traffic.get(hour, 0) + traffic
            batch.quiet_rounds, batch.peak = -1, max(batch.peak, traffic)
        else:
            kept = math.exp(-elapsed / min(self._period, HOUR))
            log.peak = max(log.peak * kept, traffic / rounds)
            log.recent_traffic = log.recent_traffic * kept + traffic
            log.recent_usual = log.recent_usual * kept + usual
            log.recent_seconds = log.recent_seconds * kept + elapsed
            self._latest_rate = traffic / elapsed
            self._add(hour, Hour(steady=traffic))
        if log.batch:
            self._follow_batch(log.batch, hour)

    def ahead(self, now: float, until: float) -> float:
        """Forecast the traffic from ``now`` up to ``until``."""
        if until <= now:
            return 0.0
        return self._steady_ahead(now, until) + self._batches_ahead(now, until)

    def _follow_batch(self, batch: OpenBatch, hour: int) -> None:
        log, size = self._log, sum(batch.traffic.values())
        batch.rounds, batch.quiet_rounds = batch.rounds + 1, batch.quiet_rounds + 1
        pace = max(self._round / 60, 1)
        if batch.quiet_rounds * pace >= _QUIET_ROUNDS:
            self._add(hour, Hour(batches=1, batch_traffic=size))
            log.batch, self.batch_ended, self._latest_rate = None, True, math.inf
        elif batch.rounds * pace >= _LONGEST_BATCH and not batch.quiet_rounds:
            for past, traffic in batch.traffic.items():
                self._add(past, Hour(steady=traffic))
            log.batch, log.peak = None, batch.peak
            log.recent_traffic, log.recent_seconds = size, batch.rounds * self._round
            log.recent_usual = self._usual(
                hour * HOUR, hour * HOUR - log.recent_seconds, hour * HOUR
            ).steady

    def _steady_ahead(self, now: float, until: float) -> float:
        """Traffic above the usual is carried on as a factor or as a sum, whichever gives less."""
        log, usual = self._log, self._usual(now, now, until).steady
        if not log.recent_seconds:
            return usual
        usual_rate = log.recent_usual / log.recent_seconds
        # A lull that has just ended must not make the rest of the period look empty.
        rate = max(log.recent_traffic / log.recent_seconds, min(self._latest_rate, usual_rate))
        prior = min(FEW_PREDICTIONS / log.recent_seconds, usual_rate)
        scaled = usual * (rate + prior) / (usual_rate + prior) if usual_rate else math.inf
        return min(scaled, usual + max(rate - usual_rate, 0.0) * (until - now))

    def _batches_ahead(self, now: float, until: float) -> float:
        since = (now - _LATEST_BATCH) // HOUR * HOUR
        usual = self._usual(now, since, until)
        if not usual.batches:
            return 0.0
        hours = self._log.hours
        # Those of the first day have no earlier day that could have foretold them.
        first = max(since / HOUR, min(hours) + DAY / HOUR)
        came = sum(one.batches for hour, one in hours.items() if hour >= first)
        return max(usual.batches - came, 0.0) * usual.batch_traffic / usual.batches

    def _usual(self, now: float, start: float, end: float) -> Hour:
        """Sum what earlier days had at these times of day."""
        if self._period < DAY or not self._log.hours:
            return Hour()
        hour = int(now // HOUR)
        if self._profile is None or self._profile[0] != hour:
            self._profile = hour, self._cumulative_profile(hour)
        sums = self._profile[1]

        def up_to(time: float) -> Floats:
            place = min(max(time / HOUR - hour + DAY / HOUR, 0), len(sums) - 1.001)
            whole = int(place)
            return sums[whole] + (place - whole) * (sums[whole + 1] - sums[whole])  # type: ignore[no-any-return]

        return Hour(*(up_to(end) - up_to(start)).tolist())

    def _cumulative_profile(self, hour: int) -> Floats:
        """Return the usual traffic of each hour from a day ago to a week ahead, summed up.

        A daily budget needs the shape of a day, which is the mean of the last seven. A weekly one
        goes by the last week as soon as there is one.
        """
        day, week, hours = int(DAY / HOUR), int(WEEK / HOUR), self._log.hours
        known = np.full((2 * (week + day) + 1, len(Hour._fields)), np.nan)
        for past, one in hours.items():
            if 0 <= hour - past <= week + day:
                known[past - hour + week + day] = one
        # The hour that is running is incomplete, but its batches foretell the next days'.
        known[week + day, 0] = np.nan
        is_first_day = min(hours) > hour - day
        by_week = self._period >= WEEK and min(hours) <= hour - week
        lags = [week] if by_week else range(day, week + 1, day)
        earlier = np.ma.masked_invalid([known[week - lag : len(known) - lag] for lag in lags])
        profile = earlier.mean(axis=0).filled(0.0)
        steady = profile[:, 0] * (not is_first_day)
        profile[:, 0] = (1 - _EVEN_SHARE) * steady + _EVEN_SHARE * steady[day : 2 * day].mean()
        return np.vstack([np.zeros(len(Hour._fields)), np.cumsum(profile, axis=0)])

    def _add(self, hour: int, more: Hour) -> None:
        hours = self._log.hours
        hours[hour] = Hour(*map(sum, zip(hours.get(hour, Hour()), more, strict=True)))
        if more.batches:
            self._profile = None
