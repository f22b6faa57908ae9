"""Everything that stored state relies on, as lines of text: types, derived names and layouts."""

import dataclasses
import re
import sqlite3
from contextlib import closing
from enum import EnumType
from typing import Literal, get_args, get_origin, get_type_hints

import yaml
from pydantic import BaseModel

from leadline.config import ModelConfig
from leadline.connectors.label_studio.links import Link
from leadline.connectors.label_studio.project import Position
from leadline.connectors.vendors.label_import import _Imported
from leadline.events.messages import LabelRequest
from leadline.events.request_ids import request_id, task_key
from leadline.monitor.compare.sampling import SampledBatch
from leadline.monitor.grid import Grid
from leadline.monitor.labels.inbox import Erasure
from leadline.monitor.outcomes.sampling import Remembered
from leadline.monitor.report.schema.history import Trend
from leadline.monitor.sampling.pool import PROB_UNIT, PoolRule
from leadline.monitor.state.stored import STORED_TYPES
from leadline.monitor.state.tables import StateTable
from leadline.records import LabelEvent, PredictionRecord
from leadline.structs import Struct
from leadline.workers.published import RequestIndex

_NUMBERS = re.compile(r"[0-9a-f]{20,}(:[0-9])?|(?<=@).*")
# The report is left out: a selector writes it anew whenever it takes a model.
_OTHER_TYPES = [
    LabelRequest,
    Trend,
    LabelEvent,
    Remembered,
    SampledBatch,
    Erasure,
    Link,
    Position,
    _Imported,
    RequestIndex,
]


def shape(redis_dump, sqlite_dump):
    config = ModelConfig(classes=("a", "b"))
    rule, record = PoolRule(config, "model"), PredictionRecord("item", 1.0, 0, 0.25)
    lines = [
        f"tables: {' '.join(StateTable)}",
        f"request id: {request_id('model', task_key(record.key(), 1.0), 1)}",
        f"rank: {rule.pool([record]).uniform[0].rank}",
        f"stratum: {Grid(config).stratum_name(0.0)}",
        f"probability unit: {PROB_UNIT}",
        *_types([*STORED_TYPES.values(), *_OTHER_TYPES]),
        *sorted(set(_redis_layout(redis_dump))),
        *_sqlite_layout(sqlite_dump),
    ]
    return "".join(f"{line}\n" for line in lines)


def _types(roots):
    lines = {}

    def name(hint):
        if fields := _fields(hint):
            # These are stored by position, so their order counts.
            by_position = issubclass(hint, tuple | Struct)
            listed = [f"{field}: {name(kind)}" for field, kind in fields.items()]
            body = ", ".join(listed if by_position else sorted(listed))
            lines[hint.__name__] = f"[{body}]" if by_position else f"{{{body}}}"
            return hint.__name__
        if isinstance(hint, EnumType):
            return "|".join(repr(member.value) for member in hint)
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Literal:
            return "|".join(map(repr, parts))
        if origin is None:
            return getattr(hint, "__name__", "...")
        if origin.__name__.startswith("Union"):
            return " | ".join(map(name, parts))
        return f"{origin.__name__}[{', '.join(map(name, parts))}]"

    for root in roots:
        name(root)
    return [f"type {name}: {body}" for name, body in sorted(lines.items())]


def _fields(hint):
    if get_origin(hint) or not isinstance(hint, type):
        return None
    if issubclass(hint, BaseModel):
        hints = get_type_hints(hint)
        return {field: hints[field] for field in hint.model_fields}
    if dataclasses.is_dataclass(hint) or issubclass(hint, tuple | Struct):
        return get_type_hints(hint)
    return None


def _redis_layout(dump):
    for key, typed in yaml.safe_load(dump).items():
        [(kind, value)] = typed.items()
        name = re.sub(r"\{(mail|photos|tickets|scans)\}", "{MODEL}", key)
        yield f"redis {name}: {kind}"
        if re.search(":(gate|tally|counters|views|notes|half:.*)$", name):
            for field in value:
                yield f"redis {name}: field {_NUMBERS.sub('#', field)}"


def _sqlite_layout(dump):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(dump)
        for (statement,) in db.execute(
            "SELECT sql FROM sqlite_master WHERE sql > '' ORDER BY name"
        ):
            yield f"sqlite {' '.join(re.sub('--.*', '', statement).split())}"
        for (source,) in db.execute("SELECT DISTINCT source FROM offsets ORDER BY source"):
            if "/" in source:
                yield f"sqlite source {re.sub('^[0-9a-f]+/', 'IDENTITY/', source)}"
