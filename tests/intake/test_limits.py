"""Input at a limit is read. Input past one is refused, within a cap on memory and CPU time."""

import json
import subprocess
import sys

import pytest

from leadline import limits
from tests.support.decoders import INTAKE
from tests.support.messages import encoded, items, rejection
from tests.support.programs import ROOT


def prediction(**fields):
    return {"id": "a", "model": "m", "score": 1} | fields


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


def rows(count):
    return {"rows": [{"key": row, "top": 0, "p": 1} for row in range(count)]}


def of_size(size):
    return encoded(prediction()).ljust(size)


@pytest.mark.parametrize(
    ("limit", "make"),
    [
        (limits.MESSAGE_BYTES, of_size),
        (limits.BATCH_SIZE, rows),
        (limits.NESTING, lambda depth: prediction(payload=nested(depth))),
        (limits.NESTING, lambda depth: prediction(features=nested(depth))),
        (limits.FEATURES, lambda count: prediction(features=[0.5] * count)),
        (limits.FEATURES, lambda count: prediction(features={"a": 1, "b": [0.5] * (count - 1)})),
        (limits.ID_LENGTH, lambda length: prediction(id="é" * length)),
        (limits.NAME_LENGTH, lambda length: prediction(version="é" * length)),
    ],
)
def test_a_limit_is_exact_documented_and_named_in_the_rejection(limit, make):
    assert items(INTAKE, make(limit))
    assert f" {limit:,} " in rejection(items, INTAKE, make(limit + 1))
    assert f"| {limit:,}" in (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")


CAPPED = """
import pathlib, resource, sys
from tests.support.decoders import check_record

status = pathlib.Path("/proc/self/status").read_text()
in_use = int(status.split("VmData:")[1].split()[0]) * 1024
resource.setrlimit(resource.RLIMIT_DATA, (in_use + 200 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
paths = pathlib.Path(sys.argv[1]).iterdir()
print([path.name for path in paths if check_record(path.read_bytes())])
"""


def kserve(body):
    kind = "org.kubeflow.serving.inference.response"
    return {"specversion": "1.0", "type": kind, "id": "e", "source": "pod", "data": body}


def captured(data):
    output = {"encoding": "CSV", "data": data}
    return {"captureData": {"endpointOutput": output}, "eventMetadata": {"eventId": "e"}}


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory needs Linux")
def test_the_costliest_messages_are_refused_under_a_cap_on_memory_and_time(tmp_path):
    decimal = {"name": "org.apache.kafka.connect.data.Decimal", "parameters": {"scale": "1"}}
    messages = {
        "large": b" " * (20 * limits.MESSAGE_BYTES),
        "deep": b'{"unknown": ' + b"[" * 900_000,
        "long number": b'{"id": ' + b"9" * 900_000 + b"}",
        "many features": prediction(features=[0] * 300_000),
        "many bad features": prediction(features=[[0]] * 180_000),
        "long name over many features": prediction(features={"k" * 500_000: [0] * 16_000}),
        "many scores": prediction(scores=[2] * 300_000),
        "long class": prediction(prediction="9" * 900_000),
        "many rows": {"rows": [{}] * 240_000},
        "much shared by many rows": rows(10_000) | {"context": [0] * 100_000},
        "vast tensor": kserve({"outputs": [{"name": "t", "shape": [10**9] * 9, "data": [1]}]}),
        "many axes": kserve({"outputs": [{"name": "t", "shape": [2] * 300_000, "data": [1, 1]}]}),
        "many lines": captured("1\n" * 300_000),
        "long decimal": {"schema": decimal, "payload": "A" * 900_000},
        "vast Avro string": b"\0\0\0\0\1\0" + b"\xfe" * 5 + b"\x01",
        "vast Avro map": b"\0\0\0\0\1\0\2a\2m\2\2\1\0\2" + b"\xfe" * 5 + b"\x01",
    }
    for name, message in messages.items():
        (tmp_path / name).write_bytes(encoded(message))

    command = [sys.executable, "-c", CAPPED, tmp_path]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)

    assert (result.returncode, result.stdout) == (0, "[]\n"), result.stderr
