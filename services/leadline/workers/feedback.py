"""The feedback role: returned labels go into their model's inbox."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from leadline.config import Config
from leadline.errors import MessageRejected
from leadline.intake.reader import Intake
from leadline.monitor.labels.inbox import dump_notice
from leadline.ports import Batch, Bus, IngestCheckpoint, IngestStore, IngestWrite
from leadline.records import LabelEvent
from leadline.workers.consumer import Consumer, Refused


class Feedback(Consumer[list[LabelEvent]]):
    role = "feedback"

    def __init__(
        self, config: Config, bus: Bus, store: IngestStore, intake: Intake, topic: str | None = None
    ) -> None:
        super().__init__(config, bus, store, topic or config.topics.labels)
        self._intake = intake

    def _decode(
        self, batch: Batch, done: Mapping[str, int], refused: Refused
    ) -> dict[str, list[LabelEvent]]:
        answers: defaultdict[str, list[LabelEvent]] = defaultdict(list)
        for record in batch.records:
            arrival = record.timestamp / 1000
            try:
                model, answer = self._intake.label(
                    record.value, record.headers, arrival, self._topic
                )
            except MessageRejected as rejection:
                refused.append((record, rejection))
                continue
            if record.offset >= done[model]:
                answers[model].append(answer)
        return answers

    def _fill(
        self,
        empty: IngestWrite,
        model: str,
        contents: Sequence[LabelEvent],
        checkpoint: IngestCheckpoint,
    ) -> IngestWrite:
        return replace(empty, notices=[dump_notice(answer) for answer in contents])
