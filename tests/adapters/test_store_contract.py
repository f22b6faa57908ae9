"""What ``ports.Store`` promises, on SQLite and on Redis."""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from msgspec import structs

from leadline.adapters.stores import PAGE_SIZE, SWEEP_SIZE
from leadline.events.request_ids import prediction_key
from leadline.monitor.sampling.pool import Admission, Entry, RoundCounts, add_by_slot
from leadline.monitor.state.tables import EXPIRING_TABLES, REPORT_KEY, StateTable, Write
from leadline.ports import (
    Commit,
    IngestCheckpoint,
    IngestWrite,
    JoinSide,
    LeaseLost,
    Overview,
    Sealed,
)
from tests.support.waiting import wait_until

LONG, BRIEF = 600.0, 0.05
NOTHING = Overview(None, {}, 0, RoundCounts())
AWKWARD_TEXT = ["", " ", "042", "42", "{a}", "*", "a\x00b", "a\x00c", "'; --", "é🙂", "delete"]


def entry(item_id, rank, priority=0.0, model_error_prob=None, slot=0.0):
    key = prediction_key(item_id, b"%r" % slot)
    return Entry(key, rank, priority, slot, model_error_prob, item_id.encode())


def counts_of(one):
    prob = one.model_error_prob
    return one.slot, RoundCounts(1, int(prob is not None), prob or 0)


def sealed(predictions, uniform):
    counts = RoundCounts(predictions)
    return Sealed(counts, {0.0: counts} if predictions else {}, uniform, [])


def bodies(round_):
    return sorted([*(body for _, body in round_.uniform), *round_.top])


def write(checkpoint, *entries, uniform=10, top=10, **contents):
    counts = add_by_slot(map(counts_of, entries))
    offset = (checkpoint.offset or 0) + 1
    return IngestWrite(
        "s", checkpoint.offset, offset, checkpoint.round, entries, counts, uniform, top, **contents
    )


def write_ingest(store, *entries, model="m", **contents):
    stored, checkpoint = store.write_ingest(
        model, write(store.checkpoint(model, "s"), *entries, **contents)
    )
    assert stored
    return checkpoint


def overview(store):
    return store.overviews(["m"])[0]


@pytest.fixture
def lease(store):
    return store.lease("m", "owner", LONG)


