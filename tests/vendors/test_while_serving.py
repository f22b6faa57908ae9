"""The commands and the connector beside running roles, and on Kafka with Redis."""

import json

import pytest

from leadline.connectors.label_studio.worker import LabelStudio
from tests.support.settings import own_servers
from tests.support.vendors import as_csv, mail_model, predictions, read_csv, run, serving
from tests.support.waiting import wait_until


@pytest.mark.parametrize("servers", ["embedded", "kafka and redis"])
def test_files_go_out_and_come_back_while_serve_runs(tmp_path, request, servers):
    settings = {"models": mail_model(round="1s"), "lease": "60s"}
    settings |= {} if servers == "embedded" else own_servers(request)
    with serving(tmp_path, settings) as web:
        web.post("/v1/predictions", json=predictions("abcd")).raise_for_status()
        wait_until(lambda: len(web.get("/v1/models/mail/requests").json()) == 4, "four requests")
        rows = read_csv(run(tmp_path, settings, "requests", "export", "--new").stdout_bytes)
        filled = [row | {"label": "ham" if row["id"] == "a" else "spam"} for row in rows]
        (tmp_path / "filled.csv").write_text(as_csv(filled))

        result = run(tmp_path, settings, "labels", "import", "filled.csv", "--labeller", "acme")

        assert (result.exit_code, result.output) == (0, "Rows read: 4 (4 new).\n")
        run(tmp_path, settings, "labels", "export", "-o", "all.jsonl")
        labels = map(json.loads, (tmp_path / "all.jsonl").read_text().splitlines())
        assert {one["id"]: one["label"] for one in labels} == {r["id"]: r["label"] for r in filled}
        wait_until(lambda: web.get("/v1/models/mail").json()["audit"] == pytest.approx(0.25))
        assert 'leadline_labeller_latency_seconds{labeller="acme"' in web.get("/metrics").text


def test_on_kafka_labels_wait_for_the_feedback_role(open_cli_harness, request):
    cli_harness = open_cli_harness(own_servers(request))
    cli_harness.ask_about(predictions("a"))
    (cli_harness.folder / "labels.csv").write_text("id,label\na,ham\n")

    result = cli_harness.run("labels", "import", "labels.csv")
    assert (result.exit_code, cli_harness.labels()) == (0, {})
    assert "The labels are queued" in result.stderr

    cli_harness.label([])
    assert cli_harness.labels() == {"a": "ham"}


def test_two_connectors_to_label_studio_add_each_task_once(open_studio, annotator, request):
    studio = open_studio(settings=own_servers(request))
    cli_harness = studio.cli_harness
    cli_harness.ask_about(predictions("ab"))
    replica = LabelStudio(cli_harness.config, cli_harness.bus, cli_harness.store, cli_harness.clock)
    while not all([studio.connector.step(), replica.step()]):
        pass
    replica.close()
    assert (len(annotator.projects()), len(annotator.tasks())) == (1, 2)

    annotator.annotate(annotator.tasks()[0], "ham")
    assert studio.poll().labels_total == {"accepted": 1}
