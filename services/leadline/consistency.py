"""Finds where predictions and labels contradict the way in which they were read.

Logs and the live stream go through this one check. It changes no figure: it names the likely cause
and what would fix it, both as a flag and as a setting.
"""

import math
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Literal, NamedTuple

import numpy as np

from leadline.config import ModelConfig
from leadline.formatting import shortened
from leadline.paths import quoted_key
from leadline.records import Scored
from leadline.structs import Struct

Subject = Literal["scores", "labels", "values"]

_FEWEST_SCORES = 10
_FEWEST_LABELS = 20
_FEWEST_CASES = 5
"""Fewer contradictions than this are chance, or exceptions made by a rule."""
_MANY = 0.25
_NEARLY_ALL = 0.9
_SIZEABLE_CLASS = 0.05
_MISSING_MISTAKES = 10
_UNSCORED_LABELS = 300
"""Live, a good model is right for long stretches: so many mistakes must be due, or labels seen."""
_NAMES_SHOWN = 5
_shortened = partial(shortened, length=200)


class Labelled(Struct, frozen=True):
    record: Scored
    label: int
    weight: float = 1.0
    """How many predictions it stands for."""


class Inconsistency(NamedTuple):
    subject: Subject
    finding: str
    flags: str
    """The likely cause and its fix, for a log."""
    settings: str
    """The same for a stream."""
    is_misreading: bool = False
    """Whether the data fits one other reading, so that a poor model is no explanation."""

    @property
    def for_log(self) -> str:
        return f"{self.finding}. {self.flags}."

    @property
    def for_stream(self) -> str:
        return f"{self.finding}. {self.settings}."


class Reading(NamedTuple):
    """How the data was read, for the advice."""

    score: str = "score"
    """The name or path of the score."""
    is_log: bool = False
    classes_are_declared: bool = True
    """Otherwise any mistyped label has become a class."""
    has_positions: bool = False
    """Whether the order of the classes says what the model's output means, but not the labels."""


def find_inconsistencies(
    config: ModelConfig,
    predictions: Sequence[Scored],
    labelled: Sequence[Labelled] = (),
    reading: Reading | None = None,
) -> list[Inconsistency]:
    """Return at most one about the scores and one about the labels. Both inputs are samples."""
    reading = reading or Reading(config.source.fields.score or "score")
    scored = [one for one in predictions if one.model_error_prob is not None]
    found = []
    if len(scored) >= _FEWEST_SCORES:
        check = _binary_scores if len(config.classes) == 2 else _multiclass_scores
        found.append(check(config, scored, reading))
    if len(labelled) >= _FEWEST_LABELS:
        predicted = {one.predicted for one in predictions}
        if len(predicted) < len(config.classes):
            predicted |= {one.record.predicted for one in labelled}
        found.append(
            _copied_labels(labelled, reading)
            or _exchanged_classes(config, labelled, predicted, reading)
            or _never_predicted(config, labelled, predicted, reading)
            or _unrelated_labels(labelled)
        )
    return list(filter(None, found))


def _binary_scores(
    config: ModelConfig, scored: Sequence[Scored], reading: Reading
) -> Inconsistency | None:
    """Predictions that follow another threshold contradict nothing, so their order is tested."""
    first, last = config.classes
    is_last = np.array([one.predicted for one in scored], dtype=bool)
    error_probs = np.array([one.model_error_prob for one in scored])
    scores = np.where(is_last, 1 - error_probs, error_probs)
    against = is_last != (scores >= config.threshold)
    if against.sum() < _FEWEST_CASES:
        return None
    finding = (
        f"Read as the probability of {last!r}, the score contradicts "
        f"{_share(against.mean())} of the predictions"
    )
    as_confidence = f"pass --confidence-column {shlex.quote(reading.score)}"
    if np.mean(scores >= 0.5) >= 0.99 and against[~is_last].sum() >= _FEWEST_CASES:
        cause = "It is probably that of the predicted class"
        return Inconsistency(
            "scores",
            f"{finding}, and is hardly ever below 0.5",
            f"{cause}: {as_confidence}. If not, set the model's threshold",
            f"{cause}: {_fields(config, f'confidence: {reading.score}')}. If not, set `threshold`",
            is_misreading=True,
        )
    ordered = _auc(scores[~is_last], scores[is_last])
    if against.mean() >= _NEARLY_ALL or ordered <= 1 - _NEARLY_ALL:
        flag, setting = _as_first_class(config, reading)
        cause = f"It is probably that of {first!r}"
        return Inconsistency("scores", finding, f"{cause}: {flag}", f"{cause}: {setting}", True)
    if against.mean() >= _MANY and ordered < _NEARLY_ALL:
        cause = "Unless rules overrule the model that often, it means something else"
        return Inconsistency(
            "scores",
            f"{finding}, and no threshold explains them",
            f"{cause}. If it is the predicted class's, {as_confidence}; or --ignore it",
            f"{cause}: see `source.fields`, where `confidence` is the predicted class's",
        )
    return None


