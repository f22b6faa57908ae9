import json
import math
import time

import pytest
from msgspec.structs import astuple

from leadline.config import ModelConfig
from leadline.intake.reader import is_stale
from leadline.records import PredictionRecord
from tests.support.messages import NOW, intake_for, items, rejection

DIGITS = list(range(10))


def item(classes=("ham", "spam"), threshold=0.5, **fields):
    intake = intake_for(classes, threshold=threshold)
    [only] = items(intake, {"id": "a", "model": "m", **fields})
    return only


def test_a_whole_message_becomes_an_item_and_unknown_fields_are_ignored():
    features = {"amount": 12.5, "country": "DE", "new": True, "age": None, "visits": 3}
    read = item(version=7, score=0.75, features=features, payload={"text": "=<script>"}, trace="x")

    assert read == PredictionRecord(
        "a", NOW, 1, 0.25, (), "7", features, {"text": "=<script>"}, False
    )
    assert list(map(type, read.features.values())) == list(map(type, features.values()))


@pytest.mark.parametrize(("sent", "kept"), [(42, "42"), (42.0, "42"), ("042", "042"), (0, "0")])
def test_an_id_is_text(sent, kept):
    assert item(id=sent, score=1).id == kept


@pytest.mark.parametrize("sent", ["", True, None, ["a"], 1e20, math.nan])
def test_what_cannot_be_an_id_is_refused(sent):
    assert rejection(item, id=sent, score=1).startswith("invalid_field: id: ")


@pytest.mark.parametrize(
    ("score", "predicted", "model_error_prob"),
    [(0, 0, 0), (1, 1, 0), ("0.75", 1, 0.25), (0.5, 1, 0.5), (1.00002, 1, 0), (-1e-9, 0, 0)],
)
def test_scores_at_the_ends_and_as_text_are_accepted(score, predicted, model_error_prob):
    assert astuple(item(score=score))[2:4] == (predicted, model_error_prob)


@pytest.mark.parametrize(
    "score", [83, 1.01, -0.2, math.nan, math.inf, True, "NaN", "high", [1], 10**400]
)
def test_a_score_that_is_not_a_probability_is_refused(score):
    assert rejection(item, score=score) == "invalid_field: score: must be a probability from 0 to 1"


@pytest.mark.parametrize(
    "output",
    [
        {"score": 0.25},
        {"scores": {"spam": 0.25}},
        {"scores": {"ham": 0.75}},
        {"scores": {"Spam": "0.25", "ham": 0.75}},
        {"scores": [0.75, 0.25]},
    ],
)
def test_the_threshold_decides_between_two_classes(output):
    assert astuple(item(threshold=0.2, **output))[2:5] == (1, 0.75, ())


def test_a_prediction_that_disagrees_with_the_threshold_is_what_is_judged():
    assert astuple(item(score=0.75, prediction="ham"))[2:4] == (0, 0.75)
    assert astuple(item(DIGITS, scores={"3": 0.75, "4": 0.25}, prediction=4))[2:5] == (
        4,
        0.75,
        ((3, 0.75),),
    )


def test_a_prediction_needs_neither_score_nor_features():
    assert item(prediction="spam") == PredictionRecord("a", NOW, 1, None, stamped=False)
    assert item([False, True], prediction=False).predicted == 0


def test_with_many_classes_a_score_is_that_of_the_prediction():
    assert astuple(item(DIGITS, prediction=3, score=0.75))[2:4] == (3, 0.25)
    assert "needs `prediction`" in rejection(item, DIGITS, score=0.75)


def test_scores_that_were_rounded_are_scaled_to_one():
    read = item(["a", "b", "c"], scores=[0.333, 0.333, 0.333])
    assert read.model_error_prob == pytest.approx(2 / 3)


def test_the_top_five_of_many_classes_are_enough():
    read = item(list(range(1000)), scores={"7": 0.1, "1": 0.5, "2": 0.05, "3": 0.2, "4": 0.02})
    assert astuple(read)[2:5] == (1, 0.5, ((3, 0.2), (7, 0.1), (2, 0.05), (4, 0.02)))


def test_only_the_five_likeliest_alternatives_are_kept():
    read = item(DIGITS, scores=[(index + 1) / 55 for index in DIGITS])
    assert [alternative for alternative, _ in read.alternatives] == [8, 7, 6, 5, 4]


