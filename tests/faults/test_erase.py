"""``leadline erase``, beside a running service, judged by the store's raw contents."""

import time

import pytest

from leadline.connectors.vendors.request_export import note_as_handed_over, open_requests
from leadline.events.request_ids import item_key
from tests.faults.system import System
from tests.support.waiting import wait_until

pytestmark = pytest.mark.timeout(600)


@pytest.fixture(params=["SQLite", "Redis"])
def service(request, tmp_path):
    if request.param == "Redis":
        yield request.getfixturevalue("system")
    else:
        with System(tmp_path) as system:
            yield system


def raw_contents(system):
    if system.config.embedded:
        return b"".join(path.read_bytes() for path in system.config.data_dir.iterdir())
    keys = system.keys
    keys.config_set("rdbcompression", "no")
    return b"".join(key + (keys.dump(key) or b"") for key in keys.scan_iter())


def post(system, kind, messages):
    system.http.post(f"{system.url}/v1/{kind}", json=messages).raise_for_status()


def test_nothing_of_an_erased_id_is_left(service):
    service.start("serve")
    service.await_ready()
    people = ("erased-person", "other-person")
    for name in people:
        about = {"id": name, "features": {"town": f"{name}-town"}, "payload": f"{name}-text"}
        scores = [("mail", 0.9), ("cards", 0.9), ("cards", "refused")]
        post(service, "predictions", [about | {"model": m, "score": s} for m, s in scores])
    for model in ("mail", "cards"):
        path = f"/v1/models/{model}/requests"
        wait_until(lambda path=path: len(service.get(path).json()) == len(people), "the requests")
    answers = [(name, label) for name in people for label in ("no", "yes", "refused")]
    post(service, "labels", [{"id": n, "model": "mail", "label": label} for n, label in answers])
    service.await_report("mail", lambda report: sum(report.labels_total.values()) == 4, "labels")
    wait_until(lambda: service.metric("leadline_dead_letters_total") == 4, "the dead letters")
    requests = open_requests(service.store, ["cards"], time.time(), only_new=True)
    note_as_handed_over(service.store, requests)

    done = service.command("erase", "erased-person")

    assert done.returncode == 0, done.stderr
    service.await_next("round")
    contents = raw_contents(service)
    for name in people:
        traces = [trace.encode() in contents for trace in (name, item_key(name), f"{name}-text")]
        assert traces == [name == "other-person"] * 3, name
