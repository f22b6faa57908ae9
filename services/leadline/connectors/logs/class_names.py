"""Works out a log's classes, and which of two its score is the probability of."""

import re
import shlex
from collections.abc import Callable, Collection, Iterable, Sequence

from more_itertools import unique_everseen

from leadline.classes import ClassSet, meaning
from leadline.connectors.tables.cells import is_missing, without_zero_fraction
from leadline.errors import InputError, MessageRejected

_NO_YES = ClassSet((0, 1))
_INITIALS = {("n", "y"), ("f", "t")}
_POSITIVES = {"pos", "positive", "spam", "fraud", "malignant", "anomaly"}
_MISSING_AMONG_NUMBERS = {"none", "?", "undefined"}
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


def missing_values(names: Collection[str], *, typed: bool) -> set[str]:
    """Return the names that mark a missing value, as NA does, and so are no class."""
    found = {name for name in names if is_missing(name)}
    # Beside "+", "-" is a class. JSON has a null of its own, so there the text is a name.
    found -= {"-" if "+" in names else "", "null" if typed else ""}
    words = {name for name in names if name.casefold() in _MISSING_AMONG_NUMBERS}
    others = [name for name in names if name not in found | words]
    are_coded = len(others) > 1 and all(
        _as_binary(name) is not None or not isinstance(meaning(name), str) for name in others
    )
    return found | words if are_coded else found


def are_indexes(names: Iterable[str]) -> bool:
    return all(name.isdecimal() for name in names)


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


def scored_pair(
    names: Collection[str], mean_score: Callable[[str], float] = lambda _: 0
) -> Sequence[str]:
    """The two classes of a log with one score, which is the probability of the last.

    Where no convention says which that is, the refusal suggests the one with the higher scores.
    """
    if all(name in ("0", "1") for name in names):
        return "0", "1"
    if pair := _negative_first(names):
        return pair
    example = shlex.quote(",".join([*sorted(sorted(names), key=mean_score), "OTHER"][:2]))
    raise InputError(
        f"the labels ({', '.join(sorted(names))}) do not show which class the score is the "
        f"probability of. Name both with that one last, as in --classes {example}"
    )


def listed(names: Sequence[str]) -> str:
    short = [name[:40] + "..." * (len(name) > 40) for name in names[:_NAMES_SHOWN]]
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