def _multiclass_scores(
    config: ModelConfig, scored: Sequence[Scored], reading: Reading
) -> Inconsistency | None:
    def likeliest(one: Scored) -> int | None:
        """None if the predicted class is too unlikely to be it, and no other is known."""
        own = 1 - (one.model_error_prob or 0) + 0.01  # Scores may have been rounded.
        if one.alternatives and one.alternatives[0][1] > own:
            return one.alternatives[0][0]
        return one.predicted if own >= 1 / len(config.classes) else None

    pairs = [(one.predicted, likeliest(one)) for one in scored]
    against = sum(predicted != top for predicted, top in pairs)
    if against < _FEWEST_CASES:
        return None
    share = against / len(pairs)
    finding = f"By their scores, {_share(share)} of the predictions are not the likeliest class"
    moved = _moved(((one, top, 1.0) for one, top in pairs if top is not None), _NEARLY_ALL)
    if moved and set(moved) == set(moved.values()):
        cause = "The scores are probably in another order than the classes"
        order = list(config.classes)
        for predicted, position in moved.items():
            order[position] = config.classes[predicted]
        path = _shortened(f"to_map([{', '.join(f'{name!r}' for name in order)}], scores)")
        return Inconsistency(
            "scores",
            finding,
            f"{cause}: pass --classes {_shortened(shlex.quote(','.join(order)))}",
            f"{cause}: {_fields(config, f'scores: {_in_quotes(path)}')}",
            is_misreading=True,
        )
    if share >= _MANY:
        cause = "With more than two classes, a score is the probability of the predicted class"
        return Inconsistency(
            "scores",
            finding,
            f"{cause}, and a list is in the order of --classes. --ignore any other score",
            f"{cause}, and a list is in the order of `classes`. See `source.fields`",
        )
    return None


def _copied_labels(labelled: Sequence[Labelled], reading: Reading) -> Inconsistency | None:
    if any(one.label != one.record.predicted for one in labelled):
        return None
    unscored = _MISSING_MISTAKES / _UNSCORED_LABELS
    error_probs = (one.record.model_error_prob for one in labelled)
    due = sum(unscored if one is None else one for one in error_probs)
    if due < _MISSING_MISTAKES and not reading.is_log:
        return None
    return Inconsistency(
        "labels",
        f"The label equals the prediction in all {len(labelled):,} cases examined",
        "It may be the model's own answer: name the true class with --label-column",
        "Check that the labelling tool does not fill it in, and which field is imported",
    )


def _exchanged_classes(
    config: ModelConfig, labelled: Sequence[Labelled], predicted: set[int], reading: Reading
) -> Inconsistency | None:
    error, margin = _error(labelled)
    is_mostly_wrong = error > 0.5 + margin
    if len(config.classes) == 2:
        if not is_mostly_wrong or len(predicted) == 1:
            return None
        if any(one.record.model_error_prob is not None for one in labelled):
            flag, setting = _as_first_class(config, reading)
            cause = f"If the score is not the probability of {config.classes[1]!r}"
            finding = f"Most predictions are wrong ({_share(error)})"
            return Inconsistency("labels", finding, f"{cause}, {flag}", f"{cause}, {setting}")
        moved = {0: 1, 1: 0}
    else:
        moved = _moved(((one.record.predicted, one.label, one.weight) for one in labelled), 0.6)
        if len(moved) < 2 or not (is_mostly_wrong or set(moved) == set(moved.values())):
            return None
    pairs = [f"{config.classes[a]!r} is labelled {config.classes[b]!r}" for a, b in moved.items()]
    cause = "The model probably orders or numbers its classes differently"
    order = ",".join(config.classes[moved.get(at, at)] for at in range(len(config.classes)))
    flag = "rename its classes with lookup() in --prediction-column, or check --scores-column"
    if reading.has_positions and set(moved) == set(moved.values()):
        flag = f"pass --classes {_shortened(shlex.quote(order))}"
    return Inconsistency(
        "labels",
        f"{_share(error)} of the predictions are wrong, and mostly {_listed(pairs)}",
        f"{cause}: {flag}",
        f"{cause}: use lookup() or to_map() in `source.fields`",
    )


