"""One selector on many busy models, each with a full day's window, and a scrape of them all."""

import math
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import fmean, median
from typing import NamedTuple

import httpx
import numpy as np
import psutil
import yaml
from threadpoolctl import threadpool_limits

from benchmarks.speed.measuring import MB, Row, Stack, at_least, at_most
from benchmarks.speed.traffic import MODEL, Traffic, model_names
from leadline.adapters import connect
from leadline.cli.process import calm_collector
from leadline.config import Config, ModelConfig
from leadline.monitor.labels.inbox import dump_notice
from leadline.monitor.monitor import Monitor
from leadline.monitor.report.schema.report import Report
from leadline.monitor.sampling.pool import Admission, Pool, Pooled, PoolRule, RoundCounts
from leadline.monitor.state.stored import StoredState
from leadline.monitor.state.tables import REPORT_KEY, StateTable, Write
from leadline.ports import Commit, IngestWrite, Store
from leadline.records import LabelEvent, PredictionRecord
from leadline.workers import Selector
from leadline.workers.selector import rest_between_steps
from tests.support.processes import free_port, leadline
from tests.support.streams import MemoryTables

FLEET = 200
_CONFIG = ModelConfig(**MODEL)
_EVENTS_A_ROUND = 10_000
"""Enough to fill both parts of the pool. More would change nothing for the selector."""
_TARGET = 1_000
_ROUNDS = 21
"""The audit buys a label in one round of three, and verification in one of seven."""
_FEW_ROUNDS = 3
_TOP_OF = 100
"""A small pool's top part is the best of so many."""
_DAY = 86_400


class Load(NamedTuple):
    """Per model."""

    start_seconds: float
    round_seconds: list[float]
    selector_bytes: float
    redis_bytes: float


