import re
import subprocess
import threading
import time

import pytest

from leadline.monitor.state.tables import REPORT_KEY, StateTable, Write
from leadline.ports import Commit
from leadline.web.metrics import help_texts
from tests.support.processes import free_port
from tests.support.programs import ROOT, program
from tests.support.waiting import wait_until
from tests.support.web import SPAM, estimate, full_report, interval, prediction

LIMITS = {"limits": [{"metric": "recall", "class": "spam", "limit": 0.95}]}
ESTIMATES = ("error_ratio", "error_upper_ratio", "error_breached", "verification_yield_ratio")


def names(service):
    return {sample.name.removeprefix("leadline_") for sample in service.samples()}


def test_a_full_report_gives_every_metric_and_passes_promtool(start):
    service = start(model=LIMITS)
    odd = {"labels": 1, "agreement": None, "latency": 1}
    service.store_report(full_report(labellers={**full_report().labellers, 'a"b\n\\é': odd}))

    wait_until(lambda: names(service) == set(help_texts()), "every metric")

    check = subprocess.run(
        [program("promtool"), "check", "metrics"],
        input=service.client.get("/metrics").content,
        capture_output=True,
    )
    assert (check.returncode, check.stdout + check.stderr) == (0, b"")
    assert service.metric("labeller_labels", model="spam", labeller='a"b\n\\é') == 1


def test_the_manual_lists_exactly_the_metrics():
    manual = (ROOT / "docs" / "metrics.md").read_text("utf-8")

    assert set(re.findall(r"`leadline_(\w+)", manual)) == set(help_texts())


def test_metrics_carry_the_reports_values(service):
    service.store_report(full_report())

    def metric(name, **labels):
        return service.metric(name, model="spam", **labels)

    assert [metric(f"error{end}_ratio") for end in ("_lower", "", "_upper")] == [0.11, 0.14, 0.18]
    assert metric("error_estimate_ratio", method="confidence") == 0.06
    assert metric("error_breached") == 1
    assert metric("class_ratio", metric="f1", bound="lower", **{"class": "spam"}) == 0.88
    assert metric("segment_error_ratio", segment="country", value="DE", bound="value") == 0.12
    assert metric("budget_left_labels", purpose="audit") == 212


def test_at_first_counters_are_zero_and_estimates_are_left_out(service):
    assert service.metric("up") == 1
    assert service.metric("labels_total", model="spam", outcome="late") == 0
    assert service.metric("label_requests_total", model="spam", purpose="verify") == 0
    assert service.metric("dead_letters_total", reason="malformed") == 0
    assert names(service).isdisjoint([*ESTIMATES, "last_label_timestamp_seconds"])


@pytest.mark.parametrize("change", [{"fresh_until": 0}, {"failure": "Its classes changed."}])
def test_a_stale_or_failed_report_exports_no_estimate(service, change):
    service.store_report(full_report(**change))

    assert names(service).isdisjoint([*ESTIMATES, "class_ratio", "limit_breached"])
    assert service.metric("predictions_total", model="spam") == 250_000
    assert service.metric("model_failed", model="spam") == ("failure" in change)


def test_an_unreadable_report_fails_only_its_own_model(start):
    service = start(models={"spam": SPAM, "eggs": SPAM})
    service.store_report(full_report())
    junk = Commit([Write(StateTable.VIEWS, REPORT_KEY, b"junk")], time.time())
    service.store.commit(service.store.lease("eggs", "test", 60), junk)

    assert service.metric("model_failed", model="eggs") == 1
    assert service.metric("error_ratio", model="spam") == 0.14


def test_lag_counts_what_ingest_has_not_read(service):
    service.post("/v1/predictions", [prediction("a"), prediction("b")])

    wait_until(lambda: service.metric("consumer_lag_messages", role="ingest") == 2, "the lag")


def test_a_scrape_does_not_wait_for_a_bus_that_hangs(service, monkeypatch):
    service.store_report(full_report())
    released = threading.Event()
    monkeypatch.setattr(service.bus, "lag", lambda *_: released.wait())

    try:
        assert service.metric("error_ratio", model="spam") == 0.14
        assert "consumer_lag_messages" not in names(service)
    finally:
        released.set()


def test_with_the_store_down_a_scrape_says_so_and_the_rest_is_unavailable(start):
    nothing = f"127.0.0.1:{free_port()}"
    service = start(kafka={"bootstrap_servers": [nothing]}, redis_url=f"redis://:hunter2@{nothing}")

    assert service.metric("up") == 0
    assert "model_info" in names(service)
    assert "predictions_total" not in names(service)
    for path in ("/readyz", "/v1/models/spam", "/"):
        response = service.client.get(path)
        assert response.status_code == 503
        assert "Redis" in response.json()["error"]
        assert "hunter2" not in response.text


def test_label_studios_role_is_expected_only_where_it_is_configured(start):
    with_it = start(label_studio={"url": "http://127.0.0.1:1"})

    assert with_it.metric("role_instances", role="label-studio") == 0
    assert "label-studio" in with_it.client.get("/").text
    assert start().metric("role_instances", role="label-studio") is None


def test_of_many_classes_the_commonest_and_those_with_a_limit_are_exported(start):
    limit = {"metric": "recall", "class": 0, "limit": 0.5}
    service = start(model={"classes": list(range(300)), "limits": [limit]})
    classes = {str(number): {"prevalence": interval(number / 50_000)} for number in range(300)}
    estimates = [
        estimate("class_ratio", one["prevalence"], **{"class": name, "metric": "prevalence"})
        for name, one in classes.items()
    ]
    service.store_report(full_report(breakdown={"classes": classes}, estimates=estimates))

    samples = [one for one in service.samples() if one.name == "leadline_class_ratio"]

    assert {int(one.labels["class"]) for one in samples} == {0, *range(200, 300)}
