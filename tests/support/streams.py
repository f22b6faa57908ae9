"""A synthetic model's traffic, and a monitor that is stored and resumed as the selector does it."""

from collections import defaultdict

import numpy as np
from msgspec.structs import astuple

from leadline.config import ModelConfig
from leadline.monitor.audit.history import summarise
from leadline.monitor.monitor import Monitor
from leadline.monitor.state.stored import StoredState
from leadline.readers import ModelReader
from leadline.records import LabelEvent, PredictionRecord

MIDNIGHT = 1_767_225_600.0


class Stream:
    """A calibrated binary model, apart from the share of confident mistakes in ``drift``."""

    def __init__(self, seed=0):
        self.rng = np.random.default_rng(seed)
        self.truth = {}
        self.wrong = {}

    def items(self, count, now=MIDNIGHT, *, drift=0.0, version=""):
        scores = self.rng.beta(0.25, 0.25, count)
        positive = self.rng.random(count) < scores
        drifted = self.rng.random(count) < drift
        items = []
        for score, label, flip in zip(scores.tolist(), positive, drifted, strict=True):
            predicted = int(score >= 0.5)
            features = {"size": float(self.rng.normal()), "shop": "abc"[self.rng.integers(3)]}
            model_error_prob = min(score, 1 - score)
            name = f"item-{len(self.truth)}"
            items.append(
                PredictionRecord(
                    name, now, predicted, model_error_prob, (), version, features, {"text": name}
                )
            )
            self.truth[name] = 1 - predicted if flip else int(label)
            self.wrong[name] = self.truth[name] != predicted
        return items


class MemoryTables(defaultdict):
    """One model's stored tables, by name."""

    def __init__(self):
        super().__init__(dict)
        self.expiries = {}

    def get(self, _model, table, keys):
        return [self[table].get(key) for key in keys]

    def scan(self, _model, table):
        return iter(self[table].items())

    def commit(self, writes, now):
        for table, key, value, expires_at in map(astuple, writes):
            self[table].pop(key, None)
            self.expiries.pop((table, key), None)
            if value is not None:
                self[table][key] = value
                if expires_at is not None:
                    self.expiries[table, key] = expires_at
        for table, key in [name for name, time in self.expiries.items() if time <= now]:
            del self[table][key], self.expiries[table, key]


class MonitorHarness:
    """One monitor on a stream, with a dictionary for its store."""

    def __init__(self, seed=0, start=MIDNIGHT, **settings):
        self.settings = {"classes": ["no", "yes"], "window": "10m", **settings}
        self.stream = Stream(seed)
        self.now = start
        self.stored = MemoryTables()
        self.requests = []
        self._rng = np.random.default_rng([seed, 1])
        self.restart()

    def restart(self, **changes):
        if hasattr(self, "monitor"):
            self.commit()
        self.settings |= changes
        config = ModelConfig(**self.settings)
        stored = StoredState(self.stored, "m")
        stored.header(config)
        self.monitor = Monitor("m", config, self._rng, self.now, stored=stored)

    def commit(self):
        earliest = self.monitor.counters.clock.earliest(self.now)
        self.stored.commit(self.monitor.changes(self.now), earliest)
        return self.stored

    def seal(self, items):
        self.now += self.monitor.config.round
        requests = self.monitor.close_round(self.monitor.pool_rule.pool(items), self.now)
        self.requests += requests
        return requests

    def items(self, count, **traffic):
        return self.stream.items(count, self.now, **traffic)

    def round(self, count=200, *, answer=True, **traffic):
        requests = self.seal(self.items(count, **traffic))
        for request in requests if answer else ():
            self.answer(request)
        return requests

    def answer(self, request, label="true", *, at=None, labeller=""):
        truth = self.stream.truth[request.item_id]
        label = {"true": truth, "false": 1 - truth}.get(label, label)
        answer = LabelEvent(label, at or self.now, labeller, request.request_id)
        return self.receive(answer)

    def receive(self, event):
        [outcome] = self.monitor.receive([event], self.now)
        return outcome

    def tasks(self):
        return list(ModelReader(self.commit(), "m").all_tasks())

    def history(self, **span):
        self.commit()
        periods = ModelReader(self.stored, "m").periods()
        return summarise(periods, self.monitor.config, self.now, **span)

    def report(self):
        return self.monitor.report(self.now)
