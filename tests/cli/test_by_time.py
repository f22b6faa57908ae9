import json

import pandas as pd
import pytest

from tests.support.commands import complaint, mail_log, output, saved


@pytest.fixture
def config(tmp_path):
    path = tmp_path / "leadline.yaml"
    path.write_text("models: {mail: {classes: [ham, spam], round: 20m, audit: {budget: 100/day}}}")
    return path


def dated_log(days):
    """It starts on a Thursday."""
    frame = mail_log(days * 720)
    return frame.assign(timestamp=pd.date_range("2026-01-01", periods=len(frame), freq="2min"))


def by_time(log, config, *flags):
    return json.loads(output("replay", log, "--by-time", "--config", config, *flags, "--json"))


def test_an_offices_weekend_keeps_fridays_estimate(tmp_path, config):
    log = saved(dated_log(5), tmp_path / "log.csv")

    first, second = by_time(log, config, "--vendor", "office", "--repeats", 2)["runs"]

    assert (first["seed"], second["seed"], len(first["reports"])) == (0, 1, 120)
    assert first["labels_used"] == first["requests"] >= 490
    sunday = first["reports"][90]
    assert pd.Timestamp(sunday["covers_until"], unit="s").day_name() == "Friday"
    assert sunday["lower"] < sunday["true_error"] < sunday["upper"]
    assert sunday["health"] == "ok"


def test_the_order_of_the_rows_does_not_matter(tmp_path, config):
    frame = dated_log(1)
    ordered, shuffled = (
        by_time(saved(one, tmp_path / "log.csv"), config)
        for one in (frame, frame.sample(frac=1, random_state=0))
    )
    assert ordered == shuffled


def test_a_log_without_dates_is_refused(tmp_path, config):
    log = saved(mail_log(50), tmp_path / "log.csv")
    assert "--timestamp-column" in complaint("replay", log, "--by-time", "--config", config)


def test_the_summary_is_printed_for_a_person(tmp_path, config):
    log = saved(dated_log(3), tmp_path / "log.csv")
    printed = output("replay", log, "--by-time", "--config", config, "--vendor", "daily")
    assert "Covers until" in printed


def test_plan_follows_the_vendor(tmp_path):
    log = saved(dated_log(2), tmp_path / "log.csv")
    instant, daily = (
        json.loads(output("plan", log, "--vendor", name, "--json")) for name in ("instant", "daily")
    )
    assert instant["hours_behind"] < 1
    assert 24 <= daily["hours_behind"] <= 48
    assert daily["hours_to_alarm"] >= instant["hours_to_alarm"] + 23
