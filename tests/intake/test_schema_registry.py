"""Confluent's own serializers write the messages. The registry is simulated, on loopback."""

import base64
import json
import threading
import uuid
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from confluent_kafka import schema_registry as confluent
from confluent_kafka.schema_registry.avro import AvroSerializer
from confluent_kafka.serialization import MessageField, SerializationContext

from leadline.config import parse_config
from leadline.connectors.schema_registry import schema_fetcher
from leadline.errors import Unavailable
from leadline.events.messages import Prediction
from leadline.intake.normalize import record_of
from leadline.intake.reader import Intake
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


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers["Authorization"]))
        unknown = (404, {"error_code": 40403})
        reply = self.server.replies.get(self.path.partition("?")[0])
        self.answer(*(self.server.failure or (reply and (200, reply)) or unknown))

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
        (1, NOW, "", None, "42", "human", None),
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

    assert item == (GUID, NOW, 1, 0.25, (), "", {"price": 1.5}, "1970-01-02", False)


def test_references_are_followed(registry):
    registry.replies = {
        "/schemas/ids/300": {
            "schema": record(id="string", model="string", prediction="string", features="Outer"),
            "references": [{"name": "Outer", "subject": "a/outer", "version": 2}],
        },
        "/subjects/a%2Fouter/versions/2": {
            "schema": record("Outer", inner="Inner"),
            "references": [{"name": "Inner", "subject": "inner", "version": 1}],
        },
        "/subjects/inner/versions/1": {"schema": record("Inner", age="int")},
    }
    [item] = items(reader(registry.url), PREFIX + b"\x02a\x02m\x06ham\x3c")
    assert item.features == {"inner.age": 30}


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
                {"type": "fixed", "name": "Empty", "size": 0},
                {"type": "record", "name": "Empty", "fields": [{"name": "a", "type": "null"}]},
            )
        ),
        ({"schema": SCHEMA}, "malformed: the message is not Avro of schema 300"),
    ],
)
def test_what_cannot_be_decoded_is_refused(registry, reply, message):
    registry.replies = {"/schemas/ids/300": reply}
    assert rejection(items, reader(registry.url), PREFIX + b"\x02a").startswith(message)


@pytest.mark.parametrize(
    "failure", [(503, b"busy"), (401, {"error_code": 401}), (404, b"<html>"), (200, b"<html>")]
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