class TestIngestWrites:
    def test_an_unknown_model_is_empty_and_admits_everything(self, store):
        store.ping()
        assert store.checkpoint("m", "s") == IngestCheckpoint(None, 0, Admission())
        assert store.overviews(["m", "other"]) == [NOTHING, NOTHING]
        assert store.overviews([]) == store.inbox("m", 10) == []
        assert store.get("m", StateTable.COUNTERS, []) == []
        assert store.get("m", StateTable.COUNTERS, ["a"]) == [None]
        assert list(store.scan("m", StateTable.COUNTERS)) == store.pair("m", [], LONG) == []

    def test_a_delivery_is_stored_once_however_often_it_is_repeated(self, store):
        checkpoint = store.checkpoint("m", "s")
        once = write(
            checkpoint, entry("a", 1, model_error_prob=7), notices=[b"n"], counters={"stale": 2}
        )

        answers = [store.write_ingest("m", once), store.write_ingest("m", once)]

        assert answers == [
            (True, checkpoint._replace(offset=1)),
            (False, checkpoint._replace(offset=1)),
        ]
        assert overview(store) == Overview(None, {"stale": 2}, 1, RoundCounts(1, 1, 7))
        assert store.inbox("m", 10) == [b"n"]

    @pytest.mark.parametrize(
        "wrong", [{"expected_offset": None}, {"expected_offset": 1}, {"expected_round": 1}]
    )
    def test_nothing_is_stored_unless_offset_and_round_are_as_expected(self, store, wrong):
        _, checkpoint = store.write_ingest("m", IngestWrite("s", None, 0))
        contents = write(checkpoint, entry("a", 1), notices=[b"n"], counters={"stale": 1})

        assert store.write_ingest("m", replace(contents, **wrong)) == (
            False,
            IngestCheckpoint(0, 0, Admission()),
        )
        assert (overview(store), store.inbox("m", 10)) == (NOTHING, [])

    def test_a_delivery_that_concerns_no_round_survives_a_sealing(self, store, lease):
        store.seal(lease)
        assert store.write_ingest("m", IngestWrite("s", None, 5, notices=[b"n"]))[0]

    def test_models_and_sources_keep_their_own_offsets(self, store):
        offsets = {("m", "s"): 2**62 + 1, ("m", "round"): 2, ("other", "s"): 3}
        for (model, source), offset in offsets.items():
            store.write_ingest(model, IngestWrite(source, None, offset))

        assert {place: store.checkpoint(*place).offset for place in offsets} == offsets
        assert not store.write_ingest("m", IngestWrite("s", 2**62, 0))[0]

    def test_a_resend_of_a_pooled_prediction_is_left_out_and_counted(self, store, lease):
        write_ingest(store, entry("a", 1, model_error_prob=10), entry("b", 2))
        resent = structs.replace(entry("a", 1, model_error_prob=10), body=b"changed")

        write_ingest(store, resent, entry("b", 2), entry("c", 3, model_error_prob=5))

        assert overview(store) == Overview(None, {"resent": 2}, 3, RoundCounts(3, 2, 15))
        assert bodies(store.seal(lease)) == [b"a", b"b", b"c"]

    def test_predictions_are_counted_by_the_slot_of_their_own_time(self, store, lease):
        early, late = 1_777_883_400.05, 1_777_883_460.0
        write_ingest(store, entry("a", 1, 0, 7, early), entry("a", 2, slot=late))
        write_ingest(store, entry("b", 3, 0, 2, early), entry("a", 2, slot=late))

        assert store.seal(lease).counts == {early: (2, 2, 9), late: (1, 0, 0)}

    def test_sums_stay_exact_where_a_float_would_round_them(self, store):
        step = RoundCounts(2**52 + 1, 2**52 - 1, 2**52 + 3)
        for offset in (None, 1, 2):
            counted = IngestWrite("s", offset, (offset or 0) + 1, 0, counts={0.0: step})
            store.write_ingest("m", replace(counted, counters={"stale": 2**52 + 1}))

        assert overview(store).uncommitted == RoundCounts.total([step] * 3)
        assert overview(store).counters == {"stale": 3 * (2**52 + 1)}

    @pytest.mark.parametrize(
        "priority", [0.0, 5e-324, 1e-300, 0.1 + 0.2, 1 / 3, math.nextafter(1, 0), 1.0]
    )
    def test_the_admission_is_exact_to_the_last_bit(self, store, lease, priority):
        rank, below = 2**48 - 2, math.nextafter(priority, -1)
        pair = entry("b", rank + 1, below), entry("a", rank, priority)

        checkpoint = write_ingest(store, *pair, uniform=1, top=1)

        assert (
            checkpoint.admission
            == store.checkpoint("m", "s").admission
            == Admission(rank, priority)
        )
        assert store.seal(lease).uniform == [(rank, b"a")]

    def test_a_delivery_may_be_far_larger_than_lua_can_unpack(self, store, lease):
        entries = [entry(str(n), n, n / 20_000) for n in reversed(range(20_000))]
        notices = [one.body for one in entries]
        write_ingest(store, *entries, uniform=9000, top=100, notices=notices)

        assert overview(store).pool_size == 9100
        total, _, uniform, top = store.seal(lease)
        assert (total.predictions, {body for _, body in uniform}) == (20_000, set(notices[-9000:]))
        assert set(top) == set(notices[:100])
        assert store.inbox("m", 1_000_000) == notices

    def test_of_racing_deliveries_exactly_one_is_stored(self, open_store):
        stores = [open_store(), open_store()] * 3

        def race(store):
            won = 0
            while ((checkpoint := store.checkpoint("m", "s")).offset or 0) < 40:
                won += store.write_ingest("m", write(checkpoint, counters={"wins": 1}))[0]
            return won

        with ThreadPoolExecutor(len(stores)) as threads:
            assert sum(threads.map(race, stores)) == 40
        assert overview(stores[0]).counters == {"wins": 40}


