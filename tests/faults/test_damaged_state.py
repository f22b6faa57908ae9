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


def run_round(pipeline, first):
    messages = [prediction(first + n, model) for n in range(50) for model in ("mail", "other")]
    pipeline.send(pipeline.config.topics.predictions, messages)

    def is_pooled():
        pipeline.ingest.step()
        return pipeline.store.overviews(["other"])[0].uncommitted.predictions == 50

    wait_until(is_pooled, "the other model's predictions")


@pytest.mark.parametrize(
    "names",
    [["core"], ["ledger"], ["outbox"], ["inbox"], ["bodies"], ["rounds", "views"]],
    ids="+".join,
)
def test_a_damaged_model_fails_alone_and_says_so(pipeline, system, names):
    run_round(pipeline, 0)
    pipeline.tick()
    run_round(pipeline, 100)
    for name in names:
        overwrite(system.keys, name)
    pipeline.restart()
    pipeline.tick()
    run_round(pipeline, 200)
    pipeline.tick()

    assert re.search("is damaged|see its log", pipeline.report().failure)
    assert PAYLOAD not in pipeline.report().failure
    assert pipeline.report("other").failure is None
    assert pipeline.report("other").predictions_total == 150


def test_a_damaged_report_and_trend_are_written_anew(pipeline, system):
    run_round(pipeline, 0)
    pipeline.tick()
    overwrite(system.keys, "views")
    pipeline.restart()
    pipeline.tick()
    assert (pipeline.report().failure, pipeline.report().predictions_total) == (None, 50)
