import json
from unittest.mock import Mock

import pytest

from leadline.errors import Unavailable
from leadline.events import headers
from leadline.monitor.state.tables import UNROUTED, StateTable
from leadline.workers import Selector, erase
from tests.support.pipeline import MODEL, prediction
from tests.support.waiting import wait_until


def answers(requests):
    return [{"request_id": one["request_id"], "label": "spam"} for one in requests]


def fail_once(monkeypatch, target, method, *, taking_effect):
    """As a server does that goes away before, or just after, it has done the work."""
    real = getattr(target, method)

    def failing(*arguments):
        monkeypatch.setattr(target, method, real)
        if taking_effect:
            real(*arguments)
        raise Unavailable("gone")

    monkeypatch.setattr(target, method, failing)


def test_predictions_become_requests_and_labels_an_estimate(pipeline):
    pipeline.predict([prediction(n, model) for n in range(100) for model in ("mail", "other")])
    pipeline.tick()
    records = pipeline.records(pipeline.config.topics.requests)
    pipeline.label(answers(json.loads(record.value) for record in records))

    purposes = [dict(record.headers)[headers.PURPOSE] for record in records]
    assert (purposes.count(b"audit"), purposes.count(b"verify")) == (10, 4)
    for model in ("mail", "other"):
        report = pipeline.report(model)
        assert (report.predictions_total, report.labels_total) == (100, {"accepted": 7})
        assert report.lower <= report.error <= report.upper
        assert report.verification_yield == 1


def test_bad_messages_go_to_the_dead_letters_whole_and_the_stream_goes_on(pipeline):
    bad = [b'{"id": "cut', b"\xff\xfe\x00", b"", json.dumps(prediction(1, score=83)).encode()]
    old = prediction(2, timestamp="2020-01-01T00:00:00Z")
    pipeline.send(pipeline.config.topics.labels, [{"id": "p3", "model": "mail", "label": "eggs"}])
    pipeline.predict([*bad, prediction(9, "undeclared"), old, prediction(3)])
    pipeline.label([{"id": "p3", "model": "mail", "label": "ham"}])
    pipeline.tick()

    letters = pipeline.records(pipeline.config.topics.dead_letters)
    causes = {letter.value: dict(letter.headers)[headers.CAUSE] for letter in letters}
    unrouted, mail = pipeline.store.overviews([UNROUTED, "mail"])
    assert set(bad) < set(causes)
    assert b"score" in causes[bad[-1]]
    assert sum(unrouted.counters.values()) == len(letters) == 6
    assert mail.counters == {"stale": 1}
    assert pipeline.report().predictions_total == 1
    assert pipeline.report().labels_total == {"unrequested": 1}


@pytest.mark.parametrize("taking_effect", [False, True])
def test_a_store_that_fails_mid_batch_leaves_the_count_exact(pipeline, monkeypatch, taking_effect):
    pipeline.restart(mail=MODEL | {"pool": {"uniform": 10, "top": 5}})
    pipeline.predict([prediction(0)])
    fail_once(monkeypatch, pipeline.store, "write_ingest_each", taking_effect=taking_effect)
    with pytest.raises(Unavailable):
        pipeline.predict(
            [prediction(n, model) for n in range(1, 300) for model in ("mail", "other")]
        )
    pipeline.drain(pipeline.ingest, pipeline.config.topics.predictions)
    pipeline.tick()
    assert [pipeline.report(model).predictions_total for model in ("mail", "other")] == [300, 299]


@pytest.mark.parametrize("taking_effect", [False, True])
@pytest.mark.parametrize("step", ["store.seal", "store.commit", "bus.publish"])
def test_a_selector_cut_off_at_any_step_spends_the_round_once(
    pipeline, monkeypatch, step, taking_effect
):
    pipeline.predict([prediction(n) for n in range(100)])
    port, method = step.split(".")
    fail_once(monkeypatch, getattr(pipeline, port), method, taking_effect=taking_effect)
    with pytest.raises(Unavailable):
        pipeline.tick()
    pipeline.selector.step()

    published = [
        json.loads(r.value)["request_id"] for r in pipeline.records(pipeline.config.topics.requests)
    ]
    assert set(published) == {request["request_id"] for request in pipeline.open_requests()}
    assert len(set(published)) == 7
    assert (pipeline.report().predictions_total, pipeline.report().state_losses_total) == (100, 0)


