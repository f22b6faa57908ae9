"""A log as a whole: a first pass over it, its classes, and then its rows."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import TypeVar

from leadline.config import ModelConfig
from leadline.connectors.logs.class_names import is_among, listed
from leadline.connectors.logs.layout import BadRow, Columns, Layout, UndeclaredClass
from leadline.connectors.logs.rows import RowReader
from leadline.connectors.logs.survey import Survey
from leadline.connectors.tables.blocks import Block, Row
from leadline.connectors.tables.vectors import as_collection
from leadline.consistency import Inconsistency, Labelled, Reading, find_inconsistencies
from leadline.errors import InputError
from leadline.ports import Message
from leadline.records import PredictionRecord
from leadline.structs import Struct

Read = TypeVar("Read")

_REFERENCE_ROWS = 10_000
_REMEMBERED_IDS = 50_000
_MOST = 0.5
_FEWEST_ROWS = 20
_LIKE_A_SCORE = re.compile(r"prob(a|s?\b|_)|confidence|(pred\w*|^)scores?$", re.IGNORECASE)


class Example(Struct, frozen=True):
    record: PredictionRecord
    label: int
    proxy: int | None = None
    """A proxy's answer."""
    challenger: int | None = None
    """The class that a shadow predicts."""

    @property
    def wrong(self) -> bool:
        return self.record.predicted != self.label


