"""Confluent's own serializers write the messages. The registry is simulated, on loopback."""

import base64
import json
import struct
import threading
import uuid
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest
from confluent_kafka import schema_registry as confluent
from confluent_kafka.schema_registry.avro import AvroSerializer
from confluent_kafka.serialization import MessageField, SerializationContext
from msgspec.structs import astuple

from leadline.config import parse_config
from leadline.connectors.schema_registry import schema_fetcher
from leadline.errors import Unavailable
from leadline.events.messages import Prediction
from leadline.intake.normalize import record_of
from leadline.intake.reader import Intake
from leadline.records import LabelEvent
from tests.support.examples import blocks, documented_config
from tests.support.messages import NOW, encoded, intake_for, items, read_all, rejection
from tests.support.processes import free_port

PAGE = "integrations/schema-registry.md"
GUID = "3f2b8c1e-6a54-4d07-9e13-5b7c0a9d2e48"
PREFIX = b"\x00\x00\x00\x01\x2c"
MESSAGE = {"id": "a", "model": "m", "score": 0.75}


def record(name="Scored", **fields):
    listed = [{"name": field, "type": kind} for field, kind in fields.items()]
    return json.dumps({"type": "record", "name": name, "fields": listed})


SCHEMA = record(id="string", model="string", score="double")
DATUM = b"\2a\2m" + struct.pack("<d", 0.75)
"""``MESSAGE`` in ``SCHEMA``."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers["Authorization"]))
        url = urlsplit(self.path)
        self.answer(*(self.server.failure or self.look_up(url.path, dict(parse_qsl(url.query)))))

    def look_up(self, path, query):
        """``replies`` has paths, and (path, subject) for what a subject finds in its context."""
        subject, replies = query.get("subject"), self.server.replies
        if subject and self.server.unknown_subject:
            return self.server.unknown_subject
        reply = replies.get((path, subject)) or replies.get(unquote(path))
        is_deleted = isinstance(reply, dict) and reply.get("deleted")
        if reply and (not is_deleted or query.get("deleted") == "true"):
            return 200, reply
        return 404, {"error_code": 40402 if path.startswith("/subjects") else 40403}

    def do_POST(self):
        schema = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.replies |= {"/schemas/ids/300": schema, f"/schemas/guids/{GUID}": schema}
        self.answer(200, schema | {"id": 300, "guid": GUID, "version": 1})

    def answer(self, status, body):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(encoded(body))

    def log_message(self, *_):
        pass


@pytest.fixture
def registry():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.replies, server.asked, server.failure = {}, [], None
        server.unknown_subject = None
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def reader(url):
    models = {"m": {"classes": ["ham", "spam"]}}
    config = parse_config({"schema_registry": {"url": url}, "models": models})
    return Intake(config, schema_fetcher(config))


def avro(registry, schema, datum, **options):
    client = confluent.SchemaRegistryClient({"url": registry.url})
    options["subject.name.strategy"] = confluent.topic_subject_name_strategy
    context = SerializationContext("topic", MessageField.VALUE, [])
    return AvroSerializer(client, schema, conf=options)(datum, context), context.headers


def test_the_documented_example_is_read_as_the_page_says(registry, tmp_path):
    config = documented_config(
        PAGE,
        tmp_path,
        LEADLINE_SCHEMA_REGISTRY__URL=registry.url,
        LEADLINE_SCHEMA_REGISTRY__PASSWORD="secret",
    )
    schema, datum, expected = blocks(PAGE, "json")
    message = avro(registry, schema, json.loads(datum))

    rows = read_all(Intake(config, schema_fetcher(config)), message, topic="clicks.scored")

    [prediction] = map(Prediction.read, json.loads(expected))
    assert rows == [("clicks", record_of(prediction, config.models["clicks"], 0))]
    assert registry.asked[-1][1] == f"Basic {base64.b64encode(b'leadline:secret').decode()}"


@pytest.mark.parametrize(
    "framing", [confluent.prefix_schema_id_serializer, confluent.header_schema_id_serializer]
)
def test_avro_is_read_with_one_fetch_of_its_schema(registry, framing):
    message = avro(registry, SCHEMA, MESSAGE, **{"schema.id.serializer": framing})
    registry.asked.clear()

    assert items(reader(registry.url), message, message) == items(intake_for(), MESSAGE, MESSAGE)
    assert len(registry.asked) == 1


def test_a_label_may_be_avro(registry):
    schema = record(id="long", model="string", label=["null", "string"])
    value, headers = avro(registry, schema, {"id": 42, "model": "m", "label": "spam"})
    assert reader(registry.url).label(value, headers, NOW) == (
        "m",
        LabelEvent(1, NOW, id="42"),
    )


def test_logical_types_become_plain_json(registry):
    decimal = {"type": "bytes", "logicalType": "decimal", "precision": 4, "scale": 2}
    schema = record(
        id={"type": "string", "logicalType": "uuid"},
        model="string",
        score=decimal,
        features={"type": "map", "values": decimal},
        payload={"type": "int", "logicalType": "date"},
    )
    datum = {"id": uuid.UUID(GUID), "model": "m", "score": Decimal("0.75"), "payload": 1}
    message = avro(registry, schema, datum | {"features": {"price": Decimal("1.50")}})

    [item] = items(reader(registry.url), message)

    assert astuple(item) == (GUID, NOW, 1, 0.25, (), "", {"price": 1.5}, "1970-01-02", False)


def test_references_are_followed(registry):
    registry.replies = {
        "/schemas/ids/300": {
            "schema": record(id="string", model="string", prediction="string", features="Outer"),
            "references": [{"name": "Outer", "subject": "a/outer", "version": 2}],
        },
        "/subjects/a/outer/versions/2": {
            "schema": record("Outer", inner="Inner"),
            "references": [{"name": "Inner", "subject": "inner", "version": 1}],
        },
        "/subjects/inner/versions/1": {"schema": record("Inner", age="int")},
    }
    [item] = items(reader(registry.url), PREFIX + b"\x02a\x02m\x06ham\x3c")
    assert item.features == {"inner.age": 30}
    assert "/subjects/a%2Fouter/versions/2?deleted=true" in dict(registry.asked)


def referring(schema, *subjects):
    references = [{"name": one, "subject": one, "version": 1} for one in subjects]
    return {"schema": schema, "references": references}


def test_a_soft_deleted_reference_is_read_and_a_purged_one_is_refused(registry):
    registry.replies = {"/schemas/ids/300": referring('"Scored"', "scored")}
    intake = reader(registry.url)
    assert rejection(items, intake, PREFIX + DATUM) == (
        "schema: the registry has no version 1 of scored, which is referenced"
    )

    registry.replies["/subjects/scored/versions/1"] = {"schema": SCHEMA, "deleted": True}

    assert items(intake, PREFIX + DATUM) == items(intake_for(), MESSAGE)


@pytest.mark.parametrize("by_reference", [True, False])
def test_a_schema_may_be_a_union_of_records(registry, by_reference):
    other = record("shop.Classified", id="string", model="string", prediction="string")
    union = referring('["Scored", "shop.Classified"]', "scored", "classified")
    registry.replies = {
        "/schemas/ids/300": union if by_reference else {"schema": f"[{SCHEMA}, {other}]"},
        "/subjects/scored/versions/1": {"schema": SCHEMA},
        "/subjects/classified/versions/1": {"schema": other},
    }

    read = items(reader(registry.url), PREFIX + b"\0" + DATUM, PREFIX + b"\2\2b\2m\6ham")

    assert read == items(intake_for(), MESSAGE, {"id": "b", "model": "m", "prediction": "ham"})


@pytest.mark.parametrize("default", [None, 0, "", []])
def test_a_default_need_not_fit_its_field(registry, default):
    schema = json.loads(SCHEMA)
    schema["fields"] = [field | {"default": default} for field in schema["fields"]]
    registry.replies = {"/schemas/ids/300": {"schema": json.dumps(schema)}}
    assert items(reader(registry.url), PREFIX + DATUM) == items(intake_for(), MESSAGE)


@pytest.mark.parametrize("names_its_subject", [True, False])
def test_each_topic_is_read_with_the_schemas_of_its_own_context(registry, names_its_subject):
    swapped = record(model="string", id="string", score="double")
    subject = {"subject": ":.eu:linked-value"}
    registry.replies = {
        "/schemas/ids/300": {"schema": swapped},
        "/subjects/scored/versions/1": {"schema": swapped},
        ("/schemas/ids/300", "linked-value"): referring('"Scored"', "scored"),
        "/subjects/:.eu:scored/versions/1": {"schema": SCHEMA},
    }
    if names_its_subject:
        registry.replies["/schemas/ids/300", "linked-value"] |= subject
    else:
        registry.replies["/schemas/ids/300/versions", "linked-value"] = [subject]
    intake, expected = reader(registry.url), read_all(intake_for(), MESSAGE)

    assert read_all(intake, PREFIX + b"\2m\2a" + DATUM[4:], topic="local") == expected
    assert read_all(intake, PREFIX + DATUM, topic="linked") == expected


def test_the_url_may_name_a_context(registry):
    registry.replies = {"/contexts/.eu/schemas/ids/300": {"schema": SCHEMA}}
    intake = reader(f"{registry.url}/contexts/.eu")
    assert items(intake, PREFIX + DATUM) == items(intake_for(), MESSAGE)


@pytest.mark.parametrize("reply", [(404, {"error_code": 40401}), (403, {"error_code": 40301})])
def test_a_subject_need_not_be_named_after_its_topic(registry, reply):
    registry.replies, registry.unknown_subject = {"/schemas/ids/300": {"schema": SCHEMA}}, reply
    assert items(reader(registry.url), PREFIX + DATUM) == items(intake_for(), MESSAGE)


def test_debeziums_variable_scale_decimals_are_numbers(registry):
    decimal = json.loads(record("VariableScaleDecimal", scale="int", value="bytes"))
    schema = record(
        id="string",
        model="string",
        score=["null", decimal | {"namespace": "io.debezium.data"}],
        features={"type": "map", "values": "io.debezium.data.VariableScaleDecimal"},
    )
    score, balance = {"scale": 2, "value": b"\x4b"}, {"scale": 1, "value": b"\x83"}
    message = avro(registry, schema, MESSAGE | {"score": score, "features": {"balance": balance}})

    expected = items(intake_for(), MESSAGE | {"features": {"balance": -12.5}})
    assert items(reader(registry.url), message) == expected


def test_json_is_read_with_or_without_a_registry(registry):
    registry.replies = {"/schemas/ids/300": {"schemaType": "JSON", "schema": "{}"}}
    expected = items(intake_for(), MESSAGE)

    assert items(reader(registry.url), PREFIX + encoded(MESSAGE)) == expected
    assert items(intake_for(), PREFIX + encoded(MESSAGE)) == expected


def test_avro_without_a_registry_says_what_to_configure():
    assert "configure `schema_registry`" in rejection(items, intake_for(), PREFIX + b"\x02a")


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (None, "schema: the registry has no schema 300"),
        ({"schemaType": "PROTOBUF", "schema": ""}, "schema: schema 300 is PROTOBUF"),
        ({"schema": record(id="Undefined")}, "schema: schema 300 is not valid Avro"),
        ({"schema": record(next=["null", "Scored"])}, "schema: schema 300 contains itself"),
        *(
            ({"schema": record(a={"type": "array", "items": empty})}, "schema: schema 300 has an")
            for empty in (
                "null",
                {"type": "null"},
                {"type": "record", "name": "Empty", "fields": [{"name": "a", "type": "null"}]},
            )
        ),
        # From 1.15, fastavro itself refuses this one, in other words.
        (
            {
                "schema": record(
                    a={"type": "array", "items": {"type": "fixed", "name": "E", "size": 0}}
                )
            },
            "schema: schema 300 ",
        ),
        ({"schema": SCHEMA}, "malformed: the message is not Avro of schema 300"),
    ],
)
def test_what_cannot_be_decoded_is_refused(registry, reply, message):
    registry.replies = {"/schemas/ids/300": reply}
    assert rejection(items, reader(registry.url), PREFIX + b"\x02a").startswith(message)


@pytest.mark.parametrize(
    "failure",
    [(503, b"busy"), (401, {"error_code": 401}), (403, {}), (404, b"<html>"), (200, b"<html>")],
)
def test_a_registry_failure_rejects_no_message_and_is_retried(registry, failure):
    message = avro(registry, SCHEMA, MESSAGE)
    intake = reader(registry.url)
    registry.failure = failure
    with pytest.raises(Unavailable, match=f"HTTP {failure[0]}"):
        items(intake, message)

    registry.failure = None

    assert items(intake, message) == items(intake_for(), MESSAGE)


def test_a_registry_that_is_down_is_unavailable():
    with pytest.raises(Unavailable, match="does not answer"):
        items(reader(f"http://127.0.0.1:{free_port()}"), PREFIX + b"\x02a")
