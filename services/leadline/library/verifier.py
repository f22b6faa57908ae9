"""The verification of a fixed set: confirm as many targets as a budget of labels allows."""

from typing import Any

import numpy as np

from leadline.errors import InputError
from leadline.library.arrays import encode, read_scores, rows_of, whole_number
from leadline.stats.rows import Ints, Rows
from leadline.stats.strategies.verification import make_ranker
from leadline.stats.surrogates.features import SAMPLE_ROWS

_ERRORS = "errors"
_UNKNOWN = -1
_WARM_UP_SHARE = 0.2
_ASSUMED_BUDGET = 100


class Verifier:
    """Chooses the rows of a fixed set that are likeliest to be a target, and learns as it goes.

    ``features`` is an array, a data frame or None. ``scores`` holds each row's probability of
    class 1, which is predicted from ``threshold`` up, or one column for each class, or is None.
    ``target`` is a class, or ``"errors"`` for the model's mistakes. Left out, it is class 1 of
    two, and otherwise ``"errors"``. ``budget`` caps the rows that ``ask`` hands out. ``rtg`` and
    ``ustg`` turn greedy once ``warm_up`` labels are known: by default, a fifth of the budget.

    >>> verifier = Verifier(None, [0.1, 0.9, 0.2, 0.8], budget=2, seed=0)
    >>> labels = [0, 1, 0, 1]
    >>> while rows := verifier.ask(1):
    ...     verifier.tell(rows[0], labels[rows[0]])
    >>> verifier.found
    [1, 3]
    """

    def __init__(
        self,
        features: Any,
        scores: Any = None,
        strategy: str = "gp-ucb",
        budget: int | None = None,
        seed: int | None = None,
        *,
        target: int | str | None = None,
        threshold: float = 0.5,
        warm_up: int | None = None,
    ) -> None:
        if budget is not None:
            budget = whole_number("budget", budget)
        if warm_up is None:
            warm_up = round(_WARM_UP_SHARE * (budget or _ASSUMED_BUDGET))
        if scores is None:
            rows = _unscored_rows(features, strategy, target)
            # Nothing says how many classes there are, so a chosen target allows any.
            self._class_count = 2 if target is None else np.inf
            self._target = _read_target(target, self._class_count)
        else:
            probabilities = read_scores(scores)
            self._class_count = probabilities.shape[1]
            self._target = _read_target(target, self._class_count)
            rows = rows_of(features, probabilities, threshold)
            if self._target is not None:
                rows = Rows(
                    rows.inputs,
                    rows.predicted,
                    rows.model_error_prob,
                    probabilities[:, self._target],
                )

        self._rng = np.random.default_rng(None if seed is None else whole_number("seed", seed))
        self._ranker = make_ranker(
            strategy,
            rows.take(self._rng.permutation(len(rows))[:SAMPLE_ROWS]),
            class_count=2 if scores is None else int(self._class_count),
            target=self._target,
            warm_up=whole_number("warm_up", warm_up),
            rng=self._rng,
        )
        self._embedded = self._ranker.embed(rows)
        self._predicted = rows.predicted
        self._left = len(rows) if budget is None else budget
        self._untouched = np.ones(len(rows), dtype=bool)
        self._outcomes: dict[int, bool] = {}
        self._unlearnt: list[int] = []

    @property
    def found(self) -> list[int]:
        """The rows that labels have shown to be targets, in the order in which they were told."""
        return [row for row, is_target in self._outcomes.items() if is_target]

    def ask(self, count: int = 1) -> list[int]:
        """The positions of ``count`` rows to label, best first. No row repeats.

        There are fewer once the budget or the set runs out.
        """
        count = min(whole_number("count", count), self._left, int(self._untouched.sum()))
        if not count:
            return []
        self._learn()
        order = self._ranker.best_first(self._embedded, self._rng)
        rows = order[self._untouched[order]][:count]
        self._untouched[rows] = False
        self._left -= count
        return [int(row) for row in rows]

    def tell(self, row: int, label: int) -> None:
        """Record a row's true class, as its column in ``scores``. Telling again corrects it.

        A row that was not asked for does not count against the budget.
        """
        row = whole_number("row", row, len(self._untouched))
        label = whole_number("label", label, self._class_count)
        is_target = label != self._predicted[row] if self._target is None else label == self._target
        if row not in self._outcomes:
            self._unlearnt.append(row)
        elif self._outcomes[row] != is_target:
            self._ranker.forget()
            self._unlearnt = list(self._outcomes)
        self._outcomes[row] = bool(is_target)
        self._untouched[row] = False

    def _learn(self) -> None:
        if self._unlearnt:
            # Shuffled, because known labels often come sorted by class.
            rows: Ints = self._rng.permutation(self._unlearnt)
            found = np.array([self._outcomes[row] for row in rows])
            self._ranker.learn(self._embedded[rows], found)
            self._unlearnt = []


def _unscored_rows(features: Any, strategy: str, target: Any) -> Rows:
    if features is None:
        raise InputError("give features, scores or both: with neither, all rows are alike")
    if strategy == "top-score":
        raise InputError("the strategy top-score needs scores")
    if isinstance(target, str) and target == _ERRORS:
        raise InputError("the target errors needs scores, which say what the model predicted")
    inputs = encode(features)
    unknown = np.full(len(inputs), np.nan)
    return Rows(inputs, np.full(len(inputs), _UNKNOWN), unknown, unknown)


def _read_target(target: Any, class_count: float) -> int | None:
    """The class to look for, or None for the model's mistakes."""
    if target is None:
        return 1 if class_count == 2 else None
    if not isinstance(target, str):
        return whole_number("target", target, class_count)
    if target != _ERRORS:
        raise InputError(f"target must be a class's number or {_ERRORS!r}, not {target!r}")
    return None