class TestRounds:
    def test_sealing_lists_each_body_once_and_opens_an_empty_round(self, store, lease):
        entries = entry("both", 1, 0.9), entry("uniform", 2), entry("out", 3), entry("top", 4, 0.8)
        assert write_ingest(store, *entries, uniform=2, top=2).admission == Admission(2, 0.8)

        total, _, uniform, top = store.seal(lease)

        assert (total, sorted(uniform), list(top)) == (
            RoundCounts(4),
            [(1, b"both"), (2, b"uniform")],
            [b"top"],
        )
        assert store.checkpoint("m", "s") == IngestCheckpoint(1, 1, Admission())
        assert overview(store).pool_size == 0

    def test_a_sealed_round_is_returned_until_a_commit_takes_it_in(self, store, lease):
        write_ingest(store, entry("a", 1))
        first = store.seal(lease)
        write_ingest(store, entry("a", 1), entry("b", 2))
        lease = store.commit(lease, Commit([], 0))

        assert store.seal(lease) == first == sealed(1, [(1, b"a")])
        assert (store.checkpoint("m", "s").round, overview(store)) == (
            1,
            Overview(None, {}, 2, RoundCounts(3)),
        )

        lease = store.commit(lease, Commit([], 0, sealed_done=True))
        assert overview(store).uncommitted == store.seal(lease).total == RoundCounts(2)

    def test_a_round_whose_sealing_was_lost_cannot_be_taken_in(self, store, lease):
        write_ingest(store, entry("a", 1))
        with pytest.raises(LeaseLost):
            store.commit(lease, Commit([Write(StateTable.VIEWS, REPORT_KEY, b"v")], 0, 0, True))
        assert overview(store) == Overview(None, {}, 1, RoundCounts(1))

    def test_an_empty_round_is_sealed_like_any_other(self, store, lease):
        assert store.seal(lease) == sealed(0, [])
        write_ingest(store, entry("a", 1))
        assert store.seal(lease) == sealed(0, [])

    def test_unpooling_reaches_the_open_round_and_the_sealed_one(self, store, lease):
        entries = entry("kept", 1), entry("a", 2, 0.9), entry("b", 3, 0.8)
        write_ingest(store, *entries, uniform=2, top=2)
        store.seal(lease)
        write_ingest(store, *entries, uniform=2, top=2)

        for item_id in ("a", "b", "never pooled"):
            store.unpool("m", item_id)

        for _ in range(2):
            assert store.seal(lease) == sealed(3, [(1, b"kept")])
            lease = store.commit(lease, Commit([], 0, sealed_done=True))

    @pytest.mark.parametrize("room", ["an erasure", "a larger pool"])
    def test_room_in_a_full_uniform_part_is_not_filled_by_priority(self, store, lease, room):
        """Higher ranks have been turned away, so the top part's would bias the sample."""
        write_ingest(store, entry("a", 1), entry("b", 2), entry("top", 50, 0.8), uniform=2, top=2)
        if room == "an erasure":
            store.unpool("m", "a")

        checkpoint = write_ingest(
            store, entry("new top", 90, 0.9), uniform=2 if room == "an erasure" else 9
        )

        assert checkpoint.admission.rank_limit == 2
        assert sorted(store.seal(lease).top) == [b"new top", b"top"]

    def test_any_text_is_an_id_of_its_own(self, store, lease):
        entries = [
            structs.replace(entry(text, n), body=b"%d" % n) for n, text in enumerate(AWKWARD_TEXT)
        ]
        write_ingest(store, *entries, entry("out", 99), uniform=len(entries), top=0)
        assert bodies(store.seal(lease)) == sorted(one.body for one in entries)


class TestLeases:
    def test_a_lease_has_one_owner_until_it_is_released(self, store, lease):
        assert store.lease("m", "rival", LONG) is None
        assert store.lease("other", "rival", LONG)
        store.release(lease._replace(owner="rival"))
        assert store.lease("m", "rival", LONG) is None
        lease = store.commit(lease, Commit([], 0))
        assert store.lease("m", "owner", LONG) == lease == ("m", "owner", 1)

        store.release(lease)

        assert store.lease("m", "rival", LONG) == ("m", "rival", 1)

    def test_of_many_leases_each_is_taken_renewed_or_refused_on_its_own(self, store, lease):
        lease = store.commit(lease, Commit([], 0))
        store.lease("taken", "rival", LONG)

        leases = store.lease_each(["free", "taken", "m"], "owner", LONG)

        assert leases == {"free": ("free", "owner", 0), "m": lease}
        assert store.lease_each(["free", "m"], "rival", LONG) == {}
        assert store.lease_each([], "owner", LONG) == {}

    def test_a_model_has_notices_until_a_commit_takes_the_last(self, store, lease):
        write_ingest(store, notices=[b"1", b"2"])
        for _ in range(2):
            assert store.with_notices(["other", "m"]) == {"m"}
            lease = store.commit(lease, Commit([], 0, notices_done=1))
        assert store.with_notices(["other", "m"]) == store.with_notices([]) == set()

    def test_a_writer_that_was_replaced_changes_nothing(self, store):
        stale = store.lease("m", "paused", BRIEF)
        write_ingest(store, entry("a", 1), notices=[b"n"])
        successor = wait_until(lambda: store.lease("m", "successor", LONG))
        commit = Commit([Write(StateTable.COUNTERS, "k", b"v")], 0, notices_done=1)

        def assert_fenced():
            with pytest.raises(LeaseLost):
                store.seal(stale)
            with pytest.raises(LeaseLost):
                store.commit(stale, commit)
            assert store.get("m", StateTable.COUNTERS, ["k"]) == [None]
            assert (store.inbox("m", 1), store.checkpoint("m", "s").round) == ([b"n"], 0)

        assert_fenced()
        store.release(store.commit(successor, Commit([], 0)))
        assert_fenced()

    def test_a_repeated_commit_is_not_applied_twice(self, store, lease):
        write_ingest(store, notices=[b"1", b"2"])
        store.commit(lease, Commit([], 0, notices_done=1))
        with pytest.raises(LeaseLost):
            store.commit(lease, Commit([], 0, notices_done=1))
        assert store.inbox("m", 10) == [b"2"]

    def test_a_writer_ahead_of_the_store_is_fenced_too(self, store, lease):
        with pytest.raises(LeaseLost):
            store.commit(lease._replace(revision=1), Commit([], 0))


