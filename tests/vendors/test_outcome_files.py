"""Last quarter's predictions and their outcomes, from two files."""

import json
import time

import pandas as pd
import pytest

from tests.support.commands import mail_log, saved


def test_old_predictions_and_a_file_of_positives_restate_each_day(open_cli_harness):
    cli_harness = open_cli_harness(audit=None, outcomes={"matures_after": "45d", "default": "ham"})
    frame = mail_log(600)
    frame["timestamp"] = (time.time() // 86400 - 60) * 86400 + frame.index * 432.0
    cli_harness.run("predictions", "import", saved(frame, cli_harness.folder / "old.csv"))
    cli_harness.predict([])
    positives = frame.loc[frame.label == "spam", ["id", "label"]]

    result = cli_harness.take_in(
        "outcomes.csv", positives.to_csv(index=False), "--source", "outcome"
    )

    assert f"({len(positives)} outcomes)" in result.stdout
    [model] = json.loads(cli_harness.run("history", "--json").stdout)["models"]
    wrong = pd.Series((frame.score >= 0.5) != (frame.label == "spam")).groupby(frame.index // 200)
    assert [one["outcome_error"] for one in model["history"]] == pytest.approx(list(wrong.mean()))
    assert [one["predictions"] for one in model["history"]] == [200] * 3
    assert "By outcomes" in cli_harness.run("history").stdout


def test_outcomes_for_a_model_that_takes_none_are_refused(open_cli_harness):
    result = open_cli_harness().take_in("outcomes.csv", "id,label\na,spam", "--source", "outcome")
    assert (result.exit_code, "`outcomes`" in result.output) == (1, True)


@pytest.mark.parametrize("form", ["%Y-%m-%d", "%Y-%m-%dT%H:%M:%SZ"])
def test_an_outcome_dated_like_a_nightly_score_is_about_that_score(open_cli_harness, form):
    cli_harness = open_cli_harness(audit=None, outcomes={"matures_after": "5d", "default": "ham"})
    nights = [(time.time() // 86400 - ago) * 86400 for ago in (12, 11, 10)]
    cli_harness.predict(
        [{"id": "a", "model": "mail", "score": 0.1, "timestamp": at} for at in nights]
    )
    row = f"a,spam,{time.strftime(form, time.gmtime(nights[-1]))}"
    cli_harness.take_in("outcomes.csv", f"id,label,timestamp\n{row}", "--source", "outcome")
    [model] = json.loads(cli_harness.run("history", "--json").stdout)["models"]
    assert [one["outcome_error"] for one in model["history"]] == [0, 0, 1]
