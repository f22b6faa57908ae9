import gzip
import tracemalloc
import zlib
from datetime import UTC, datetime

import pytest
from cloudevents.core.bindings import kafka
from cloudevents.core.v1.event import CloudEvent
from msgspec.structs import astuple

from leadline import limits
from leadline.records import PredictionRecord
from tests.support.messages import NOW, encoded, intake_for, items, rejection

REQUEST = {"instances": [[3, 7], [1, 9]]}
RESPONSE = {"predictions": [[0.75, 0.25], [0, 1]]}


def event(side, body, write=kafka.to_binary_event, **attributes):
    """Build an event as the logger sends it: the body as bytes, with the caller's content type."""
    attributes = {
        "type": f"org.kubeflow.serving.inference.{side}",
        "id": "e",
        "source": "pod",
        "time": datetime.fromtimestamp(NOW - 9, UTC),
        "datacontenttype": "application/x-www-form-urlencoded",
        "inferenceservicename": "m",
        "namespace": "prod",
        "component": "predictor",
        "endpoint": "",
        "metadata": "{}",
    } | attributes
    message = write(CloudEvent(attributes, encoded(body)))
    return message.value, list(message.headers.items())


def served(request, response, classes=("ham", "spam"), **source):
    intake = intake_for(classes, source={"format": "kserve", **source})
    return items(intake, event("request", request), event("response", response))


def tensor(name, shape, data):
    return {"name": name, "datatype": "FP32", "shape": shape, "data": data}


@pytest.fixture
def intake():
    return intake_for(source={"format": "kserve"})


@pytest.mark.parametrize("write", [kafka.to_binary_event, kafka.to_structured_event])
@pytest.mark.parametrize("order", [1, -1])
def test_request_and_response_are_joined_by_row_in_either_order(intake, write, order):
    events = [event("request", REQUEST, write), event("response", RESPONSE, write)]

    assert items(intake, *events[::order]) == [
        PredictionRecord("e:0", NOW - 9, 0, 0.25, (), "", [3, 7], None, True),
        PredictionRecord("e:1", NOW - 9, 1, 0, (), "", [1, 9], None, True),
    ]


@pytest.mark.parametrize("other", [{"id": "f"}, {"namespace": "test"}, {"component": "explainer"}])
def test_events_of_different_inferences_are_not_joined(intake, other):
    assert items(intake, event("request", REQUEST), event("response", RESPONSE, **other)) == []


@pytest.mark.parametrize("data", [[3, 7, 1, 9], [[3, 7], [1, 9]]])
def test_v2_tensors_are_split_into_rows(data):
    request = {"inputs": [tensor("x", [2, 2], data)]}
    response = {"model_version": "4", "outputs": [tensor("p", [2, 2], [0.75, 0.25, 0, 1])]}

    expected = [item.replace(version="4") for item in served(REQUEST, RESPONSE)]
    assert served(request, response) == expected


def test_several_v2_tensors_are_addressed_by_name():
    request = {"inputs": [tensor("age", [2, 1], [30, 40]), tensor("text", [2], ["a", "b"])]}
    response = {"outputs": [tensor("label", [2], ["spam", "ham"]), tensor("p", [2], [0.25, 0])]}
    fields = {"prediction": "output.label", "score": "output.p", "payload": "input.text"}

    first, _ = served(request, response, fields=fields)

    assert astuple(first)[2:8] == (1, 0.75, (), "", {"age": 30, "text": "a"}, "a")
    assert "set `source.fields`" in rejection(served, request, response)


@pytest.mark.parametrize(
    ("classes", "output", "expected"),
    [
        (["ham", "spam"], "spam", (1, None)),
        (["ham", "spam"], 0.75, (1, 0.25)),
        (["ham", "spam"], 1, (1, 0)),
        (["ham", "spam"], [0.75], (1, 0.25)),
        (["ham", "spam"], {"score": 0.75}, (1, 0.25)),
        (["ham", "spam"], {"spam": 0.75, "ham": 0.25}, (1, 0.25)),
        ([0, 1], 1, (1, None)),
        ([1, 2], 1.0, (0, None)),
        ([0, 1, 2], 2.0, (2, None)),
    ],
)
def test_an_output_is_read_by_its_shape(classes, output, expected):
    [item] = served({"instances": ["text"]}, {"predictions": [output]}, classes)
    assert astuple(item)[2:4] == expected


