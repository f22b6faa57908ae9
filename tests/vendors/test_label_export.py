import io
import json
import time

import openpyxl
import pytest

from leadline.monitor.labels import ledger
from leadline.monitor.state.tables import Section
from tests.support.vendors import as_csv, predictions, read_csv

DAY = 86_400


def exported(office):
    lines = office.run("labels", "export", "--format", "jsonl").stdout_bytes.splitlines()
    return list(map(json.loads, lines))


def answer_all(office, label, labeller="vendor"):
    requests = office.open_requests()
    answers = [{"request_id": one["request_id"], "label": label} for one in requests]
    office.label([answer | {"labeller": labeller} for answer in answers])


def test_a_label_comes_with_its_item_purpose_and_weight(open_office):
    office = open_office(
        audit={"budget": "5/round", "strategy": "random"}, verify={"budget": "2/round"}
    )
    office.ask_about(predictions(map(str, range(100)), version="7"))
    answer_all(office, "ham")

    rows = exported(office)

    paid_for = sorted((row["purpose"], row["weight"]) for row in rows)
    assert paid_for == [("audit", pytest.approx(20))] * 5 + [("verify", None)] * 2
    for row in rows:
        assert row["payload"] == {"text": f"mail {row['id']}"}
        assert (row["label"], row["prediction"], row["score"]) == ("ham", "spam", 0.8125)
        assert (row["version"], row["features"]) == ("7", {"secret": 4711})


def test_the_label_is_the_majority_and_every_opinion_is_listed(open_office):
    office = open_office(second_opinions=True)
    office.ask_about(predictions("a"))
    opinions = [("ham", "first"), ("spam", "second"), ("spam", "third")]
    for opinion in opinions:
        answer_all(office, *opinion)
        office.tick()

    [row] = exported(office)

    assert row["label"] == "spam"
    assert [(one["label"], one["labeller"]) for one in row["opinions"]] == opinions


def test_labels_outlive_the_window_until_their_retention_ends(open_office, monkeypatch):
    monkeypatch.setattr(ledger, "LESSONS", 1)
    office = open_office(window="1h", label_retention="3d")
    requests = office.ask_about(predictions("abc"))
    answer_all(office, "ham")
    office.now += 2 * DAY
    office.tick()
    assert len(list(office.store.scan("mail", Section.ARCHIVE))) == 2

    monkeypatch.setattr(time, "time", office.clock)
    assert office.labels() == dict.fromkeys("abc", "ham")
    rows = [{"request_id": request, "label": "spam"} for request in requests.values()]
    assert "3 corrected" in office.take_in("corrections.csv", as_csv(rows)).stdout
    assert office.labels() == dict.fromkeys("abc", "spam")

    office.now += 2 * DAY
    assert office.labels() == {}


def test_users_text_stays_text_in_a_spreadsheet(office):
    office.ask_about(predictions(["007"], payload="=1+1"))
    answer_all(office, "ham")

    [row] = read_csv(office.run("labels", "export").stdout_bytes)
    workbook = office.run("labels", "export", "--format", "xlsx")

    assert (row["id"], row["payload"], float(row["weight"])) == ("007", "'=1+1", 1)
    names, cells = openpyxl.load_workbook(io.BytesIO(workbook.stdout_bytes)).worksheets[0].rows
    typed = {name.value: (c.value, c.data_type) for name, c in zip(names, cells, strict=True)}
    assert [typed[name] for name in ("id", "payload", "weight")] == [
        ("007", "s"),
        ("=1+1", "s"),
        (1, "n"),
    ]
    assert workbook.stderr == "Labels exported: 1.\n"
