"""The list of mistakes, its filters and the correction of a label, by route, page and export."""

import json
import time
import tracemalloc

import numpy as np
import pytest
from playwright.sync_api import expect

from leadline.codec import encode_json
from leadline.config import ModelConfig
from leadline.labelled.filters import LabelFilters
from leadline.labelled.kept import KeptLabels
from leadline.monitor.labels.tasks import Annotation, LabelTask
from leadline.monitor.state.tables import StateTable, Write
from leadline.ports import Commit
from leadline.records import PredictionRecord
from leadline.web import mistakes
from tests.support import vendors
from tests.support.settings import own_servers
from tests.support.streams import MemoryTables, MonitorHarness
from tests.support.web import SPAM, TOKENS, bearer, full_report, interval, prediction, running

ROUTE, PAGE = "/v1/models/spam/mistakes", "/models/spam/mistakes"
ADMIN = bearer("adm-1")
MODEL = {"classes": ["ham", "spam", "scam"], "segments": ["country"]}
NOON = time.time() // 86_400 * 86_400 - 1.5 * 86_400
SCRIPT = "<script>document.title = 'ran'</script>"


def task(number, predicted=0, label=1, **fields):
    """Three in a row have the same time, as a batch's do."""
    record = PredictionRecord(f"m{number}", NOON + number // 3, predicted, 0.2, **fields)
    unrequested = [Annotation(label, NOON, "acme")]
    return LabelTask(f"{number:040x}", record, time.time(), unrequested=unrequested)


def store(service, tasks):
    tables = (StateTable.LEDGER, StateTable.ARCHIVE)
    writes = [Write(tables[n % 2], one.key, encode_json(one)) for n, one in enumerate(tasks)]
    service.store.commit(service.store.lease("spam", "test", 60), Commit(writes, time.time()))


@pytest.fixture(scope="module")
def stocked(tmp_path_factory):
    """The mistakes m0 to m29, a right prediction, a skipped one, and one past its retention."""
    tasks = [
        task(
            n,
            label=2 if n < 4 else 1,
            version="789"[n % 3],
            features={"age": 10 + n, "country": ["DE", "FR", "ES", None, "DE"][n % 5]},
            payload={"text": f"{SCRIPT} {n}"},
        )
        for n in range(30)
    ]
    tasks += [task(30, label=0, version="7"), task(31, label=None), task(32)]
    tasks[-1].touched_at -= 91 * 86_400
    report = full_report()
    common = {"share": 0.2, "error": interval(0.4), "examples": []}
    regions = [
        {"rule": "age 25–27", "filter": '{"age":[25,27]}'},
        {"rule": "unfamiliar texts", "filter": "unfamiliar texts", "members": [tasks[5].key]},
    ]
    breakdown = report.breakdown.model_dump() | {"regions": [one | common for one in regions]}
    with running(tmp_path_factory.mktemp("web"), model=MODEL, access=TOKENS) as service:
        store(service, tasks)
        service.store_report(full_report(breakdown=breakdown))
        yield service


def listed(service, **query):
    response = service.client.get(ROUTE, params=query, headers=ADMIN).raise_for_status()
    return [int(one["id"][1:]) for one in response.json()]


def export(service, folder, **query):
    settings = {"data_dir": str(service.config.data_dir), "models": {"spam": SPAM | MODEL}}
    flags = [f"--{name}={value}" for name, value in query.items()]
    return vendors.run(folder, settings, "labels", "export", "--format=jsonl", "--mistakes", *flags)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({}, range(30)),
        ({"since": "", "class": ""}, range(30)),
        ({"since": NOON + 8}, range(24, 30)),
        ({"since": "7d", "until": NOON + 1}, range(3)),
        ({"since": "1h"}, []),
        ({"class": "Scam"}, range(4)),
        ({"class": "ham"}, range(30)),
        ({"version": "8"}, range(1, 30, 3)),
        ({"version": "(other)"}, range(2, 30, 3)),
        ({"segment": "country", "value": "FR"}, range(1, 30, 5)),
        ({"segment": "country", "value": "(missing)"}, range(3, 30, 5)),
        ({"segment": "country", "value": "(other)"}, [n for n in range(30) if n % 5 in (2, 3)]),
        ({"segment": "country", "value": "FR", "version": "7"}, [6, 21]),
        ({"region": "age 25–27"}, [15, 16, 17]),
        ({"region": '{"age": [30, null], "country": "ES"}'}, [22, 27]),
        ({"region": '{"age": 13, "country": null}'}, [3]),
        ({"region": "unfamiliar texts"}, [5]),
    ],
)
def test_the_route_and_the_export_filter_alike(stocked, tmp_path, query, expected):
    rows = map(json.loads, export(stocked, tmp_path, **query).stdout.splitlines())

    assert listed(stocked, **query) == sorted(expected, reverse=True)
    assert sorted(int(row["id"][1:]) for row in rows) == list(expected)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"since": "yesterday"}, "since: write epoch seconds"),
        ({"since": "nan"}, "since: write epoch seconds"),
        ({"since": "1h", "until": "2h"}, "since: it must be before until"),
        ({"class": "eggs"}, "class: not one of the declared classes (ham, spam, scam)"),
        ({"segment": "town", "value": "Ulm"}, "segment: name one of the model's segments"),
        ({"value": "DE"}, "segment: name one of the model's segments (country)"),
        ({"segment": "country"}, "value: say which value of country"),
        ({"region": "age 25–28"}, "are now: age 25–27; unfamiliar texts"),
        ({"region": '{"age": [1]}'}, "region: give each feature a value or a range"),
    ],
)
def test_a_filter_that_cannot_be_read_is_refused_by_name(stocked, tmp_path, query, cause):
    response = stocked.client.get(ROUTE, params=query, headers=ADMIN)
    page = stocked.client.get(PAGE, params=query, headers=ADMIN)
    command = export(stocked, tmp_path, output="earlier.jsonl", **query)

    assert (response.status_code, page.status_code) == (400, 400)
    assert cause in response.json()["error"]
    assert cause in page.text.replace("&#39;", "'")
    assert command.exit_code and cause in " ".join(command.stderr.split())
    assert not (tmp_path / "earlier.jsonl").exists()


