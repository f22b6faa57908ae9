"""What ``ports.Bus`` promises, on SQLite and on Kafka through both libraries."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

from leadline import limits
from leadline.adapters import connect
from leadline.config import ModelConfig
from leadline.ports import Message
from tests.support.adapters import poll_until, records_of, take, values_of
from tests.support.settings import unique
from tests.support.waiting import wait_until


def numbers(start, end):
    return [b"%d" % number for number in range(start, end)]


def publish(bus, topic, values):
    bus.publish(topic, [Message(value) for value in values])


def test_a_message_arrives_as_it_was_published(bus, topic, subscribe):
    messages = [
        Message(b"\xff\x00 not UTF-8", b"\xfe key", [("a", b"1"), ("a", b"\xff"), ("é", b"")]),
        Message(None, b"a tombstone"),
        Message(b"no key"),
        Message(b"", b""),
        Message(b"x" * limits.MESSAGE_BYTES, b"the largest"),
    ]
    before = time.time()
    bus.publish(topic, messages)
    after = time.time()

    for records in (records_of(take(subscribe(), 5)), list(bus.read(topic, 0))):
        assert [(r.value, r.key, list(r.headers)) for r in records] == [
            (value, key, list(headers)) for value, key, headers in messages
        ]
        assert [record.offset for record in records] == [0, 1, 2, 3, 4]
        assert all(int(before * 1000) <= r.timestamp <= after * 1000 for r in records)


def test_a_message_of_nothing_but_nulls_can_be_published(bus, topic):
    """A dead letter copies whatever its record held. Null may come back as empty."""
    bus.publish(topic, [Message(None, None, [("reason", None)])])

    [record] = bus.read(topic, 0)
    [(name, data)] = record.headers
    assert (record.value or None, record.key, name, data or None) == (None, None, "reason", None)


def test_each_batch_starts_where_the_last_one_ended(bus, topic, subscribe):
    subscription = subscribe()
    batches = poll_until(subscription, bool)
    assert [(batch.start, batch.end, len(batch.records)) for batch in batches] == [(0, 0, 0)]

    publish(bus, topic, numbers(0, 40_000))
    batches += take(subscription, 40_000)

    assert values_of(batches) == numbers(0, 40_000)
    assert len({(batch.source, batch.partition) for batch in batches}) == 1
    assert all(earlier.end == later.start for earlier, later in pairwise(batches))
    for batch in batches:
        assert [record.offset for record in batch.records] == list(range(batch.start, batch.end))
    assert max(len(batch.records) for batch in batches) < 40_000


def test_a_batch_of_large_messages_is_capped_in_bytes(bus, topic, subscribe):
    for _ in range(8):
        publish(bus, topic, [b"x" * 100_000] * 100)

    batches = take(subscribe(), 800)

    assert max(len(batch.records) for batch in batches) <= 500


def test_a_seek_goes_back_or_ahead_in_its_own_source_alone(bus, topic, subscribe):
    publish(bus, topic, numbers(0, 10))
    subscription = subscribe()
    source = take(subscription, 10)[0].source

    for offset in (4, 0, 9):
        subscription.seek(source, 2)
        subscription.seek(source, offset)
        subscription.seek("another source", 1)
        batches = take(subscription, 10 - offset)
        assert (batches[0].start, values_of(batches)) == (offset, numbers(offset, 10))


def test_a_group_resumes_from_its_commit_and_a_new_group_from_the_oldest(bus, topic, subscribe):
    publish(bus, topic, numbers(0, 3))
    first = subscribe()
    source = take(first, 3)[0].source
    first.commit()
    publish(bus, topic, numbers(3, 5))
    take(first, 2)
    first.close()

    resumed = take(subscribe(), 2)

    assert (resumed[0].source, resumed[0].start, values_of(resumed)) == (source, 3, numbers(3, 5))
    assert values_of(take(subscribe(unique()), 5)) == numbers(0, 5)


def test_lag_counts_what_a_group_has_not_committed(bus, topic, subscribe):
    group = unique()
    assert bus.lag(topic, group) == 0
    publish(bus, topic, numbers(0, 7))
    subscription = subscribe(group)
    take(subscription, 7)
    assert bus.lag(topic, group) == 7

    subscription.commit()

    poll_until(subscription, lambda _: bus.lag(topic, group) == 0)
    assert bus.lag(topic, unique()) == 7


def test_a_read_gives_what_was_published_from_then_until_now(bus, topic):
    assert list(bus.read(topic, 0)) == []
    publish(bus, topic, [b"early"])
    [early] = bus.read(topic, -1)
    since = (early.timestamp + 2) / 1000
    assert list(bus.read(topic, since)) == []
    wait_until(lambda: time.time() > since)
    publish(bus, topic, numbers(0, 6000))

    reading = bus.read(topic, since)
    first = next(reading)
    publish(bus, topic, [b"late"])

    assert [record.value for record in (first, *reading)] == numbers(0, 6000)


def test_preparing_again_keeps_each_topic_and_its_own_source(config, exits):
    model = ModelConfig(classes=[0, 1], audit={"budget": "1/day"}, proxy={"budget": "5/day"})
    config = config.model_copy(update={"models": {"with-proxy": model}})
    bus, _ = exits.enter_context(connect(config))
    bus.prepare()
    topics = [topic for name, topic in config.topics if name != "verified"]  # It is optional.
    for topic in topics:
        publish(bus, topic, [topic.encode()])

    other, _ = exits.enter_context(connect(config))
    other.prepare()
    other.ping()

    sources = set()
    for topic in topics:
        subscription = other.subscribe(topic, unique())
        exits.callback(subscription.close)
        batches = take(subscription, 1)
        assert values_of(batches) == [topic.encode()]
        sources.add(batches[0].source)
    assert len(sources) == len(topics)


def test_erasing_says_truly_whether_the_messages_are_gone(config, bus, topic):
    bus.publish(topic, [Message(b"1", b"ann"), Message(b"2", b"bob"), Message(b"3", b"ann")])

    erased = bus.erase(topic, b"ann")

    assert erased == config.embedded
    left = [record.value for record in bus.read(topic, 0)]
    assert left == ([b"2"] if erased else [b"1", b"2", b"3"])


def test_threads_may_share_a_bus(bus, topic):
    def publish_forty(start):
        bus.publish(topic, [])
        for first in range(start, start + 40, 10):
            publish(bus, topic, numbers(first, first + 10))
            bus.ping()

    with ThreadPoolExecutor(5) as threads:
        list(threads.map(publish_forty, range(0, 200, 40)))

    assert sorted((record.value for record in bus.read(topic, 0)), key=int) == numbers(0, 200)
