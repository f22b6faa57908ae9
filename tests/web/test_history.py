"""The history, through its route and its command."""

import json
import time
from datetime import UTC, datetime

import pytest

from leadline.config.values import DAY, HOUR
from leadline.monitor.state.tables import StateTable, Write
from leadline.ports import Commit
from tests.support.streams import MonitorHarness
from tests.support.vendors import run

TODAY = time.time() // DAY * DAY
MODEL = {"classes": ["no", "yes"], "round": "1h", "window": "24h", "audit": {"budget": "10/round"}}
ROUTE = "/v1/models/spam/history"


@pytest.fixture(scope="module")
def periods():
    """Three days of ten predictions an hour, all labelled. The second day's are all wrong."""
    harness = MonitorHarness(start=TODAY - 3 * DAY, **MODEL)
    for hour in range(72):
        items = harness.items(10)
        harness.stream.truth |= {one.id: one.predicted ^ (hour // 24 == 1) for one in items}
        for request in harness.seal(items):
            harness.answer(request)
    return harness.commit()[StateTable.HISTORY]


@pytest.fixture
def service(start, periods):
    service = start(model=MODEL)
    writes = [Write(StateTable.HISTORY, *pair) for pair in periods.items()]
    service.store.commit(service.store.lease("spam", "test", 60), Commit(writes, 0))
    return service


def spans(entries):
    return [((one["start"] - TODAY) / HOUR, (one["end"] - TODAY) / HOUR) for one in entries]


def test_with_no_arguments_every_window_is_listed_oldest_first(service):
    entries = service.client.get(ROUTE).json()

    assert spans(entries) == [(-72, -48), (-48, -24), (-24, 0)]
    assert [one["error"] for one in entries] == pytest.approx([0, 1, 0], abs=1e-9)
    for one in entries:
        assert (one["predictions"], one["labels"], one["outcome_error"]) == (240, 240, None)
        assert one["lower"] - 1e-9 <= one["error"] <= one["upper"] + 1e-9


def iso(seconds):
    return datetime.fromtimestamp(seconds, UTC).isoformat()


@pytest.mark.parametrize("step", ["12h", "43200"])
@pytest.mark.parametrize("written", [str, int, iso, lambda seconds: round(seconds * 1000)])
def test_a_span_and_a_step_choose_the_periods(service, written, step):
    span = {"since": written(TODAY - 54 * HOUR), "until": written(TODAY - 36 * HOUR), "step": step}
    entries = service.client.get(ROUTE, params=span).json()

    assert spans(entries) == [(-54, -42), (-42, -36)]
    assert [one["predictions"] for one in entries] == [120, 60]
    assert [one["error"] for one in entries] == pytest.approx([0.5, 1])


@pytest.mark.parametrize(
    ("span", "predictions"),
    [
        ({"since": "0"}, 720),
        ({"since": "", "until": "", "step": ""}, 720),
        ({"since": "7d", "step": "1ms"}, 720),
        ({"since": iso(TODAY - DAY)[:10]}, 240),
        ({"until": "7d"}, 0),
        ({"until": "9999-01-01", "step": "520w"}, 720),
    ],
    ids=lambda one: " ".join(one) if isinstance(one, dict) else None,
)
def test_any_span_counts_each_prediction_in_it_once(service, span, predictions):
    entries = service.client.get(ROUTE, params=span).raise_for_status().json()
    assert sum(one["predictions"] for one in entries) == predictions


@pytest.mark.parametrize(
    ("span", "cause"),
    [
        *(({"since": text}, "since: write") for text in ("yesterday", "nan", "1e400", "-5d")),
        ({"until": "04.05.2026"}, "until: write"),
        ({"since": "1d", "until": "2d"}, "since: it must be before until"),
        *(({"step": text}, "step: write") for text in ("0", "-1", "daily", "inf")),
    ],
)
def test_a_bad_span_is_refused_with_its_cause(service, span, cause):
    response = service.client.get(ROUTE, params=span)
    assert (response.status_code, response.json()["error"][: len(cause)]) == (400, cause)


def test_the_command_prints_what_the_route_gives(service, tmp_path):
    settings = {"data_dir": str(service.config.data_dir), "models": {"spam": MODEL}}

    as_json = json.loads(run(tmp_path, settings, "history", "--json").stdout)
    table = run(tmp_path, settings, "history", "--until", str(TODAY - DAY)).stdout
    nothing = run(tmp_path, settings, "history", "--until", "30d").stdout

    assert as_json == {"models": [{"model": "spam", "history": service.client.get(ROUTE).json()}]}
    assert table.splitlines()[-1].split()[:7] == [
        *(iso(TODAY - 2 * DAY)[:10], "00:00", iso(TODAY - DAY)[:10], "00:00"),
        *("240", "240", "100.0%"),
    ]
    assert nothing == "No period of spam in that time has a prediction.\n"
