"""A synthetic fraud model: its settings, its events and their true labels."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import cycle

import numpy as np

from leadline.config import Config
from leadline.intake.reader import Intake
from leadline.records import PredictionRecord

MODEL = {
    "classes": ["legit", "fraud"],
    "error_limit": 0.05,
    "audit": {"budget": "500/day"},
    "verify": {"budget": "200/day"},
    "segments": ["country"],
}
FEATURES = 20

_COUNTRIES = ("DE", "FR", "GB", "US", "BR", "IN", "JP", "NG")
_DISTINCT_ROWS = 5_000


class Traffic:
    """Ids and scores never repeat. Features do, so that a million events take seconds to make."""

    def __init__(self, embedding: int = 0, first_id: int = 0) -> None:
        self._rng = np.random.default_rng(0)
        self._sent = first_id
        self._tails = cycle([self._tail(embedding) for _ in range(_DISTINCT_ROWS)])
        self._intake = Intake(Config(models={"fraud": MODEL}))

    def events(self, count: int, now: float, models: int = 1) -> Iterator[tuple[bytes, bytes]]:
        """Keys and values, dealt in turn to the first ``models`` of ``model_names``."""
        head = b'{"id": "%s", "model": "%s", "version": "7", "timestamp": "%s", "score": %.6f, %s'
        stamp = datetime.fromtimestamp(now, UTC).strftime("%Y-%m-%dT%H:%M:%SZ").encode()
        names = cycle([name.encode() for name in model_names(models)])
        for score in self._rng.beta(0.1, 0.9, count).tolist():
            self._sent += 1
            key = b"tx-%09d" % self._sent
            yield key, head % (key, next(names), stamp, score, next(self._tails))

    def items(self, count: int, now: float) -> list[PredictionRecord]:
        read = self._intake.predictions
        return [read(value, (), now)[0][1] for _, value in self.events(count, now)]

    def label(self, item: PredictionRecord) -> int:
        """The model is calibrated."""
        return item.predicted ^ (self._rng.random() < item.model_error_prob)

    def _tail(self, embedding: int) -> bytes:
        rng = self._rng
        features = {
            "amount": round(rng.lognormal(3), 2),
            "country": _COUNTRIES[rng.integers(len(_COUNTRIES))],
            "new_card": rng.random() < 0.2,
            "age": None if rng.random() < 0.1 else int(rng.integers(18, 90)),
        }
        features |= {f"x{n}": round(rng.normal(), 4) for n in range(FEATURES - len(features))}
        payload = {"text": f"Card payment of {features['amount']} at shop {rng.integers(10_000)}"}
        vector = rng.normal(size=embedding).round(6).tolist()
        return json.dumps({"features": vector or features, "payload": payload}).encode()[1:]


def model_names(count: int) -> list[str]:
    return ["fraud", *(f"fraud-{number}" for number in range(1, count))]
