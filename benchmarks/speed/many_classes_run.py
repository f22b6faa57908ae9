"""One step of ``many_classes``, on whichever release is on the path. Prints its figures as JSON.

Arguments: ``fill`` or ``take_over``, the settings as JSON, and the time at which the window ends.
"""

import json
import re
import sys
from importlib.util import find_spec
from operator import attrgetter
from pathlib import Path

import numpy as np

from benchmarks.speed.fleet import _deliver, _write
from benchmarks.speed.measuring import timed
from benchmarks.speed.traffic import Traffic
from leadline.adapters import connect
from leadline.cli.process import calm_collector
from leadline.config import Config, ModelConfig
from leadline.monitor.monitor import Monitor
from leadline.workers import Selector

_IS_FIRST_RELEASE = find_spec("leadline.records") is None
if _IS_FIRST_RELEASE:
    from leadline.monitor.items import Answer as LabelEvent
    from leadline.monitor.notices import dump_notice
    from leadline.monitor.pool import Admission, Pool, PoolRule, Tally

    from leadline.monitor.state import State
else:
    from leadline.monitor.labels.inbox import dump_notice
    from leadline.monitor.sampling.pool import Admission, PoolRule
    from leadline.monitor.state.stored import StoredState
    from leadline.records import LabelEvent

_MODEL = "fraud"
_FEW, _MANY = 4, 10_000
"""The predictions of a round. A draw stores as much for each class, however few they are."""
_ERROR = 0.1
_DAY = 86_400
_table = attrgetter("section" if _IS_FIRST_RELEASE else "table")


def fill(config: Config, end: float) -> dict:
    """Store a window of rounds with their labels."""
    settings, rng = config.models[_MODEL], np.random.default_rng(0)
    now, traffic, count = end - settings.window, Traffic(), len(settings.classes)
    with connect(config) as (_, store):
        if _IS_FIRST_RELEASE:
            monitor = Monitor(_MODEL, settings, rng, now, state=State.new(settings, now))
        else:
            monitor = Monitor(_MODEL, settings, rng, now, stored=StoredState(store, _MODEL))
        predicted = {}
        while now < end:
            records = _records(traffic, _FEW, settings, rng, now)
            predicted |= {one.id: one.predicted for one in records}
            now += settings.round
            if _IS_FIRST_RELEASE:
                pool = Pool(Tally.of(records), records)
            else:
                pool = monitor.pool_rule.pool(records)
            for request in monitor.close_round(pool, now):
                label = (predicted[request.item_id] + (rng.random() < _ERROR)) % count
                event = LabelEvent(int(label), now, "simulated", request.request_id)
                monitor.receive(event if _IS_FIRST_RELEASE else [event], now)
                if now < end - _DAY:
                    correction = [(event.label + 1) % count, end, "simulated", request.request_id]
        writes = [one for one in monitor.changes(now) if one.value and _table(one) != "outbox"]
        _write(store, _MODEL, writes)
    (config.data_dir / "correction.json").write_text(json.dumps(correction))
    return {"stored_bytes": sum(len(one.key) + len(one.value) for one in writes)}


def take_over(config: Config, end: float) -> dict:
    """Load the model, close two rounds with full pools, and correct a label that is a day old."""
    settings, rng, now = config.models[_MODEL], np.random.default_rng(1), end + 1
    traffic, rule = Traffic(first_id=10**8), PoolRule(settings, _MODEL)
    pools = [_pool(rule, _records(traffic, _MANY, settings, rng, now)) for _ in range(2)]
    with connect(config) as (bus, store):
        selector = Selector(config, bus, store, clock=lambda: now)
        calm_collector()
        Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
        idle = _peak_bytes()
        loading = timed(selector.step)
        # The first round also rebuilds the surrogates.
        for pool in pools:
            _deliver(store, _MODEL, uniform_size=settings.pool.uniform, top_size=0, **pool)
            now += settings.round
            closing = timed(selector.step)

        written, commit = [], store.commit

        def counting(lease, one):
            written.extend(len(write.value or b"") for write in one.writes)
            return commit(lease, one)

        store.commit = counting
        correction = LabelEvent(*json.loads((config.data_dir / "correction.json").read_text()))
        _deliver(store, _MODEL, notices=[dump_notice(correction)])
        selector.step()
        report = json.loads(store.overviews([_MODEL])[0].report)
        assert report["labels_total"]["corrected"] == 1 and report["breakdown"]["macro"]["f1"]
        assert report["last_prediction_at"] >= now
        selector.close()
    return {
        "memory_bytes": _peak_bytes() - idle,
        "commit_seconds": closing,
        "take_over_seconds": loading,
        "correction_bytes": sum(written),
    }


def _records(traffic: Traffic, count: int, settings: ModelConfig, rng, now: float) -> list:
    """Each predicts a class at random, and names five others."""
    records, classes = [], len(settings.classes)
    for one in traffic.items(count, now):
        predicted, *others = rng.choice(classes, 6, replace=False).tolist()
        error = rng.beta(1, 1 / _ERROR - 1)
        alternatives = tuple((other, error / 6) for other in others)
        # By position, since the two releases name these fields differently.
        outputs = predicted, error, alternatives
        records.append(
            type(one)(one.id, one.timestamp, *outputs, one.version, one.features, one.payload)
        )
    return records


def _pool(rule: PoolRule, records: list) -> dict:
    counts, admitted = rule.admit(records, Admission())
    if _IS_FIRST_RELEASE:
        return {"tally": counts, "entries": [one.entry() for one in admitted]}
    return {"counts": counts, "entries": list(map(rule.entry, admitted))}


def _peak_bytes() -> int:
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])


if __name__ == "__main__":
    step, settings, end = sys.argv[1:]
    run = {"fill": fill, "take_over": take_over}[step]
    print(json.dumps(run(Config(**json.loads(settings)), float(end))))
