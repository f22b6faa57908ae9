import re

import pytest

from leadline.web.metrics import help_texts
from tests.support.deployment import DEPLOY, alert_rules, load_yaml, run
from tests.support.programs import ROOT

PROMETHEUS = DEPLOY / "prometheus"
RUNBOOK = (ROOT / "docs/runbook.md").read_text("utf-8")


def test_promtool_accepts_the_config_and_its_rules():
    assert "rules found" in run("promtool", "check", "config", PROMETHEUS / "prometheus.yml")


def test_the_rules_fire_and_keep_silent_as_their_cases_say():
    assert "SUCCESS" in run("promtool", "test", "rules", PROMETHEUS / "rules.test.yml")


def test_every_alert_has_a_case_for_firing_and_one_for_silence():
    groups = load_yaml(PROMETHEUS / "rules.test.yml")["tests"]
    cases = [case for group in groups for case in group["alert_rule_test"]]
    firing = {case["alertname"] for case in cases if case.get("exp_alerts")}
    silent = {case["alertname"] for case in cases if not case.get("exp_alerts")}
    assert firing == silent == set(alert_rules())


def test_every_alert_links_to_its_own_runbook_entry():
    entries = re.findall(r"^## (Leadline\w+)$", RUNBOOK, re.M)
    links = {name: rule["annotations"]["runbook_url"] for name, rule in alert_rules().items()}
    assert links == {name: f"docs/runbook.md#{name.lower()}" for name in entries}


def test_the_runbook_gives_each_alerts_severity_and_wait():
    rows = re.findall(r"^\| \[(\w+)\]\S+ \| (\w+) \| (.+) \|$", RUNBOOK, re.M)
    assert rows == [
        (name, rule["labels"]["severity"], rule.get("for", "at once"))
        for name, rule in alert_rules().items()
    ]


def test_rules_use_only_metrics_that_web_exports():
    used = set(re.findall(r"(?<!:)leadline_(\w+)", (PROMETHEUS / "rules.yml").read_text()))
    assert used
    assert used <= set(help_texts())


def test_alertmanager_inhibits_only_alerts_that_exist():
    named = set(re.findall(r"Leadline\w+", (PROMETHEUS / "alertmanager.yml").read_text()))
    assert named
    assert named <= set(alert_rules())


@pytest.mark.parametrize(("severity", "receiver"), [("critical", "page"), ("warning", "ticket")])
def test_alertmanager_routes_by_severity(severity, receiver):
    config = f"--config.file={PROMETHEUS / 'alertmanager.yml'}"
    routed = run("amtool", "config", "routes", "test", config, f"severity={severity}")
    assert routed.strip() == receiver