def test_selectors_share_the_models_and_take_over_from_each_other(pipeline):
    second = Selector(
        pipeline.config, pipeline.bus, pipeline.store, clock=pipeline.clock, owner="second"
    )
    for name in ("first", "second"):
        pipeline.store.announce("selector", name, 60)
    pipeline.predict([prediction(n, model) for n in range(50) for model in ("mail", "other")])
    pipeline.tick()
    assert len(pipeline.open_requests("mail")) + len(pipeline.open_requests("other")) == 7
    second.step()
    assert len(pipeline.open_requests("mail")) == len(pipeline.open_requests("other")) == 7

    second.close()
    pipeline.store.announce("selector", "second", 0)
    pipeline.tick()
    assert len(pipeline.open_requests("mail")) == len(pipeline.open_requests("other")) == 9


@pytest.mark.parametrize("slow", ["read", "publish"])
def test_a_selector_keeps_its_models_through_work_that_outlasts_a_lease(
    open_pipeline, monkeypatch, slow
):
    pipeline = open_pipeline(mail=MODEL)
    store, work, lease = pipeline.store, getattr(pipeline.bus, slow), pipeline.store.lease_each
    pipeline.predict([prediction(n) for n in range(50)])
    pipeline.close()
    config = pipeline.config.model_copy(update={"lease": 0.05})
    selector = Selector(config, pipeline.bus, store, clock=lambda: pipeline.now + 60)
    renewals, rivals = [], []

    def renew(models, owner, _):
        renewals.append(lease(models, owner, 60))
        return renewals[-1]

    def slowly(*arguments):
        wanted = len(renewals) + 6
        wait_until(lambda: len(renewals) >= wanted, "renewals", timeout=30)
        rivals.append(lease(["mail"], "rival", 60).get("mail"))
        return work(*arguments)

    monkeypatch.setattr(store, "lease_each", renew)
    monkeypatch.setattr(pipeline.bus, slow, slowly)
    selector.step()

    assert set(rivals) == {None}
    assert (pipeline.report().failure, len(pipeline.open_requests())) == (None, 7)


def test_a_step_between_rounds_calls_the_store_as_often_for_many_models_as_for_few(open_pipeline):
    def calls_with(count):
        pipeline = open_pipeline(**{f"model-{count}-{number}": MODEL for number in range(count)})
        pipeline.close()
        store, now = Mock(wraps=pipeline.store), pipeline.now // 60 * 60
        selector = Selector(pipeline.config, pipeline.bus, store, clock=lambda: now)
        selector.step()
        store.reset_mock()
        now += 10
        selector.step()
        return [name for name, *_ in store.method_calls]

    assert calls_with(2) == calls_with(8) == ["instances", "lease_each", "with_notices"]


def test_a_model_whose_classes_changed_is_held_back_alone_and_loses_nothing(pipeline):
    pipeline.restart(mail=MODEL | {"classes": ["spam", "ham"]})
    pipeline.send(pipeline.config.topics.predictions, [prediction(1), prediction(1, "other")])

    def other_is_pooled():
        pipeline.ingest.step()
        return pipeline.store.overviews(["other"])[0].uncommitted.predictions

    wait_until(other_is_pooled, "the other model's prediction")
    pipeline.tick()
    assert "only be added at the end" in pipeline.report().failure
    assert pipeline.report("other").predictions_total == 1

    pipeline.restart(mail=MODEL)
    pipeline.drain(pipeline.ingest, pipeline.config.topics.predictions)
    pipeline.tick()
    assert (pipeline.report().failure, pipeline.report().predictions_total) == (None, 1)
    assert pipeline.report("other").predictions_total == 1


def test_a_label_long_after_its_window_is_still_kept(pipeline, monkeypatch):
    pipeline.restart(mail=MODEL | {"window": "2m", "label_timeout": "1m"})
    pipeline.predict([prediction(1)])
    pipeline.tick()
    requests = pipeline.open_requests()
    for _ in range(12):
        pipeline.tick()
    assert len(list(pipeline.store.scan("mail", StateTable.ARCHIVE))) == 1
    pipeline.label(answers(requests))
    assert pipeline.report().labels_total == {"late": 1}


def test_erasing_an_id_leaves_it_nowhere_in_the_store(pipeline):
    pipeline.predict([prediction(n) for n in range(20)])
    pipeline.tick()
    pipeline.predict([prediction(77)])
    erased = [
        pipeline.open_requests()[0]["id"],
        "p77",
        json.loads(next(pipeline.store.scan("mail", StateTable.BACKLOG))[1])[0],
    ]
    pipeline.selector.close()
    for item_id in erased:
        erase(pipeline.config, pipeline.bus, pipeline.store, "mail", item_id)
    pipeline.restart()
    pipeline.now += 600
    pipeline.tick()

    stored = b"".join(value for one in StateTable for _, value in pipeline.store.scan("mail", one))
    assert [name for name in erased if f'"{name}"'.encode() in stored] == []
    assert stored.count(b'"text"') > 20
