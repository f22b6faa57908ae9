import base64
import json
from pathlib import Path

import pytest

from leadline.config import parse_config
from leadline.errors import ConfigError
from leadline.intake.reader import Intake
from leadline.records import PredictionRecord
from tests.support.examples import blocks
from tests.support.messages import NOW, encoded, intake_for, items, read_all, rejection


def mapped(rows=None, **fields):
    return intake_for(source={"format": "json", "rows": rows, "fields": fields})


def test_a_batch_gives_one_item_a_row_and_reaches_the_whole_message():
    intake = mapped("results", id="key", score="p", version="message.release")
    batch = {"release": 4, "results": [{"key": 1, "p": 0.25}, {"key": 2, "p": 1}]}

    read = [(one.id, one.predicted, one.version) for one in items(intake, batch)]

    assert read == [("1", 0, "4"), ("2", 1, "4")]


def test_the_documented_expressions_work():
    intake = mapped(
        id="join(':', [shop, to_string(order)])",
        score="probabilities[1]",
        version="'2026-05'",
        features="`null`",
        payload='"request-id"',
    )
    message = {"shop": "s", "order": 5, "probabilities": [0, 1], "request-id": "r", "features": [1]}
    assert items(intake, message) == [
        PredictionRecord("s:5", NOW, 1, 0, (), "2026-05", None, "r", False)
    ]


@pytest.mark.parametrize(
    ("paths", "fields"),
    [
        ({"score": "from_json(reply).p[0]"}, {"reply": '{"p": [0.75]}'}),
        ({"prediction": "lookup(['ham', 'spam'], top)", "score": "p"}, {"top": 1.0, "p": 0.75}),
        ({"prediction": "lookup({b: 'spam'}, top)", "confidence": "p"}, {"top": "B", "p": 0.75}),
        ({"scores": "to_map(names, p)"}, {"names": ["spam", "ham"], "p": [0.75, 0.25]}),
    ],
)
def test_functions_reach_into_strings_and_name_classes(paths, fields):
    [item] = items(mapped(**paths), {"id": "a"} | fields)
    assert (item.predicted, item.model_error_prob) == (1, 0.25)


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("from_json(note)", "not JSON"),
        ("lookup(['ham', 'spam'], top)", "no entry"),
        ("lookup({a: 'ham'}, note)", "no entry"),
        ("to_map([note], [top, top])", "different lengths"),
    ],
)
def test_a_function_refuses_what_it_cannot_take_and_quotes_none_of_it(path, cause):
    refusal = rejection(items, mapped(prediction=path), {"id": "a", "top": -1, "note": "secret"})
    assert cause in refusal
    assert "secret" not in refusal


@pytest.mark.parametrize(
    ("path", "cause"),
    [("a[?parse(b)].c[1:]", "parse.. is an unknown function"), ("lookup(a)", "takes 2 arguments")],
)
def test_a_call_that_could_never_work_is_an_error_in_the_configuration(path, cause):
    with pytest.raises(ConfigError, match=cause):
        mapped(prediction=path)


def test_a_confidence_is_that_of_the_predicted_class_even_with_two_classes():
    intake = mapped(prediction="label", confidence="score")
    [item] = items(intake, {"id": "a", "model": "m", "label": "ham", "score": 0.75})
    assert (item.predicted, item.model_error_prob) == (0, 0.25)


@pytest.mark.parametrize(
    ("intake", "message", "expected"),
    [
        (mapped(id="a.b", score="p"), {"a": 1, "p": 1}, "missing_field: id: missing"),
        (mapped(score="abs(p)"), {"id": 1, "p": "private"}, "invalid_field: score: its path does"),
        (mapped("results"), {"results": [1]}, "malformed: rows: not a list of objects"),
    ],
)
def test_a_message_that_does_not_fit_the_paths_is_refused(intake, message, expected):
    assert rejection(items, intake, message).startswith(expected)