def test_when_only_responses_are_logged_nothing_waits():
    intake = intake_for(source={"format": "kserve", "mode": "response"})
    assert [item.features for item in items(intake, event("response", RESPONSE))] == [None, None]


def test_an_event_without_a_time_takes_its_arrival():
    intake = intake_for(source={"format": "kserve", "mode": "response"})
    value, headers = event("response", RESPONSE)
    timeless = [header for header in headers if header[0] != "ce_time"]
    assert {item.timestamp for item in items(intake, (value, timeless))} == {NOW}


def test_an_event_without_an_id_is_refused(intake):
    value, headers = event("response", RESPONSE)
    nameless = [header for header in headers if header[0] != "ce_id"]
    assert rejection(items, intake, (value, nameless)) == "missing_field: id: missing"


def test_an_undeclared_service_is_refused(intake):
    undeclared = event("request", REQUEST, inferenceservicename="other")
    assert rejection(items, intake, undeclared).startswith("unknown_model: inferenceservicename")


@pytest.mark.parametrize(
    ("response", "message"),
    [
        ({"predictions": [1]}, "2 rows of input and 1 of output"),
        ({"error": "no"}, "neither predictions nor outputs"),
        ({"outputs": [tensor("p", [2, 2], [1])]}, "shape: does not match"),
        ({"outputs": [tensor("p", [2], None)]}, "binary tensors cannot be read"),
        ({"outputs": [tensor("p", [2], [0, 1]), tensor("q", [1], [1])]}, "number of rows"),
    ],
)
def test_a_response_that_does_not_fit_is_refused(response, message):
    assert message in rejection(served, REQUEST, response)


def test_feature_names_must_match_the_input():
    assert "2 values for 1" in rejection(served, REQUEST, RESPONSE, feature_names=["a"])


@pytest.mark.parametrize("write", [kafka.to_binary_event, kafka.to_structured_event])
def test_another_cloud_event_is_only_an_envelope(intake, write):
    message = {"id": "a", "model": "m", "score": 1}
    assert items(intake, event("", message, write, type="scored")) == items(intake, message)


@pytest.mark.parametrize("write", [kafka.to_binary_event, kafka.to_structured_event])
@pytest.mark.parametrize("compress", [gzip.compress, zlib.compress])
@pytest.mark.parametrize("level", [0, 2, 6, 9])
def test_a_compressed_body_is_read_like_a_plain_one(intake, write, compress, level):
    request, response = (compress(encoded(body), level) for body in (REQUEST, RESPONSE))
    events = event("request", request, write), event("response", response, write)
    assert items(intake, *events) == served(REQUEST, RESPONSE)


@pytest.mark.parametrize("write", [kafka.to_binary_event, kafka.to_structured_event])
def test_decompression_stops_at_the_limit_on_a_message(write):
    intake = intake_for(source={"format": "kserve", "mode": "response"})
    fitting, over, vast = (
        event("response", gzip.compress(encoded(RESPONSE).ljust(size)), write)
        for size in (limits.MESSAGE_BYTES, limits.MESSAGE_BYTES + 1, 20 * limits.MESSAGE_BYTES)
    )
    assert len(items(intake, fitting)) == 2

    tracemalloc.start()
    refusals = {rejection(items, intake, over), rejection(items, intake, vast)}
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert refusals == {"too_large: the message is over 1,000,000 bytes once decompressed"}
    assert peak < 5 * limits.MESSAGE_BYTES


def test_a_damaged_compressed_body_is_refused(intake):
    whole = gzip.compress(encoded(RESPONSE))
    cut = [whole[:length] for length in range(2, len(whole))]
    for body in [*cut, whole + whole, whole[:-8] + bytes(8)]:
        refusal = rejection(items, intake, event("response", body))
        assert refusal.startswith("malformed: the compressed body is")


