import time
from concurrent.futures import ThreadPoolExecutor

from leadline.web.review_queue import ReviewQueue, reviewer_present
from tests.support.waiting import wait_until
from tests.support.web import prediction


def call(service, reviewer, action, item=None, **fields):
    body = {"action": action, "reviewer": reviewer, "seat": f"seat of {reviewer}", **fields}
    if item:
        body["request_id"] = item["request_id"]
    return service.client.post("/review/spam", json=body)


def take(service, reviewer):
    return call(service, reviewer, "next").raise_for_status().json()


def test_reviewers_who_ask_at_once_get_different_items(service):
    service.ask_about(*(prediction(n) for n in range(6)))

    with ThreadPoolExecutor(8) as pool:
        items = list(pool.map(lambda n: take(service, f"r{n}"), range(8)))

    taken = [item["request_id"] for item in items if item]
    assert len(taken) == len(set(taken)) == 6


def test_an_answered_item_is_not_offered_while_the_selector_has_yet_to_close_it(service):
    service.ask_about(prediction("a"))
    item = take(service, "one")

    call(service, "one", "answer", item, label="ham").raise_for_status()
    call(service, "one", "leave", item).raise_for_status()

    assert len(service.requests()) == 1
    assert take(service, "one") == take(service, "two") == {}


def test_an_abandoned_item_goes_to_another_reviewer_and_only_that_one_may_answer(
    service, monkeypatch
):
    service.ask_about(prediction("a"))
    with monkeypatch.context() as patch:
        patch.setattr("leadline.web.review_queue._LEASE_SECONDS", 0.05)
        item = take(service, "one")

    assert wait_until(lambda: take(service, "two"), "the lease to lapse") == item
    assert call(service, "one", "answer", item, label="ham").status_code == 409
    assert service.labels() == []


def test_a_second_opinion_is_not_offered_to_whoever_gave_the_first(start):
    service = start(model={"second_opinions": True})
    [first] = service.ask_about(prediction("a"))
    service.post("/v1/labels", {"id": "a", "model": "spam", "label": "ham", "labeller": "One"})
    service.work_until(lambda: service.requests() not in ([], [first]), "a second request")

    assert take(service, "one") == {}
    assert take(service, "two")["request_id"].endswith(":2")


def test_an_expired_request_is_not_offered(service):
    service.ask_about(prediction("a"))
    config = service.config.models["spam"]
    queue = ReviewQueue(service.store, "spam", config, "one", "seat")

    assert queue.take_next(time.time() + config.label_timeout) is None
    assert queue.take_next(time.time()).id == "a"


def test_an_answer_must_name_a_declared_class_and_a_request_of_the_model(service):
    service.ask_about(prediction("a"))
    item = take(service, "one")

    assert call(service, "one", "answer", item, label="eggs").status_code == 400
    assert call(service, "one", "answer", {"request_id": "x"}, label="ham").status_code == 400
    assert call(service, " ", "next").status_code == 400
    assert service.labels() == []


def test_a_reviewer_is_present_only_while_the_page_is_visible(service, monkeypatch):
    monkeypatch.setattr("leadline.web.review_queue._PRESENCE_SECONDS", 3600)
    call(service, "one", "next", visible=False)
    assert not reviewer_present(service.store, "spam")

    call(service, "one", "next")
    assert reviewer_present(service.store, "spam")