class TestRouting:
    intake = Intake(
        parse_config(
            {
                "models": {
                    name: {"classes": [0, 1], "source": source}
                    for name, source in {
                        "plain": {},
                        "own": {"topic": "own.topic"},
                        "shared": {"format": "json"},
                        "apart": {"format": "json", "topic": "apart.topic"},
                    }.items()
                }
            }
        )
    )

    def model(self, body=None, header=None, topic=None, score=1):
        headers = [("trace", None), *([("leadline-model", header.encode())] if header else [])]
        message = {"id": "a", "score": score, "model": body}
        [(model, _)] = read_all(self.intake, (message, headers), topic=topic)
        return model

    @pytest.mark.parametrize("score", [1, "1"])
    def test_a_declared_model_in_the_body_comes_first(self, score):
        assert self.model("plain", "shared", "apart.topic", score) == "plain"

    def test_the_header_comes_next(self):
        assert self.model("xgboost-3", "apart") == "apart"
        assert self.model(header="plain", topic="own.topic") == "plain"

    def test_then_the_topic_decides(self):
        assert self.model("xgboost-3", topic="apart.topic") == "apart"
        assert self.model(topic="own.topic") == "own"
        assert self.model(topic="leadline.predictions") == "shared"

    def test_a_misspelt_model_is_not_given_to_another(self):
        assert rejection(self.model, "plian").startswith("unknown_model: model")
        assert rejection(self.model, "onw", topic="own.topic").startswith("unknown_model: model")
        assert rejection(self.model, header="plian").startswith("unknown_model: leadline-model")


@pytest.mark.parametrize("schema", [None, {"type": "struct", "fields": []}])
def test_connects_envelope_is_taken_off_predictions_and_labels(schema):
    intake = intake_for()
    prediction = {"id": "a", "model": "m", "score": 1, "payload": {"text": "b"}}
    label = {"schema": schema, "payload": {"id": "a", "model": "m", "label": "spam"}}

    assert items(intake, {"schema": schema, "payload": prediction}) == items(intake, prediction)
    assert intake.label(encoded(label), (), NOW)[1].label == 1
    assert rejection(items, intake, {"schema": schema, "payload": None}).startswith("malformed")


def test_a_connect_decimal_that_is_not_base64_is_refused():
    message = json.loads(blocks("integrations/kafka-connect.md", "json")[0])
    message["payload"]["risk"] = "%"
    assert rejection(items, intake_for(), message).startswith("schema: ")


@pytest.mark.parametrize(
    ("unscaled", "scale", "text"),
    [(1250, 2, "12.50"), (-5, 0, "-5"), (7, 4, "0.0007"), (10**37 + 1, 0, str(10**37 + 1))],
)
def test_debeziums_variable_scale_decimal_is_a_number(unscaled, scale, text):
    kind = {"type": "struct", "name": "io.debezium.data.VariableScaleDecimal"}
    fields = [kind | {"field": "id"}, {"field": "features", "values": kind}]
    value = {"scale": scale, "value": base64.b64encode(unscaled.to_bytes(16, signed=True)).decode()}
    payload = {"id": value, "model": "m", "score": 1, "features": {"sum": value, "tip": None}}

    [item] = items(intake_for(), {"schema": {"fields": fields}, "payload": payload})

    assert (item.id, item.features) == (text, {"sum": float(text), "tip": None})


def test_what_connects_own_converter_wrote_is_read():
    """The records are JsonConverter 4.2.0's, with decimal.format BASE64 and then NUMERIC."""
    records = Path(__file__).with_name("connect-records.jsonl").read_bytes().splitlines()
    features = {"balance": -12.5, "age": None, "ratio": "NaN"}
    plain = {"id": 42, "model": "m", "timestamp": NOW - 1800, "score": 0.75, "features": features}

    assert items(intake_for(), *records) == items(intake_for(), plain, plain)