@pytest.mark.parametrize("query", ["limit=0", "limit=10001", "limit=x", "before=x", "corrected=2"])
def test_bad_paging_is_refused_by_name(stocked, query):
    response = stocked.client.get(f"{ROUTE}?{query}", headers=ADMIN)
    assert response.status_code == 400
    assert response.json()["error"].startswith(query.partition("=")[0])


@pytest.mark.parametrize(("limit", "size", "pages"), [(7, 10**6, 4), (1000, 1, 26)])
def test_following_the_links_gives_each_mistake_once(stocked, monkeypatch, limit, size, pages):
    monkeypatch.setattr(mistakes, "BODY_BYTES", size)
    url, answers = f"{ROUTE}?class=spam&limit={limit}", []
    while url:
        answers.append(stocked.client.get(url, headers=ADMIN))
        url = answers[-1].links.get("next", {}).get("url")

    ids = [one["id"] for answer in answers for one in answer.json()]
    assert ids == [f"m{n}" for n in range(29, 3, -1)]
    assert [answer.headers["X-Total-Count"] for answer in answers] == ["26"] * pages


def test_only_the_admin_sees_the_page_or_the_members_of_a_region(stocked):
    tokens = [{}, bearer("lab-1"), bearer("pro-1"), ADMIN]
    statuses = [stocked.client.get(PAGE, headers=one).status_code for one in tokens]
    reports = [stocked.client.get("/v1/models/spam", headers=one).text for one in tokens]

    assert statuses == [401, 403, 403, 200]
    assert [task(5).key in report for report in reports] == [False, False, False, True]


