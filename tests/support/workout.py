"""One pass through every method of a store, and every command that it sends to Redis."""

from leadline.monitor.sampling.pool import Entry, RoundCounts
from leadline.monitor.state.tables import REPORT_KEY, StateTable, Write
from leadline.ports import Commit, IngestWrite, JoinSide


def work_out(store, model="m"):
    """Leaves something of every kind behind: an open round, a sealed one, claims and halves."""
    store.ping()
    entries = [Entry(name, n, n / 10, 5, name.encode()) for n, name in enumerate("abcd")]

    def write_ingest():
        offset, round_, _ = store.checkpoint(model, "s")
        contents = entries, RoundCounts(4, 4, 20), 2, 1, [b"notice"], {"stale": 1}
        assert store.write_ingest(
            model, IngestWrite("s", offset, (offset or 0) + 1, round_, *contents)
        )[0]

    lease = store.lease(model, "owner", 600)
    write_ingest()
    store.unpool(model, "b")
    assert store.pooled(model, list("abcd")) == [b"a", None, None, b"d"]
    assert store.seal(lease) == (RoundCounts(4, 4, 20), [b"a"], [b"d"])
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

    store.note(model, [Write(StateTable.NOTES, "note", b"v", 9.0)], 2.0)
    assert store.get(model, StateTable.NOTES, ["note"]) == [b"v"]
    halves = [JoinSide("x", "request", "1", b"x?"), JoinSide("x", "response", "2", b"x!")]
    assert store.pair(model, halves, 600) == [None, b"x?"]
    assert store.claim(model, "request", "labeller", 600)
    store.announce(model, "instance", 600)
    assert store.instances(model) == 1
    store.release(lease)
    assert store.lease(model, "successor", 600)
