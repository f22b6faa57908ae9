"""One model's state is damaged in Redis, and the other model goes on."""

import re

import pytest

from tests.faults.load import PAYLOAD
from tests.support.pipeline import prediction
from tests.support.waiting import wait_until

RUBBISH = f'{{"text": "{PAYLOAD}"'


def overwrite(keys, name):
    key = f"leadline:{{mail}}:{name}"
    if name == "inbox":
        keys.rpush(key, RUBBISH)
    else:
        keys.hset(key, mapping=dict.fromkeys(keys.hkeys(key) or ["key"], RUBBISH))


def run_round(plant, first):
    messages = [prediction(first + n, model) for n in range(50) for model in ("mail", "other")]
    plant.send(plant.config.topics.predictions, messages)

    def is_pooled():
        plant.ingest.step()
        return plant.store.overviews(["other"])[0].tally.predictions == 50

    wait_until(is_pooled, "the other model's predictions")


@pytest.mark.parametrize(
    "names",
    [["core"], ["ledger"], ["outbox"], ["inbox"], ["bodies"], ["rounds", "views"]],
    ids="+".join,
)
def test_a_damaged_model_fails_alone_and_says_so(plant, system, names):
    run_round(plant, 0)
    plant.tick()
    run_round(plant, 100)
    for name in names:
        overwrite(system.keys, name)
    plant.restart()
    plant.tick()
    run_round(plant, 200)
    plant.tick()

    assert re.search("is damaged|see its log", plant.report().failure)
    assert PAYLOAD not in plant.report().failure
    assert plant.report("other").failure is None
    assert plant.report("other").predictions_total == 150


def test_a_damaged_report_and_trend_are_written_anew(plant, system):
    run_round(plant, 0)
    plant.tick()
    overwrite(system.keys, "views")
    plant.restart()
    plant.tick()
    assert (plant.report().failure, plant.report().predictions_total) == (None, 50)
