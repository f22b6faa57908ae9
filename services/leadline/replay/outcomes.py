"""Simulated outcomes: each true label comes by itself, at a random time before it matures."""

import heapq
from collections.abc import Sequence

import numpy as np

from leadline.config import ModelConfig, OutcomesConfig
from leadline.connectors.logs import Example
from leadline.monitor.monitor import Monitor
from leadline.monitor.outcomes.sampling import OutcomeSampler
from leadline.records import LabelEvent


class SimulatedOutcomes:
    """None comes for the ``default`` class, or for a prediction outside ``observed_when``."""

    def __init__(
        self,
        config: ModelConfig,
        settings: OutcomesConfig,
        monitor: Monitor,
        rng: np.random.Generator,
    ) -> None:
        self._config = config
        self._settings = settings
        self._monitor = monitor
        self._rng = rng
        self._sampler = OutcomeSampler(config, settings, monitor.pool_rule)
        self._due: list[tuple[float, LabelEvent]] = []

    def advance(self, examples: Sequence[Example], now: float) -> None:
        """Take in a round's examples, and deliver the outcomes that are due."""
        config, settings = self._config, self._settings
        for batch in self._sampler.sample([one.record for one in examples], now):
            self._monitor.remember(batch, now)
        delays = self._rng.uniform(0, settings.matures_after, len(examples)).tolist()
        for one, delay in zip(examples, delays, strict=True):
            record, label = one.record, one.label
            if (
                record.predicted not in config.unobserved
                and config.classes[label] != settings.default
            ):
                event = LabelEvent(label, record.timestamp, id=record.id, source="outcome")
                heapq.heappush(self._due, (record.timestamp + delay, event))
        due = []
        while self._due and self._due[0][0] <= now:
            due.append(heapq.heappop(self._due)[1])
        self._monitor.receive(due, now)