def test_a_search_holds_its_page_and_not_the_labels_that_it_reads():
    def peak(count):
        tables = MemoryTables()
        tables.overviews = lambda models: [type("Overview", (), {"report": None})]
        for one in (task(n, payload="x" * 1000) for n in range(count)):
            tables[StateTable.ARCHIVE][one.key] = encode_json(one)
        labels = KeptLabels(tables, "m", ModelConfig(classes=("a", "b")), time.time())
        tracemalloc.start()
        found = labels.newest(LabelFilters(), 20, None, mistakes=True)
        assert (found.total, len(list(found.items))) == (count, 20)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(5_000) < 1.5 * peak(100)


@pytest.mark.parametrize("kind", ["features", "embeddings"])
def test_a_reported_region_selects_the_labels_that_it_was_found_by(kind):
    harness = MonitorHarness(audit={"budget": "60/round"})
    rng = np.random.default_rng(0)
    centres = rng.normal(size=(6, 64))
    for start in range(0, 1200, 300):
        items = []
        for n in range(start, start + 300):
            features = {"size": n % 6 / 7 + 0.01 * rng.random()}
            if kind == "embeddings":
                features = rng.normal(centres[n % 6], 0.05).tolist()
            items.append(PredictionRecord(str(n), harness.now, 0, 0.05, features=features))
            harness.stream.truth[str(n)] = int(n % 6 == 5)
        for request in harness.seal(items):
            harness.answer(request)
    report = harness.report()
    labels = KeptLabels(harness.commit(), "m", harness.monitor.config, harness.now)
    labels.reported, region = report.breakdown, report.breakdown.regions[0]

    inside = list(labels.all(LabelFilters(region=region.filter), mistakes=False))

    assert bool(region.members) == (kind == "embeddings")
    assert set(region.examples) < {one.id for one in inside}
    wrong, weights = zip(*((one.label == "yes", one.weight) for one in inside), strict=True)
    assert np.average(wrong, weights=weights) == pytest.approx(region.error.value)


def label_all(service, label, *labellers):
    answers = [{"request_id": one["request_id"], "label": label} for one in service.requests()]
    service.post("/v1/labels", [one | {"labeller": name} for one in answers for name in labellers])
    return answers


def await_error(service, error):
    def is_reached():
        return service.read("/v1/models/spam")["audit"] == pytest.approx(error)

    service.work_until(is_reached, f"an error of {error}")


@pytest.mark.parametrize("servers", ["embedded", "kafka and redis"])
def test_a_correction_outranks_votes_and_reaches_the_estimate_till_withdrawn(
    start, request, servers
):
    settings = {} if servers == "embedded" else own_servers(request)
    service = start(model={"labellers": {"votes": "majority"}}, **settings)
    service.bus.prepare()
    service.ask_about(prediction("a"), prediction("b"))
    answers = label_all(service, "ham", "x", "y", "z")
    await_error(service, 1)
    first, second = service.read(ROUTE)
    assert (first["prediction"], first["label"], first["payload"]) == (
        "spam",
        "ham",
        {"text": "Hi"},
    )
    url = f"/v1/models/spam/labels/{first['key']}"

    receipt = service.post(f"{url}/correction", {"label": "SPAM"})
    service.post("/v1/labels", [one | {"labeller": "later"} for one in answers])

    assert receipt == {"label": "spam", "keys": [first["key"]]}
    await_error(service, 0.5)
    assert [one["id"] for one in service.read(ROUTE)] == [second["id"]]
    [corrected] = service.read(f"{ROUTE}?corrected=true")
    assert corrected == service.read(url)
    assert corrected["opinions"][-1] == {"label": "spam", "labeller": None, "source": "admin"}
    service.post(f"{url}/correction", {"label": None})
    await_error(service, 1)


def test_a_labeller_cannot_send_a_correction_as_a_label(start):
    service = start(model={"labellers": {"votes": "majority"}})
    [request] = service.ask_about(prediction("a"))
    label_all(service, "ham", "x", "y")
    label = {"request_id": request["request_id"], "label": "spam", "is_override": True}

    service.client.post("/v1/labels", json=label, headers={"leadline-override": "1"})

    def opinions():
        return [len(one["opinions"]) for one in service.read(ROUTE)]

    service.work_until(lambda: opinions() == [3], "a third vote on what stays a mistake")


