"""Redis forgets, or a topic is recreated."""

import pytest
from confluent_kafka import KafkaException, TopicCollection
from confluent_kafka.admin import AdminClient

from leadline.errors import Unavailable
from tests.faults.faults import lose_redis_writes, mark_writes
from tests.faults.invariants import Books, overspending, published_requests
from tests.faults.load import Load
from tests.support.pipeline import MODEL, prediction
from tests.support.waiting import wait_until

pytestmark = pytest.mark.timeout(900)


def test_lost_writes_and_then_a_wipe_are_reported_and_made_good_from_kafka(system):
    serve = system.start("serve")
    system.await_ready()
    with Load(system) as load:
        system.await_progress()
        lose_redis_writes(system, None)
        system.await_progress()
    books = Books(system, load)
    books.check()
    assert all(report.state_losses_total for report in books.reports.values())
    assert "the store lost state" in serve.log

    with load:
        system.await_progress()
        system.keys.flushall()
        system.await_progress()
        # Labels that are read again are progress too, but an estimate needs the vendor at work.
        for model in system.config.models:
            system.await_report(model, lambda report: report.error is not None, "an estimate")
    books = Books(system, load)
    books.check()
    for report in books.reports.values():
        assert report.state_losses_total
        assert report.started_at > min(one.issued_at for one in books.requests)


def test_deleted_topics_come_back_and_are_read_from_their_start(system):
    system.start("serve")
    system.await_ready()
    load = Load(system)
    load.burst(3000)
    with load:
        system.await_progress()
    Books(system, load)

    topics = [system.config.topics.predictions, system.config.topics.labels]
    admin = AdminClient({"bootstrap.servers": system.kafka.address})

    def lives():
        described = admin.describe_topics(TopicCollection(topics)).values()
        return {str(one.result().topic_id) for one in described}

    deleted = lives()
    for deletion in admin.delete_topics(topics).values():
        deletion.result()
    wait_until(lambda: lives().isdisjoint(deleted), "new topics", ignoring=KafkaException)
    # Fewer than before, so all of them lie below the offsets reached in the old topics.
    with load:
        system.await_progress()
    Books(system, load).check()


@pytest.mark.parametrize("budget", ["5/round", "5/minute", "5/day"])
@pytest.mark.parametrize("loss", ["its last writes", "everything"])
def test_a_round_that_redis_forgets_is_not_paid_for_again(plant, system, budget, loss):
    plant.restart(mail=MODEL | {"audit": {"budget": budget}})
    plant.predict([prediction(number) for number in range(100)])
    lose_them = mark_writes(system.redis) if loss == "its last writes" else system.keys.flushall
    plant.tick()
    bought = published_requests(plant.bus, plant.config.topics.requests)
    lose_them()
    plant.restart()
    plant.selector.step()

    assert published_requests(plant.bus, plant.config.topics.requests) == bought != set()
    assert {one["request_id"] for one in plant.open_requests()} == {r.request_id for r in bought}
    assert plant.report().state_losses_total == 1
    for _ in range(3):
        plant.tick()
    requests = published_requests(plant.bus, plant.config.topics.requests)
    assert overspending(plant.config, requests) == {}
    assert len({one.item_id for one in requests}) == len(requests)


def lose_writes_after(method, plant, redis, monkeypatch):
    """The selector is at work on what it has just read, and never sees Redis gone."""
    read, lose_them = getattr(plant.store, method), mark_writes(redis)

    def read_and_lose(*arguments):
        monkeypatch.setattr(plant.store, method, read)
        found = read(*arguments)
        lose_them()
        wait_until(lambda: plant.store.ping() is None, "Redis", ignoring=Unavailable)
        return found

    monkeypatch.setattr(plant.store, method, read_and_lose)


def test_a_round_whose_sealing_redis_forgets_is_counted_once(plant, system, monkeypatch):
    del plant.settings["models"]["other"]
    plant.restart(mail=MODEL | {"pool": {"uniform": 10, "top": 5}})
    plant.predict([prediction(number) for number in range(100)])
    lose_writes_after("seal", plant, system.redis, monkeypatch)
    plant.tick()
    plant.tick()
    assert plant.report().predictions_total == 100


def test_labels_that_redis_forgets_under_the_selector_are_applied_once(plant, system, monkeypatch):
    del plant.settings["models"]["other"]
    plant.restart()
    plant.predict([prediction(number) for number in range(100)])
    plant.tick()
    labels = [{"request_id": one["request_id"], "label": "spam"} for one in plant.open_requests()]
    lose_writes_after("inbox", plant, system.redis, monkeypatch)
    plant.label(labels)

    def inbox_is_full_again():
        plant.feedback.step()
        return len(plant.store.inbox("mail", 100)) == len(labels)

    wait_until(inbox_is_full_again, "feedback to read the labels again")
    plant.selector.step()
    assert plant.report().labels_total == {"accepted": len(labels)}
