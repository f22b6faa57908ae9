"""The ingest role: predictions go into their model's bounded pool."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter

from leadline.config import Config
from leadline.errors import Refusal
from leadline.intake.fast_decode import Glance, glance_at
from leadline.intake.reader import Intake, Routed, Unpaired, is_stale
from leadline.monitor.sampling.pool import PoolRule, Tally
from leadline.ports import Batch, Bus, Delivery, Gate, Half, Record, Store
from leadline.records import Item
from leadline.workers.consumer import Consumer, Refused
from leadline.workers.prefilter import Sieve


class Ingest(Consumer[Sieve]):
    role = "ingest"

    def __init__(
        self,
        config: Config,
        bus: Bus,
        store: Store,
        intake: Intake,
        topic: str | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        super().__init__(config, bus, store, topic or config.topics.predictions)
        self._intake = intake
        self._clock = clock
        self._rules = {name: PoolRule(model, name) for name, model in config.models.items()}

    def _decode(self, batch: Batch, done: Mapping[str, int], refused: Refused) -> dict[str, Sieve]:
        sieves = _Sieves(self._new_sieve)
        unpaired: defaultdict[str, list[tuple[Record, Unpaired]]] = defaultdict(list)
        for record in self._sift(batch.records, done, sieves):
            try:
                rows = self._read(record)
            except Refusal as refusal:
                refused.append((record, refusal))
                continue
            if isinstance(rows, Unpaired):
                if record.offset >= done[rows.model]:
                    unpaired[rows.model].append((record, rows))
                continue
            for model, item in rows:
                if record.offset >= done[model]:
                    sieves[model].items.append(item)
        for model, waiting in unpaired.items():
            sieves[model].items += self._pair(model, batch.source, waiting, refused)
        return sieves

    def _sift(
        self, records: Sequence[Record], done: Mapping[str, int], sieves: Mapping[str, Sieve]
    ) -> list[Record]:
        """The records that have to be read into items."""
        by_model: defaultdict[str, tuple[list[Record], list[Glance]]]
        by_model, left = defaultdict(lambda: ([], [])), []
        for record in records:
            if glance := glance_at(record.value):
                own, glances = by_model[glance.model]
                own.append(record)
                glances.append(glance)
            else:
                left.append(record)
        for model, (own, glances) in by_model.items():
            is_new = model in self._intake.unmapped and own[0].offset >= done[model]
            left += sieves[model].sift(own, glances, self._clock()) if is_new else own
        return sorted(left, key=attrgetter("offset"))

    def _new_sieve(self, model: str) -> Sieve:
        return Sieve(self._config.models[model], self._rules[model], self._gates[model].admission)

    def _read(self, record: Record) -> Routed | Unpaired:
        return self._intake.predictions(record.value, record.headers, _arrival(record), self._topic)

    def _pair(
        self, model: str, source: str, waiting: Sequence[tuple[Record, Unpaired]], refused: Refused
    ) -> list[Item]:
        halves = [
            Half(half.key, half.side, f"{source}:{record.offset}", half.data)
            for record, half in waiting
        ]
        others = self._store.pair(model, halves, self._config.models[model].source.pair_timeout)
        items = []
        for (record, half), other in zip(waiting, others, strict=True):
            if other is None:
                continue
            try:
                rows = self._intake.joined(half, other, _arrival(record))
            except Refusal as refusal:
                refused.append((record, refusal))
            else:
                items += [item for _, item in rows]
        return items

    def _fill(self, empty: Delivery, model: str, contents: Sieve, gate: Gate) -> Delivery:
        rule, config, now = self._rules[model], self._config.models[model], self._clock()
        items, counted = contents.items, contents.tally
        if gate.admission != contents.admission:
            # The round was sealed meanwhile, and the new one may have room for them.
            items, counted = [*items, *self._read_again(contents.turned_away)], Tally()
        fresh = [item for item in items if not is_stale(item, config, now)]
        stale = len(items) - len(fresh)
        tally, admitted = rule.admit(fresh, gate.admission)
        return replace(
            empty,
            expected_round=gate.round,
            entries=[one.entry() for one in admitted],
            tally=Tally.total([tally, counted]),
            uniform_size=rule.uniform_size,
            top_size=rule.top_size,
            counters={"stale": stale} if stale else {},
        )

    def _read_again(self, records: Sequence[Record]) -> Iterator[Item]:
        """The sieve has accepted each, as one prediction."""
        for record in records:
            with suppress(Refusal):
                rows = self._read(record)
                yield from () if isinstance(rows, Unpaired) else (item for _, item in rows)


class _Sieves(dict[str, Sieve]):
    """Made on demand: with many models, most are absent from a batch."""

    def __init__(self, make: Callable[[str], Sieve]) -> None:
        self._make = make

    def __missing__(self, model: str) -> Sieve:
        return self.setdefault(model, self._make(model))


def _arrival(record: Record) -> float:
    return record.timestamp / 1000
