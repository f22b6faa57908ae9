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
from leadline.monitor.labels.tasks import Case
from leadline.monitor.report.schema import Outcome, Purpose
from leadline.monitor.sampling.backlog import Candidate
from leadline.monitor.sampling.budget import Account
from leadline.monitor.sampling.pending_sample import Unaudited
from leadline.monitor.sampling.recent_ids import SeenRound
from leadline.monitor.state.tables import Section
from leadline.records import Item

CORE_KEY = "core"

T = TypeVar("T")


@dataclass(slots=True)
class Core:
    classes: list[str]
    """What the class indexes in all of this model's stored state mean."""
    started_at: float
    saved_at: float
    error_limit: float | None = None
    round: int = 0
    accounts: dict[Purpose, Account] = field(default_factory=dict)
    unaudited: Unaudited = field(default_factory=Unaudited)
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
    core: Core
    rounds: Iterable[Round] = ()
    cases: Iterable[Case] = ()
    seen: dict[str, SeenRound] = field(default_factory=dict)
    waiting: Iterable[Item] = ()
    backlog: Iterable[Candidate] = ()

    @classmethod
    def new(cls, config: ModelConfig, now: float) -> "State":
        return cls(Core(list(config.classes), started_at=now, saved_at=now))

    @classmethod
    def load(
        cls,
        model: str,
        config: ModelConfig,
        scan: Callable[[Section], Iterable[tuple[str, bytes]]],
    ) -> "State | None":
        """None if nothing is stored for this model."""

        def read(section: Section, load: Callable[[bytes], T]) -> dict[str, T]:
            return {key: _parse(model, section, load, value) for key, value in scan(section)}

        core = read(Section.CORE, _load_core).get(CORE_KEY)
        if core is None:
            return None
        _check_classes(model, core, config)
        return cls(
            core,
            rounds=read(Section.ROUNDS, _load_round).values(),
            cases=read(Section.LEDGER, Case.load).values(),
            seen=read(Section.SEEN, _load_seen),
            waiting=read(Section.WAITING, Item.load).values(),
            backlog=read(Section.BACKLOG, Candidate.load).values(),
        )


def check_classes(model: str, stored_core: bytes | None, config: ModelConfig) -> None:
    """Raise ``StateError`` if the configured classes would misread this model's state."""
    if stored_core is not None:
        _check_classes(model, _parse(model, Section.CORE, _load_core, stored_core), config)


def _check_classes(model: str, core: Core, config: ModelConfig) -> None:
    if list(config.classes[: len(core.classes)]) != core.classes:
        raise StateError(
            f"models.{model}.classes is {list(config.classes)}, but its stored state has "
            f"{core.classes}. Classes can only be added at the end: restore them, or give the "
            "model a new name to start afresh."
        )


def _parse(model: str, section: Section, load: Callable[[bytes], T], value: bytes) -> T:
    try:
        return load(value)
    except (ValueError, msgspec.DecodeError):
        # The library's own message could quote the value, which may hold a payload.
        raise StateError(f"The stored {section} of model {model} is damaged.") from None


_load_core = TypeAdapter(Core).validate_json
_load_round = TypeAdapter(Round).validate_json
_load_seen = TypeAdapter(SeenRound).validate_json
