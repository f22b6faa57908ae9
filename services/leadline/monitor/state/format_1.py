"""Reads the state that format 1 stored, and turns it into the current format.

Tasks stay as they are, and are converted whenever they are read: the archive is too large for one
commit. Requests, the outbox, the inbox, views and notes have not changed.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import msgspec
import numpy as np
from pydantic_core import from_json
from xxhash import xxh3_64_intdigest

from leadline.config import ModelConfig
from leadline.monitor.audit.history import Period
from leadline.monitor.audit.sample import AuditRound, SampleRow, Stratum
from leadline.monitor.audit.slices import Domains, SliceTotals, pack
from leadline.monitor.grid import Bounds, Grid, name_of
from leadline.monitor.labels.tasks import LabelTask, RequestStatus
from leadline.monitor.sampling.pending_sample import Pending, PendingTraffic
from leadline.monitor.sampling.pool import RoundCounts
from leadline.monitor.state.change_set import encode
from leadline.monitor.state.tables import COUNTERS_KEY, FORMAT_VERSION, StateTable, Write
from leadline.records import PredictionRecord
from leadline.stats.estimators.evidence import Evidence, pool_evidence
from leadline.stats.strategies.draw import DrawSummary

Json = Any
Value = tuple[StateTable, str, object]

_REPLACED = (StateTable.ROUNDS, StateTable.PENDING_SAMPLE, StateTable.BACKLOG)


def read_task(stored: bytes) -> LabelTask | None:
    """Convert a task; None if this is not one of format 1."""
    try:
        old = from_json(stored)
        for attempt in old["attempts"]:
            annotation = attempt["opinion"]
            attempt["annotations"] = [annotation] if annotation else []
            attempt["status"] = _status(annotation, attempt["expired"])
        drawn, unrequested = old["drawn"], old["volunteered"]
        old["record"], old["unrequested"] = old["item"], [unrequested] if unrequested else []
        old["drawn"] = drawn and (drawn[0], 0, drawn[1])
        return msgspec.convert(old, LabelTask)
    except (ValueError, LookupError, TypeError):
        return None


def migrate(
    model: str,
    config: ModelConfig,
    scan: Callable[[StateTable], Iterable[tuple[str, bytes]]],
    tasks: Mapping[str, LabelTask],
) -> list[Write]:
    """Return the writes that replace a model's state. ``tasks`` are those of its ledger."""
    old = {table: {key: from_json(value) for key, value in scan(table)} for table in _REPLACED}
    [counters] = (from_json(value) for _, value in scan(StateTable.COUNTERS))
    grid, past = Grid(config), counters.pop("past")
    periods: dict[Bounds, Period] = {}

    def add_to_history(bounds: Bounds, counts: RoundCounts, evidence: Evidence) -> None:
        periods.setdefault(bounds, Period(bounds)).add(counts, evidence)

    def last_slot(end: float) -> float:
        return grid.slot(end - config.round / 2)

    for end, counts, evidence in past["spans"]:
        add_to_history(grid.period(last_slot(end)), RoundCounts(*counts), Evidence(*evidence))

    values: list[Value] = []
    for one in old[StateTable.ROUNDS].values():
        # Each round is a stratum of its own, so that the window's estimate stays what it was.
        bounds, period = (one["end"] - config.round, one["end"]), grid.period(last_slot(one["end"]))
        randomised = one["stratum"]["randomised"] if one["stratum"] else True
        stratum = Stratum(f"round {one['number']}", bounds, period, randomised)
        values += _round(one, stratum, tasks)
        add_to_history(period, stratum.counts, Evidence())
        if stratum.pool_size and randomised:
            add_to_history(period, RoundCounts(), Evidence(*one["stratum"]["evidence"]))

    counts, rank_limit, added_at = map(counters.pop("unaudited").get, _UNAUDITED)
    slot = last_slot(added_at)
    for record in map(_record, old[StateTable.PENDING_SAMPLE].values()):
        pending = Pending(_rank(model, record.id), slot, record)
        values.append((StateTable.PENDING_SAMPLE, record.key(), pending))
    for _, fields in old[StateTable.BACKLOG].values():
        values.append((StateTable.BACKLOG, _record(fields).key(), _record(fields)))
    counters |= {
        "format": FORMAT_VERSION,
        "pending": PendingTraffic({slot: RoundCounts(*counts)} if counts[0] else {}, rank_limit),
        "timeline": {"alarms": past["alarms"], "evidence_at": past["evidence_at"]},
    }
    values.append((StateTable.COUNTERS, COUNTERS_KEY, counters))

    # The ranks by which resends were recognised cannot be turned into keys.
    gone = [(table, key) for table in _REPLACED for key in old[table]]
    gone += [(StateTable.RECENT_IDS, key) for key, _ in scan(StateTable.RECENT_IDS)]
    return [
        *(Write(table, key, None) for table, key in gone),
        *(Write(table, key, encode(value)) for table, key, value in values),
        *(
            Write(StateTable.HISTORY, name_of(at), encode(one), at[1] + grid.history_length)
            for at, one in periods.items()
        ),
    ]


_UNAUDITED = ("tally", "rank_limit", "last_added_at")


def _round(old: Json, stratum: Stratum, tasks: Mapping[str, LabelTask]) -> Iterator[Value]:
    """Convert a round, and fill in ``stratum`` with its traffic and its admitted draw."""
    new = AuditRound(old["number"], old["end"], old["restart"], admitted=old["alarms"] is not None)
    if drawn := old["stratum"]:
        new.counts, new.summary = RoundCounts(*drawn["tally"]), DrawSummary(*drawn["summary"])
        new.level_set = None if math.isnan(drawn["level_set"]) else drawn["level_set"]
        pool = pool_evidence(new.summary, new.thinning, new.counts.mean_model_error_prob)
        slices = _slices(drawn["parts"])
        part = Stratum(stratum.name, stratum.bounds, stratum.period, stratum.randomised)
        part.pool, part.pool_size = pool, new.summary.pool
        new.strata.append(part)
        if new.admitted:
            stratum.pool, stratum.pool_size, stratum.slices = pool, part.pool_size, slices
        else:
            part.slices = slices
        for key, weight, forecast in zip(
            *map(drawn.get, ("keys", "weights", "risks")), strict=True
        ):
            new.rows.append(row := SampleRow(key, 0, weight * new.thinning, forecast))
            if (task := tasks.get(key)) and task.drawn:
                row.describe(task.record, slices).label = task.label
                task.drawn = task.drawn._replace(row=len(new.rows) - 1)
                yield StateTable.LEDGER, key, task
    stratum.counts = RoundCounts(*old["tally"])
    yield StateTable.STRATA, stratum.name, stratum
    if drawn or new.restart:
        yield StateTable.ROUNDS, str(new.number), new


def _slices(old: Json) -> SliceTotals:
    return SliceTotals(
        pack(np.array([old["predicted"], old["missed"]])),
        msgspec.convert(old["versions"], Domains),
        msgspec.convert(old["segments"], dict[str, Domains]),
    )


def _status(annotation: Json, expired: bool) -> RequestStatus:
    if annotation is None:
        return RequestStatus.EXPIRED if expired else RequestStatus.OPEN
    return RequestStatus.SKIPPED if annotation[0] is None else RequestStatus.LABELLED


def _record(fields: Json) -> PredictionRecord:
    return msgspec.convert(fields, PredictionRecord)


def _rank(model: str, item_id: str) -> int:
    """Compute the rank by which the pending sample of format 1 was chosen."""
    return xxh3_64_intdigest(item_id.encode(), xxh3_64_intdigest(model.encode())) >> 16
