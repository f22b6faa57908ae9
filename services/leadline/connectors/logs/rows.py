"""How one row of a log becomes a prediction and its label."""

from contextlib import suppress
from typing import Any

from pydantic_core import to_json

from leadline import limits
from leadline.config import ModelConfig
from leadline.connectors.logs.class_names import listed
from leadline.connectors.logs.layout import ROLES, Layout
from leadline.connectors.tables.blocks import Row
from leadline.connectors.tables.cells import plain_numbers
from leadline.connectors.tables.vectors import as_collection, is_spark_vector
from leadline.errors import InputError, MessageRejected
from leadline.events import headers
from leadline.events.fields import read_probability
from leadline.events.messages import Prediction
from leadline.formatting import duration
from leadline.intake.normalize import record_of
from leadline.ports import Message
from leadline.records import PredictionRecord

_DATE_BY_ARRIVAL = "give that column to --ignore to date the rows now"
_FEWEST_SCORES = 10


class RowReader:
    """Checks each row as the service would check the message. Raises ``BadRow``."""

    def __init__(self, layout: Layout, config: ModelConfig) -> None:
        self._layout = layout
        self._table = table = layout.table
        self._config = config
        self._by_class = layout.scores_by_class(config.class_set)
        self._reserved = layout.reserved | set(self._by_class.values())
        # A converter that wrote the score as text did the same to every number.
        spelled = not table.typed or any(
            type(row.cells.get(column)) is str
            for row in table.head
            for column in (layout.score, layout.confidence, *self._by_class.values())
        )
        self._readers = {
            name: table.reader(name)
            for name in table.columns
            if spelled and name not in self._reserved
        }
        self._numeric = list(filter(table.has_plain_numbers, self._readers))
        numeric = set(self._numeric)
        self._other_readers = {
            name: reader for name, reader in self._readers.items() if name not in numeric
        }
        self._vectors = {
            name
            for row in table.head
            for name, cell in row.cells.items()
            if is_spark_vector(cell) and name not in self._reserved
        }
        for column in (layout.score, layout.confidence, *self._by_class.values()):
            self._check_scale(column)

    def record(self, number: int, row: Row) -> PredictionRecord:
        """Return the row as a prediction. It has a payload only if that may hold its text."""
        layout, message = self._layout, self._message(number, row)
        if layout.text or self._config.text:
            message["payload"] = layout.payload_in(row)
        if layout.challenger and self._config.compare:
            message["version"] = self._config.compare.champion
        return self._checked(message, row)

    def output(self, row: Row) -> PredictionRecord:
        """Return a prediction that has only the row's predicted class and scores."""
        return self._checked({"model": "", "id": row.line} | self._outputs(row), row)

    def message(self, model: str, now: float, number: int, row: Row) -> Message:
        """Return the row as a message that the service will take, if it is sent ``now``."""
        layout, config = self._layout, self._config
        message = self._message(number, row) | {"model": model, "payload": layout.payload_in(row)}
        record = self._checked(message, row)
        if record.stamped:
            message["timestamp"] = record.timestamp
            if record.timestamp < now - config.oldest_prediction:
                kept = "time for outcomes" if config.outcomes else "window"
                age = f"older than the {kept} of {duration(config.oldest_prediction)}"
                cause = f"{age}; {_DATE_BY_ARRIVAL}"
                raise layout.bad_row(row, layout.timestamp, cause)
            if record.timestamp > now + limits.CLOCK_SKEW:
                raise layout.bad_row(row, layout.timestamp, f"in the future; {_DATE_BY_ARRIVAL}")
        given = {name: value for name, value in message.items() if value is not None}
        body = to_json(given, inf_nan_mode="null", fallback=str)
        if len(body) > limits.MESSAGE_BYTES:
            raise layout.bad_row(row, "", f"the row is over {limits.MESSAGE_BYTES:,} bytes")
        return Message(body, record.id.encode(), [(headers.NATIVE, b"1")])

    def _message(self, number: int, row: Row) -> dict[str, Any]:
        layout = self._layout
        return {
            "model": "",
            "id": layout.id_in(row) if layout.id else number,
            "version": row.cells.get(layout.version),
            "timestamp": self._moment(row) if layout.timestamp else None,
            **self._outputs(row),
            "features": self._features(row),
        }

    def _outputs(self, row: Row) -> dict[str, Any]:
        layout = self._layout
        predicted = layout.class_in(row, layout.prediction) or None
        scores = self._scores(row) if self._by_class or layout.scores else None
        if layout.confidence and predicted:
            confidence = self._score(row, layout.confidence, row.cells.get(layout.confidence))
            scores = scores if confidence is None else {predicted: confidence}
        score = self._score(row, layout.score, row.cells.get(layout.score))
        return {"score": score, "scores": scores, "prediction": predicted}

    def _checked(self, message: dict[str, Any], row: Row) -> PredictionRecord:
        layout = self._layout
        try:
            return record_of(Prediction.read(message), self._config, 0.0)
        except MessageRejected as rejection:
            field, named, _ = str(rejection).partition(":")
            if not named:
                field = "score"
            column = getattr(layout, field) if field in (*ROLES, "version", "scores") else ""
            raise layout.bad_row(row, column, rejection) from None

    def label(self, row: Row) -> int:
        layout = self._layout
        if not (name := layout.class_in(row, layout.label)):
            raise layout.bad_row(row, layout.label, "every row needs its true class")
        try:
            return self._config.class_set.index(name)
        except MessageRejected as rejection:
            raise layout.bad_row(row, layout.label, rejection) from None

    def proxy(self, row: Row) -> int | None:
        """Return the proxy's answer. One that is no class is no answer, as in the service."""
        if self._layout.proxy and (name := self._layout.class_in(row, self._layout.proxy)):
            with suppress(MessageRejected):
                return self._config.class_set.index(name)
        return None

    def challenger(self, row: Row) -> int | None:
        """Return the challenger's class; None if it did not predict this row."""
        column = self._layout.challenger
        if not (column and (name := self._layout.class_in(row, column))):
            return None
        try:
            return self._config.class_set.index(name)
        except MessageRejected:
            cause = f"must be the challenger's predicted class: {listed(self._config.classes)}"
            raise self._layout.bad_row(row, column, cause) from None

    def _moment(self, row: Row) -> object:
        column = self._layout.timestamp
        try:
            return self._table.moment(column, row.cells.get(column))
        except InputError as error:
            raise self._unreadable(row, column, error) from None

    def _check_scale(self, column: str) -> None:
        """Refuse the file if most of a column is out of range: skipping rows would not fix it."""
        numbers = []
        for row in self._table.head:
            with suppress(InputError):
                if type(number := self._table.value(column, row.cells.get(column))) in (int, float):
                    numbers.append(number)
        outside = [number for number in numbers if not -0.01 < number < 1.01]
        if len(outside) >= _FEWEST_SCORES and 4 * len(outside) > len(numbers):
            low, high = min(numbers), max(numbers)
            kind = "percentages" if low >= 0 and 10 < high <= 100 else "logits or other raw scores"
            raise InputError(
                f"{self._table.path}: {column} runs from {low:g} to {high:g}, so it holds {kind}. "
                "A score is a probability from 0 to 1. Convert it, or --ignore it and name the "
                "predicted class with --prediction-column"
            )

    def _score(self, row: Row, column: str, cell: Any) -> float | None:
        if cell is None:
            return None
        try:
            score = self._table.value(column, cell)
        except InputError as error:
            raise self._unreadable(row, column, error) from None
        try:
            # Words such as `true` pass for numbers among the features, and must not here.
            return read_probability(None if type(cell) is str and cell[:1].isalpha() else score)
        except ValueError as error:
            raise self._layout.bad_row(row, column, error) from None

    def _scores(self, row: Row) -> Any:
        """A log may keep only the top scores, but a gap must not hide the likeliest class."""
        whole = self._layout.scores
        given = as_collection(row.cells.get(whole))
        if isinstance(given, list):
            return [self._score(row, whole, cell) for cell in given]
        if isinstance(given, dict):
            cells = [(name, whole, cell) for name, cell in given.items()]
        elif given is not None:
            return given
        else:
            cells = [(name, one, row.cells.get(one)) for name, one in self._by_class.items()]
        scores, gaps = {}, []
        for name, column, cell in cells:
            if (score := self._score(row, column, cell)) is None:
                gaps.append(column)
            else:
                scores[name] = score
        if scores and gaps and (1 - sum(scores.values())) / len(gaps) > max(scores.values()):
            raise self._layout.bad_row(row, gaps[0], "the likeliest class has no score")
        return scores or None

    def _features(self, row: Row) -> Any:
        layout = self._layout
        nested = as_collection(row.cells.get(layout.features)) if layout.features else None
        if nested is not None and not layout.has_other_features:
            return nested
        features = row.cells.copy()
        for column in self._reserved:
            features.pop(column, None)
        readers = self._readers
        if numbers := plain_numbers(list(map(features.get, self._numeric))):
            features.update(zip(self._numeric, numbers, strict=True))
            readers = self._other_readers
        try:
            for column, reader in readers.items():
                if type(cell := features.get(column)) is str:
                    features[column] = reader(cell)
        except InputError as error:
            raise self._unreadable(row, column, error) from None
        for column in self._vectors:
            features[column] = as_collection(features.get(column))
        if nested is None or not features:
            return features if nested is None else nested
        return features | (nested if isinstance(nested, dict) else {layout.features: nested})

    def _unreadable(self, row: Row, column: str, error: InputError) -> InputError:
        """Not a ``BadRow``: how a column is spelled is a fault of the whole file."""
        return InputError(f"{self._table.place(row)}, {column}: {error}")
