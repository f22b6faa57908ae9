"""Manifests in the documented format. SageMaker itself is not run."""

import json

from tests.support.vendors import as_json_lines, predictions


def verdict(name, day=1, **fields):
    metadata = {"class-name": name, "human-annotated": "yes", "job-name": f"job-{day}"}
    metadata |= {"creation-date": f"2024-03-0{day}T10:00:00.000000"} | fields
    return {f"day{day}": 0, f"day{day}-metadata": metadata}


def test_each_payload_becomes_a_source_or_is_left_out_with_its_cause(cli_harness):
    payloads = {
        "text": "two\nlines",
        "table": {"text": "Hi", "sender": {"age": 3}},
        "none": None,
        "image": {"scan": "s3://bucket/a.png"},
        "images": ["s3://bucket/a.png", "s3://bucket/b.png"],
        "long": "a" * 20_001,
    }
    requests = cli_harness.ask_about(
        [predictions([n], payload=one)[0] for n, one in payloads.items()]
    )

    result = cli_harness.run("requests", "export", "--format", "ground-truth")

    entries = {one.pop("request_id"): one for one in map(json.loads, result.stdout.splitlines())}
    assert entries == {
        requests["text"]: {"source": "two\nlines"},
        requests["table"]: {"source": "text: Hi\nsender › age: 3"},
        requests["none"]: {"source": "none"},
        requests["image"]: {"source-ref": "s3://bucket/a.png"},
    }
    assert result.exit_code == 1
    assert f"{requests['images']} is left out: Ground Truth takes one image" in result.stderr
    assert f"{requests['long']} is left out: Ground Truth takes at most 20,000" in result.stderr


def test_only_a_persons_single_class_is_a_label(cli_harness):
    verdicts = {
        "plain": verdict("ham"),
        "chained": verdict("spam", day=2) | verdict("ham"),
        "listed": verdict(None, **{"class-map": {"1": "spam"}}),
        "waiting": {},
        "machine": verdict("ham", **{"human-annotated": "no"}),
        "failed": verdict(None, **{"failure-reason": "ClientError"}),
        "several": verdict(None, **{"class-map": {"0": "ham", "1": "spam"}}),
    }
    requests = cli_harness.ask_about(predictions(verdicts))
    lines = [{"source": "x", "request_id": requests[n]} | one for n, one in verdicts.items()]

    result = cli_harness.take_in("output.manifest", as_json_lines(lines))

    assert cli_harness.labels() == {"plain": "ham", "chained": "spam", "listed": "spam"}
    assert result.stdout == "Rows read: 7 (3 new, 1 not yet answered, 3 refused).\n"
    causes = [
        "line 5: a machine labelled it",
        "line 6: the job failed",
        "line 7: it names no class",
    ]
    assert all(cause in result.stderr for cause in causes)
    assert set(cli_harness.report().labellers) == {"job-1", "job-2"}


def test_model_monitors_ground_truth_is_joined_by_id(cli_harness):
    cli_harness.ask_about(predictions(["order-5"]))
    line = {"groundTruthData": {"data": "ham", "encoding": "CSV"}}

    cli_harness.take_in("truth.jsonl", json.dumps(line | {"eventMetadata": {"eventId": "order-5"}}))

    assert cli_harness.labels() == {"order-5": "ham"}
