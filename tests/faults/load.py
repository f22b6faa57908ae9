"""A steady stream of predictions and a simulated vendor, who know exactly what they have sent."""

import heapq
import json
import random
import sqlite3
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
from confluent_kafka import OFFSET_BEGINNING, Consumer, Producer, TopicPartition

from leadline.adapters.sqlite.database import FILE_NAME
from tests.faults.system import ROUND, TIMEOUT
from tests.support.waiting import wait_until

PAYLOAD = "confidential"
_TICK = 0.1
_ONE_BAD_IN = 101
_QUIET = {"log_level": 0, "reconnect.backoff.max.ms": 500}


class KafkaWire:
    """An idempotent producer that never gives up, so each message is in its topic once."""

    def __init__(self, system):
        self._config = config = system.config
        settings = _QUIET | {"bootstrap.servers": system.kafka.address}
        self._producer = Producer(
            settings
            | {
                "enable.idempotence": True,
                "message.timeout.ms": 0,
                "queue.buffering.max.messages": 0,
                "sticky.partitioning.linger.ms": 0,
            }
        )
        self._failures = []
        self._consumer = Consumer(settings | {"group.id": "vendor", "enable.auto.commit": False})
        partitions = range(config.kafka.partitions)
        self._consumer.assign(
            [TopicPartition(config.topics.requests, one, OFFSET_BEGINNING) for one in partitions]
        )

    def send(self, kind, messages):
        for message in messages:
            topic = getattr(self._config.topics, kind)
            self._producer.produce(topic, json.dumps(message), on_delivery=self._delivered)
        self._producer.poll(0)

    def requests(self):
        records = self._consumer.consume(1000, timeout=0.01)
        return [json.loads(record.value()) for record in records if not record.error()]

    def close(self):
        unsent = self._producer.flush(TIMEOUT)
        self._consumer.close()
        assert (unsent, self._failures) == (0, [])

    def _delivered(self, error, _):
        if error:
            self._failures.append(error)


class HttpWire:
    """Where a post is cut off, the file shows whether it was taken, so that none is sent twice."""

    def __init__(self, system):
        self._system = system
        self._published = {kind: self._count(kind) for kind in ("predictions", "labels")}

    def send(self, kind, messages):
        self._published[kind] += len(messages)

        def is_taken():
            try:
                self._system.http.post(f"{self._system.url}/v1/{kind}", json=messages)
            except httpx.TransportError:
                self._await_recovery()
                return self._count(kind) == self._published[kind]
            assert self._count(kind) == self._published[kind], "a post was answered but not kept"
            return True

        if messages:
            wait_until(is_taken, "a post to be taken", timeout=TIMEOUT)

    def requests(self):
        paths = [f"/v1/models/{model}/requests" for model in self._system.config.models]
        try:
            return [request for path in paths for request in self._system.get(path).json()]
        except httpx.HTTPError:
            return []

    def close(self):
        """Every post has been answered."""

    def _await_recovery(self):
        wait_until(lambda: self._system.get("/readyz"), timeout=TIMEOUT, ignoring=httpx.HTTPError)

    def _count(self, kind):
        config = self._system.config
        query = "SELECT sum(next_offset) FROM topics WHERE topic = ?"
        address = f"file:{config.data_dir / FILE_NAME}?mode=ro"
        with closing(sqlite3.connect(address, uri=True, timeout=TIMEOUT)) as db:
            return db.execute(query, [getattr(config.topics, kind)]).fetchone()[0] or 0


class Load:
    """Runs inside ``with``, and may be entered again. The counts are by model."""

    def __init__(self, system, seed=0, rate=300):
        self.predictions, self.labels, self.bad_messages = Counter(), Counter(), 0
        self._system = system
        self._rng = random.Random(seed)
        self._batch = round(rate * _TICK)
        self._numbers = iter(range(1, 2**63))
        self._asked, self._due = set(), []
        self._stop = threading.Event()

    def __enter__(self):
        self._stop.clear()
        self._thread = ThreadPoolExecutor(1)
        self._running = self._thread.submit(self._run)
        return self

    def __exit__(self, *exception):
        self._stop.set()
        self._thread.shutdown()
        self._running.result()

    def burst(self, count, padding=0):
        with closing(self._wire()) as wire:
            wire.send("predictions", [self._prediction(padding) for _ in range(count)])

    def _wire(self):
        return (KafkaWire if self._system.kafka else HttpWire)(self._system)

    def _run(self):
        with closing(self._wire()) as wire:
            while not self._stop.wait(_TICK):
                wire.send("predictions", [self._prediction() for _ in range(self._batch)])
                for request in wire.requests():
                    self._take(request)
                wire.send("labels", list(self._answers()))

    def _prediction(self, padding=0):
        number, rng = next(self._numbers), self._rng
        model = rng.choice(list(self._system.config.models))
        score = rng.random()
        truth = "yes" if rng.random() < score else "no"
        if number % _ONE_BAD_IN:
            self.predictions[model] += 1
        else:
            self.bad_messages += 1
            score = PAYLOAD
        return {
            "id": f"item-{number:09}",
            "model": model,
            "score": score,
            "features": {"size": rng.gauss(), "shop": rng.choice("abc")},
            "payload": {"text": PAYLOAD + " " * padding, "truth": truth},
        }

    def _take(self, request):
        """A request that is sent again is known by its id, and answered once."""
        name = request["request_id"]
        if name not in self._asked:
            self._asked.add(name)
            due = time.time() + self._rng.uniform(0, ROUND)
            heapq.heappush(self._due, (due, name, request["model"], request["payload"]["truth"]))

    def _answers(self):
        while self._due and self._due[0][0] < time.time():
            _, name, model, truth = heapq.heappop(self._due)
            self.labels[model] += 1
            yield {"request_id": name, "label": truth, "labeller": "simulated"}
