"""Says whether leadline helped on a log, against confidence alone and against random labels.

Both baselines are exact for the log: confidence needs no label, and a random sample's mean squared
error has a formula. Only leadline's own is measured. Its range is that of a variance, with one
degree of freedom for each window that overlaps no other.
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from scipy.special import chdtri

from leadline.formatting import count, counted, percent
from leadline.replay.runs import Run, Summary
from leadline.replay.wording import points, target_of

Standing = Literal["better", "worse", "unclear"]

_FEWEST_WINDOWS = 4
_TOO_SHORT = "This run is too short to tell whether leadline helps."
_LOW_COVERAGE = 0.85
_WRONG_CLAIMS = 0.05
"""The chance of "better", and of "worse", where leadline equals a baseline."""


class Verdict(NamedTuple):
    headline: str
    tone: Literal["good", "warn", "bad"]
    reasons: list[str]


def standing(miss: float, baseline: float, windows: float) -> Standing:
    """Compare a root mean square error, measured over so many windows, with an exact one."""
    lowest, highest = (
        miss * math.sqrt(windows / chdtri(windows, 1 - share))
        for share in (1 - _WRONG_CLAIMS, _WRONG_CLAIMS)
    )
    return "better" if highest < baseline else "worse" if lowest > baseline else "unclear"


def verdict(runs: Sequence[Run], summary: Summary) -> Verdict:
    if runs[0].config.audit is None:
        reason = "The error is estimated only with an audit budget, which --audit gives."
        return Verdict("No audit ran, so there is no estimate to judge.", "warn", [reason])
    miss, random_miss = summary.miss, summary.random_miss
    if miss is None or random_miss is None:
        reason = "The audit got too few labels for an estimate. Raise --audit, or use a longer log."
        return Verdict(_TOO_SHORT, "warn", [reason])
    facts = [_cost(runs, summary), _accuracy(summary)]
    if summary.windows < _FEWEST_WINDOWS or len(runs[0].rounds) < runs[0].window:
        advice = (
            f"Judging that takes {_FEWEST_WINDOWS} full windows or more: use a longer log, a "
            "shorter --window, or --repeats."
        )
        return Verdict(_TOO_SHORT, "warn", [*facts, advice])
    if not random_miss:
        reason = "A random sample is exact if it takes every row, or if no prediction is wrong."
        return Verdict("leadline cannot improve on random labels here.", "warn", [*facts, reason])

    by_random = standing(miss, random_miss, summary.windows)
    facts.append(_against_random(miss, random_miss, by_random))
    if summary.coverage is not None and summary.coverage < _LOW_COVERAGE:
        facts.append(f"Its 95% interval held the truth in only {summary.coverage:.0%} of windows.")
    headline, tone, closing = _judged(miss, summary, by_random)
    return Verdict(headline, tone, [*facts, *closing])


def _judged(miss: float, summary: Summary, by_random: Standing) -> Verdict:
    """leadline helps only if it beats both baselines by more than chance."""
    confidence_miss, repeat = summary.confidence_miss, ["More --repeats would narrow it down."]
    by_confidence = (
        "better" if confidence_miss is None else standing(miss, confidence_miss, summary.windows)
    )
    if confidence_miss is not None and miss >= confidence_miss:
        return Verdict(
            "On this log, leadline does not improve on the model's own confidence.",
            "bad" if by_confidence == "worse" else "warn",
            ["Labels would pay only if the scores went wrong, which the scores cannot show."],
        )
    if by_random == "worse":
        return Verdict("On this log, leadline does worse than random labels.", "bad", [])
    if by_confidence == "unclear":
        headline = "This run cannot tell whether leadline beats the model's own confidence."
        return Verdict(headline, "warn", repeat)
    if by_random == "unclear":
        opening = "This" if confidence_miss is None else "Labels help on this log, but this"
        headline = f"{opening} run cannot tell whether leadline beats a random sample."
        return Verdict(headline, "warn", repeat)
    return Verdict("leadline helps on this log.", "good", [])


def _cost(runs: Sequence[Run], summary: Summary) -> str:
    rows = sum(rows for rows, _ in runs[0].truth)
    share = f" ({percent(summary.audit_labels / rows)} of the rows)" if rows else ""
    proxy = sum(entry.proxy_labels for entry in runs[0].rounds)
    helped = [
        *([f"{count(summary.verify_labels)} for verification"] if summary.verify_labels else []),
        *([f"{count(proxy)} of the proxy's answers"] if proxy else []),
    ]
    besides = f", and learnt from {' and '.join(helped)} too" if helped else ""
    return f"The audit took {counted(round(summary.audit_labels), 'label')}{share}{besides}."


def _accuracy(summary: Summary) -> str:
    confidence_miss = summary.confidence_miss
    confidence = ""
    if confidence_miss is not None:
        confidence = f"{points(confidence_miss)} for the model's own confidence and "
    return (
        f"Its estimate was off by {points(summary.miss)} points, against {confidence}"
        f"{points(summary.random_miss)} for a random sample of as many labels."
    )


def _against_random(miss: float, baseline: float, found: Standing) -> str:
    if not miss:
        return "It was exact."
    worth = (baseline / miss) ** 2
    chance = ", a difference that chance could explain" if found == "unclear" else ""
    times = count(worth) if worth >= 10 else f"{worth:.2g}"
    return f"Random labels would have matched it with {times} times as many{chance}."


def against_top_score(results: Sequence[Sequence[Run]], summaries: Sequence[Summary]) -> str | None:
    """Set verification beside what needs no leadline: labelling the highest scores."""
    config = results[0][0].config
    for runs, summary in zip(results[1:], summaries[1:], strict=True):
        if (verify := runs[0].config.verify) and verify.strategy == "top-score":
            own = summaries[0]
            return (
                f"Verification found {count(own.verified_positives)} {target_of(config)} with "
                f"{counted(round(own.verify_labels), 'label')}, against "
                f"{count(summary.verified_positives)} by labelling the highest scores."
            )
    return None
