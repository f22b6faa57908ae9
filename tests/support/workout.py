"""One pass through every method of a store, and every command that it sends to Redis."""

from leadline.events.request_ids import item_key
from leadline.monitor.sampling.pool import Entry, RoundCounts
from leadline.monitor.state.tables import REPORT_KEY, StateTable, Write
from leadline.ports import Commit, IngestWrite, JoinSide


def work_out(store, model="m"):
    """Leaves something of every kind behind: an open round, a sealed one, claims and joins."""
    store.ping()
    store.check()
    entries = [Entry(item_key(a), n, n / 10, 60.0, 5, a.encode()) for n, a in enumerate("abcd")]
    counts = {60.0: RoundCounts(4, 4, 20)}

    def write_ingest():
        offset, round_, _ = store.checkpoint(model, "s")
        contents = entries, counts, 2, 1, [b"notice"], {"stale": 1}
        assert store.write_ingest(
            model, IngestWrite("s", offset, (offset or 0) + 1, round_, *contents)
        )[0]

    lease = store.lease(model, "owner", 600)
    assert store.lease_each([model], "owner", 600) == {model: lease}
    write_ingest()
    assert store.with_notices([model, "unused"]) == {model}
    assert store.write_ingest_each({model: IngestWrite("t", None, 1)})[model][0]
    store.count_pooled_above(model, 0.5)
    store.unpool(model, "b")
    assert store.seal(lease) == (counts[60.0], counts, [(0, b"a")], [b"d"])
    writes = [Write(table, REPORT_KEY, b"kept") for table in StateTable]
    writes += [
        Write(StateTable.ARCHIVE, "old", b"v", 1.0),
        Write(StateTable.ARCHIVE, "new", b"v", 9.0),
    ]
    lease = store.commit(lease, Commit(writes, 2.0, notices_done=1, sealed_done=True))
    assert dict(store.scan(model, StateTable.ARCHIVE)) == {REPORT_KEY: b"kept", "new": b"v"}
    write_ingest()
    store.seal(lease)
    write_ingest()
    assert store.inbox(model, 10) == [b"notice"] * 2
    [overview, unused] = store.overviews([model, "unused"])
    assert (overview, unused.report) == ((b"kept", {"stale": 3}, 3, RoundCounts(8, 8, 40)), None)

    store.note(model, [Write(StateTable.NOTES, "note", b"v", 9.0)])
    assert store.get(model, StateTable.NOTES, ["note"]) == [b"v"]
    sides = [JoinSide("x", "request", "1", b"x?"), JoinSide("x", "response", "2", b"x!")]
    assert store.pair(model, sides, 600) == [None, b"x?"]
    assert store.claim(model, "request", "labeller", 600)
    store.announce(model, "instance", 600)
    assert store.instances(model) == 1
    store.release(lease)
    assert store.lease(model, "successor", 600)
