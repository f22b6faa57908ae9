"""Proxies, text and outcomes, through the commands."""

import json

import numpy as np
import pandas as pd
import pytest
import yaml

from tests.support.chat_api import ChatStandIn
from tests.support.commands import complaint, mail_log, output, saved
from tests.support.examples import documented_config
from tests.support.processes import free_port


@pytest.fixture
def log(tmp_path):
    frame = mail_log(3000)
    texts = [f"this is mail number {number}" for number in range(len(frame))]
    frame = frame.assign(body=texts, llm=frame.label.str.title())
    return saved(frame, tmp_path / "log.csv")


def rounds(*arguments):
    return json.loads(output("replay", *arguments, "--json"))["runs"][0]["rounds"]


def config_flags(tmp_path, **model):
    settings = {"models": {"mail": {"classes": ["ham", "spam"], **model}}}
    (tmp_path / "c.yaml").write_text(
        yaml.safe_dump(settings | {"data_dir": str(tmp_path / "data")})
    )
    return "--config", tmp_path / "c.yaml"


def test_a_proxys_column_is_revealed_on_request_and_is_no_feature(log):
    ignored, unasked = rounds(log, "--ignore", "llm"), rounds(log, "--proxy-column", "llm")
    assert [one | {"proxy_labels": 0} for one in ignored] == unasked

    asked = rounds(log, "--proxy-column", "llm", "--proxy", 125, "--text-column", "body")

    assert {one["proxy_labels"] for one in asked} == {125}
    assert all(20 <= one["audit_labels"] <= 25 for one in asked)
    assert asked[-1]["upper"] - asked[-1]["lower"] < unasked[-1]["upper"] - unasked[-1]["lower"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--proxy 125", "needs --proxy-column"),
        ("--proxy 125 --proxy-column gpt", "no column 'gpt'"),
        ("--proxy 125 --proxy-column llm --audit-strategy random", "`lse`"),
        ("--text-model some/name", "needs --text-column"),
    ],
)
def test_flags_that_do_not_fit_are_named(log, flags, cause):
    assert cause in complaint("replay", log, *flags.split())


def test_a_plan_says_what_a_proxy_saves(log):
    flags = "--proxy-column", "llm", "--half-width", 0.03, "--rise", 0.3, "--json"
    plan = json.loads(output("plan", log, *flags))
    assert plan["labels_per_day"] < 0.8 * plan["labels_per_day_without_proxy"]
    assert plan["proxy_labels_per_day"] == 5 * plan["labels_per_day"]


def test_init_notices_free_text(log):
    [model] = yaml.safe_load(output("init", log))["models"].values()
    assert model["text"] == "features.body"


def test_a_replay_by_time_simulates_outcomes(tmp_path):
    frame = mail_log(2000).assign(timestamp=pd.date_range("2026-01-01", periods=2000, freq="2min"))
    flags = config_flags(tmp_path, round="20m", outcomes={"matures_after": "1d", "default": "ham"})
    printed = output("replay", saved(frame, tmp_path / "log.csv"), "--by-time", *flags, "--json")
    reports = json.loads(printed)["runs"][0]["reports"]
    assert {one["outcome_error"] for one in reports[:23]} == {None}
    found = np.array([[one["outcome_error"], one["outcome_true_error"]] for one in reports[25:]])
    assert found[:, 0] == pytest.approx(found[:, 1])


def test_check_asks_the_proxy(tmp_path):
    def flags(url):
        proxy = {"budget": "50/day", "url": url, "model": "small"}
        return config_flags(tmp_path, audit={"budget": "5/day"}, proxy=proxy)

    with ChatStandIn().running() as chat:
        assert "answers with a class" in output("check", *flags(chat.url))
    assert "cannot be reached" in complaint("check", *flags(f"http://127.0.0.1:{free_port()}"))


@pytest.mark.parametrize("page", ["outcomes.md", "proxy.md", "text.md"])
def test_each_recipe_is_a_configuration_without_warnings(page, tmp_path):
    assert documented_config(page, tmp_path).warnings() == []
