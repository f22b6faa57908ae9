"""Simulated vendors: when a request is answered, and with what."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from leadline.config import LabellersConfig
from leadline.config.values import DAY, HOUR, MINUTE, WEEK
from leadline.connectors.logs import Example

_OFFICE = LabellersConfig(hours="Mon-Fri 09:00-17:00")
_OFFICE_LATENCY = 10 * MINUTE
_FILE_LEAVES = 9 * HOUR


class Asked(NamedTuple):
    """A request as a simulated vendor sees it."""

    example: Example
    issued_at: float
    expires_at: float


Delay = Callable[[Asked, np.random.Generator], float | None]
"""Gives the seconds that an answer takes, or None if the request is never seen."""


@dataclass(frozen=True)
class SimulatedVendor:
    """Who answers the requests. The default answers every one, at once and correctly."""

    delay: Delay | None = None
    loss: float = 0.0
    """The chance that a request is never answered."""
    noise: float = 0.0
    """The chance that an answer is some other class."""

    def answer(
        self, asked: Asked, class_count: int, rng: np.random.Generator
    ) -> tuple[float, int] | None:
        """The delay and the label; None if the request is lost."""
        if rng.random() < self.loss:
            return None
        label = asked.example.label
        if rng.random() < self.noise:
            label = (label + int(rng.integers(1, class_count))) % class_count
        delay = self.delay(asked, rng) if self.delay else 0.0
        return None if delay is None else (delay, label)


def named_vendor(name: str, label_delay: float = DAY) -> SimulatedVendor:
    """Return ``instant``, ``office`` or ``daily``, whose file is back after ``label_delay``."""

    def in_office_hours(asked: Asked, rng: np.random.Generator) -> float | None:
        ready = asked.issued_at + rng.uniform(0, _OFFICE_LATENCY)
        opens, _ = _OFFICE.working(ready, ready + WEEK)[0]
        answered = opens + rng.uniform(0, _OFFICE_LATENCY) * (opens > ready)
        return answered - asked.issued_at if answered <= asked.expires_at else None

    def by_daily_file(asked: Asked, _rng: np.random.Generator) -> float | None:
        wait = (_FILE_LEAVES - asked.issued_at) % DAY
        return wait + label_delay if asked.issued_at + wait <= asked.expires_at else None

    delays: dict[str, Delay | None] = {
        "instant": None,
        "office": in_office_hours,
        "daily": by_daily_file,
    }
    return SimulatedVendor(delays[name])