def test_a_correction_covers_other_versions_of_the_moment_but_no_other_night(service):
    tasks = [task(n, version=version) for n, version in enumerate("1212")]
    for one, delay in zip(tasks, (0, 1, 86_400, 86_400), strict=True):
        one.record = one.record.replace(id="same", timestamp=NOON + delay)
    store(service, [*tasks, task(4, version="2")])

    receipt = service.post(f"/v1/models/spam/labels/{tasks[0].key}/correction", {"label": "ham"})

    assert receipt["keys"] == [tasks[0].key, tasks[1].key]
    assert [one["request_id"] for one in service.labels()] == [
        f"spam:{key}:1" for key in receipt["keys"]
    ]


@pytest.mark.parametrize(
    ("number", "body", "status", "cause"),
    [
        (1, '{"label": "eggs"}', 400, "label: not one of the declared classes"),
        (1, "{}", 400, "label: missing"),
        (1, "ham", 400, "the body is not valid"),
        *((number, '{"label": "ham"}', 404, "This label is not kept") for number in (31, 32, 33)),
    ],
)
def test_a_bad_correction_is_refused_and_not_published(stocked, number, body, status, cause):
    url = f"/v1/models/spam/labels/{task(number).key}/correction"
    response = stocked.client.post(url, content=body, headers=ADMIN)
    assert (response.status_code, stocked.labels()) == (status, [])
    assert response.json()["error"].startswith(cause)


def test_the_page_filters_turns_pages_and_keeps_text_as_text(page, stocked):
    page.set_extra_http_headers(ADMIN)
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(f"{stocked.url}{PAGE}?class=spam")
    expect(page.locator(".mistake").first).to_contain_text(f"{SCRIPT} 29")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_role("link", name="Older").click()
    expect(page.locator("#summary")).to_contain_text("21 to 26 of 26 mistakes")
    page.get_by_label("Region").select_option(label="age 25–27")
    page.get_by_role("button", name="Filter").click()

    expect(page.locator("#summary")).to_contain_text("1 to 3 of 3 mistakes")
    expect(page.locator("[name=class]")).to_have_value("spam")
    assert page.title().startswith("Mistakes of spam")


def test_the_page_calls_a_correction_saved_only_once_it_is(page, start):
    service = start(model=MODEL)
    service.ask_about(prediction("a", prediction="spam"))
    label_all(service, "ham", "x")
    await_error(service, 1)
    page.clock.install()
    page.goto(service.url + PAGE)
    progress, label = page.get_by_role("status"), page.locator(".label")

    def work_until_it_says(text):
        service.work_until(lambda: text in progress.text_content(), text)

    with page.expect_response(
        lambda response: "/labels/" in response.url and response.status == 200
    ):
        page.get_by_role("button", name="The model was right").click()
    page.clock.fast_forward(6_000)
    expect(progress).to_contain_text("Queued", timeout=60_000)
    expect(label).to_have_text("ham")
    work_until_it_says("Saved")
    expect(label).to_have_text("spam")
    await_error(service, 0)

    page.get_by_role("button", name="Withdraw").click()
    work_until_it_says("Withdrawn")
    expect(label).to_have_text("ham")
    page.get_by_label("The true class").select_option("scam")
    page.get_by_role("button", name="Relabel").click()
    work_until_it_says("Saved")
    assert [one["label"] for one in service.read(ROUTE)] == ["scam"]


def test_many_classes_are_listed_once_and_not_for_each_mistake(start):
    service = start(model={"classes": [f"class-{n}" for n in range(500)]})
    store(service, [task(n) for n in range(20)])
    html = service.client.get(PAGE).raise_for_status().text
    assert (html.count("class-499"), html.count('list="classes"')) == (1, 21)
