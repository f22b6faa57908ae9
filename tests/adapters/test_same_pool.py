"""Both stores keep the pool and the counts of the pure rule, however the traffic arrives."""

import math
from contextlib import closing

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from leadline.adapters.redis.store import RedisStore
from leadline.adapters.sqlite.database import Database
from leadline.adapters.sqlite.store import SqliteStore
from leadline.config import parse_config
from leadline.monitor.sampling.pool import PoolRule, PoolSizes, RoundCounts
from leadline.ports import Commit, IngestWrite
from leadline.records import PredictionRecord
from tests.support.settings import unique

SOURCES = st.sampled_from(["partition 0", "partition 1", "partition 2"])
# Few distinct values, so that priorities tie, as those of a forest or of rounded scores do.
ERROR_PROBS = st.none() | st.sampled_from([0.0, 0.25, 0.5]) | st.floats(0, 0.5)
TIMES = st.sampled_from([0.0, 1.0, 59.5, 60.0, 7200.0])
PREDICTIONS = st.lists(st.tuples(TIMES, st.integers(0, 1), ERROR_PROBS), max_size=12)


class Traffic(RuleBasedStateMachine):
    """Each source has a worker that knows only the checkpoint it was last shown."""

    def __init__(self, stores):
        super().__init__()
        self.stores = stores
        self.model = unique()
        self.lease = self.agreed(lambda store: store.lease(self.model, "selector", 600))
        self.checkpoints = {}
        self.delivered = []
        self.round = []
        self.sent = 0

    def agreed(self, call):
        first, second = map(call, self.stores)
        assert first == second
        return first

    @initialize(uniform=st.integers(1, 6), top=st.integers(0, 4), key=st.text(max_size=2))
    def configure(self, uniform, top, key):
        model = {
            "classes": ["ham", "spam"],
            "verify": {"budget": "5/round", "target": "spam"},
            "pool": {"uniform": uniform, "top": top},
        }
        self.rule = PoolRule(parse_config({"models": {"m": model}}).models["m"], key)

    def ingest(self, source, items):
        checkpoint = self.checkpoints.get(source) or self.stores[0].checkpoint(self.model, source)
        stored = False
        while not stored:
            counts, admitted = self.rule.admit(items, checkpoint.admission)
            entries = [self.rule.entry(one, checkpoint.round) for one in admitted]
            sizes = self.rule.uniform_size, self.rule.top_size
            offset = (checkpoint.offset or 0) + 1
            write = IngestWrite(
                source, checkpoint.offset, offset, checkpoint.round, entries, counts, *sizes
            )
            stored, checkpoint = self.write_ingest(write)
        self.checkpoints[source] = checkpoint
        self.delivered.append(write)

    def write_ingest(self, write):
        return self.agreed(lambda store: store.write_ingest(self.model, write))

    @rule(source=SOURCES, predictions=PREDICTIONS)
    def send(self, source, predictions):
        # At most three of an id: more in one second are ranked batch by batch, as a hot id.
        numbered = enumerate(predictions, self.sent)
        items = [PredictionRecord(str(n // 3), *one, version=str(n)) for n, one in numbered]
        self.sent += len(items)
        self.ingest(source, items)
        self.round += items

    @precondition(lambda self: self.round)
    @rule(source=SOURCES, data=st.data())
    def resend_sampled_items(self, source, data):
        sampled = st.sampled_from([one.record for one in self.rule.pool(self.round).uniform])
        self.ingest(source, data.draw(st.lists(sampled, max_size=3)))

    @precondition(lambda self: self.delivered)
    @rule(data=st.data())
    def redeliver(self, data):
        stored, _ = self.write_ingest(data.draw(st.sampled_from(self.delivered)))
        assert not stored

    @rule(share=st.none() | st.floats(0.1, 1))
    def seal(self, share):
        whole = self.rule.uniform_size, self.rule.top_size
        sizes = share and PoolSizes(*(math.ceil(share * size) for size in whole))
        expected = self.rule.pool(self.round, sizes)
        for store in self.stores:
            _, counts, uniform, top = store.seal(self.lease, sizes)
            assert counts == expected.counts
            assert sorted(uniform) == sorted((p.rank, p.record.dump()) for p in expected.uniform)
            assert sorted(top) == sorted(one.record.dump() for one in expected.top)
        commit = Commit([], 0, sealed_done=True)
        self.lease = self.agreed(lambda store: store.commit(self.lease, commit))
        self.round = []

    @rule(priority=st.sampled_from([0.0, 0.25, 1.0, 1.75, math.inf]))
    def count_contenders(self, priority):
        most = self.rule.top_size
        counted = self.agreed(lambda one: min(one.count_pooled_above(self.model, priority), most))
        assert counted == min(self.rule.count_above(self.round, priority), most)

    @invariant()
    def the_open_round_is_the_rules(self):
        counts, uniform, top = self.rule.pool(self.round)
        [overview] = self.agreed(lambda store: store.overviews([self.model]))
        assert overview.uncommitted == RoundCounts.total(counts.values())
        assert overview.pool_size == len(uniform) + len(top)


def test_both_stores_keep_the_pool_and_counts_of_the_pure_rule(redis_server, tmp_path):
    with (
        closing(SqliteStore(Database(tmp_path), 600)) as sqlite,
        closing(RedisStore(redis_server.url, unique(), 600)) as redis,
    ):
        run_state_machine_as_test(
            lambda: Traffic([sqlite, redis]),
            settings=settings(max_examples=40, stateful_step_count=30),
        )