class TestTables:
    def test_notices_stay_in_order_until_a_commit_takes_them(self, store, lease):
        write_ingest(store, notices=[b"1", b"2", b"2"])
        write_ingest(store, model="other", notices=[b"other"])
        write_ingest(store, notices=[b"\xff"])
        assert (store.inbox("m", 0), store.inbox("m", 2)) == ([], [b"1", b"2"])

        store.commit(lease, Commit([], 0, notices_done=2))

        assert (store.inbox("m", 10), store.inbox("other", 10)) == ([b"2", b"\xff"], [b"other"])

    def test_each_table_keeps_its_own_bytes_under_any_key(self, store, open_store, lease):
        def contents(table):
            return {key: f"{table}{key}".encode() + b"\x00\xff" for key in AWKWARD_TEXT}

        writes = [Write(one, *pair) for one in StateTable for pair in contents(one).items()]
        store.commit(lease, Commit(writes, 0))

        for table in StateTable:
            assert dict(open_store().scan("m", table)) == contents(table)
            assert store.get("m", table, AWKWARD_TEXT) == list(contents(table).values())
            assert list(store.scan("other", table)) == []

    def test_the_last_write_of_a_key_stands_and_empty_is_not_deleted(self, store, lease):
        changes = [("a", b"1"), ("a", None), ("b", None), ("b", b"1"), ("b", b"")]
        store.commit(lease, Commit([Write(StateTable.COUNTERS, *change) for change in changes], 0))
        assert store.get("m", StateTable.COUNTERS, ["a", "b"]) == [None, b""]

    def test_a_commit_may_be_far_larger_than_lua_can_unpack(self, store, lease):
        values = {str(n): b"%d" % n for n in range(20_000)}
        store.commit(lease, Commit([Write(StateTable.LEDGER, *pair) for pair in values.items()], 0))

        assert sorted(store.scan("m", StateTable.LEDGER)) == sorted(values.items())
        assert store.get("m", StateTable.LEDGER, list(values)) == list(values.values())

    def test_a_scan_gives_each_lasting_key_once_while_others_are_deleted(self, store, lease):
        keys = [str(n) for n in range(8 * PAGE_SIZE)]
        lease = store.commit(lease, Commit([Write(StateTable.LEDGER, k, b"v") for k in keys], 0))
        scan = store.scan("m", StateTable.LEDGER)
        seen = [next(scan)[0]]

        store.commit(lease, Commit([Write(StateTable.LEDGER, k, None) for k in keys[200:]], 0))
        seen += [key for key, _ in scan]

        assert len(seen) == len(set(seen))
        assert set(keys[:200]) <= set(seen)

    def test_the_overview_shows_the_committed_report(self, store, lease):
        store.commit(lease, Commit([Write(StateTable.VIEWS, REPORT_KEY, b"report")], 0))
        assert [one.report for one in store.overviews(["other", "m"])] == [None, b"report"]

    @pytest.fixture(params=EXPIRING_TABLES)
    def write(self, request, store):
        """Writes (key, value, expiry) as that table's writers do, and returns the keys left."""

        def write(now, *changes):
            writes = [Write(request.param, *change) for change in changes]
            if request.param == StateTable.NOTES:
                store.note("m", writes)
                writes = []
            store.commit(store.lease("m", "owner", LONG), Commit(writes, now))
            return {key for key, _ in store.scan("m", request.param)}

        return write

    def test_a_value_expires_at_exactly_the_time_last_written(self, write):
        at = 1_777_883_400.1234567
        write(0, *((key, b"v", at) for key in ("due", "extended", "kept", "deleted")))
        write(0, ("extended", b"v", at + 1), ("kept", b"v"), ("deleted", None))

        assert write(math.nextafter(at, 0)) == {"due", "extended", "kept"}
        assert write(at) == {"extended", "kept"}
        assert write(2 * at) == {"kept"}

    def test_expired_values_go_a_bounded_number_at_a_time(self, write):
        write(0, *((str(n), b"v", 1.0) for n in range(SWEEP_SIZE + 3)))
        assert [len(write(2)), len(write(2))] == [3, 0]

    def test_a_note_does_not_disturb_the_writer(self, store, lease):
        store.note("m", [Write(StateTable.NOTES, "k", b"v")])
        assert store.commit(lease, Commit([], 0)).revision == 1

    def test_a_model_that_is_left_alone_expires_whole(self, open_store):
        store = open_store(retention=1.0)
        write_ingest(store, entry("a", 1), notices=[b"n"], counters={"stale": 1})
        writes = [Write(table, REPORT_KEY, b"v") for table in StateTable]
        store.commit(store.lease("m", "owner", BRIEF), Commit(writes, 0))

        def is_gone():
            store.announce("web", "another role's heartbeat", LONG)
            stored = [pair for table in StateTable for pair in store.scan("m", table)]
            return not stored and not store.inbox("m", 1) and overview(store) == NOTHING

        wait_until(is_gone)
        assert store.checkpoint("m", "s").offset is None
        assert store.lease("m", "owner", LONG).revision == 0


