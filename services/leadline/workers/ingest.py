"""The ingest role: predictions go into their model's bounded pool."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter

from leadline.config import Config
from leadline.errors import MessageRejected
from leadline.intake.fast_decode import PredictionHeader, read_header
from leadline.intake.reader import Intake, Routed, Unpaired, is_stale
from leadline.monitor.sampling.pool import PoolRule, RoundCounts
from leadline.ports import Batch, Bus, IngestCheckpoint, IngestStore, IngestWrite, JoinSide, Record
from leadline.records import PredictionRecord
from leadline.workers.consumer import Consumer, Refused
from leadline.workers.prefilter import PoolPrefilter


class Ingest(Consumer[PoolPrefilter]):
    role = "ingest"

    def __init__(
        self,
        config: Config,
        bus: Bus,
        store: IngestStore,
        intake: Intake,
        topic: str | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        super().__init__(config, bus, store, topic or config.topics.predictions)
        self._intake = intake
        self._clock = clock
        self._rules = {name: PoolRule(model, name) for name, model in config.models.items()}

    def _decode(
        self, batch: Batch, done: Mapping[str, int], refused: Refused
    ) -> dict[str, PoolPrefilter]:
        prefilters = _Prefilters(self._new_prefilter)
        unpaired: defaultdict[str, list[tuple[Record, Unpaired]]] = defaultdict(list)
        for record in self._prefilter(batch.records, done, prefilters):
            try:
                rows = self._read(record)
            except MessageRejected as rejection:
                refused.append((record, rejection))
                continue
            if isinstance(rows, Unpaired):
                if record.offset >= done[rows.model]:
                    unpaired[rows.model].append((record, rows))
                continue
            for model, item in rows:
                if record.offset >= done[model]:
                    prefilters[model].items.append(item)
        for model, waiting in unpaired.items():
            prefilters[model].items += self._pair(model, batch.source, waiting, refused)
        return prefilters

    def _prefilter(
        self,
        records: Sequence[Record],
        done: Mapping[str, int],
        prefilters: Mapping[str, PoolPrefilter],
    ) -> list[Record]:
        """The records that have to be read into items."""
        by_model: defaultdict[str, tuple[list[Record], list[PredictionHeader]]]
        by_model, left = defaultdict(lambda: ([], [])), []
        for record in records:
            if header := read_header(record.value):
                own, headers = by_model[header.model]
                own.append(record)
                headers.append(header)
            else:
                left.append(record)
        for model, (own, headers) in by_model.items():
            is_new = model in self._intake.unmapped and own[0].offset >= done[model]
            left += prefilters[model].filter(own, headers, self._clock()) if is_new else own
        return sorted(left, key=attrgetter("offset"))

    def _new_prefilter(self, model: str) -> PoolPrefilter:
        return PoolPrefilter(
            self._config.models[model], self._rules[model], self._checkpoints[model].admission
        )

    def _read(self, record: Record) -> Routed | Unpaired:
        return self._intake.predictions(record.value, record.headers, _arrival(record), self._topic)

    def _pair(
        self, model: str, source: str, waiting: Sequence[tuple[Record, Unpaired]], refused: Refused
    ) -> list[PredictionRecord]:
        join_sides = [
            JoinSide(join_side.key, join_side.side, f"{source}:{record.offset}", join_side.data)
            for record, join_side in waiting
        ]
        others = self._store.pair(model, join_sides, self._config.models[model].source.pair_timeout)
        items = []
        for (record, join_side), other in zip(waiting, others, strict=True):
            if other is None:
                continue
            try:
                rows = self._intake.joined(join_side, other, _arrival(record))
            except MessageRejected as rejection:
                refused.append((record, rejection))
            else:
                items += [item for _, item in rows]
        return items

    def _fill(
        self, empty: IngestWrite, model: str, contents: PoolPrefilter, checkpoint: IngestCheckpoint
    ) -> IngestWrite:
        rule, config, now = self._rules[model], self._config.models[model], self._clock()
        items, counted = contents.items, contents.tally
        if checkpoint.admission != contents.admission:
            # The round was sealed meanwhile, and the new one may have room for them.
            items, counted = [*items, *self._read_again(contents.excluded)], RoundCounts()
        fresh = [item for item in items if not is_stale(item, config, now)]
        stale = len(items) - len(fresh)
        tally, admitted = rule.admit(fresh, checkpoint.admission)
        return replace(
            empty,
            expected_round=checkpoint.round,
            entries=[one.entry() for one in admitted],
            tally=RoundCounts.total([tally, counted]),
            uniform_size=rule.uniform_size,
            top_size=rule.top_size,
            counters={"stale": stale} if stale else {},
        )

    def _read_again(self, records: Sequence[Record]) -> Iterator[PredictionRecord]:
        """The sieve has accepted each, as one prediction."""
        for record in records:
            with suppress(MessageRejected):
                rows = self._read(record)
                yield from () if isinstance(rows, Unpaired) else (item for _, item in rows)


class _Prefilters(dict[str, PoolPrefilter]):
    """Made on demand: with many models, most are absent from a batch."""

    def __init__(self, make: Callable[[str], PoolPrefilter]) -> None:
        self._make = make

    def __missing__(self, model: str) -> PoolPrefilter:
        return self.setdefault(model, self._make(model))


def _arrival(record: Record) -> float:
    return record.timestamp / 1000
