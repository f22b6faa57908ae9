"""``leadline ingest`` works through a full topic, beside a bare poll loop on the same topic."""

import json
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import closing
from statistics import median, median_low
from typing import NamedTuple

import confluent_kafka
import psutil

from benchmarks.speed.measuring import MB, Row, Stack, at_least, at_most, cpu_seconds
from benchmarks.speed.traffic import MODEL, Traffic
from leadline.adapters import connect
from leadline.config import Config
from leadline.workers import Selector
from tests.support.processes import leadline

EVENTS = 1_000_000
_RUNS = 3
_LONGEST_SECONDS = 600


class Topic(NamedTuple):
    name: str
    events: int
    models: int
    event_bytes: float


class Usage(NamedTuple):
    rate: float
    """Events per CPU second of the worker."""
    redis_rate: float
    worker_bytes: int
    pool_bytes: int
    sealed_bytes: int

    def __str__(self) -> str:
        return f"{self.rate:,.0f}/s, Redis {1e6 / self.redis_rate:.0f} µs an event"


def measure(stack: Stack, summary: dict[str, float]) -> Iterator[Row]:
    traffic = Traffic()
    small, large = (fill(stack, traffic, events) for events in (EVENTS // 10, EVENTS))
    # In turns, because a shared machine's pace changes.
    runs = [
        (
            ingest(stack, large, "kafka-python"),
            poll_bare(stack, large),
            ingest(stack, large, "confluent"),
        )
        for _ in range(_RUNS)
    ]
    usual, bare, fast = map(median_low, zip(*runs, strict=True))
    yield Row(f"Bare kafka-python loop, events of {large.event_bytes:.0f} bytes", f"{bare:,.0f}/s")
    yield Row("Ingest on kafka-python", f"{usual.rate:,.0f}/s")
    yield Row("Ingest on confluent-kafka", f"{fast.rate:,.0f}/s")
    summary["ingest_ratio"] = median(usual.rate / bare for usual, bare, _ in runs)
    summary["fast_ratio"] = median(fast.rate / bare for _, bare, fast in runs)
    yield at_least("`ingest_ratio`", summary["ingest_ratio"], 0.73)
    yield at_least("`fast_ratio`", summary["fast_ratio"], 1.8)

    quiet, quiet_fast = (ingest(stack, small, client) for client in ("kafka-python", "confluent"))
    summary["redis_growth"] = max(
        usual.pool_bytes / quiet.pool_bytes, usual.sealed_bytes / quiet.sealed_bytes
    )
    yield at_most("`redis_growth` at ten times the traffic", summary["redis_growth"], 1.1)
    for client, busy, calm in [("kafka-python", usual, quiet), ("confluent", fast, quiet_fast)]:
        what = f"Worker's memory growth, {client} (to {busy.worker_bytes / MB:.0f} MB)"
        yield at_most(what, busy.worker_bytes / calm.worker_bytes, 1.1)
        what = f"Redis's CPU over the worker's, {client} ({1e6 / busy.redis_rate:.2f} µs an event)"
        yield at_most(what, busy.rate / busy.redis_rate, 0.1)

    usage = ingest(stack, fill(stack, Traffic(embedding=768), 20_000), "kafka-python")
    yield Row("Ingest on kafka-python, 768-dimensional embeddings", str(usage))


def fill(stack: Stack, traffic: Traffic, events: int, models: int = 1) -> Topic:
    settings = stack.settings()
    settings["topics"]["predictions"] = name = uuid.uuid4().hex
    with connect(Config(**settings)) as (bus, _):
        bus.prepare()
    producer = confluent_kafka.Producer(
        {"bootstrap.servers": stack.kafka, "linger.ms": 20, "enable.metrics.push": False}
    )
    size = 0
    for number, (key, value) in enumerate(traffic.events(events, time.time(), models), 1):
        producer.produce(name, value, key)
        size += len(value)
        if number % 20_000 == 0:
            producer.flush()
    producer.flush()
    return Topic(name, events, models, size / events)


def poll_bare(stack: Stack, topic: Topic) -> float:
    command = [sys.executable, "-m", "benchmarks.speed.bare", stack.kafka, topic.name]
    return float(subprocess.check_output([*command, str(topic.events)], timeout=_LONGEST_SECONDS))


def ingest(stack: Stack, topic: Topic, client: str) -> Usage:
    """The whole topic falls into one round. Only the process's start is left off the clock."""
    stack.wipe_redis()
    settings = stack.settings(topic.models, client=client)
    settings["topics"]["predictions"] = topic.name
    config, file = Config(**settings), stack.folder / "ingest.yaml"
    file.write_text(json.dumps(settings))
    command = leadline("ingest", "--config", file, log_file=stack.folder / "ingest.log")
    with connect(config) as (bus, store), command as worker:
        process = psutil.Process(worker.child.pid)
        start, peak = (0.0, 0.0), 0

        def count() -> int:
            return sum(one.uncommitted.predictions for one in store.overviews(list(config.models)))

        def is_done() -> bool:
            nonlocal start, peak
            peak = max(peak, process.memory_info().rss)
            counted = count()
            if not counted:
                clocks = cpu_seconds(process), stack.redis_cpu()
                # Believed only if the work has still not begun.
                start = start if count() else clocks
            return counted == topic.events

        worker.wait_until(is_done, "every event was counted", timeout=_LONGEST_SECONDS)
        end = cpu_seconds(process), stack.redis_cpu()
        worker.kill()
        rates = [topic.events / (last - first) for first, last in zip(start, end, strict=True)]
        pool_bytes = stack.redis_bytes()
        seal(Config(**settings | {"models": {"fraud": MODEL}}), bus, store)
        return Usage(*rates, peak, pool_bytes, stack.redis_bytes())


def seal(config: Config, bus, store) -> None:
    now = time.time()
    with closing(Selector(config, bus, store, clock=lambda: now)) as selector:
        selector.step()
        now += config.models["fraud"].round
        selector.step()
