"""A KServe call of one row is found by the caller's own id, as well as by the row's."""

import pytest

from leadline.adapters import connect
from leadline.config import parse_config
from leadline.workers import erase
from tests.support.messages import kserve_call
from tests.support.vendors import CliHarness

MODEL = {"classes": ["ham", "spam"], "source": {"format": "kserve"}}
AUDIT = {"audit": {"budget": "100/round"}}


@pytest.fixture
def open_pipeline(tmp_path, exits):
    """Embedded only: the store plays no part in this."""

    def open_one(**model):
        settings = {"models": {"mail": MODEL | model}, "lease": "60s", "data_dir": str(tmp_path)}
        bus, store = exits.enter_context(connect(parse_config(settings)))
        pipeline = CliHarness(settings, bus, store, tmp_path)
        exits.callback(pipeline.close)
        return pipeline

    return open_one


def call(name, rows=1):
    return kserve_call(name, {"instances": [[1]] * rows}, {"predictions": [0.25] * rows})


def spam(*ids, **fields):
    return [{"id": one, "model": "mail", "label": "spam"} | fields for one in ids]


def test_a_label_joins_by_the_calls_id_or_the_rows(open_pipeline):
    pipeline = open_pipeline(**AUDIT)
    native = {"id": "own", "model": "mail", "score": 0.25}
    pipeline.predict([*call("a"), *call("b"), *call("order:7"), *call("batch", 2), native])
    pipeline.tick()

    pipeline.label(spam("a", "b:0", "order:7", "own", "batch"))
    for _ in range(6):
        pipeline.tick()

    assert pipeline.report().labels_total == {"accepted": 4, "unknown": 1}
    assert sorted(one["id"] for one in pipeline.open_requests()) == ["batch:0", "batch:1"]


def test_a_file_of_labels_may_have_either_id(open_pipeline):
    pipeline = open_pipeline(**AUDIT)
    pipeline.ask_about([*call("a"), *call("b")])
    assert "(2 new)" in pipeline.take_in("labels.csv", "id,label\na,spam\nb:0,ham\n").output


def test_a_label_by_the_calls_id_may_come_first(open_pipeline):
    pipeline = open_pipeline(**AUDIT)
    pipeline.label(spam("a"))
    pipeline.predict(call("a"))
    pipeline.tick()
    assert (pipeline.report().labels_total, pipeline.open_requests()) == ({"unrequested": 1}, [])


@pytest.mark.parametrize("outcomes_first", [False, True])
def test_an_outcome_joins_by_the_calls_id_or_the_rows(open_pipeline, outcomes_first):
    pipeline = open_pipeline(outcomes={"matures_after": "30s", "default": "ham"})
    native = {"id": "own", "model": "mail", "score": 0.25}
    calls = [*call("a"), *call("b"), *call("order:7"), *call("batch", 3), native]
    outcomes = spam("a", "b:0", "order:7", "batch:2", "batch", "own", source="outcome")
    steps = [lambda: pipeline.predict(calls), lambda: pipeline.label(outcomes)]
    for step in reversed(steps) if outcomes_first else steps:
        step()
        pipeline.restart()
    pipeline.tick()
    pipeline.tick()
    assert pipeline.report().outcome_error == pytest.approx(5 / 7)


def test_the_calls_id_erases_its_row(open_pipeline):
    pipeline = open_pipeline(**AUDIT)
    pipeline.predict([*call("a"), *call("b")])
    pipeline.tick()
    pipeline.selector.close()

    erase(pipeline.config, pipeline.bus, pipeline.store, "mail", "a")

    assert [one["id"] for one in pipeline.open_requests()] == ["b:0"]


def test_erasing_a_call_of_several_rows_says_how_to_erase_the_rest(open_pipeline):
    pipeline = open_pipeline(**AUDIT)
    pipeline.ask_about(call("batch", 2))
    pipeline.selector.close()

    assert "row by row" in pipeline.run("erase", "batch").output
    assert [one["id"] for one in pipeline.open_requests()] == ["batch:1"]
    pipeline.run("erase", "batch:1")
    assert pipeline.open_requests() == []