def measure(stack: Stack, models: int, summary: dict[str, float]) -> Iterator[Row]:
    load = _in_new_process(stack, models, _ROUNDS)
    usual, busiest = (_CONFIG.round / one(load.round_seconds) for one in (fmean, max))
    summary["models_per_core"] = busiest
    scaled = f"Busy models that one selector core keeps up with (scaled from {models})"
    yield at_least(f"{scaled}, in its busiest minute", busiest, _TARGET)
    yield Row("The same in an average minute", f"{usual:,.0f}")
    yield at_most(f"Seconds for a scrape of {FLEET} models", _scrape(stack), 1)
    memory = f"selector {load.selector_bytes / MB:.0f} MB, Redis {load.redis_bytes / MB:.0f} MB"
    yield Row("One model of 20 features", f"{memory}, {load.start_seconds:.2f} s to take over")

    load = _in_new_process(stack, max(models // 2, 1), _ROUNDS, finds_low_scores=True)
    whole = summary["models_per_core_whole_pools"] = _CONFIG.round / max(load.round_seconds)
    yield Row("Busy models a core whose verification keeps their whole pools", f"{whole:,.0f}")

    load = _in_new_process(stack, 1, _FEW_ROUNDS, embedding=768)
    yield at_most("Selector's seconds a minute for 768 dimensions", max(load.round_seconds), 60)
    yield Row("Its seconds to take that model over", f"{load.start_seconds:.2f}")


def _in_new_process(
    stack: Stack,
    models: int,
    timed_rounds: int,
    embedding: int = 0,
    *,
    finds_low_scores: bool = False,
) -> Load:
    """So that the selector's memory is not hidden in what earlier work has freed."""
    stack.wipe_redis()
    noon = (time.time() // _DAY + 1.5) * _DAY
    traffic = Traffic(embedding)
    writes = _a_day_of_state(traffic, noon, finds_low_scores)
    with connect(Config(**stack.settings())) as (_, store):
        for model in model_names(models):
            _write(store, model, writes)
    rule = PoolRule(_CONFIG, "fraud")
    rounds = []
    for number in range(timed_rounds + 1):
        records = traffic.items(_EVENTS_A_ROUND, noon + number * _CONFIG.round)
        counts, admitted = rule.admit(records, Admission())
        rounds.append((counts, list(map(rule.entry, admitted))))
    with ProcessPoolExecutor(1, get_context("spawn")) as apart:
        return apart.submit(run_selector, stack, models, noon, rounds).result()


def _a_day_of_state(traffic: Traffic, end: float, finds_low_scores: bool) -> list[Write]:
    """Pools are small until the last rounds. They leave as much behind as full ones would.

    Verification finds low scores if those pools have no top part, which leaves it no high ones.
    """
    # The pace is even only once the forecast has settled, some hours into the second day.
    now = end - 1.25 * _CONFIG.window
    rng = np.random.default_rng(0)
    monitor = Monitor("fraud", _CONFIG, rng, now, stored=StoredState(MemoryTables(), "fraud"))
    known: dict[str, PredictionRecord] = {}
    while now < end:
        items = traffic.items(2 if now < end - 4 * _CONFIG.round else _CONFIG.pool.uniform, now)
        best = [] if finds_low_scores else [max(traffic.items(_TOP_OF, now), key=_score)]
        now += _CONFIG.round
        known |= {item.id: item for item in (*items, *best)}
        pool = thinned(monitor.pool_rule.pool(items), _EVENTS_A_ROUND)
        pool = pool._replace(top=[Pooled(one.key(), 0, one) for one in best])
        for request in monitor.close_round(pool, now):
            label = traffic.label(known[request.item_id])
            monitor.receive([LabelEvent(label, now, "simulated", request.request_id)], now)
    return [one for one in monitor.changes(now) if one.value and one.table != StateTable.OUTBOX]


def _score(item: PredictionRecord) -> float:
    return item.score(2)


def thinned(pool: Pool, predictions: int) -> Pool:
    """Return the pool as if it were the sample of so many predictions."""
    counts = {
        slot: RoundCounts(*(total * predictions // pool.predictions for total in own))
        for slot, own in pool.counts.items()
    }
    return pool._replace(counts=counts)


def _write(store: Store, model: str, writes: list[Write]) -> None:
    lease = store.lease(model, "benchmark", 60)
    store.release(store.commit(lease, Commit(writes, 0.0)))


def run_selector(stack: Stack, models: int, start: float, rounds: list) -> Load:
    """The clock moves by the selector's CPU time and its rests, as on a core of its own.

    It rests as long as a selector of ``_TARGET`` models does. With few models it looks into each
    inbox more often, and scaling that up would count a cost that a large fleet does not have.
    """
    config, process = Config(**stack.settings(models)), psutil.Process()
    now, busy = start, 0.0

    def run_until(condition) -> None:
        nonlocal now, busy
        while not condition():
            before = time.process_time()
            is_idle = selector.step() > 0
            spent = time.process_time() - before
            rest = is_idle * min(rest_between_steps(_TARGET), -(now + spent) % _CONFIG.round)
            now, busy = now + spent + rest, busy + spent

    def is_settled() -> bool:
        waiting = any(one.uncommitted.predictions for one in store.overviews(list(config.models)))
        return not waiting and not any(store.inbox(model, 1) for model in config.models)

    with threadpool_limits(1), connect(config) as (bus, store):
        selector = Selector(config, bus, store, clock=lambda: now)
        calm_collector()
        idle_bytes, seconds = process.memory_info().rss, []
        sizes = {"uniform_size": _CONFIG.pool.uniform, "top_size": _CONFIG.pool.top}
        for counts, entries in rounds:
            for model in config.models:
                _deliver(store, model, entries=entries, counts=counts, **sizes)
            redis_bytes = stack.redis_bytes() if len(seconds) == len(rounds) - 1 else 0
            run_until(is_settled)
            # Each label comes on its own, and so costs a report and a commit of its own.
            while _answer_one_each(store, config, now):
                run_until(is_settled)
            seconds.append(busy / models)
            busy = 0.0
        _check(store, config, now)
        selector_bytes = process.memory_info().rss - idle_bytes
        selector.close()
    return Load(seconds[0], seconds[1:], selector_bytes / models, redis_bytes / models)


def _deliver(store: Store, model: str, **contents) -> None:
    offset = store.checkpoint(model, "benchmark").offset
    stored, _ = store.write_ingest(
        model, IngestWrite("benchmark", offset, (offset or 0) + 1, **contents)
    )
    assert stored


def _answer_one_each(store: Store, config: Config, now: float) -> bool:
    requests = {model: list(store.scan(model, StateTable.REQUESTS)) for model in config.models}
    for model, waiting in requests.items():
        for request_id, _ in waiting[:1]:
            _deliver(
                store, model, notices=[dump_notice(LabelEvent(0, now, "simulated", request_id))]
            )
    return any(requests.values())


def _check(store: Store, config: Config, now: float) -> None:
    for overview in store.overviews(list(config.models)):
        report = Report.model_validate_json(overview.report)
        assert report.failure is None and report.error is not None, report.failure
        assert math.isclose(report.spending["audit"].window_labels, 500, rel_tol=0.1)
        assert report.last_label_at > now - _FEW_ROUNDS * _CONFIG.round


def _scrape(stack: Stack) -> float:
    """Seconds on the clock, from the real web process, with a full report for every model."""
    settings, file, port = stack.settings(FLEET), stack.folder / "web.yaml", free_port()
    with connect(Config(**settings)) as (_, store):
        report = Report.model_validate_json(store.overviews(["fraud"])[0].report)
        for model in model_names(FLEET):
            own = (
                report.model_copy(update={"model": model, "updated_at": time.time()})
                .model_dump_json()
                .encode()
            )
            _write(store, model, [Write(StateTable.VIEWS, REPORT_KEY, own)])
    file.write_text(yaml.safe_dump(settings))
    command = leadline("web", "--config", file, "--port", port, log_file=stack.folder / "web.log")
    with command as web, httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as client:
        web.await_ready(client)
        replies = [client.get("/metrics") for _ in range(5)]
    assert all(reply.text.count("\nleadline_error_ratio{") == FLEET for reply in replies)
    return median(reply.elapsed.total_seconds() for reply in replies)
