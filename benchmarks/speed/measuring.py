"""The servers that the measurements share, and the rows that they report."""

import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import psutil
import redis

from benchmarks.speed.traffic import MODEL, model_names

MB = 1e6


class Row(NamedTuple):
    what: str
    measured: str
    target: str = ""


def at_least(what: str, value: float, bound: float) -> Row:
    return Row(what, f"{value:,.2f}", f"≥ {bound:g}")


def at_most(what: str, value: float, bound: float) -> Row:
    return Row(what, f"{value:,.2f}", f"≤ {bound:g}")


@dataclass(frozen=True)
class Stack:
    folder: Path
    kafka: str
    redis_url: str

    def settings(self, models: int = 1, **kafka: str) -> dict:
        """With groups and a requests topic of their own, so that no run sees another's."""
        name = uuid.uuid4().hex
        return {
            "kafka": {"bootstrap_servers": [self.kafka], "group_prefix": name, **kafka},
            "topics": {"requests": f"{name}.requests"},
            "redis_url": self.redis_url,
            "models": dict.fromkeys(model_names(models), MODEL),
        }

    def wipe_redis(self) -> None:
        with redis.Redis.from_url(self.redis_url) as client:
            client.flushall()

    def redis_bytes(self) -> int:
        """Of every key, counted in full. The server's own buffers would only dilute a growth."""
        with redis.Redis.from_url(self.redis_url) as client:
            return sum(client.memory_usage(key, samples=0) or 0 for key in client.scan_iter())

    def redis_cpu(self) -> float:
        with redis.Redis.from_url(self.redis_url) as client:
            used = client.info("cpu")
        return used["used_cpu_sys"] + used["used_cpu_user"]


def cpu_seconds(process: psutil.Process) -> float:
    """Of all its threads, in user and kernel mode."""
    times = process.cpu_times()
    return times.user + times.system


def timed(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start
