"""Works out a log's classes, and which of two its score is the probability of."""

import re
from collections.abc import Collection, Iterable, Sequence

from more_itertools import unique_everseen

from leadline.classes import ClassSet, meaning
from leadline.connectors.tables.cells import is_missing, without_zero_fraction
from leadline.errors import InputError, MessageRejected

_NO_YES = ClassSet((0, 1))
_INITIALS = {("n", "y"), ("f", "t")}
_POSITIVES = {"pos", "positive", "spam", "fraud", "malignant", "anomaly"}
_NAMES_SHOWN = 12
_NEGATION = re.compile(r"(?:not?|non)[ _-]?(.+)")


def distinct(spellings: Iterable[str]) -> list[str]:
    """One name for each class: the first way in which it is spelled."""
    names = list(unique_everseen(map(without_zero_fraction, spellings), meaning))
    # Labels may say yes and no where predictions say 1 and 0.
    return names if None in map(_as_binary, names) else list(unique_everseen(names, _as_binary))


def is_among(name: str, classes: ClassSet) -> bool:
    try:
        classes.index(name)
    except MessageRejected:
        return False
    return True


def stray(seen: Sequence[str], predicted: Sequence[str]) -> str | None:
    """Find a label that is more likely a typo than a class. ``seen`` ends with the rarest.

    Such a label is never predicted, and either marks a missing value or is a third class for a
    binary model. A log with one score and no predictions counts as binary.
    """
    known = ClassSet(distinct(predicted))
    unpredicted = [name for name in reversed(seen) if not is_among(name, known)]
    third = len(known.names) in (0, 2) and len(seen) > 2
    suspects = (name for name in unpredicted if third or is_missing(name))
    return next(suspects, None)


def of_score_columns(scored: Sequence[str], seen: Sequence[str]) -> Sequence[str]:
    """The classes of a log with ``score_<class>`` columns. ``seen`` are those that rows name."""
    if len(scored) == 1:
        others = [name for name in seen if not is_among(name, ClassSet(scored))]
        return [*others, *scored] if others else scored_pair(scored)
    # A header may have had its case changed, so the rows' spelling is preferred.
    spelled = {meaning(name): name for name in seen}
    if len(set(map(meaning, scored))) < len(scored):
        spelled.clear()
    return ordered([spelled.get(meaning(name), name) for name in scored])


def ordered(names: Collection[str]) -> Sequence[str]:
    """Order classes: the positive of two last, where convention names one, otherwise sorted."""
    return _negative_first(names) or sorted(names, key=_natural)


def scored_pair(names: Collection[str]) -> Sequence[str]:
    """The two classes of a log with one score, which is the probability of the last."""
    if all(name in ("0", "1") for name in names):
        return "0", "1"
    if pair := _negative_first(names):
        return pair
    example = ",".join([*sorted(names), "OTHER"][:2])
    raise InputError(
        f"the labels ({', '.join(sorted(names))}) do not show which class the score is the "
        f"probability of. Name both with that one last, as in --classes {example}"
    )


def listed(names: Sequence[str]) -> str:
    short = [name[:40] for name in names[:_NAMES_SHOWN]]
    shown = ", ".join(name if name.isprintable() else repr(name) for name in short)
    return shown + (", ..." if len(names) > _NAMES_SHOWN else "")


def _negative_first(names: Collection[str]) -> Sequence[str] | None:
    if len(names) != 2:
        return None
    first, second = sorted(names, key=_natural)
    if not any(isinstance(meaning(name), str) for name in names):
        return first, second
    for negative, positive in [(first, second), (second, first)]:
        words = negative.casefold(), positive.casefold()
        negated = _NEGATION.fullmatch(words[0])
        if (
            (_as_binary(negative), _as_binary(positive)) == (0, 1)
            or words in _INITIALS
            or (words[1] in _POSITIVES and words[0] not in _POSITIVES)
            or (negated and negated[1] == words[1])
        ):
            return negative, positive
    return None


def _as_binary(name: str) -> int | None:
    return _NO_YES.index(name) if is_among(name, _NO_YES) else None


def _natural(name: str) -> tuple[bool, object]:
    normalised = meaning(name)
    return isinstance(normalised, str), normalised