class TestShortLivedState:
    def test_the_second_half_gets_the_first_whichever_side_it_is(self, store):
        join_sides = [
            JoinSide("x", "request", "1", b"x?"),
            JoinSide("y", "response", "2", b"y!"),
            JoinSide("x", "response", "3", b"x!"),
        ]
        assert store.pair("m", join_sides, LONG) == [None, None, b"x?"]
        assert store.pair("other", [JoinSide("y", "request", "4", b"y?")], LONG) == [None]
        assert store.pair("m", [JoinSide("y", "request", "4", b"y?")], LONG) == [b"y!"]

    def test_a_redelivered_half_gets_the_same_answer_and_a_resent_one_none(self, store):
        sent = [("request", "1"), ("request", "2"), ("response", "3"), ("response", "4")]
        join_sides = [JoinSide("x", side, origin, origin.encode()) for side, origin in sent]
        for _ in range(2):
            assert store.pair("m", join_sides, LONG) == [None, None, b"1", None]

    def test_a_half_is_forgotten_after_its_time(self, store):
        store.pair("m", [JoinSide("x", "request", "1", b"x?")], BRIEF)
        wait_until(
            lambda: store.pair("m", [JoinSide("x", "response", "2", b"x!")], BRIEF) == [None]
        )

    def test_a_claim_has_one_holder_until_it_is_given_up_or_lapses(self, store, lease):
        assert store.claim("m", "", "ann", LONG) and store.claim("m", "", "ann", LONG)
        assert store.claim("m", "k", "bob", LONG) and store.claim("other", "", "bob", LONG)
        assert not store.claim("m", "", "bob", 0)
        assert not store.claim("m", "", "bob", LONG)

        assert store.claim("m", "", "ann", 0)

        assert store.claim("m", "", "bob", BRIEF)
        wait_until(lambda: store.claim("m", "", "ann", LONG))

    def test_an_instance_counts_until_it_withdraws_or_falls_silent(self, store):
        for role, instance in [("web", "a"), ("web", "a"), ("web", "b"), ("ingest", "a")]:
            store.announce(role, instance, LONG)
        assert [store.instances(role) for role in ("web", "ingest", "selector")] == [2, 1, 0]

        store.announce("web", "a", 0)
        assert store.instances("web") == 1
        store.announce("web", "b", BRIEF)
        wait_until(lambda: store.instances("web") == 0)


def test_of_many_models_writes_each_is_stored_or_refused_on_its_own(store):
    first = store.checkpoint("m", "s")
    moved = write_ingest(store, entry("a", 1))
    replies = store.write_ingest_each({one: write(first, entry("b", 2)) for one in ("k", "m", "n")})

    assert replies == {"k": (True, moved), "m": (False, moved), "n": (True, moved)}
    assert [one.pool_size for one in store.overviews(["k", "m", "n"])] == [1, 1, 1]
