"""Reads a block of a CSV log column by column, which is several times as fast as row by row.

It is only a shortcut. Whatever is unusual or wrong is left to ``RowReader``, which words the error.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count, repeat
from types import NoneType
from typing import Any

import numpy as np
from pydantic import TypeAdapter

from leadline import limits
from leadline.config import ModelConfig
from leadline.connectors.logs.layout import Layout
from leadline.connectors.logs.rows import RowReader
from leadline.connectors.tables.blocks import Block, Row
from leadline.connectors.tables.cells import as_text
from leadline.connectors.tables.csv_blocks import CsvBlock
from leadline.errors import InputError
from leadline.events.fields import Id, Instant, Name
from leadline.intake.fast_decode import FastPrediction
from leadline.intake.normalize import epoch_seconds, normalize, normalize_scores
from leadline.records import PredictionRecord
from leadline.stats.packed_features import FEWEST_DIMENSIONS, PackedRow, RowLayout
from leadline.stats.rows import Floats

_IDS = TypeAdapter(list[Id])
_VERSIONS: TypeAdapter[list[str | None]] = TypeAdapter(list[Name | None])
_INSTANTS: TypeAdapter[list[Any]] = TypeAdapter(list[Instant | None])


class ColumnReader:
    def __init__(self, layout: Layout, config: ModelConfig, rows: RowReader) -> None:
        self._layout = layout
        self._table = table = layout.table
        self._config = config
        self._rows = rows
        self._by_class = layout.scores_by_class(config.class_set)
        scores = [*filter(None, [layout.score]), *self._by_class.values()]
        features = [name for name in table.columns if name not in {*layout.reserved, *scores}]
        self._plain = set(filter(table.has_decimal_point, [*scores, *features]))
        # Arrow is slow to refuse a column, and would refuse these in every block.
        self._plain -= {name for name in features if self._has_booleans(name)}
        self._features = RowLayout(features, set(filter(self._has_only_numbers, features)))
        self._classes: defaultdict[object, dict[str, int | None]] = defaultdict(dict)
        unusual = layout.scores, layout.confidence, layout.features, layout.text, config.text
        is_narrow = len(features) < FEWEST_DIMENSIONS
        self._applies = is_narrow and not any(unusual) and self._plain.issuperset(scores)

    def read(self, first: int, block: Block) -> Sequence[Iterable[Any]]:
        """Return the records, the labels, the proxy's answers and the challenger's; or nothing.

        ``first`` is the number of the block's first row.
        """
        layout, rows = self._layout, self._rows
        if self._applies and isinstance(block, CsvBlock) and len(block):
            with suppress(ValueError):
                return (
                    self._records(first, block),
                    self._indexes(block, layout.label, rows.label),
                    self._indexes(block, layout.proxy, rows.proxy),
                    self._indexes(block, layout.challenger, rows.challenger),
                )
        return ()

    def _records(self, first: int, block: CsvBlock) -> Iterable[PredictionRecord]:
        """Check them all at once, and make each as it is needed."""
        layout, config = self._layout, self._config
        ids: Iterable[str | int] = count(first)
        if layout.id:
            ids = _IDS.validate_python(layout.ids_in(block))
        versions = _VERSIONS.validate_python(block.column(layout.version))
        if layout.challenger and config.compare:
            versions = [config.compare.champion] * len(block)
        times = block.column(layout.timestamp)
        if layout.timestamp:
            times = _INSTANTS.validate_python(
                [self._table.moment(layout.timestamp, one) for one in times]
            )
        return map(
            PredictionRecord,
            map(str, ids),
            [epoch_seconds(one, 0.0) for one in times] if layout.timestamp else repeat(0.0),
            *self._outputs(block),
            [one or "" for one in versions],
            self._rows_of_features(block),
            repeat(None),
            [one is not None for one in times],
        )

    def _outputs(self, block: CsvBlock) -> Iterable[Iterable[Any]]:
        """Return a column for each part of a ``NormalizedPrediction``."""
        layout, config = self._layout, self._config
        scores = _probabilities(block, layout.score) if layout.score else None
        is_plain = len(config.classes) == 2 and not (self._by_class or layout.prediction)
        if is_plain and scores is not None:
            predicted, model_error_probs = normalize_scores(scores, config)
            return predicted.tolist(), model_error_probs.tolist(), repeat(())
        names = list(self._by_class)
        columns = [_probabilities(block, column).tolist() for column in self._by_class.values()]
        predictions = map(
            partial(FastPrediction, "", "", None, None),
            repeat(None) if scores is None else scores.tolist(),
            [dict(zip(names, one, strict=True)) for one in zip(*columns, strict=True)]
            or repeat(None),
            [name or None for name in layout.classes_in(block, layout.prediction)],
        )
        return zip(*map(normalize, predictions, repeat(config)), strict=True)

    def _rows_of_features(self, block: CsvBlock) -> Iterable[Any]:
        layout, size = self._features, len(block)
        plain = [name for name in layout.numbers if name in self._plain]
        together = block.numbers(*plain)
        parsed = {} if together is None else dict(zip(plain, together, strict=True))
        numbers = np.empty((size, len(layout.numbers)))
        for name, place in layout.numbers.items():
            numbers[:, place] = parsed[name] if name in parsed else self._numbers(block, name)
        numbers[np.isinf(numbers)] = np.nan
        packed = (
            numbers.view(f"V{numbers[0].nbytes}")[:, 0].tolist() if numbers.size else [b""] * size
        )
        columns = [self._values(block, name) for name in layout.others]
        return map(
            PackedRow, repeat(layout), packed, zip(*columns, strict=True) if columns else repeat(())
        )

    def _numbers(self, block: CsvBlock, column: str) -> Floats:
        if column in self._plain and (numbers := block.numbers(column)) is not None:
            return numbers.ravel()
        if str in map(type, values := self._values(block, column)):
            raise ValueError("a column of numbers has a text")
        return np.array(values, dtype=float)

    def _values(self, block: CsvBlock, column: str) -> list[Any]:
        read = self._table.reader(column)
        return block.converted(column, lambda cell: cell and read(cell))

    def _has_booleans(self, column: str) -> bool:
        cells = (row.cells.get(column) for row in self._table.head)
        return any(as_text(cell).casefold() in ("true", "false") for cell in cells)

    def _has_only_numbers(self, column: str) -> bool:
        """Whether its first rows have some, and no text."""
        table = self._table
        with suppress(InputError):
            kinds = {type(table.value(column, row.cells.get(column))) for row in table.head}
            return kinds - {NoneType} == {float}
        return False

    def _indexes(
        self, block: CsvBlock, column: str, read: Callable[[Row], int | None]
    ) -> list[int | None]:
        """Each class is read once, from the first row that names it."""
        if not column:
            return [read(block.row(0, [column]))] * len(block)
        names, known = self._layout.classes_in(block, column), self._classes[read]
        if len(known) > limits.CLASSES:
            known.clear()  # A proxy's answers may be free text.
        for name in set(names).difference(known):
            known[name] = read(block.row(names.index(name), [column]))
        return list(map(known.__getitem__, names))


def _probabilities(block: CsvBlock, column: str) -> Floats:
    numbers = block.numbers(column)
    if numbers is None or not ((numbers >= 0) & (numbers <= 1)).all():
        raise ValueError("not all are plain probabilities")
    return numbers.ravel()
