"""An intake with a model in every format, sample records, and what must hold for any record."""

import contextlib
import json
import math

from msgspec.structs import astuple

from leadline import limits
from leadline.config import parse_config
from leadline.errors import MessageRejected
from leadline.events.request_ids import item_key, request_id
from leadline.intake.reader import REASONS, Intake, Unpaired
from leadline.intake.registry import Schema
from leadline.records import PredictionRecord

NOW = 1_777_883_400.0

_PATHS = {"id": "key", "prediction": "top", "confidence": "abs(p)", "version": "message.v"}
_PATHS |= {"payload": "message.context"}
CONFIG = parse_config(
    {
        "models": {
            "m": {"classes": [0, 1]},
            "many": {"classes": list("abcdefgh")},
            "j": {
                "classes": [0, 1],
                "source": {"format": "json", "rows": "rows", "fields": _PATHS},
            },
            "k": {
                "classes": [0, 1],
                "source": {"format": "kserve", "fields": {"payload": "input"}},
            },
            "s": {"classes": [0, 1], "source": {"format": "sagemaker"}},
        }
    }
)
_AVRO_FIELDS = {
    "id": ["string", "bytes"],
    "model": "string",
    "score": ["double", {"type": "bytes", "logicalType": "decimal", "precision": 9, "scale": 2}],
    "timestamp": ["null", {"type": "long", "logicalType": "timestamp-millis"}],
    "features": ["null", {"type": "map", "values": ["double", "bytes", "long"]}],
    "payload": ["null", {"type": "array", "items": "bytes"}],
}
_AVRO = {
    "type": "record",
    "name": "Scored",
    "fields": [{"name": name, "type": kind} for name, kind in _AVRO_FIELDS.items()],
}
_SCHEMAS = {1: Schema("AVRO", json.dumps(_AVRO)), 2: Schema("JSON", "{}")}
INTAKE = Intake(CONFIG, lambda schema_id, _topic: _SCHEMAS.get(schema_id))

AVRO_RECORD = b"\0\0\0\0\1" + b"\0\2a\2m" + b"\2\2\x19" + b"\2\2" + b"\2\2\2f\4\6\0" + b"\2\2\2p\0"
_EVENT = {"specversion": "1.0", "id": "e", "source": "pod", "time": "2026-05-04T08:30:00Z"}
_KSERVE = "org.kubeflow.serving.inference."
_TENSOR = {"name": "t", "shape": [1, 2], "data": [0.25, 0.75]}
_DECIMAL = {"name": "org.apache.kafka.connect.data.Decimal", "parameters": {"scale": "2"}}
PREDICTIONS = [
    {"id": "a", "model": "m", "score": 0.5, "timestamp": NOW, "features": {"f": 1}, "payload": "p"},
    {"id": 1, "model": "many", "scores": {"a": 0.5}, "prediction": "b", "features": [1.5]},
    {"id": "a", "model": "m", "scores": [0, 1], "version": 1, "timestamp": _EVENT["time"]},
]
LABELS = [
    {"id": "a", "model": "m", "label": 1, "labeller": "b", "timestamp": NOW},
    {"request_id": request_id("many", item_key("a"), 1), "label": "c"},
]
DOCUMENTS = [
    *PREDICTIONS,
    *LABELS,
    {"groundTruthData": {"data": "1", "encoding": "CSV"}, "eventMetadata": {"eventId": "e"}},
    {"v": 1, "rows": [{"key": 1, "top": 0, "p": 0.5}]},
    _EVENT | {"type": f"{_KSERVE}request", "data": {"inputs": [_TENSOR]}},
    _EVENT | {"type": f"{_KSERVE}response", "data": {"outputs": [_TENSOR], "model_version": "1"}},
    _EVENT | {"type": f"{_KSERVE}response", "data": {"predictions": [{"score": 1}]}},
    _EVENT | {"type": "other", "data_base64": "eyJpZCI6MSwibW9kZWwiOiJtIiwic2NvcmUiOjF9"},
    {
        "captureData": {
            "endpointInput": {"encoding": "CSV", "data": "1,a\n2,b\n"},
            "endpointOutput": {"encoding": "JSON", "data": '{"predictions": [0.5, 1]}'},
        },
        "eventMetadata": {"eventId": "e", "inferenceTime": _EVENT["time"]},
    },
    {
        "schema": {"fields": [_DECIMAL | {"field": "score"}]},
        "payload": {"id": "a", "model": "m", "score": "GQ=="},
    },
    {
        "schema": {"fields": [{"field": "score", "name": "io.debezium.data.VariableScaleDecimal"}]},
        "payload": {"id": "a", "model": "m", "score": {"scale": 2, "value": "GQ=="}},
    },
]
RECORDS = [AVRO_RECORD, *(json.dumps(document).encode() for document in DOCUMENTS)]
HEADERS = [
    (),
    *([("leadline-model", model.encode())] for model in CONFIG.models),
    [("__value_schema_id", b"\0\0\0\0\1")],
    *(
        [
            (f"ce_{name}", text.encode())
            for name, text in (_EVENT | {"type": _KSERVE + side}).items()
        ]
        for side in ("request", "response")
    ),
]


def check_record(value, headers=()):
    """Assert that both decoders give valid results or reject. Return whether one accepted."""
    accepted = False
    with _allow_rejection():
        rows = INTAKE.predictions(value, headers, NOW)
        if isinstance(rows, Unpaired):
            rows = INTAKE.joined(rows, _OTHER_SIDE[rows.side], NOW)
        for model, item in rows:
            _check_item(item, len(CONFIG.models[model].classes))
        accepted = True
    with _allow_rejection():
        model, answer = INTAKE.label(value, headers, NOW)
        assert answer.label in (None, *range(len(CONFIG.models[model].classes)))
        assert answer.id or answer.request_id
        assert math.isfinite(answer.timestamp)
        json.dumps(answer, ensure_ascii=False).encode()
        return True
    return accepted


_UNPAIRED = [INTAKE.predictions(one, (), NOW) for one in RECORDS if _KSERVE.encode() in one]
_OTHER_SIDE = {"response": _UNPAIRED[0].data, "request": _UNPAIRED[1].data}


@contextlib.contextmanager
def _allow_rejection():
    try:
        yield
    except MessageRejected as rejection:
        assert rejection.reason in REASONS
        assert len(str(rejection).encode()) < 300


def _check_item(item, class_count):
    assert 0 < len(item.id) <= limits.ID_LENGTH
    assert item.timestamp <= NOW + limits.CLOCK_SKEW
    assert 0 <= item.predicted < class_count
    if item.model_error_prob is not None:
        assert all(0 <= item.chance_of(target, class_count) <= 1 for target in range(class_count))
    features = item.features.values() if isinstance(item.features, dict) else item.features or ()
    assert {type(value) for value in features} <= {float, int, bool, str, type(None)}
    json.dumps(astuple(item), allow_nan=False)
    assert PredictionRecord.load(item.dump()) == item
