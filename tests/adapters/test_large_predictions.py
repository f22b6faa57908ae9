"""Both stores keep the longest run of ranks that fits, and the payloads of just what they keep."""

from contextlib import closing
from itertools import accumulate

import numpy as np
import pytest

from leadline.adapters.redis.store import RedisStore
from leadline.adapters.sqlite.database import Database
from leadline.adapters.sqlite.store import SqliteStore
from leadline.codec import encode_json
from leadline.config import ModelConfig
from leadline.monitor.sampling.places import PLACE_BYTES
from leadline.monitor.sampling.pool import Admission, PoolRule, PoolSizes
from leadline.monitor.state.tables import StateTable
from leadline.payload_ref import PayloadRef
from leadline.ports import Commit, IngestWrite
from leadline.records import PredictionRecord
from tests.support.settings import unique

UNIFORM, TOP = 9, 6
PLACES = {10: 1, 3_000: 1, PLACE_BYTES: 2, 3 * PLACE_BYTES: 4, 10 * PLACE_BYTES: 11}
"""By the length of the payload."""


@pytest.fixture(params=["SQLite", "Redis"])
def store(request, tmp_path):
    if request.param == "SQLite":
        store = SqliteStore(Database(tmp_path), 600)
    else:
        store = RedisStore(request.getfixturevalue("redis_server").url, unique(), 600)
    with closing(store):
        yield store


def rule_of(uniform, top):
    pool, verify = {"uniform": uniform, "top": top}, {"budget": "1/round", "target": "b"}
    return PoolRule(ModelConfig(classes=("a", "b"), verify=verify, pool=pool), "m")


def ingest(store, model, records, *, knows_limits=True):
    rule, checkpoint = rule_of(UNIFORM, TOP), store.checkpoint(model, "s")
    counts, admitted = rule.admit(records, checkpoint.admission if knows_limits else Admission())
    entries = [rule.entry(one, checkpoint.round) for one in admitted]
    offsets = checkpoint.offset, (checkpoint.offset or 0) + 1
    write = IngestWrite("s", *offsets, checkpoint.round, entries, counts, UNIFORM, TOP)
    assert store.write_ingest(model, write)[0]


def longest_run(pooled, size):
    used = accumulate(PLACES[len(one.record.payload)] for one in pooled)
    fitting = [one for one, total in zip(pooled, used, strict=True) if total <= size]
    return {one.record.id for one in fitting or pooled[:1]}


def stored_payloads(store, model):
    return dict(store.scan(model, StateTable.PAYLOADS))


@pytest.mark.parametrize("cut", [None, PoolSizes(UNIFORM // 2, TOP // 2)])
def test_the_pool_is_the_longest_run_that_fits_however_it_arrives(store, cut):
    sizes = cut or PoolSizes(UNIFORM, TOP)
    rng = np.random.default_rng(0)
    for model in map(str, range(40)):
        lengths = rng.choice(list(PLACES), 24, p=[0.4, 0.3, 0.2, 0.07, 0.03])
        records = {
            f"{model}/{n}": PredictionRecord(f"{model}/{n}", 0.0, 0, rng.random(), payload="x" * k)
            for n, k in enumerate(lengths)
        }
        for batch in np.split(np.array(list(records)), np.sort(rng.integers(24, size=6))):
            ingest(store, model, [records[one] for one in batch], knows_limits=rng.random() < 0.7)
        sealed = store.seal(store.lease(model, "selector", 60), cut)

        _, every = rule_of(100, 100).admit(list(records.values()), Admission())
        by_rank = longest_run(sorted(every, key=lambda one: one.rank), sizes.uniform)
        by_priority = longest_run(sorted(every, key=lambda one: -one.priority), sizes.top)
        uniform = [PredictionRecord.load(body) for _, body in sealed.uniform]
        top = list(map(PredictionRecord.load, sealed.top))
        assert sealed.total.predictions == len(records)
        assert {one.id for one in uniform} == by_rank
        assert {one.id for one in top} == by_priority - by_rank
        assert stored_payloads(store, model) == {
            one.payload.key: encode_json(records[one.id].payload)
            for one in uniform + top
            if isinstance(one.payload, PayloadRef)
        }


def test_a_resend_and_an_erasure_touch_only_the_payloads_of_their_own_rounds(store):
    record = PredictionRecord("item", 0.0, 0, 0.1, payload="x" * 3_000)
    lease = store.lease("m", "selector", 60)
    ingest(store, "m", [record])
    store.seal(lease)
    lease = store.commit(lease, Commit([], 0, sealed_done=True))
    taken_in = stored_payloads(store, "m")
    ingest(store, "m", [record])
    store.seal(lease)
    ingest(store, "m", [record])
    ingest(store, "m", [record])
    assert len(stored_payloads(store, "m")) == 3

    store.unpool("m", "item")
    assert stored_payloads(store, "m") == taken_in
