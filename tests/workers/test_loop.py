import json

import pytest

from leadline.errors import Unavailable
from leadline.events import headers
from leadline.monitor.state.tables import UNROUTED, Section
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


def test_predictions_become_requests_and_labels_an_estimate(plant):
    plant.predict([prediction(n, model) for n in range(100) for model in ("mail", "other")])
    plant.tick()
    records = plant.records(plant.config.topics.requests)
    plant.label(answers(json.loads(record.value) for record in records))

    purposes = [dict(record.headers)[headers.PURPOSE] for record in records]
    assert (purposes.count(b"audit"), purposes.count(b"verify")) == (10, 4)
    for model in ("mail", "other"):
        report = plant.report(model)
        assert (report.predictions_total, report.labels_total) == (100, {"accepted": 7})
        assert report.lower <= report.error <= report.upper
        assert report.verification_yield == 1


def test_bad_messages_go_to_the_dead_letters_whole_and_the_stream_goes_on(plant):
    bad = [b'{"id": "cut', b"\xff\xfe\x00", b"", json.dumps(prediction(1, score=83)).encode()]
    old = prediction(2, timestamp="2020-01-01T00:00:00Z")
    plant.send(plant.config.topics.labels, [{"id": "p3", "model": "mail", "label": "eggs"}])
    plant.predict([*bad, prediction(9, "undeclared"), old, prediction(3)])
    plant.label([{"id": "p3", "model": "mail", "label": "ham"}])
    plant.tick()

    letters = plant.records(plant.config.topics.dead_letters)
    causes = {letter.value: dict(letter.headers)[headers.CAUSE] for letter in letters}
    unrouted, mail = plant.store.overviews([UNROUTED, "mail"])
    assert set(bad) < set(causes)
    assert b"score" in causes[bad[-1]]
    assert sum(unrouted.counters.values()) == len(letters) == 6
    assert mail.counters == {"stale": 1}
    assert plant.report().predictions_total == 1
    assert plant.report().labels_total == {"unrequested": 1}


@pytest.mark.parametrize("taking_effect", [False, True])
def test_a_store_that_fails_mid_batch_leaves_the_count_exact(plant, monkeypatch, taking_effect):
    plant.restart(mail=MODEL | {"pool": {"uniform": 10, "top": 5}})
    plant.predict([prediction(0)])
    fail_once(monkeypatch, plant.store, "deliver", taking_effect=taking_effect)
    with pytest.raises(Unavailable):
        plant.predict([prediction(n, model) for n in range(1, 300) for model in ("mail", "other")])
    plant.drain(plant.ingest, plant.config.topics.predictions)
    plant.tick()
    assert [plant.report(model).predictions_total for model in ("mail", "other")] == [300, 299]


@pytest.mark.parametrize("taking_effect", [False, True])
@pytest.mark.parametrize("step", ["store.seal", "store.commit", "bus.publish"])
def test_a_selector_cut_off_at_any_step_spends_the_round_once(
    plant, monkeypatch, step, taking_effect
):
    plant.predict([prediction(n) for n in range(100)])
    port, method = step.split(".")
    fail_once(monkeypatch, getattr(plant, port), method, taking_effect=taking_effect)
    with pytest.raises(Unavailable):
        plant.tick()
    plant.selector.step()

    published = [
        json.loads(r.value)["request_id"] for r in plant.records(plant.config.topics.requests)
    ]
    assert set(published) == {request["request_id"] for request in plant.open_requests()}
    assert len(set(published)) == 7
    assert (plant.report().predictions_total, plant.report().state_losses_total) == (100, 0)


def test_selectors_share_the_models_and_take_over_from_each_other(plant):
    second = Selector(plant.config, plant.bus, plant.store, clock=plant.clock, owner="second")
    for name in ("first", "second"):
        plant.store.announce("selector", name, 60)
    plant.predict([prediction(n, model) for n in range(50) for model in ("mail", "other")])
    plant.tick()
    assert len(plant.open_requests("mail")) + len(plant.open_requests("other")) == 7
    second.step()
    assert len(plant.open_requests("mail")) == len(plant.open_requests("other")) == 7

    second.close()
    plant.store.announce("selector", "second", 0)
    plant.tick()
    assert len(plant.open_requests("mail")) == len(plant.open_requests("other")) == 9


def test_a_model_whose_classes_changed_is_held_back_alone_and_loses_nothing(plant):
    plant.restart(mail=MODEL | {"classes": ["spam", "ham"]})
    plant.send(plant.config.topics.predictions, [prediction(1), prediction(1, "other")])

    def other_is_pooled():
        plant.ingest.step()
        return plant.store.overviews(["other"])[0].tally.predictions

    wait_until(other_is_pooled, "the other model's prediction")
    plant.tick()
    assert "only be added at the end" in plant.report().failure
    assert plant.report("other").predictions_total == 1

    plant.restart(mail=MODEL)
    plant.drain(plant.ingest, plant.config.topics.predictions)
    plant.tick()
    assert (plant.report().failure, plant.report().predictions_total) == (None, 1)
    assert plant.report("other").predictions_total == 1


def test_a_label_long_after_its_window_is_still_kept(plant, monkeypatch):
    plant.restart(mail=MODEL | {"window": "2m", "label_timeout": "1m"})
    plant.predict([prediction(1)])
    plant.tick()
    requests = plant.open_requests()
    for _ in range(4):
        plant.tick()
    assert len(list(plant.store.scan("mail", Section.ARCHIVE))) == 1
    plant.label(answers(requests))
    assert plant.report().labels_total == {"late": 1}


def test_erasing_an_id_leaves_it_nowhere_in_the_store(plant):
    plant.predict([prediction(n) for n in range(20)])
    plant.tick()
    plant.predict([prediction(77)])
    erased = [
        plant.open_requests()[0]["id"],
        "p77",
        next(plant.store.scan("mail", Section.BACKLOG))[0],
    ]
    plant.selector.close()
    for item_id in erased:
        erase(plant.config, plant.bus, plant.store, "mail", item_id)
    plant.restart()
    plant.now += 600
    plant.tick()

    stored = b"".join(value for one in Section for _, value in plant.store.scan("mail", one))
    assert [name for name in erased if f'"{name}"'.encode() in stored] == []
    assert stored.count(b'"text"') > 20
