"""The state of format 1 opens whole, whenever its migration is cut short."""

import json
import signal
import subprocess
import sys

import pytest

from leadline.config import parse_config
from leadline.connectors.vendors.label_export import labelled_items
from leadline.monitor.audit.history import summarise
from leadline.monitor.state.stored import StoredState
from leadline.monitor.state.tables import FORMAT_VERSION, StateTable
from leadline.readers import ModelReader
from leadline.workers import erase
from leadline.workers.model_runner import ModelRunner
from tests.stored.fixtures import FORMATS, stored_report
from tests.stored.killed import MOMENTS
from tests.stored.scenario import answers, open_pipeline
from tests.support.programs import ROOT
from tests.support.waiting import wait_until

pytestmark = [
    pytest.mark.parametrize("folder", FORMATS[:1], indirect=True, ids=["format-1"]),
    pytest.mark.usefixtures("methods_of_its_release"),
]


def raw(store, model, *tables):
    return {key: json.loads(value) for one in tables for key, value in store.scan(model, one)}


def migrated(settings, ports, model):
    """Load the model at the time of its last report, and return its report."""
    bus, store = ports
    now = stored_report(store, model).updated_at
    lease = wait_until(lambda: store.lease(model, "selector", 60))
    report = ModelRunner(parse_config(settings), bus, store, lease, lambda: now).monitor.report(now)
    store.release(lease)
    return report


def exported(settings, store):
    config, now = parse_config(settings).models["mail"], stored_report(store, "mail").updated_at
    return sorted(labelled_items(store, "mail", config, now), key=lambda one: one.id)


def assert_same_report(after, before):
    same = {"spending", "labels_total", "predictions_total", "window_predictions", "breached"}
    same |= {"contradicted", "verified_positives_total", "evidence_at", "labellers"}
    assert after.model_dump(include=same) == before.model_dump(include=same)
    for name in ("audit", "confidence", "verification_yield", "level_set"):
        assert getattr(after, name) == pytest.approx(getattr(before, name)), name
    # These no longer allow for the newest round, which has no labels yet.
    for name in ("error", "lower", "upper"):
        assert getattr(after, name) == pytest.approx(getattr(before, name), abs=0.02), name
    for name, scores in before.breakdown.classes.items():
        for metric, interval in scores:
            new = getattr(after.breakdown.classes[name], metric)
            assert dict(new or {}) == pytest.approx(dict(interval or {})), (name, metric)


def test_every_label_is_exported_the_same_before_and_after(settings, ports):
    _, store = ports
    tasks = raw(store, "mail", StateTable.LEDGER, StateTable.ARCHIVE).values()
    opinions = [(t["item"][0], one["opinion"]) for t in tasks for one in t["attempts"]]
    labelled = {item for item, opinion in opinions if opinion and opinion[0] is not None}

    before = exported(settings, store)
    migrated(settings, ports, "mail")

    assert {one.id for one in before} == labelled != set()
    assert exported(settings, store) == before


@pytest.mark.parametrize("moment", [None, *MOMENTS])
def test_the_report_and_the_open_requests_survive_a_kill(settings, ports, moment):
    _, store = ports
    before = {model: stored_report(store, model) for model in settings["models"]}
    requests = {model: raw(store, model, StateTable.REQUESTS) for model in before}
    if moment:
        command = [sys.executable, "-m", "tests.stored.killed", json.dumps(settings), moment]
        assert subprocess.run(command, cwd=ROOT, check=False).returncode == -signal.SIGKILL
        header = StoredState(store, "mail").header(parse_config(settings).models["mail"])
        assert header.format == (FORMAT_VERSION if moment == "between two models" else 1)

    for model in [*before, *before]:
        assert_same_report(migrated(settings, ports, model), before[model])
        assert raw(store, model, StateTable.REQUESTS) == requests[model] != {}


def test_the_history_starts_with_what_format_1_remembered(settings, ports):
    report = migrated(settings, ports, "mail")
    config, periods = parse_config(settings).models["mail"], ModelReader(ports[1], "mail").periods()
    entries = summarise(periods, config, report.updated_at)
    assert sum(one.predictions for one in entries) == report.predictions_total
    assert any(one.error is not None for one in entries)


def test_old_requests_take_labels_by_their_old_id_or_by_their_items(settings, ports):
    _, store = ports
    archived = raw(store, "mail", StateTable.ARCHIVE)
    (first, by_request), (_, by_item), *_ = archived.items()
    with open_pipeline(settings, now=stored_report(store, "mail").updated_at) as pipeline:
        late = pipeline.report().labels_total.get("late", 0)
        pipeline.label(answers([{"request_id": f"mail:{first}:1"}], "spam"))
        pipeline.label([{"id": by_item["item"][0], "model": "mail", "label": "ham"}])
        assert pipeline.report().labels_total["late"] == late + 2

    labels = {one.id: one.label for one in exported(settings, store)}
    assert [labels[task["item"][0]] for task in (by_request, by_item)] == ["spam", "ham"]


def test_an_item_of_format_1_can_be_erased_from_wherever_it_is(settings, ports):
    bus, store = ports
    bus.prepare()
    tasks = [raw(store, "mail", table) for table in (StateTable.LEDGER, StateTable.ARCHIVE)]
    items = [next(iter(table.values()))["item"][0] for table in tasks]
    for item_id in items:
        erase(parse_config(settings), bus, store, "mail", item_id)

    stored = b"".join(value for table in StateTable for _, value in store.scan("mail", table))
    assert [name for name in items if f'"{name}"'.encode() in stored] == []
