"""A newcomer's first hour, with no servers: init, check, serve, status and erase."""

import json
import signal

import httpx
import pytest

from leadline.formatting import percent
from tests.support.commands import complaint, mail_log, output, saved
from tests.support.processes import free_port, leadline
from tests.support.waiting import wait_until

FAST = {
    "LEADLINE_MODELS__MAIL__ROUND": "1s",
    "LEADLINE_MODELS__MAIL__AUDIT__BUDGET": "30/round",
    "LEADLINE_MODELS__MAIL__VERIFY__BUDGET": "0/round",
}
LOG = mail_log(200).set_index("id")


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    output("init", saved(LOG.reset_index(), tmp_path / "mail.csv"), "-o", "leadline.yaml")
    return ["--config", "leadline.yaml"]


@pytest.fixture
def http():
    with httpx.Client(base_url=f"http://127.0.0.1:{free_port()}", timeout=60) as client:
        yield client


def serve(http, *flags, env=None):
    return leadline("serve", *flags, "--port", http.base_url.port, log_file="serve.log", env=env)


def report_with(http, **wanted):
    def matching():
        report = http.get("/v1/models/mail").json()
        report["accepted"] = report["labels_total"].get("accepted")
        return wanted.items() <= report.items() and report

    return wait_until(matching, f"a report with {wanted}")


def answer(http, requests):
    labels = [{"request_id": one["request_id"], "label": LOG.label[one["id"]]} for one in requests]
    assert http.post("/v1/labels", json=labels).json() == {"accepted": len(labels), "rejected": []}


def test_inits_config_serves_resumes_after_a_kill_and_is_read_by_status_and_erase(config, http):
    predictions = [
        {"id": row.Index, "model": "mail", "score": row.score, "features": {"city": row.city}}
        for row in LOG.itertuples()
    ]
    assert "`leadline serve` will create leadline-data" in output("check", *config)

    with serve(http, *config, env=FAST) as process:
        process.await_ready(http)
        reply = http.post("/v1/predictions", json=[*predictions, {"model": "mail"}]).json()
        assert reply == {"accepted": 200, "rejected": [{"index": 200, "reason": "id: missing"}]}
        report_with(http, predictions_total=200)
        requests = wait_until(lambda: http.get("/v1/models/mail/requests").json(), "requests")
        answer(http, requests[:-1])

        process.kill()
        process.start().await_ready(http)
        report_with(http, predictions_total=200, accepted=len(requests) - 1, state="fresh")
        assert requests[-1] in http.get("/v1/models/mail/requests").json()
        answer(http, requests[-1:])
        report_with(http, accepted=len(requests))

        def status_agrees():
            text = output("status", *config, env=FAST)
            [printed] = json.loads(output("status", *config, "--json", env=FAST))["models"]
            error = report_with(http)["error"]
            return error and printed["error"] == error and f"{percent(error)} (95%: " in text

        wait_until(status_agrees, "status to print the served estimate")
        assert "200 in the window" in output("status", *config, env=FAST)
        wait_until(lambda: "selector: 1 running" in output("check", *config, env=FAST))

        assert "holds nothing" in output("erase", requests[0]["id"], *config, env=FAST)
        process.child.send_signal(signal.SIGINT)
        assert process.child.wait(timeout=90) == 0
    assert "Traceback" not in process.log

    output("erase", requests[1]["id"], *config, env=FAST)
    exported = output("labels", "export", *config, "--format", "jsonl", env=FAST).splitlines()
    assert {json.loads(line)["id"] for line in exported} == {one["id"] for one in requests[2:]}


def test_with_no_config_it_serves_and_says_how_to_add_a_model(config, http):
    with serve(http) as process:
        process.await_ready(http)

        assert "leadline init" in process.log
        assert "no report yet" in output("status", *config)
        assert process.stop() == 0


@pytest.mark.parametrize("command", [["status"], ["erase", "m-1"]])
def test_in_the_wrong_folder_nothing_is_created_or_called_a_success(config, tmp_path, command):
    assert "leadline-data does not exist" in complaint(*command, *config)
    assert "There are: mail" in complaint(*command, *config, "--model", "male")
    assert not (tmp_path / "leadline-data").exists()