class Log:
    """A file of predictions, as flat columns or as leadline's own messages.

    ``model`` keeps that model's rows only. Without ``labelled``, labels may be missing. A bad row
    raises ``BadRow``; with ``skip_bad_rows`` it is left out and counted in ``skipped``.
    """

    def __init__(
        self,
        path: Path,
        columns: Columns | None = None,
        *,
        model: str | None = None,
        labelled: bool = True,
        skip_bad_rows: bool = False,
    ) -> None:
        self.skipped = 0
        self.first_skipped = ""
        self._path = path
        self._layout = Layout(path, columns or Columns(), labelled=labelled, by_model=bool(model))
        self._model = model if self._layout.model else None
        self._labelled = labelled
        self._skip_bad_rows = skip_bad_rows
        self._may_have_resends = bool(self._layout.id)

    def feature(self, name: str) -> str:
        """A feature's own spelling. Those of messages are nested, and are named exactly."""
        layout = self._layout
        if not layout.are_messages:
            return layout.column(name)
        if not layout.has_other_features and name in set(layout.table.columns) - layout.reserved:
            nested = (row.cells.get(layout.features) for row in layout.table.head)
            if not any(isinstance(one, dict) and name in one for one in nested):
                raise InputError(
                    f"{self._path}: {name} is outside `features`, so the service would ignore it. "
                    "To read every other column as a feature, pass --ignore model"
                )
        return (layout.has_other_features and layout.table.find(name)) or name

    @property
    def identifies_items(self) -> bool:
        """Whether a labeller could tell which item a row is about."""
        return bool(self._layout.id or self._layout.payload)

    @cached_property
    def survey(self) -> Survey:
        # Ids are quicker to compare than whole predictions, and in many logs none repeats.
        survey = Survey(self._layout)
        for block, repeated in self._blocks(self._layout.ids_in):
            if repeated:
                survey = self._survey_with_resends()
                break
            survey.add(block)
        self._may_have_resends = bool(survey.resent)
        if not survey.rows:
            raise self._no_rows()
        return survey

    def classes(self) -> Sequence[str]:
        """The classes as far as the log shows them, with the positive of two last."""
        head = self._layout.table.head
        if not self.survey.spellings and all(row.problem for row in head):
            raise self._layout.bad_row(head[0], "", head[0].problem or "")
        return self.survey.classes()

    def notes(self) -> Iterator[str]:
        """Yield what the user should know of how the log is read."""
        layout = self._layout
        if resent := self.survey.resent:
            yield (
                f"rows left out for repeating an earlier prediction exactly: {resent:,}. If they "
                "are predictions of their own, pass --ignore with the id column's name."
            )
        for column, names in layout.indexes.items():
            read_as = listed([f"{index} = {name}" for index, name in names.items()])
            yield f"{column} holds indexes, which are read in the order of --classes: {read_as}."
        unused = (one for one in layout.table.columns if one not in layout.reserved)
        if set(layout.outputs) <= {"", layout.prediction} and (
            like_scores := [*filter(_LIKE_A_SCORE.search, unused)]
        ):
            yield (
                f"no score is read. If it is in {listed(like_scores)}, name it with "
                "--score-column, --confidence-column or --scores-column."
            )

    def inconsistencies(self, config: ModelConfig, *, declared: bool = True) -> list[Inconsistency]:
        """Check a sample of the rows against how they are read. Bad rows are left out.

        Unless the classes were ``declared``, they are those that ``classes`` returned.
        """
        layout, reader = self._layout, RowReader(self._layout, config)
        predictions, labelled, failures = [], [], []
        for row in (sample := self.survey.sample()):
            try:
                predictions.append(record := reader.output(row))
                if self._labelled or is_among(layout.class_in(row, layout.label), config.class_set):
                    labelled.append(Labelled(record, reader.label(row)))
            except BadRow as error:
                failures.append(error)
        share = len(failures) / max(len(sample), 1)
        if share > _MOST and len(sample) >= _FEWEST_ROWS and not self._skip_bad_rows:
            self._blame_columns(failures, share)
        score = layout.path_of(layout.score or "score")
        scores = as_collection(layout.table.first_cell(layout.scores)) if layout.scores else None
        is_pair = layout.score and len(config.classes) == 2
        by_position = is_pair or layout.prediction in layout.indexes or type(scores) is list
        declared |= bool(layout.scores or layout.scores_by_class(config.class_set))
        reading = Reading(
            score, True, declared, bool(by_position) and layout.label not in layout.indexes
        )
        return find_inconsistencies(config, predictions, labelled, reading)

    def examples(self, config: ModelConfig) -> Iterator[Example]:
        """Each row, read as it is needed."""
        from leadline.connectors.logs.columns import ColumnReader  # It imports Arrow.

        reader = RowReader(self._layout, config)
        columns = ColumnReader(self._layout, config, reader)

        def read(number: int, row: Row) -> Example:
            return Example(
                reader.record(number, row),
                reader.label(row),
                reader.proxy(row),
                reader.challenger(row),
            )

        def read_block(first: int, block: Block) -> Iterator[Example] | None:
            fields = columns.read(first, block)
            return map(Example, *fields) if fields else None

        return self._each(read, read_block)

    def items(self, config: ModelConfig) -> Iterator[PredictionRecord]:
        return self._each(RowReader(self._layout, config).record)

    def mistakes(self, config: ModelConfig, most: int) -> list[bool]:
        """Whether each of the first rows is wrong, leaving out those with no usable label."""
        reader, found = RowReader(self._layout, config), []
        rows = chain.from_iterable(block for block, _ in self._blocks())
        for number, row in enumerate(rows if self._layout.label else ()):
            with suppress(BadRow):
                if not row.problem:
                    found.append(reader.record(number, row).predicted != reader.label(row))
            if len(found) == most:
                break
        return found

    def messages(self, model: str, config: ModelConfig, now: float) -> Iterator[Message]:
        """Each row as a prediction of ``model``. Its label is left out."""
        return self._each(partial(RowReader(self._layout, config).message, model, now))

    def _survey_with_resends(self) -> Survey:
        survey = Survey(self._layout)
        for block, resent in self._blocks():
            survey.resent += resent
            survey.add(block)
        return survey

    def _blame_columns(self, failures: Sequence[BadRow], share: float) -> None:
        """Advice to fix or skip a row would be wrong. That for an undeclared class still holds."""
        if not isinstance(failures[0], UndeclaredClass):
            raise InputError(
                f"{failures[0]}. {share:.0%} of the rows cannot be used, so check that the flags "
                "name the right columns. --ignore leaves one out, and --skip-bad-rows those rows"
            )

    def _each(
        self,
        read: Callable[[int, Row], Read],
        read_block: Callable[[int, Block], Iterator[Read] | None] | None = None,
    ) -> Iterator[Read]:
        """``read_block`` is a shortcut. Where it returns nothing, the rows are read one by one."""
        self.skipped = rows = 0
        for block, _ in self._blocks():
            if together := read_block and read_block(rows, block):
                yield from together
                rows += len(block)
                continue
            for row in block:
                try:
                    if row.problem:
                        raise self._layout.bad_row(row, "", row.problem)
                    yield read(rows, row)
                    rows += 1
                except BadRow as error:
                    if not self._skip_bad_rows:
                        raise
                    self.skipped += 1
                    self.first_skipped = self.first_skipped or str(error)
        if not rows:
            raise InputError(self.first_skipped) if self.skipped else self._no_rows()

    def _blocks(
        self, keys_in: Callable[[Block], Sequence[object]] | None = None
    ) -> Iterator[tuple[Block, int]]:
        """Yield the model's rows, and how many were left out for having a recent one's key."""
        keys_in = keys_in or self._layout.identities_in
        layout, recent, earlier = self._layout, set[object](), set[object]()
        for block in layout.table.blocks():
            if self._model:
                rows = zip(layout.models_in(block), block, strict=True)
                block = block.take(
                    [model == self._model or bool(row.problem) for model, row in rows]
                )
            keys = keys_in(block) if self._may_have_resends else []
            are_new = _remember(keys, recent, earlier)
            if len(recent) >= _REMEMBERED_IDS:
                recent, earlier = set(), recent
            resent = are_new.count(False)
            yield block.take(are_new) if resent else block, resent

    def _no_rows(self) -> InputError:
        whose = f" by the model {self._model!r}" if self._model else ""
        return InputError(f"{self._path} has no rows of predictions{whose}")


def _remember(keys: Sequence[object], recent: set[object], earlier: set[object]) -> list[bool]:
    """Add the keys to ``recent``, and return whether each is new. An empty one always is."""
    distinct = set(keys)
    if len(distinct) == len(keys) and distinct.isdisjoint(recent) and distinct.isdisjoint(earlier):
        recent |= distinct
        return [True] * len(keys)
    are_new = []
    for key in keys:
        are_new.append(not key or (key not in recent and key not in earlier))
        recent.add(key)
    return are_new


def read_reference(
    path: Path, config: ModelConfig, columns: Columns | None = None
) -> list[Example]:
    """The newest rows of a labelled log: a surrogate forgets the older ones anyway."""
    return list(deque(Log(path, columns).examples(config), maxlen=_REFERENCE_ROWS))