def _never_predicted(
    config: ModelConfig, labelled: Sequence[Labelled], predicted: set[int], reading: Reading
) -> Inconsistency | None:
    if len(predicted) == len(config.classes):
        return None
    counts, weights = Counter[int](), defaultdict[int, float](float)
    for one in labelled:
        counts[one.label] += 1
        weights[one.label] += one.weight
    # A sound model may go for hours without predicting a rare positive class.
    is_quiet = len(config.classes) == 2 and predicted == {0} and not reading.is_log
    least = (_MANY if is_quiet else _SIZEABLE_CLASS) * sum(weights.values())
    may_be_typos = not reading.classes_are_declared and len(config.classes) > 2
    missed = [
        label
        for label, count in counts.most_common()
        if label not in predicted
        and (may_be_typos or (count >= _FEWEST_CASES and weights[label] >= least))
    ]
    if not missed:
        return None
    names = _listed([repr(config.classes[label]) for label in missed])
    finding = f"Some classes are only ever a label, and count as mistakes: {names}"
    if len(config.classes) == 2:
        cause = f"The score must be the probability of {config.classes[1]!r}"
        return Inconsistency(
            "labels",
            f"{config.classes[missed[0]]!r} is only ever a label, and is never predicted",
            f"{cause}: check --classes and --threshold. If it is the predicted class's, pass "
            "--prediction-column and --confidence-column",
            f"{cause}: check `classes` and `threshold`. If it is the predicted class's, set "
            "`source.fields.confidence`",
        )
    cause = "That is right if the model never predicts them"
    return Inconsistency(
        "labels",
        finding,
        f"{cause}. Rename another spelling with lookup() in --label-column, or leave out what is "
        "no class with --classes and --skip-bad-rows",
        f"{cause}. If it has other names for them, use lookup() in `source.fields`",
    )


def _unrelated_labels(labelled: Sequence[Labelled]) -> Inconsistency | None:
    error, _ = _error(labelled)
    if error < _NEARLY_ALL:
        return None
    cause = "The labels may be about other items, or answer another question"
    return Inconsistency(
        "labels",
        f"{_share(error)} of the predictions are wrong",
        f"{cause}: check --label-column and --prediction-column",
        f"{cause}: check their ids, and which field is imported",
    )


def _as_first_class(config: ModelConfig, reading: Reading) -> tuple[str, str]:
    """Return the flag and the setting that read the score as the first class's."""
    first, last = config.classes
    path = f"{{{quoted_key(first)}: {reading.score}}}"
    flag = f"--scores-column {shlex.quote(path)}"
    if reading.has_positions:
        flag = f"--classes {shlex.quote(f'{last},{first}')}"
    return f"pass {flag}", _fields(config, f"scores: {_in_quotes(path)}")


def _fields(config: ModelConfig, field: str) -> str:
    """Word a change of a model's paths. Once one output has a path, `prediction` needs its own."""
    source = config.source
    fields = f"prediction: {source.fields.prediction or 'prediction'}, {field}"
    if source.format == "leadline":
        return f"set `source: {{format: json, fields: {{{fields}}}}}`"
    return f"set `{fields}` in `source.fields`"


def _in_quotes(path: str) -> str:
    return "'" + path.replace("'", "''") + "'" if '"' in path else f'"{path}"'


def _moved(pairs: Iterable[tuple[int, int, float]], share: float) -> dict[int, int]:
    """Map each class that goes with one other class for this share of its weight to that class."""
    weights: defaultdict[int, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
    counts = Counter[tuple[int, int]]()
    for one, other, weight in pairs:
        weights[one][other] += weight
        counts[one, other] += 1
    return {
        one: other
        for (one, other), count in sorted(counts.items())
        if one != other
        and count >= _FEWEST_CASES
        and weights[one][other] >= share * sum(weights[one].values())
    }


def _error(labelled: Sequence[Labelled]) -> tuple[float, float]:
    """Return the error, and three standard errors of a coin's."""
    total = sum(one.weight for one in labelled)
    wrong = sum(one.weight for one in labelled if one.label != one.record.predicted)
    return wrong / total, 1.5 * math.hypot(*(one.weight for one in labelled)) / total


def _auc(lower: np.ndarray, higher: np.ndarray) -> float:
    """The share of pairs that are in this order, with ties as half. NaN if there is no pair."""
    if not (len(lower) and len(higher)):
        return math.nan
    lower = np.sort(lower)
    ranks = np.searchsorted(lower, higher, "left") + np.searchsorted(lower, higher, "right")
    return float(ranks.mean()) / (2 * len(lower))


def _share(share: float) -> str:
    return f"{share:.0%}"


def _listed(parts: Sequence[str]) -> str:
    return ", ".join(parts[:_NAMES_SHOWN]) + (", ..." if parts[_NAMES_SHOWN:] else "")
