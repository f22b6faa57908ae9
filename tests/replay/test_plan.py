import json
import shlex
from statistics import fmean

import pandas as pd
import pytest

from leadline.config import ModelConfig
from leadline.connectors.logs import Log
from leadline.replay.planning import Widths, labels_to_alarm
from tests.support.commands import complaint, mail_log, output, saved
from tests.support.model_logs import drifting_log


def test_the_planned_width_is_within_a_fifth_of_what_replay_then_gives(tmp_path):
    log = saved(drifting_log(8000), tmp_path / "digits.csv")
    asked = ["--half-width", 0.03, "--rise", 0.2, "--daily-predictions", 4000]

    plan = json.loads(output("plan", log, *asked, "--json"))
    day = ["--round-rows", 200, "--window", 20, "--audit", plan["labels_per_day"] / 20]
    printed = output("replay", log, *day, "--verify", 0, "--seed", 100, "--repeats", 4, "--json")

    full = [entry for run in json.loads(printed)["runs"] for entry in run["rounds"][19:]]
    replayed = fmean((entry["upper"] - entry["lower"]) / 2 for entry in full)
    assert plan["half_width"] == pytest.approx(0.03, rel=0.01)
    assert plan["half_width"] == pytest.approx(replayed, rel=0.2)


def test_a_plan_takes_its_traffic_from_the_timestamps_and_says_how_to_check_it(tmp_path):
    times = pd.date_range("2026-03-01", periods=601, freq="288s")
    log = saved(mail_log(601).assign(timestamp=times), tmp_path / "two days.csv")

    text = output("plan", log, "--half-width", 0.08, "--rise", 0.3)

    assert "300 predictions a day" in text
    assert "fires the alarm after about" in text
    command = shlex.split(text.partition("To check it")[2].splitlines()[0])
    assert "10 rounds" in output(*command[1:])


def test_a_larger_rise_is_seen_after_fewer_labels(tmp_path):
    config = ModelConfig(classes=["ham", "spam"])
    examples = list(Log(saved(mail_log(1000), tmp_path / "mail.csv")).examples(config))

    small, large = (labels_to_alarm(examples, config, rise, seed=0) for rise in (0.1, 0.4))

    assert small > 2 * large > 0


def test_the_labels_for_a_width_are_the_fewest_that_reach_it_and_at_most_all():
    widths = Widths(10_000, labels=[20, 1000], spreads=[0.9, 0.5])

    labels = widths.labels_for(0.03)

    assert widths.at(labels) <= 0.03 < widths.at(labels - 1)
    assert widths.labels_for(1e-6) == 10_000


def test_a_plan_that_cannot_be_made_says_why(tmp_path):
    short = saved(mail_log(50), tmp_path / "short.csv")
    hopeless = saved(mail_log(200).assign(score=0, label=1), tmp_path / "hopeless.csv")

    assert "needs 200 rows or more" in complaint("plan", short)
    assert "an error of 100.0% cannot rise by 3 points" in complaint("plan", hopeless)
