"""Ingest with many quiet models, whose every event is pooled, beside the bare poll loop."""

from collections.abc import Iterator
from statistics import median, median_low

from benchmarks.speed.ingest import fill, ingest, poll_bare
from benchmarks.speed.measuring import Row, Stack, at_least
from benchmarks.speed.traffic import Traffic

MODELS = 200
EVENTS_A_MODEL = 1_000
_RUNS = 5
"""Each lasts seconds, in which a shared machine's pace can change by a third."""


def measure(stack: Stack, summary: dict[str, float]) -> Iterator[Row]:
    topic = fill(stack, Traffic(), MODELS * EVENTS_A_MODEL, MODELS)
    runs = [(ingest(stack, topic, "kafka-python"), poll_bare(stack, topic)) for _ in range(_RUNS)]
    summary["quiet_ratio"] = median(usage.rate / bare for usage, bare in runs)
    usual = median_low(usage for usage, _ in runs)
    yield Row(f"Ingest on kafka-python, {MODELS} quiet models", str(usual))
    yield at_least("`quiet_ratio`", summary["quiet_ratio"], 0.3)