ROWS = [{"age": 30, "plan": "a"}, {"age": 40, "plan": "b"}]


@pytest.mark.parametrize("key", ["instances", "inputs"])
@pytest.mark.parametrize(
    ("instances", "rows"),
    [
        ([{"age": [30, 40], "plan": ["a", "b"]}], ROWS),
        ([{"age": [30], "plan": ["a"]}, {"age": [40], "plan": ["b"]}], ROWS),
        ([{"age": [30], "plan": ["a"]}], ROWS[:1]),
        ([{"age": {"7": 30, "2": 40}, "plan": {"2": "b", "7": "a"}}], ROWS),
        ([ROWS], ROWS),
    ],
)
def test_an_instance_that_is_a_table_gives_its_rows(key, instances, rows):
    read = served({key: instances}, {"predictions": [0.25] * len(rows)})
    assert [item.features for item in read] == rows


@pytest.mark.parametrize(
    ("instance", "features"),
    [
        ({"ids": [5, 6], "mask": [1, 0]}, {"ids.0": 5, "ids.1": 6, "mask.0": 1, "mask.1": 0}),
        ({"ids": [5], "mask": [1, 0]}, {"ids.0": 5, "mask.0": 1, "mask.1": 0}),
        ({"age": 30, "tags": ["a"]}, {"age": 30, "tags.0": "a"}),
        ({"user": {"age": 30}}, {"user.age": 30}),
    ],
)
def test_an_instance_with_lists_or_maps_may_be_one_row(instance, features):
    [item] = served({"instances": [instance]}, {"predictions": [0.25]})
    assert item.features == features


@pytest.mark.parametrize("write", [kafka.to_binary_event, kafka.to_structured_event])
@pytest.mark.parametrize(
    ("sent", "answered"),
    [
        (b"", b""),
        (None, {"status": "alive"}),
        (b"", {"live": True}),
        (b"", {"name": "m", "ready": True}),
        (b"", {"models": ["m"]}),
        (b"", {"name": "triton", "version": "2", "extensions": []}),
        (b"", {"name": "m", "platform": "", "outputs": [{"name": "p", "shape": [-1, 2]}]}),
        (b"", {"model_stats": []}),
        (b"", {"model_version_status": [{"version": "1", "state": "AVAILABLE"}]}),
        (b"", {"model_spec": {"name": "m"}, "metadata": {}}),
        ({}, [{"name": "m", "state": "READY"}]),
        ({"ready": True}, []),
    ],
)
def test_a_call_for_health_or_metadata_is_ignored(intake, write, sent, answered):
    for side, body in [("request", sent), ("response", answered)]:
        assert intake.predictions(*event(side, body, write), NOW) == ()


def test_an_inference_is_never_taken_for_a_metadata_call(intake):
    marks = {"name": "m", "platform": "ios", "ready": True}
    assert served(REQUEST | marks, RESPONSE | marks) == served(REQUEST, RESPONSE)
    for side, body in [("request", marks), ("response", {"name": "spam"}), ("response", [0.5])]:
        assert "has neither" in rejection(items, intake, event(side, body))


@pytest.mark.parametrize("classes", [["ham", "spam"], ["a", "b", "c"], [1, 0], [1, 2, 3]])
@pytest.mark.parametrize("fields", [{}, {"prediction": "output"}])
def test_class_indexes_are_predictions_without_a_score(classes, fields):
    def read(*outputs):
        request, response = {"instances": [[1]] * len(outputs)}, {"predictions": outputs}
        return served(request, response, classes, class_indexes=True, fields=fields)

    assert [astuple(item)[2:4] for item in read(0, 1.0, "1")] == [(0, None), (1, None), (1, None)]
    for output in (-1, 0.5, len(classes), True):
        assert "not a position in `classes`" in rejection(read, output)


def test_the_refusal_of_a_class_index_names_the_setting():
    refusal = rejection(served, REQUEST, {"predictions": [0, 2]}, ["a", "b", "c"])
    assert "set `source.class_indexes: true`" in refusal
