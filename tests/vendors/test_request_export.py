import csv
import io
import json
import time

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from leadline.connectors.tables.spreadsheets import write_csv, write_workbook
from tests.support.vendors import as_csv, mail_model, predictions, read_csv, run

FRAGILE_IDS = ["007", "12345678901234567890", "1-2", "1e5", "MAR1", "=A1", " 7 ", "TRUE"]


def sheet_of(content):
    return openpyxl.load_workbook(io.BytesIO(content)).worksheets[0]


@pytest.mark.parametrize("form", ["csv", "xlsx", "jsonl", "ground-truth"])
def test_only_the_payload_reaches_a_vendor(cli_harness, form):
    requests = cli_harness.ask_about(predictions("ab", version="v-hidden"))

    content = cli_harness.run("requests", "export", "--format", form).stdout_bytes

    text = str(list(sheet_of(content).values)) if form == "xlsx" else content.decode()
    assert all(part in text for part in ["mail a", "mail b", *requests.values()])
    assert not any(word in text for word in ("0.8125", "secret", "hidden", "audit", "prediction"))


def test_what_the_configuration_shows_is_exported(open_cli_harness):
    cli_harness = open_cli_harness(show=["prediction", "features"])
    cli_harness.ask_about(predictions("a"))

    [row] = read_csv(cli_harness.run("requests", "export").stdout_bytes)

    assert (row["prediction"], row["features.secret"]) == ("spam", "4711")
    assert "score" not in row


def test_a_payloads_own_label_is_never_taken_for_an_answer(cli_harness):
    cli_harness.ask_about(
        predictions("a", payload={"label": "ham", "request_id": "x", "id": {"n": 1}})
    )
    exported = cli_harness.run("requests", "export").stdout_bytes

    result = cli_harness.take_in("untouched.csv", exported)

    assert read_csv(exported)[0]["payload.id.n"] == "1"
    assert result.stdout == "Rows read: 1 (1 not yet answered).\n"


def test_answered_and_expired_requests_are_left_out(open_cli_harness, monkeypatch):
    cli_harness = open_cli_harness(label_timeout="10m")
    cli_harness.ask_about(predictions(["expired"]))
    cli_harness.ask_about(predictions(["answered", "open"]))
    cli_harness.take_in("one.csv", "id,label\nanswered,ham")
    monkeypatch.setattr(time, "time", lambda: cli_harness.now + 570)

    rows = read_csv(cli_harness.run("requests", "export").stdout_bytes)

    assert [row["id"] for row in rows] == ["open"]


def test_new_hands_each_request_over_once_and_only_if_its_file_was_written(cli_harness):
    def exported(*flags):
        rows = read_csv(cli_harness.run("requests", "export", *flags).stdout_bytes)
        return sorted(row["id"] for row in rows)

    cli_harness.ask_about(predictions("a"))
    failed = cli_harness.run("requests", "export", "--new", "-o", "missing/batch.csv")
    assert (failed.exit_code, exported(), exported("--new")) == (1, ["a"], ["a"])
    assert "cannot write missing/batch.csv" in failed.stderr

    cli_harness.ask_about(predictions("b"))
    assert (exported("--new"), exported("--new"), exported()) == (["b"], [], ["a", "b"])


def test_a_workbook_holds_ids_and_formulas_as_text(cli_harness):
    cli_harness.ask_about(predictions(FRAGILE_IDS, payload="=1+1"))
    cli_harness.run("requests", "export", "-o", "batch.XLSX")

    header, *rows = sheet_of((cli_harness.folder / "batch.XLSX").read_bytes()).rows

    columns = {cell.value: [row[at] for row in rows] for at, cell in enumerate(header)}
    assert sorted(cell.value for cell in columns["id"]) == sorted(FRAGILE_IDS)
    assert {(cell.value, cell.data_type) for cell in columns["payload"]} == {("=1+1", "s")}
    assert {cell.number_format for row in rows for cell in row} == {"@"}


@given(st.text(" \t\r\n;,\"'=+-@(|a1", max_size=8), st.sampled_from(",;"))
def test_no_cell_of_a_csv_file_runs_whichever_separator_a_spreadsheet_expects(text, separator):
    content = io.BytesIO()
    write_csv(content, [["first", f"{text}=SUM(1)"], ["first", f"{text}+SUM(1)"]])

    lines = io.StringIO(content.getvalue().decode("utf-8-sig"), newline="")
    cells = [cell.strip() for row in csv.reader(lines, delimiter=separator) for cell in row]
    assert not [cell for cell in cells if cell.endswith("SUM(1)") and cell[0] in "=+-@"]


def test_characters_that_xml_forbids_do_not_spoil_a_workbook():
    content = io.BytesIO()
    write_workbook(content, [["a\x00b\x1bc\uffffd\n🙂"]])
    assert list(sheet_of(content.getvalue()).values) == [("a b c d\n🙂",)]


def test_payloads_with_ever_new_keys_share_one_column(cli_harness):
    messages = [predictions([n], payload={f"key{n}": n})[0] for n in map(str, range(201))]
    cli_harness.ask_about(messages)

    rows = read_csv(cli_harness.run("requests", "export").stdout_bytes)

    assert len(rows) == 201
    assert all(json.loads(row["payload"]) == {f"key{row['id']}": row["id"]} for row in rows)


def test_several_models_share_a_file_but_not_a_ground_truth_job(open_cli_harness):
    cli_harness = open_cli_harness({"models": mail_model() | {"post": mail_model()["mail"]}})
    cli_harness.ask_about([*predictions("a"), *predictions("a", model="post")])

    rows = read_csv(cli_harness.run("requests", "export").stdout_bytes)
    result = cli_harness.take_in("both.csv", as_csv([row | {"label": "ham"} for row in rows]))

    assert result.stdout == "Rows read: 2 (2 new).\n"
    assert (
        "choose one with --model"
        in cli_harness.run("requests", "export", "-o", "a.manifest").stderr
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["requests", "export"], "does not exist. Run this from where `leadline serve` runs"),
        (["requests", "export", "--model", "post"], "no model is called 'post'"),
        (["requests", "export", "-o", "batch.pdf"], "give --format"),
        (["labels", "export", "-o", "all.manifest"], "give --format"),
        (["labels", "import", "nowhere.csv"], "nowhere.csv cannot be read"),
    ],
)
def test_a_mistaken_command_names_its_cause_and_leaves_nothing(tmp_path, arguments, cause):
    result = run(tmp_path, {"models": mail_model()}, *arguments)

    assert result.exit_code == 1
    assert cause in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["leadline.yaml"]
