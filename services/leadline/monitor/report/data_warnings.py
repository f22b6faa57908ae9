"""Checks the live stream's newest predictions and labels against how they are read."""

from collections.abc import Sequence
from itertools import islice

from leadline.config import ModelConfig
from leadline.consistency import Labelled, Subject, find_inconsistencies
from leadline.monitor.report.window_sample import WindowSample
from leadline.monitor.sampling.value import value_of
from leadline.records import PredictionRecord

_PREDICTIONS = 400
_LABELS = 400
"""Few enough for every report, and for a warning to end soon after its cause."""
_FEWEST_VALUES = 20
"""Fewer predictions may lack a value by chance."""


def data_warnings(
    config: ModelConfig,
    recent: Sequence[PredictionRecord],
    sample: WindowSample | None,
    edge: float,
) -> dict[Subject, str]:
    """``recent`` is a uniform sample of the traffic, oldest first."""
    rows, labelled = sample.rows if sample else (), []
    if sample:
        truth, weight = sample.labels.truth[-_LABELS:], sample.labelled.column("weight")[-_LABELS:]
        labelled = list(map(Labelled, rows[-_LABELS:], truth.tolist(), weight.tolist()))
    newest = [one for one in islice(reversed(recent), _PREDICTIONS) if one.timestamp >= edge]
    # A restart loses the uniform sample. The audit favours doubtful predictions, so its rows stand
    # in only for findings that do not rest on their share.
    found = find_inconsistencies(config, newest or rows[-_PREDICTIONS:], labelled)
    warnings = {
        one.subject: one.for_stream
        for one in found
        if newest or one.subject == "labels" or one.is_misreading
    }
    name = config.verify.value if config.verify else None
    if name and len(newest) >= _FEWEST_VALUES and not any(value_of(one, config) for one in newest):
        warnings["values"] = (
            f"verify.value is {name}, but no recent prediction has a feature of that name with a "
            "number above 0. Verification is not ranking by value."
        )
    return warnings