def test_a_predicted_class_without_a_score_gets_its_share_of_what_is_left():
    read = item(DIGITS, scores={"0": 0.4, "1": 0.2}, prediction=5)
    assert read.model_error_prob == pytest.approx(1 - 0.4 / 8)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "missing_field: one of score, scores and prediction"),
        ({"scores": {}}, "missing_field: one of"),
        ({"scores": {"ham": 0.9, "spam": 0.9}}, "invalid_field: scores: their sum is 1.8"),
        ({"scores": [0, 0]}, "invalid_field: scores: their sum is 0"),
        ({"scores": [1]}, "invalid_field: scores: 1 values for 2 classes"),
        ({"scores": {"ham": 0.5, "HAM": 0.5}}, "invalid_field: scores: one class is given twice"),
        ({"scores": {"eggs": 1}}, "unknown_class: scores: not one of"),
        ({"scores": {"ham": True}}, "invalid_field: scores: must be a probability"),
        ({"prediction": "eggs"}, "unknown_class: prediction: not one of"),
        ({"score": 1, "features": "text"}, "invalid_field: features: must be a map or a list"),
        ({"score": 1, "timestamp": "01-09-2018"}, "invalid_field: timestamp: must be ISO 8601"),
        ({"score": 1, "timestamp": True}, "invalid_field: timestamp"),
        ({"score": 1, "timestamp": "2099-01-01T00:00:00Z"}, "future_timestamp: timestamp"),
        ({"score": 1, "model": "other"}, "unknown_model: model"),
        ({"score": 1, "model": None}, "missing_field: model"),
    ],
)
def test_a_rejection_names_the_field_and_the_cause(fields, message):
    assert rejection(item, **fields).startswith(message)


@pytest.fixture
def host_in_tokyo(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(
    "timestamp",
    [
        "2026-05-04T08:00:00Z",
        "2026-05-04T10:00:00+02:00",
        "2026-05-04T02:30:00.000000000-0530",
        "2026-05-04T10:00:00+02:00[Europe/Berlin]",
        "2026-05-04 10:00:00+02",
        "2026-05-04 08:00:00 UTC",
        "2026-05-04T08:00:00",
        "20260504T080000Z",
        1_777_881_600,
        "1777881600",
        1_777_881_600_000,
        "1777881600000",
        1_777_881_600_000_000,
        1_777_881_600_000_000_000,
    ],
)
def test_every_way_to_write_an_instant_gives_the_same_one(host_in_tokyo, timestamp):
    assert item(score=1, timestamp=timestamp).timestamp == NOW - 1800


def test_an_item_is_stale_once_it_is_older_than_the_window():
    config = ModelConfig(classes=["ham", "spam"], window="1h")
    assert not is_stale(item(score=1), config, NOW + 3600)
    assert is_stale(item(score=1), config, NOW + 3601)


def test_numbers_that_json_cannot_hold_become_null():
    odd = {"nan": math.nan, "inf": -math.inf, "huge": 1e300}
    read = item(score=1, features=odd | {"long": 10**400, "wide": 10**30}, payload=[odd, 10**30])

    clean = {"nan": None, "inf": None, "huge": 1e300}
    assert read.features == clean | {"long": None, "wide": 1e30}
    assert read.payload == [clean, 10**30]


def test_nested_features_are_flattened():
    nested = {"user": {"age": 30}, "vector": [0.1, 0.2], "plan": "a"}
    flat = {"user.age": 30, "vector.0": 0.1, "vector.1": 0.2, "plan": "a"}
    assert item(score=1, features=nested).features == flat
    assert item(score=1, features=[[1, 2], [3, 4]]).features == [1, 2, 3, 4]


@pytest.mark.parametrize(
    "value",
    [None, b"", b"null", b"42", b'{"id": "\xff"}', b'{"id": "a", "mo', b'{"payload": "\\ud83d"}'],
)
def test_bytes_that_are_not_a_message_are_refused(value):
    assert rejection(items, intake_for(), value).startswith("malformed: ")


def test_a_byte_order_mark_is_skipped():
    message = json.dumps({"id": "a", "model": "m", "score": 1}).encode("utf-8-sig")
    assert items(intake_for(), message) == [item(score=1)]


@pytest.mark.parametrize(
    "field", ["id", "model", "version", "timestamp", "score", "scores", "prediction", "features"]
)
@pytest.mark.parametrize(
    "value", ["private" * 99, {"private" * 99: {"private": "private"}}], ids=["text", "map"]
)
def test_a_rejection_quotes_nothing_from_the_message(field, value):
    fields = {"score": 1, "payload": "private", field: value}
    assert "private" not in rejection(item, **fields)
