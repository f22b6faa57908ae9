"""A few rounds of two models that end with something in every part of the store."""

from contextlib import contextmanager, suppress
from unittest.mock import patch

from leadline.adapters import connect
from leadline.config import parse_config
from leadline.connectors.label_studio.links import Link, Links
from leadline.connectors.vendors.label_files import Answered
from leadline.connectors.vendors.label_import import Importer
from leadline.connectors.vendors.request_export import note_as_handed_over, open_requests
from leadline.errors import Unavailable
from leadline.monitor.labels.inbox import Erasure, dump_notice
from leadline.ports import Delivery, Half
from leadline.records import Answer
from leadline.web.review_queue import Desk
from leadline.workers.runner import instance_name
from tests.support.pipeline import Plant, prediction
from tests.support.settings import own_kafka, unique
from tests.support.streams import MIDNIGHT

MODELS = {
    "mail": {
        "classes": ["ham", "spam"],
        "window": "4m",
        "error_limit": 0.2,
        "label_timeout": "2m",
        "second_opinions": True,
        "segments": ["length"],
        "pool": {"uniform": 6, "top": 5, "backlog": 4},
        "audit": {"budget": "3/round"},
        "verify": {"budget": "1/round"},
    },
    "photos": {
        "classes": ["cat", "dog", "fox"],
        "pool": {"uniform": 3},
        "audit": {"budget": "1/day"},
    },
}
MAIL_A_ROUND = 10
PHOTOS_A_ROUND = 2


@contextmanager
def open_plant(settings, now=MIDNIGHT):
    with connect(parse_config(settings)) as (bus, store):
        plant = Plant(settings, bus, store, now)
        yield plant
        plant.close()


def server_settings(kafka, redis):
    return own_kafka(kafka.address, unique(), partitions=1) | {"redis_url": redis.url}


def predict(plant, number):
    mail = [prediction(100 * number + 9 * n, version="7") for n in range(MAIL_A_ROUND)]
    scores = {"cat": 0.7, "dog": 0.2, "fox": 0.1}
    photos = [
        {"id": f"föto {number}/{n}", "model": "photos", "scores": scores, "features": [n, 0.5]}
        for n in range(PHOTOS_A_ROUND)
    ]
    plant.predict([*mail, *photos])


def answers(requests, label):
    return [{"request_id": one["request_id"], "label": label, "labeller": "a"} for one in requests]


def tell(plant):
    _settled_rounds(plant)
    _unfinished_work(plant)
    _notes(plant)


def _settled_rounds(plant):
    old = prediction(1, timestamp="2020-01-01T00:00:00Z")
    plant.predict([old, {"id": "no score", "model": "mail"}])
    for number in range(6):
        predict(plant, number)
        plant.tick()
        requests = plant.open_requests()
        # The first round's requests expire unanswered, and are archived.
        if number > 2:
            labels = answers(requests[:1], None) + [_agreeing(one) for one in requests[1:]]
            plant.label(labels)
    correction = labels[1] | {"label": {"ham": "spam", "spam": "ham"}[labels[1]["label"]]}
    plant.label([correction, labels[2]])
    plant.label([{"id": "never predicted", "model": "mail", "label": "ham"}])


def _agreeing(request):
    score = prediction(int(request["id"][1:]))["score"]
    return answers([request], "spam" if score >= 0.5 else "ham")[0]


def _unfinished_work(plant):
    """As if the selector died between a commit and its publishing, and another after sealing."""
    store, topic = plant.store, plant.config.topics.labels
    predict(plant, 6)
    with patch.object(plant.bus, "publish", side_effect=Unavailable), suppress(Unavailable):
        plant.tick()
    predict(plant, 7)
    store.seal(store.lease("mail", instance_name(plant.config), 60))
    predict(plant, 8)
    plant.send(topic, answers(plant.open_requests()[:1], "ham"))
    plant.drain(plant.feedback, topic)
    erasure = dump_notice(Erasure("p809"))
    store.deliver("mail", Delivery("erasures", None, 1, notices=[erasure]))
    store.pair("photos", [Half("call-1", "request", "source:1", b'{"instances":[[1]]}')], 600)


def _notes(plant):
    store, config, name = plant.store, plant.config, plant.open_requests()[-1]["request_id"]
    Desk(store, "mail", config.models["mail"], "reviewer", "seat").note_answer(name, plant.now)
    note_as_handed_over(store, open_requests(store, ["mail"], plant.now, only_new=True), plant.now)
    links = Links(store, "mail", "2026-01-01T00:00:00Z", 600)
    links.save([Link(name, plant.now + 120, task=1)], plant.now)
    row = Answered(2, "mail", Answer(1, plant.now, "b", name), None, False)
    with patch.object(plant.bus, "publish"):
        assert not list(Importer(config, plant.bus, store, overrule=False).take([row], plant.now))
