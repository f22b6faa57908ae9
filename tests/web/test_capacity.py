"""`leadline serve` at its limits, as a process with a cap on its memory and CPU time."""

import json
import resource
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from leadline import limits
from tests.support.processes import free_port, leadline

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory needs Linux")

SPARE_BYTES = 800 * 2**20
CPU_SECONDS = 90
MODELS = {"wide": [0, 1], "many": list(range(limits.CLASSES))}


@pytest.fixture(scope="module")
def port():
    return free_port()


@pytest.fixture(scope="module")
def web(port):
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as web:
        yield web


@pytest.fixture(scope="module", autouse=True)
def server(tmp_path_factory, port, web):
    # Both ends of every connection need a file, and the usual soft limit is 1,024.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * limits.CONNECTIONS), hard))
    folder = tmp_path_factory.mktemp("capacity")
    audited = {"round": "1s", "audit": {"budget": "20/round"}}
    models = {name: audited | {"classes": classes} for name, classes in MODELS.items()}
    (folder / "config.json").write_text(json.dumps({"models": models}))
    command = ["serve", "--config", "config.json", "--port", port]
    with leadline(*command, log_file=folder / "log", cwd=folder) as server:
        server.await_ready(web)
        status = Path(f"/proc/{server.child.pid}/status").read_text()
        in_use = int(status.split("VmData:")[1].split()[0]) * 1024
        resource.prlimit(server.child.pid, resource.RLIMIT_DATA, (in_use + SPARE_BYTES,) * 2)
        resource.prlimit(server.child.pid, resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)
        yield server
        assert server.stop() == 0, server.log
        assert "MemoryError" not in server.log


@pytest.mark.parametrize(
    ("model", "fields"),
    [
        ("wide", lambda n: {"score": 0.9, "features": [n + 0.5] * limits.FEATURES}),
        ("many", lambda n: {"scores": {n: 0.6, limits.CLASSES - 1: 0.3}, "features": [n]}),
    ],
)
def test_a_model_at_the_limit_gets_an_estimate_and_a_small_scrape(server, web, model, fields):
    predictions = [{"id": n, "model": model} | fields(n) for n in range(10)]
    assert web.post("/v1/predictions", json=predictions).json()["accepted"] == 10

    def answer_and_look():
        requests = web.get(f"/v1/models/{model}/requests").json()
        web.post("/v1/labels", json=[{"request_id": r["request_id"], "label": 1} for r in requests])
        return web.get(f"/v1/models/{model}").json()["upper"] is not None

    server.wait_until(answer_and_look, "an estimate")
    assert len(web.get("/metrics").text.splitlines()) < 2000
    assert len(web.get(f"/models/{model}").raise_for_status().text) < 200_000


def test_many_bodies_past_a_limit_are_refused_side_by_side(web):
    too_many_bytes = b" " * (limits.BODY_BYTES + 1)
    too_many_messages = b"[" + b"{}," * (limits.BODY_BYTES // 3 - 2) + b"{}]"
    one_vast_message = b"[[" + b"[]," * (limits.BODY_BYTES // 3 - 3) + b"[]]]"
    bodies = [too_many_bytes, *[too_many_messages, one_vast_message] * 4]

    with ThreadPoolExecutor(len(bodies)) as senders:
        replies = list(senders.map(lambda body: web.post("/v1/labels", content=body), bodies))

    # On a slow machine the last may be told to come again.
    assert {reply.status_code for reply in replies} - {503} == {413}


def test_connections_past_the_limit_are_turned_away_until_some_close(server, web, port):
    with ExitStack() as crowd:
        for _ in range(limits.CONNECTIONS):
            crowd.enter_context(socket.create_connection(("127.0.0.1", port), timeout=90))
        server.wait_until(lambda: web.get("/healthz").status_code == 503, "a refusal")

    server.wait_until(lambda: web.get("/healthz").is_success, "an answer")
