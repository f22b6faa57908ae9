import json
import re
import threading
import time

import pytest
from playwright.sync_api import expect
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from leadline.errors import Unavailable
from leadline.web.review_queue import ReviewQueue
from leadline.workers.erasure import erase
from tests.support.programs import ROOT
from tests.support.review_page import (
    give_name,
    press,
    shown,
    sign_in,
    sign_out,
    sit_down,
    soon,
    stop_clock,
)
from tests.support.waiting import wait_until
from tests.support.web import TOKENS, prediction, serving

expect.set_options(timeout=60_000)

SCRIPT = "<script>document.title = 'ran'</script><img src=x onerror=\"document.title = 'ran'\">"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'


PARTS = ("door", "bonnet", "roof", "rear bumper", "front bumper", "mirror", "wing", "boot")
DAMAGE = [
    f"{kind} {part}" for kind in ("dent", "scratch", "rust", "crack", "écaillé") for part in PARTS
]
PHONE = {"width": 360, "height": 640}


@pytest.fixture
def page(page):
    stop_clock(page)
    return page


def image(width, height):
    return "data:image/svg+xml," + SVG.replace('"8" height="8"', f'"{width}" height="{height}"')


def with_classes(start, classes, items=1, **model):
    service = start(model={"classes": classes, **model})
    service.ask_about(*(prediction(n, prediction=classes[0]) for n in range(items)))
    return service


def given(service):
    return [one["label"] for one in service.labels()]


def test_keys_label_skip_and_correct_and_the_report_follows(page, service):
    requests = service.ask_about(*(prediction(name) for name in "abc"))
    ids = {one["request_id"]: one["id"] for one in requests}
    first = sit_down(page, service, "one")

    assert press(page, "1") != first
    assert press(page, "ArrowLeft") == first
    second = press(page, "2")
    third = press(page, "ArrowRight")
    assert press(page, "1") is None

    expect(page.locator("#idle")).to_be_visible()
    assert [(ids[one["request_id"]], one["label"]) for one in service.labels()] == [
        (first, "ham"),
        (first, "spam"),
        (second, None),
        (third, "ham"),
    ]
    service.work_until(lambda: not service.requests(), "the requests to close")
    report = service.read("/v1/models/spam")
    assert report["audit"] == pytest.approx(0.5)
    assert report["labellers"]["one"]["labels"] == 2


def test_a_correction_works_after_the_selector_has_closed_the_request(page, service):
    service.ask_about(prediction("a"))
    sit_down(page, service, "one")
    press(page, "1")
    service.work_until(lambda: service.read("/v1/models/spam")["audit"] == 1, "a mistake")

    assert press(page, "ArrowLeft") == "a"
    press(page, "2")

    service.work_until(lambda: service.read("/v1/models/spam")["audit"] == 0, "the correction")


def test_two_reviewers_never_see_the_same_item(page, browser, service):
    service.ask_about(*(prediction(n) for n in range(6)))
    with browser.new_context() as context:
        other = context.new_page()
        stop_clock(other)
        seen = [sit_down(page, service, "one"), sit_down(other, service, "two")]
        for _ in range(2):
            seen += [press(page, "1"), press(other, "2")]

        assert press(page, "1") is press(other, "2") is None
    assert sorted(seen) == list("012345")


def test_a_payload_stays_text_and_only_named_origins_serve_images(page, start):
    asked = []

    async def images(scope, receive, send):
        asked.append(scope["path"])
        await Response(SVG, media_type="image/svg+xml")(scope, receive, send)

    with serving(images) as named, serving(images) as other:
        service = start(access={"image_origins": [named]})
        payload = {
            "text": SCRIPT,
            SCRIPT[:20]: "javascript:alert(1)",
            "amount": 12.5,
            "images": [f"data:image/svg+xml,{SVG}", f"{named}/named", f"{other}/other"],
        }
        service.ask_about(prediction("<b>a</b>", payload=payload))

        assert sit_down(page, service, "one") == "<b>a</b>"
        widths = "[...document.querySelectorAll('#item img')].map((image) => image.naturalWidth)"
        wait_until(lambda: page.evaluate(widths) == [8, 8], "both images")
    expect(page.locator("#item .passage")).to_have_text(SCRIPT)
    expect(page.locator("#item table")).to_contain_text("12.5")
    expect(page.locator("#item a")).to_have_text([f"{other}/other"])
    assert page.title() != "ran"
    assert asked == ["/named"]


