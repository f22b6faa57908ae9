"""A monitor's stored state, and which changes of configuration it can follow."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

import msgspec
from pydantic import TypeAdapter

from leadline.config import ModelConfig
from leadline.errors import StateError
from leadline.monitor.audit.rollouts import Rollouts
from leadline.monitor.audit.timeline import Past, Round
from leadline.monitor.labels.tasks import LabelTask
from leadline.monitor.report.schema import Outcome, Purpose
from leadline.monitor.sampling.backlog import Candidate
from leadline.monitor.sampling.budget import Account
from leadline.monitor.sampling.pending_sample import PendingTraffic
from leadline.monitor.sampling.recent_ids import RecentRound
from leadline.monitor.state.tables import StateTable
from leadline.records import PredictionRecord

COUNTERS_KEY = "core"

T = TypeVar("T")


@dataclass(slots=True)
class ModelCounters:
    classes: list[str]
    """What the class indexes in all of this model's stored state mean."""
    started_at: float
    saved_at: float
    error_limit: float | None = None
    round: int = 0
    accounts: dict[Purpose, Account] = field(default_factory=dict)
    unaudited: PendingTraffic = field(default_factory=PendingTraffic)
    past: Past = field(default_factory=Past)
    rollouts: Rollouts = field(default_factory=Rollouts)

    predictions_total: int = 0
    labels_total: dict[Outcome, int] = field(default_factory=dict)
    verified_positives: int = 0
    verified_positives_total: int = 0
    """The most that ``verified_positives`` has been: corrections must not lower a counter."""
    state_losses_total: int = 0

    first_request_at: float | None = None
    last_prediction_at: float | None = None
    last_round_at: float | None = None
    last_label_at: float | None = None
    waiting_since: float | None = None


@dataclass
class State:
    counters: ModelCounters
    rounds: Iterable[Round] = ()
    tasks: Iterable[LabelTask] = ()
    seen: dict[str, RecentRound] = field(default_factory=dict)
    waiting: Iterable[PredictionRecord] = ()
    backlog: Iterable[Candidate] = ()

    @classmethod
    def new(cls, config: ModelConfig, now: float) -> "State":
        return cls(ModelCounters(list(config.classes), started_at=now, saved_at=now))

    @classmethod
    def load(
        cls,
        model: str,
        config: ModelConfig,
        scan: Callable[[StateTable], Iterable[tuple[str, bytes]]],
    ) -> "State | None":
        """None if nothing is stored for this model."""

        def read(table: StateTable, load: Callable[[bytes], T]) -> dict[str, T]:
            return {key: _parse(model, table, load, value) for key, value in scan(table)}

        counters = read(StateTable.COUNTERS, _load_counters).get(COUNTERS_KEY)
        if counters is None:
            return None
        _check_classes(model, counters, config)
        return cls(
            counters,
            rounds=read(StateTable.ROUNDS, _load_round).values(),
            tasks=read(StateTable.LEDGER, LabelTask.load).values(),
            seen=read(StateTable.RECENT_IDS, _load_recent),
            waiting=read(StateTable.PENDING_SAMPLE, PredictionRecord.load).values(),
            backlog=read(StateTable.BACKLOG, Candidate.load).values(),
        )


def check_classes(model: str, stored_counters: bytes | None, config: ModelConfig) -> None:
    """Raise ``StateError`` if the configured classes would misread this model's state."""
    if stored_counters is not None:
        _check_classes(
            model, _parse(model, StateTable.COUNTERS, _load_counters, stored_counters), config
        )


def _check_classes(model: str, counters: ModelCounters, config: ModelConfig) -> None:
    if list(config.classes[: len(counters.classes)]) != counters.classes:
        raise StateError(
            f"models.{model}.classes is {list(config.classes)}, but its stored state has "
            f"{counters.classes}. Classes can only be added at the end: restore them, or give the "
            "model a new name to start afresh."
        )


def _parse(model: str, table: StateTable, load: Callable[[bytes], T], value: bytes) -> T:
    try:
        return load(value)
    except (ValueError, msgspec.DecodeError):
        # The library's own message could quote the value, which may hold a payload.
        raise StateError(f"The stored {table} of model {model} is damaged.") from None


_load_counters = TypeAdapter(ModelCounters).validate_json
_load_round = TypeAdapter(Round).validate_json
_load_recent = TypeAdapter(RecentRound).validate_json
