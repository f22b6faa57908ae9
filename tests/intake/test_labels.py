import math

import pytest

from leadline.events.request_ids import item_key, parse_request_id, request_id
from leadline.records import LabelEvent
from tests.support.messages import NOW, encoded, intake_for, rejection

REQUEST = request_id("m", item_key("007"), 1)


def answer(message, classes=("ham", "spam"), headers=()):
    model, read = intake_for(classes).label(encoded(message), headers, NOW)
    assert model == "m"
    return read


def class_of(label, classes):
    return answer({"id": "a", "model": "m", "label": label}, classes).label


@pytest.mark.parametrize(
    ("classes", "spellings"),
    [
        ([0, 1], [1, "1", 1.0, "1.0", True, "TRUE", " 1 "]),
        ([1, 0], [0, False, "0.0", -0.0]),
        (["no", "yes"], ["yes", "Yes", True, 1]),
        ([False, True], [True, "True", 1, "yes"]),
        (["ham", "spam"], [" Spam ", "SPAM", "spam\r\n"]),
        ([-1, 1], [1, "+1"]),
        ([1, -1], [-1, "-1.0"]),
        ([1, 2], [2, 2.0]),
        (["foo", "101"], [101, 101.0]),
        (["us", "US"], ["US", " US "]),
        (["1", "01"], ["01"]),
    ],
)
def test_every_spelling_of_a_class_is_that_class(classes, spellings):
    assert [class_of(one, classes) for one in spellings] == [1] * len(spellings)


@pytest.mark.parametrize(
    ("classes", "label"),
    [
        (["ham", "spam"], "eggs"),
        (["ham", "spam"], 1),
        (["ham", "spam"], ""),
        (["ham", "spam"], ["spam"]),
        (["us", "US"], "Us"),
        ([1, 2], True),
        ([0, 1, 2], True),
        ([0, 1], 0.5),
        ([0, 1], math.nan),
        (["nan", "other"], math.nan),
    ],
)
def test_a_label_that_is_not_a_declared_class_is_refused(classes, label):
    assert ": label: " in rejection(class_of, label, classes)


def test_a_label_names_its_item_by_id_and_model():
    message = {"id": 42, "model": "m", "label": "ham", "labeller": 7, "timestamp": NOW - 5}
    assert answer(message) == LabelEvent(0, NOW - 5, "7", None, "42")


def test_a_request_id_is_enough_and_a_null_label_is_a_skip():
    assert answer({"request_id": REQUEST, "label": None}) == LabelEvent(None, NOW, "", REQUEST)


def test_the_request_id_overrides_an_id_that_a_spreadsheet_rewrote():
    assert answer({"request_id": REQUEST, "id": 7, "label": "ham"})[3:5] == (REQUEST, None)


def test_a_vendors_own_request_id_gives_way_to_the_items_id():
    assert answer({"request_id": "q-1", "id": "a", "model": "m", "label": "ham"})[3:5] == (
        None,
        "a",
    )


def test_a_blank_request_id_counts_as_left_out():
    assert answer({"request_id": "", "id": "a", "model": "m", "label": "ham"})[3:5] == (None, "a")


def test_a_header_may_name_the_model():
    assert answer({"id": "a", "label": "spam"}, headers=[("leadline-model", b"m")]).label == 1


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ({"request_id": REQUEST}, "missing_field: label: missing"),
        ({"id": "a", "label": "ham"}, "missing_field: request_id, or else id and model"),
        ({"request_id": "q-1", "label": "ham"}, "invalid_field: request_id"),
        ({"request_id": f"x{REQUEST}", "label": "ham"}, "unknown_model: request_id"),
        ({"request_id": REQUEST, "model": "x", "label": "ham"}, "invalid_field: model"),
        ({"id": "a", "model": "x", "label": "ham"}, "unknown_model: model"),
        ({"request_id": REQUEST, "label": "ham", "timestamp": NOW * 2}, "future_timestamp"),
        ([], "malformed: the message is not a JSON object"),
        (None, "malformed: the message is empty"),
    ],
)
def test_a_label_rejection_names_the_cause(message, expected):
    assert rejection(answer, message).startswith(expected)


def test_a_request_id_gives_back_its_parts():
    key = item_key("an id: with, anything ✓")
    assert parse_request_id(request_id("spam.eu-2", key, 3)) == ("spam.eu-2", key, 3)
