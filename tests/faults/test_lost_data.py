"""Redis forgets, or a topic is recreated."""

import pytest
from confluent_kafka import KafkaException, TopicCollection
from confluent_kafka.admin import AdminClient

from leadline.errors import Unavailable
from tests.faults.faults import lose_redis_writes, mark_writes
from tests.faults.invariants import Invariants, overspending, published_requests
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
    invariants = Invariants(system, load)
    invariants.check()
    assert all(report.state_losses_total for report in invariants.reports.values())
    assert "the store lost state" in serve.log

    with load:
        system.await_progress()
        system.keys.flushall()
        system.await_progress()
        # Labels that are read again are progress too, but an estimate needs the vendor at work.
        for model in system.config.models:
            system.await_report(model, lambda report: report.error is not None, "an estimate")
    invariants = Invariants(system, load)
    invariants.check()
    for report in invariants.reports.values():
        assert report.state_losses_total
        assert report.started_at > min(one.issued_at for one in invariants.requests)


def test_deleted_topics_come_back_and_are_read_from_their_start(system):
    system.start("serve")
    system.await_ready()
    load = Load(system)
    load.burst(3000)
    with load:
        system.await_progress()
    Invariants(system, load)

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
    Invariants(system, load).check()


@pytest.mark.parametrize("budget", ["5/round", "5/minute", "5/day"])
@pytest.mark.parametrize("loss", ["its last writes", "everything"])
def test_a_round_that_redis_forgets_is_not_paid_for_again(pipeline, system, budget, loss):
    pipeline.restart(mail=MODEL | {"audit": {"budget": budget}})
    pipeline.predict([prediction(number) for number in range(100)])
    lose_them = mark_writes(system.redis) if loss == "its last writes" else system.keys.flushall
    pipeline.tick()
    bought = published_requests(pipeline.bus, pipeline.config.topics.requests)
    lose_them()
    pipeline.restart()
    pipeline.selector.step()

    assert published_requests(pipeline.bus, pipeline.config.topics.requests) == bought != set()
    assert {one["request_id"] for one in pipeline.open_requests()} == {r.request_id for r in bought}
    assert pipeline.report().state_losses_total == 1
    for _ in range(3):
        pipeline.tick()
    requests = published_requests(pipeline.bus, pipeline.config.topics.requests)
    assert overspending(pipeline.config, requests) == {}
    assert len({one.item_id for one in requests}) == len(requests)


def lose_writes_after(method, pipeline, redis, monkeypatch):
    """The selector is at work on what it has just read, and never sees Redis gone."""
    read, lose_them = getattr(pipeline.store, method), mark_writes(redis)

    def read_and_lose(*arguments):
        monkeypatch.setattr(pipeline.store, method, read)
        found = read(*arguments)
        lose_them()
        wait_until(lambda: pipeline.store.ping() is None, "Redis", ignoring=Unavailable)
        return found

    monkeypatch.setattr(pipeline.store, method, read_and_lose)


def test_a_round_whose_sealing_redis_forgets_is_counted_once(pipeline, system, monkeypatch):
    del pipeline.settings["models"]["other"]
    pipeline.restart(mail=MODEL | {"pool": {"uniform": 10, "top": 5}})
    pipeline.predict([prediction(number) for number in range(100)])
    lose_writes_after("seal", pipeline, system.redis, monkeypatch)
    pipeline.tick()
    pipeline.tick()
    assert pipeline.report().predictions_total == 100


def test_labels_that_redis_forgets_under_the_selector_are_applied_once(
    pipeline, system, monkeypatch
):
    del pipeline.settings["models"]["other"]
    pipeline.restart()
    pipeline.predict([prediction(number) for number in range(100)])
    pipeline.tick()
    labels = [
        {"request_id": one["request_id"], "label": "spam"} for one in pipeline.open_requests()
    ]
    lose_writes_after("inbox", pipeline, system.redis, monkeypatch)
    pipeline.label(labels)

    def inbox_is_full_again():
        pipeline.feedback.step()
        return len(pipeline.store.inbox("mail", 100)) == len(labels)

    wait_until(inbox_is_full_again, "feedback to read the labels again")
    pipeline.selector.step()
    assert pipeline.report().labels_total == {"accepted": len(labels)}
