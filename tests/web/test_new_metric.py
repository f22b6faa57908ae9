"""The manual's metric is one new file, and shows wherever estimates do."""

import sys

import pytest

from leadline.monitor import metrics
from tests.support.examples import blocks
from tests.support.vendors import run
from tests.support.web import SPAM, prediction


@pytest.fixture
def documented_metric(tmp_path, monkeypatch):
    (tmp_path / "confident_mistakes.py").write_text(blocks("extending.md", "python")[0])
    monkeypatch.setattr(metrics, "__path__", [*metrics.__path__, str(tmp_path)])
    metrics._modules.cache_clear()
    yield
    metrics._modules.cache_clear()
    del sys.modules[f"{metrics.__name__}.confident_mistakes"]


def test_it_reaches_the_api_prometheus_the_page_and_the_terminal(
    documented_metric, service, tmp_path
):
    scores = [0.95, 0.95, 0.6, 0.05]
    requests = service.ask_about(*(prediction(n, score=one) for n, one in enumerate(scores)))
    labels = [{"request_id": one["request_id"], "label": "ham"} for one in requests]
    service.post("/v1/labels", labels)
    service.work_until(lambda: service.read("/v1/models/spam")["estimates"], "the estimates")

    listed = {one["name"]: one["value"] for one in service.read("/v1/models/spam")["estimates"]}
    settings = {"data_dir": str(service.config.data_dir), "models": {"spam": SPAM}}
    printed = [line.split() for line in run(tmp_path, settings, "status").stdout.splitlines()]
    assert listed["confident_mistakes_ratio"] == 0.5
    assert service.metric("confident_mistakes_ratio", model="spam") == 0.5
    assert ["Confident", "mistakes", "50.0%"] in printed
    assert "<th>Confident mistakes</th>" in service.client.get("/").text
