import json
from datetime import UTC, datetime

import pytest
from cloudevents.core.bindings import kafka
from cloudevents.core.v1.event import CloudEvent

from tests.support.messages import NOW, intake_for, items, rejection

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
    message = write(CloudEvent(attributes, json.dumps(body).encode()))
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
        ("e:0", NOW - 9, 0, 0.25, (), "", [3, 7], None, True),
        ("e:1", NOW - 9, 1, 0, (), "", [1, 9], None, True),
    ]


@pytest.mark.parametrize("other", [{"id": "f"}, {"namespace": "test"}, {"component": "explainer"}])
def test_events_of_different_inferences_are_not_joined(intake, other):
    assert items(intake, event("request", REQUEST), event("response", RESPONSE, **other)) == []


@pytest.mark.parametrize("data", [[3, 7, 1, 9], [[3, 7], [1, 9]]])
def test_v2_tensors_are_split_into_rows(data):
    request = {"inputs": [tensor("x", [2, 2], data)]}
    response = {"model_version": "4", "outputs": [tensor("p", [2, 2], [0.75, 0.25, 0, 1])]}

    expected = [item._replace(version="4") for item in served(REQUEST, RESPONSE)]
    assert served(request, response) == expected


def test_several_v2_tensors_are_addressed_by_name():
    request = {"inputs": [tensor("age", [2, 1], [30, 40]), tensor("text", [2], ["a", "b"])]}
    response = {"outputs": [tensor("label", [2], ["spam", "ham"]), tensor("p", [2], [0.25, 0])]}
    fields = {"prediction": "output.label", "score": "output.p", "payload": "input.text"}

    first, _ = served(request, response, fields=fields)

    assert first[2:8] == (1, 0.75, (), "", {"age": 30, "text": "a"}, "a")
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
    assert item[2:4] == expected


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
