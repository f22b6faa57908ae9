"""What a first pass over a log shows, and the classes that follow from it."""

import re
import shlex
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from statistics import fmean

import numpy as np
from more_itertools import interleave

from leadline import limits
from leadline.classes import ClassSet, meaning
from leadline.connectors.logs import class_names
from leadline.connectors.logs.class_names import distinct, is_among, listed
from leadline.connectors.logs.layout import Layout
from leadline.connectors.tables.blocks import Block, Row
from leadline.connectors.tables.cells import without_zero_fraction
from leadline.connectors.tables.vectors import as_collection
from leadline.errors import InputError
from leadline.formatting import shortened
from leadline.paths import quoted_key

_MOST_MODELS = 1000
_SAMPLED_ROWS = 2000
_FEWEST_OF_A_CLASS = 5
_SMALLEST_CLASS = 0.01
"""A third label of a binary model that is rarer than either of these is taken for a slip."""
_MOST_FRACTIONS = 10
"""More different fractions than this are probabilities, and not the names of classes."""
_shortened = partial(shortened, length=1000)


class Survey:
    def __init__(self, layout: Layout) -> None:
        self.rows = 0
        self.resent = 0
        """Further rows, which repeat a prediction exactly and are left out."""
        self.spellings = Counter[str]()
        """Of classes, wherever a row names one."""
        self.models: list[str] = []
        self._layout = layout
        self._kept = (*layout.outputs, layout.label)
        self._labels = Counter[str]()
        self._predicted = Counter[str]()
        self._scored: set[str] = set()
        self._has_score = False
        """Where a file mixes models, only some may fill its `score`."""
        self._first_rows: dict[tuple[str, str], Row] = {}
        self._sample: list[Row] = []
        self._rng = np.random.default_rng(0)

    def add(self, block: Block) -> None:
        layout = self._layout
        self._has_score = self._has_score or block.column(layout.score).count(None) < len(block)
        if layout.model:
            models = filter(None, chain(self.models, layout.models_in(block)))
            self.models = list(dict.fromkeys(models))[:_MOST_MODELS]
        predicted = self._count(block, layout.prediction, self._predicted)
        named: Iterable[Sequence[str]] = zip(
            predicted, self._count(block, layout.label, self._labels), strict=True
        )
        if layout.scores:
            scored = layout.scored_in(block)
            self._scored.update(*scored)
            named = interleave(named, scored)
        self.spellings.update(filter(None, chain.from_iterable(named)))
        if len(self.spellings) > limits.CLASSES:
            self._refuse_probabilities()
            raise InputError(f"{layout.table.path} names more than {limits.CLASSES:,} classes")
        # Reservoir sampling: a log may be sorted by its label or its score.
        seen = self.rows + np.arange(len(block))
        slots = np.where(seen < _SAMPLED_ROWS, seen, self._rng.integers(seen + 1))
        for index in np.flatnonzero(slots < _SAMPLED_ROWS).tolist():
            slot = slots.item(index)
            self._sample[slot : slot + 1] = [block.row(index, self._kept)]
        self.rows += len(block)

    def sample(self) -> list[Row]:
        """Return a uniform sample of the rows' outputs and labels, and a row of every class."""
        rare = self._first_rows.values() if self.rows > _SAMPLED_ROWS else ()
        return [row for row in (*self._sample, *rare) if not row.problem]

    def classes(self) -> Sequence[str]:
        """The classes as far as the log shows them, with the positive of two last."""
        layout = self._layout
        self._refuse_probabilities()
        names = [name for name, _ in self.spellings.most_common()]
        missing = class_names.missing_values(names, typed=layout.table.typed)
        seen = distinct(name for name in names if name not in missing)
        labels, predicted = (
            distinct(sorted(name for name in side if name not in missing))
            for side in (self._labels, [*self._predicted, *self._scored])
        )
        if scored := list(layout.scores_by_class(ClassSet(seen))):
            if len(scored) > 1:
                self._refuse_disjoint(labels, scored, "columns of scores")
            return class_names.of_score_columns(scored, seen)
        self._refuse_disjoint(labels, predicted, "predictions")
        if width := self._list_width():
            return self._of_list(seen, width)
        self._refuse_third(seen, labels, predicted)
        if self._has_score and len(seen) <= 2:
            return class_names.scored_pair(seen, self._mean_score)
        return class_names.ordered(seen)

    def _count(self, block: Block, column: str, counts: Counter[str]) -> list[str]:
        """Count the classes in a column, and return each row's."""
        names = self._layout.classes_in(block, column)
        own = Counter(filter(None, names))
        for name in own:
            if name not in counts:
                self._first_rows[column, name] = block.row(names.index(name), self._kept)
        counts.update(own)
        return names

    def _refuse_probabilities(self) -> None:
        numbers = [meaning(name.replace(",", ".")) for name in self._predicted]
        if sum(not isinstance(one, str) and 0 < one < 1 for one in numbers) > _MOST_FRACTIONS:
            column = self._layout.prediction
            raise InputError(
                f"{self._layout.table.path}: {column} holds probabilities, and not classes. Pass "
                f"--score-column {shlex.quote(column)}"
            )

    def _refuse_disjoint(self, labels: Sequence[str], predicted: Sequence[str], what: str) -> None:
        layout, known = self._layout, ClassSet(distinct(predicted))
        if min(len(labels), len(predicted)) == 0 or len(labels) + len(predicted) <= 2:
            return
        if any(is_among(name, known) for name in labels):
            return
        are_indexes = class_names.are_indexes
        pairs = self._pairs(predicted, layout.label)
        if what != "predictions":
            columns = shlex.quote(",".join(layout.scores_by_class(known).values()))
            fix = f"Name them with --scores-column {columns}, and give their classes in that order"
            fix += _fitting(_matched(pairs, predicted, labels))
        elif are_indexes(predicted) != are_indexes(labels):
            indexes, names = predicted, labels
            if are_indexes(labels):
                indexes, names, pairs = labels, predicted, [pair[::-1] for pair in pairs]
            fix = "One side holds indexes, so give the classes in their order"
            fix += _fitting(_matched(pairs, sorted(indexes, key=int), names))
        else:
            fix = self._renaming(labels, predicted)
        raise InputError(
            f"{layout.table.path}: no label is ever predicted. The labels are "
            f"{listed(labels)}, and the {what} are {listed(predicted)}. {fix}"
        )

    def _renaming(self, labels: Sequence[str], predicted: Sequence[str]) -> str:
        layout = self._layout
        pairs = self._pairs(predicted, layout.label)
        renamed = zip(predicted, _matched(pairs, predicted, labels), strict=False)
        entries = ", ".join(f"{quoted_key(old)}: {new!r}" for old, new in renamed)
        column = layout.path_of(layout.prediction or "prediction")
        path = f"lookup({{{_shortened(entries)}}}, {column})"
        escaped = re.sub(r'(["$`\\])', r"\\\1", path)
        return f'If they are other names, the rows fit --prediction-column "{escaped}"'

    def _pairs(self, names: Sequence[str], column: str) -> list[tuple[str, str]]:
        """Pair each sampled row's top class among ``names`` with its class in ``column``."""
        return [(self._top(row, names), self._name(row, column)) for row in self._sample]

    def _name(self, row: Row, column: str) -> str:
        return without_zero_fraction(self._layout.class_in(row, column))

    def _number(self, column: str, cell: object) -> float:
        with suppress(TypeError, ValueError):
            return float(self._layout.table.value(column, cell))
        return 0.0

    def _top(self, row: Row, names: Sequence[str]) -> str:
        """Return which of ``names`` has the highest score, or else the predicted class."""
        layout = self._layout
        scores = as_collection(row.cells.get(layout.scores))
        if isinstance(scores, list):
            scores = dict(zip(names, scores, strict=False))
        elif by_class := layout.scores_by_class(ClassSet(())):
            scores = {name: row.cells.get(column) for name, column in by_class.items()}
        if not (scores and isinstance(scores, dict)):
            return self._name(row, layout.prediction)
        return str(max(scores, key=lambda name: self._number(layout.scores, scores[name])))

    def _list_width(self) -> int:
        """How many scores a row lists with no names; 0 if it does not."""
        cells = (as_collection(row.cells.get(self._layout.scores)) for row in self._sample)
        return next((len(cell) for cell in cells if isinstance(cell, list)), 0)

    def _of_list(self, seen: Sequence[str], width: int) -> Sequence[str]:
        indexes = [str(index) for index in range(width)]
        if set(seen) <= set(indexes):
            return indexes
        ordered = class_names.ordered(seen)
        if self._layout.has_own_scores and len(seen) == width:
            return ordered
        layout = self._layout
        named = layout.prediction or layout.label
        pairs = self._pairs(indexes, named)
        raise InputError(
            f"{layout.table.path}: {layout.scores} lists {width} scores, and does not say whose "
            "they are. Give the classes in the model's order"
            + _fitting(_matched(pairs, indexes, ordered))
        )

    def _refuse_third(
        self, seen: Sequence[str], labels: Sequence[str], predicted: Sequence[str]
    ) -> None:
        """Refuse a further label of a binary model, if it is rare or changes what `score` means."""
        layout, known = self._layout, ClassSet(predicted)
        if len(predicted) not in (0, 2) or len(seen) <= 2:
            return
        rarest = next(name for name in reversed(seen) if not is_among(name, known))
        spelled = [name for name in self._labels if is_among(name, ClassSet([rarest]))]
        count = sum(self._labels[name] for name in spelled)
        is_class = count >= max(_FEWEST_OF_A_CLASS, _SMALLEST_CLASS * self.rows)
        if is_class and len(labels) == len(predicted):
            raise InputError(
                f"{layout.table.path}: the labels are {listed(labels)}, and the predictions are "
                f"{listed(predicted)}. {self._renaming(labels, predicted)}. If not, name all "
                "classes with --classes"
            )
        if is_class and predicted and not self._has_score:
            return
        pair = shlex.quote(",".join(class_names.ordered(predicted or seen[:2])))
        fix = f"If it is no class, pass --classes {pair} --skip-bad-rows. If it is one"
        if not predicted:
            fix += ", name the predicted class with --prediction-column"
        elif self._has_score:
            fix += (
                ", name all with --classes, and say what the score is: --confidence-column for the "
                "predicted class's, or --scores-column '{CLASS: score}' for one class's"
            )
        else:
            every = shlex.quote(",".join(class_names.ordered(seen)))
            fix += f", pass --classes {_shortened(every)}"
        place = layout.table.place(self._first_rows[layout.label, spelled[0]])
        raise InputError(
            f"{place}: the label {rarest[:40]!r}, on {count:,} of {self.rows:,} rows, is no class "
            f"that the model scores or predicts (the log names {listed(seen)}). {fix}"
        )

    def _mean_score(self, name: str) -> float:
        """The mean score where this class is predicted, or else where it is the label."""
        layout = self._layout
        named = layout.prediction or layout.label
        rows = (row for row in self._sample if meaning(self._name(row, named)) == meaning(name))
        return fmean([self._number(layout.score, row.cells[layout.score]) for row in rows] or [0.5])


def _matched(
    pairs: Iterable[tuple[str, str]], keys: Sequence[str], names: Sequence[str]
) -> list[str]:
    """Order ``names`` so that each is in the place of the key that it most often goes with."""
    chosen: dict[str, str] = {}
    left = dict.fromkeys(names)
    for (key, name), _ in Counter(pairs).most_common():
        if key in keys and key not in chosen and name in left:
            chosen[key] = name
            del left[name]
    rest = iter(left)
    return [chosen.get(key) or next(rest, "OTHER") for key in keys] + [*rest]


def _fitting(order: Sequence[str]) -> str:
    return f". The rows fit --classes {_shortened(shlex.quote(','.join(order)))}"
