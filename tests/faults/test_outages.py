"""Roles outlast their servers' absence. The tests share one system, and run in order."""

import json
import time

import pytest

from tests.faults.invariants import Invariants, check_log
from tests.faults.load import Load
from tests.faults.system import ROLES, System, guarded_redis
from tests.support.servers import Kafka

pytestmark = pytest.mark.timeout(900)


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outages")
    kafka, redis = Kafka(folder / "kafka"), guarded_redis(folder / "redis")
    with System(folder, kafka, redis) as system:
        system.callback(kafka.kill)
        system.callback(redis.kill)
        for role in ROLES:
            system.start(role)
        yield system


@pytest.fixture(scope="module")
def load(system):
    return Load(system)


def await_outage(system):
    for process in system.running():
        process.await_status("/readyz", 503)
        process.await_status("/healthz", 200)


def test_roles_started_before_their_servers_name_the_cause_and_wait(system, load):
    await_outage(system)
    for process in system.running():
        process.await_log(f"cannot use Redis at {system.redis.address}")
    assert system.metric("leadline_up") == 0

    system.redis.start()
    await_outage(system)
    for process in system.running():
        process.await_log(f"cannot use Kafka at {system.kafka.address}")

    system.kafka.start()
    system.await_ready()
    with load:
        system.await_progress()


def test_traffic_waits_in_kafka_and_not_in_memory_while_redis_is_down(system, load):
    system.redis.kill()
    await_outage(system)
    before = [process.megabytes for process in system.running()]
    load.burst(25_000, padding=4000)  # 100 MB
    # Nothing shows that a role has had the time to read ahead. Too little cannot fail the test.
    time.sleep(2)
    growth = [one.megabytes - was for one, was in zip(system.running(), before, strict=True)]
    assert max(growth) < 50

    system.redis.start()
    Invariants(system, load).check()


def test_posts_are_refused_and_not_queued_while_the_broker_is_down(system):
    system.kafka.kill()
    await_outage(system)
    [web] = system.running("web")
    message = {"id": "a", "model": "mail", "score": 0.5, "payload": "x" * 500_000}
    body = json.dumps([message] * 8)

    def post():
        reply = system.http.post(f"{system.url}/v1/predictions", content=body)
        assert (reply.status_code, "Retry-After" in reply.headers) == (503, True)

    for _ in range(5):
        post()
    before = web.megabytes
    for _ in range(30):
        post()
    assert web.megabytes - before < 40


def test_sigterm_stops_each_role_cleanly_during_an_outage(system):
    processes = system.running()
    for process in processes:
        process.child.terminate()
    assert [process.child.wait(90) for process in processes] == [0] * len(ROLES)
    check_log(system.log)
