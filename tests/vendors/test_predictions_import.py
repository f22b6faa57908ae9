import time

import pytest

from tests.support.commands import mail_log, saved


@pytest.mark.parametrize("name", ["night.csv", "night.jsonl.gz", "night.parquet", "night.xlsx"])
def test_a_file_is_counted_and_audited_without_its_labels(cli_harness, name):
    frame = mail_log(120)
    saved(frame, cli_harness.folder / name)

    result = cli_harness.run("predictions", "import", name, "--payload-column", "city")
    cli_harness.now = time.time()
    cli_harness.predict([])
    cli_harness.tick()

    assert result.exit_code == 0, result.output
    report, requests = cli_harness.report(), cli_harness.open_requests()
    assert (report.predictions_total, report.error) == (120, None)
    assert report.confidence == pytest.approx(frame.score.clip(upper=1 - frame.score).mean(), 1e-3)
    assert {one["id"] for one in requests} == set(frame.id)
    assert all(frame.set_index("id").city[one["id"]] in str(one["payload"]) for one in requests)


@pytest.mark.parametrize(
    ("column", "value", "cause"),
    [("score", 7, "score"), ("timestamp", 1_600_000_000, "--ignore")],
)
def test_one_bad_row_sends_nothing(cli_harness, column, value, cause):
    frame = mail_log(30).assign(timestamp=int(time.time()))
    frame.loc[29, column] = value
    saved(frame, cli_harness.folder / "night.csv")

    result = cli_harness.run("predictions", "import", "night.csv")

    assert result.exit_code != 0
    assert cause in result.output
    assert not list(cli_harness.bus.read(cli_harness.config.topics.predictions, 0))