@pytest.mark.parametrize(
    ("classes", "typed", "label"),
    [
        (list(range(10)), "7", "7"),
        (list("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), "s", "S"),
        ([f"breed {n}" for n in range(300, 0, -1)], "breed 2\n", "breed 2"),
    ],
    ids=["digits", "letters", "hundreds"],
)
def test_a_class_is_chosen_by_its_own_name(page, start, classes, typed, label):
    service = start(model={"classes": classes})
    service.ask_about({"id": "a", "model": "spam", "prediction": classes[0]})
    sit_down(page, service, "one")

    page.keyboard.type(typed)

    assert shown(page) is None
    assert given(service) == [label]


def test_an_answer_that_was_not_published_stays_on_the_page(page, service, monkeypatch):
    service.ask_about(prediction("a"))
    sit_down(page, service, "one")

    def fail(*_):
        raise Unavailable("The bus does not answer.")

    with monkeypatch.context() as patch:
        patch.setattr(service.bus, "publish", fail)
        assert press(page, "1") == "a"
    expect(page.get_by_role("alert")).to_contain_text("The bus does not answer.")

    assert press(page, "1") is None
    assert given(service) == ["ham"]


def test_the_manuals_example_is_shown_as_a_passage_and_a_table(page, service):
    manual = (ROOT / "docs" / "integrations" / "review-page.md").read_text("utf-8")
    [example] = re.findall(r"```json(.+?)```", manual, re.DOTALL)
    service.ask_about(json.loads(example))

    assert sit_down(page, service, "one") == "m-1"
    expect(page.locator("#item .passage")).to_have_text("Win a prize")
    expect(page.locator("#item td")).to_have_text(["DE", "3"])
    assert "0.83" not in page.content()


def test_going_back_changes_nothing_until_a_new_answer_is_given(page, service):
    requests = service.ask_about(*(prediction(n) for n in range(4)))
    ids = {one["request_id"]: one["id"] for one in requests}
    seen = [sit_down(page, service, "one"), *(press(page, "1") for _ in range(3))]

    for _ in range(4):
        page.keyboard.press("ArrowLeft")
    assert shown(page) == seen[0]
    assert press(page, "ArrowRight") == seen[1]
    expect(page.locator("#earlier")).to_contain_text("you answered “ham”")
    assert given(service) == ["ham"] * 3

    assert press(page, "2") == seen[3]
    press(page, "ArrowLeft")
    page.reload()
    shown(page)
    answers = [(ids[one["request_id"]], one["label"]) for one in service.labels()]
    assert answers == [*((one, "ham") for one in seen[:3]), (seen[1], "spam")]


@pytest.mark.parametrize("classes", [DAMAGE[:2], DAMAGE], ids=["keys", "search"])
def test_no_repeated_click_or_key_labels_an_item_unseen(page, start, classes):
    service = with_classes(start, classes, items=5)
    sit_down(page, service, "one")
    button = page.get_by_role("button", name=classes[1])

    button.click()
    shown(page)
    for key in ("Space", "Enter"):
        press(page, key)
    # The second click of a double click, however late it comes.
    button.dispatch_event("click", {"detail": 2})
    shown(page)
    assert given(service) == [classes[1]]

    page.locator("#skip").focus()
    page.keyboard.down("Enter")
    shown(page)
    page.locator("#skip").focus()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    shown(page)
    assert given(service) == [classes[1], None]


def test_an_item_takes_no_answer_until_it_could_have_been_seen(page, start, exits):
    arrived = threading.Event()

    async def slow_image(scope, receive, send):
        await run_in_threadpool(arrived.wait)
        await Response(SVG, media_type="image/svg+xml")(scope, receive, send)

    origin = exits.enter_context(serving(slow_image))
    service = start(access={"image_origins": [origin]})
    exits.callback(arrived.set)
    service.ask_about(prediction("a", payload={"photo": f"{origin}/photo"}))
    page.goto(f"{service.url}/review")
    page.get_by_label("Your name").fill("one")
    page.keyboard.press("Enter")

    expect(page.locator("#item")).to_contain_text("Loading the image")
    page.clock.run_for(1000)
    page.keyboard.press("1")
    arrived.set()
    expect(page.locator("#item figure")).to_be_visible()
    page.keyboard.press("1")

    assert shown(page) == "a"
    assert given(service) == []


def test_every_class_can_be_found_and_enter_takes_what_has_the_focus(page, start):
    service = with_classes(start, DAMAGE, items=5)
    sit_down(page, service, "one")
    expect(page.locator("#classes button:visible")).to_have_text(DAMAGE)

    for typed, keys in [
        ("door dent", []),
        ("ROOF ecaille", []),
        ("bumper", ["Tab", "Tab"]),
        ("rust", ["ArrowDown"] * 3 + ["ArrowUp"]),
        ("crack wing", ["Tab", "Tab", "Shift+Tab", "Tab", "Tab"]),
    ]:
        page.keyboard.type(typed)
        for key in [*keys, "Enter"]:
            page.keyboard.press(key)
        shown(page)

    assert given(service) == ["dent door", "écaillé roof", "dent front bumper", "rust roof", None]


def test_a_scan_is_legible_a_photo_whole_and_a_broken_image_is_named(page, service):
    payloads = {
        "scan": image(2480, 3508),
        "photo": {"photo": image(1080, 1920), "text": "A caption"},
        "broken": {"receipt": "data:image/png;base64,AAAA"},
    }
    service.ask_about(*(prediction(name, payload=one) for name, one in payloads.items()))
    item, picture = sit_down(page, service, "one"), page.locator("#item img")

    for _ in payloads:
        if item == "scan":
            assert picture.bounding_box()["height"] > 900
            picture.click()
            page.keyboard.type("+1")
            assert page.locator("#zoom img").bounding_box()["width"] > 1800
            assert press(page, "Escape") == "scan"
        elif item == "photo":
            assert picture.bounding_box()["height"] > 450
            for part in (picture, page.get_by_text("A caption")):
                expect(part).to_be_in_viewport(ratio=1)
        else:
            expect(page.locator("#item")).to_contain_text("(receipt) could not be loaded")
        item = press(page, "1")
    assert item is None


@pytest.mark.parametrize("classes", [DAMAGE[:10], DAMAGE], ids=["keys", "search"])
def test_the_item_and_a_warning_stay_in_view_on_a_phone(page, start, classes):
    instructions = f"{SCRIPT}\nLabel the worst damage."
    service = with_classes(start, classes, items=2, labellers={"instructions": instructions})
    page.set_viewport_size(PHONE)
    sit_down(page, service, "one")
    last = page.get_by_role("button", name=classes[-1])
    assert page.inner_text("#instructions p") == instructions
    soon(page, page.get_by_text("Scroll the list for more").is_visible, "a sign of more classes")

    last.click()
    shown(page)
    page.context.set_offline(True)
    last.click()

    for part in ("#problem", "#item .passage", "#skip", "#last"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert given(service) == [classes[-1]]


@pytest.mark.parametrize("tab", ["same", "another"])
def test_signing_out_drops_the_name_and_the_lease(page, start, tab):
    service = start(access=TOKENS)
    service.ask_about(prediction("a"))
    page.goto(f"{service.url}/review/spam")
    sign_in(page, "lab-1")
    assert give_name(page, "one") == "a"
    other = page if tab == "same" else page.context.new_page()
    if other is not page:
        other.goto(service.url)

    sign_out(other)
    sign_in(other, "lab-2")
    other.goto(f"{service.url}/review")
    soon(page, page.get_by_label("Your name").is_visible, "the page to ask for a name")

    assert give_name(other, "two") == "a"
    press(other, "1")
    assert [one["labeller"] for one in service.labels()] == ["two"]


@pytest.mark.parametrize("cause", ["another reviewer", "erased"])
def test_a_refused_answer_is_reported_until_the_next_item_comes(page, service, cause):
    requests = service.ask_about(prediction("a"), prediction("b"))
    first = sit_down(page, service, "one")
    if cause == "erased":
        for worker in service.workers:
            worker.close()
        erase(service.config, service.bus, service.store, "spam", first)
    else:
        [name] = (one["request_id"] for one in requests if one["id"] == first)
        queue = ReviewQueue(service.store, "spam", service.config.models["spam"], "two", "seat")
        queue.note_answer(name, time.time())

    assert press(page, "1") is None
    expect(page.get_by_role("alert")).to_contain_text(cause)
    soon(page, lambda: page.is_visible("#item"), "the next item")

    assert shown(page) != first
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.locator("#last")).to_have_text("Your answer was not saved.")
    assert given(service) == []


def test_a_service_that_hangs_or_is_down_is_reported_only_while_it_is(page, service):
    service.ask_about(prediction("a"), prediction("b"))
    sit_down(page, service, "one")
    alert, held = page.get_by_role("alert"), []
    # One route throughout: a call that is made while a route is being removed can be lost.
    faults = [held.append]
    page.route("**/review/spam", lambda route: faults.pop()(route) if faults else route.continue_())

    page.keyboard.press("1")
    wait_until(lambda: page.title() and held, "the call")
    page.clock.run_for(2000)
    expect(alert).to_contain_text("does not answer yet")
    held[0].continue_()
    expect(alert).to_be_hidden()
    second = shown(page)

    faults.append(lambda route: route.fulfill(status=502, body="<html>"))
    assert press(page, "1") == second
    expect(alert).to_have_text("leadline does not answer.")
    soon(page, alert.is_hidden, "the warning to go")
    expect(page.locator("#last")).to_contain_text("not saved")
    assert given(service) == ["ham"]
