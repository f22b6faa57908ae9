"""The client against the real web role, on loopback."""

import contextlib
import os
import subprocess
import sys
import threading
import time
import uuid

import numpy as np
import pandas as pd
import pytest
from kafka import KafkaProducer
from scipy import sparse

from leadline.adapters import connect
from leadline.client import Client
from leadline.config import parse_config
from leadline.intake.reader import Intake
from leadline.web.app import create_app
from leadline.web.server import listen, serve
from tests.support.examples import blocks, documented_config
from tests.support.processes import free_port
from tests.support.waiting import wait_until

PAGE = "integrations/python-client.md"
SCORES = np.array([[0.75, 0.25, 0.0], [0.0, 0.0, 1.0]], dtype=np.float32)


def published(config, bus):
    intake = Intake(config)
    records = bus.read(config.topics.predictions, 0)
    return [item for one in records for _, item in intake.predictions(one.value, (), time.time())]


class Service:
    def __init__(self, folder, **environment):
        self.config = documented_config(PAGE, folder, LEADLINE_DATA_DIR=str(folder), **environment)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    @contextlib.contextmanager
    def running(self):
        """Run the web role, and yield a function that lists the items on the predictions topic."""
        stop = threading.Event()
        with connect(self.config) as (bus, store):
            bus.prepare()
            app = create_app(self.config, bus, store, Intake(self.config), host="127.0.0.1")
            server = threading.Thread(
                target=serve, args=(app, listen("127.0.0.1", self.port), stop)
            )
            server.start()
            try:
                yield lambda: published(self.config, bus)
            finally:
                stop.set()
                server.join()


@pytest.fixture
def service(tmp_path):
    return Service(tmp_path)


def flushing_client(*arguments, **keywords):
    """Its ``close`` waits for as long as a busy machine needs."""
    return Client(*arguments, block=True, **keywords)


def test_the_documented_example_logs_a_scikit_learn_model(service):
    code = blocks(PAGE, "python")[0].replace("http://127.0.0.1:8000", service.url)
    example = {}
    with service.running() as items:
        exec(code, example)
        wait_until(lambda: example["client"].sent == 178, "every prediction to be accepted")
        logged = items()

    assert [item.predicted for item in logged] == example["model"].predict(
        example["wines"]
    ).tolist()
    assert [item.features for item in logged] == example["wines"].tolist()
    assert {item.version for item in logged} == {"1"}


@pytest.mark.parametrize(
    ("features", "first"),
    [
        (np.array([[1.5, np.nan], [0, 0]]), [1.5, None]),
        (sparse.csr_matrix([[1.5, 0], [0, 0]]), [1.5, 0]),
        ([{"a": np.float32(1.5), "b": np.int64(2)}, {}], {"a": 1.5, "b": 2}),
        (pd.DataFrame({"a": pd.array([None, 1]), "b": ["x", "y"]}), {"a": None, "b": "x"}),
    ],
)
def test_features_may_be_arrays_frames_or_maps(service, features, first):
    with service.running() as items:
        with flushing_client(service.url, "wine") as client:
            client.log(
                np.arange(2), SCORES, classes=[2, 1, 0], features=features, payloads=["p", 1]
            )
        item, _ = items()

    assert (item.id, item.predicted, item.model_error_prob, item.payload) == ("0", 2, 0.25, "p")
    assert item.features == first


def test_while_leadline_is_down_the_queue_is_bounded_and_is_sent_later(service):
    with flushing_client(service.url, "wine", queue_bytes=1000) as client:
        client.log(range(100), predictions=[0] * 100, block=False)
        dropped = client.dropped
        with service.running() as items:
            wait_until(lambda: client.sent == 100 - dropped, "the queue to be sent")
            assert [item.id for item in items()] == [str(row) for row in range(client.sent)]

    assert 80 < dropped < 100


def test_a_blocking_client_drops_nothing_however_small_its_queue(service):
    with service.running() as items, Client(service.url, "wine", queue_bytes=20_000) as client:
        client.log(range(5000), predictions=[0] * 5000, block=True)
        assert client.flush()
        assert (client.sent, client.dropped) == (5000, 0)
        assert [item.id for item in items()] == list(map(str, range(5000)))


def test_flush_says_whether_everything_went(service):
    with Client(service.url, "wine") as client:
        client.log(["a"], predictions=[0])
        assert not client.flush(timeout=0.1)
        with service.running():
            assert client.flush()
    assert client.sent == 1


def test_closing_while_leadline_is_down_counts_what_is_lost(service):
    client = Client(service.url, "wine")
    client.log(["a", "b"], SCORES)
    client.close(timeout=0)
    client.log(["c"], predictions=[0])

    # This waits for the thread, whose warning would otherwise land in another test's log.
    client.close(timeout=90)
    assert (client.sent, client.dropped) == (0, 3)


def test_bad_arguments_are_counted_and_never_raised(service, caplog):
    with flushing_client(service.url, "wine") as client:
        client.log(["a", "b", "c"], SCORES)
        client.log(None)
        client.log("abc", [1, 1, 1])
        client.log(["a"], predictions=[0], payloads=["x" * 2_000_000])

    assert (client.sent, client.dropped) == (0, 6)
    assert len([one for one in caplog.records if one.name == "leadline.client"]) == 1


def test_a_refused_prediction_is_counted_and_its_cause_is_logged(service, caplog):
    with service.running(), flushing_client(service.url, "wine") as client:
        client.log(["a", "b"], predictions=[0, "rosé"])

    assert (client.sent, client.dropped) == (1, 1)
    assert "prediction: not one of the declared classes" in caplog.text


@pytest.mark.parametrize(("token", "counts"), [("p" * 20, (2, 0)), ("wrong", (0, 2))])
def test_the_token_is_sent(tmp_path, token, counts):
    service = Service(tmp_path, LEADLINE_ACCESS__PRODUCER_TOKEN="p" * 20)
    with service.running(), flushing_client(service.url, "wine", token=token) as client:
        client.log(["a", "b"], SCORES)

    assert (client.sent, client.dropped) == counts


FORKING = """
import os, sys
from leadline.client import Client

client = Client(sys.argv[1], "wine")
client.log(["before"], predictions=[0])
child = os.fork()
client.log(["parent" if child else "child"], predictions=[0])
client.close(timeout=60)
if child:
    os.wait()
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_worker_sends_its_own_predictions_and_not_its_parents(service):
    with service.running() as items:
        subprocess.run([sys.executable, "-c", FORKING, service.url], check=True)
        assert sorted(item.id for item in items()) == ["before", "child", "parent"]


def test_it_logs_through_a_kafka_producer(kafka, redis_server):
    topics = {name: f"client-{uuid.uuid4()}" for name in ("predictions", "requests", "labels")}
    servers = {"bootstrap_servers": [kafka.address], "partitions": 1}
    models = {"wine": {"classes": [0, 1, 2]}}
    config = parse_config(
        {"kafka": servers, "redis_url": redis_server.url, "topics": topics, "models": models}
    )
    producer = KafkaProducer(bootstrap_servers=kafka.address)
    with connect(config) as (bus, _), contextlib.closing(producer):
        bus.prepare()
        with flushing_client(producer, "wine", topic=config.topics.predictions) as client:
            client.log(["a", "b"], SCORES)

        assert (client.sent, client.dropped) == (2, 0)
        assert [(one.id, one.predicted) for one in published(config, bus)] == [("a", 0), ("b", 2)]
