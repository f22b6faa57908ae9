"""A baseline with the headline's memory: a Kalman filter on each window's uniform labels."""

import numpy as np
import pandas as pd
from scipy.special import softmax
from scipy.stats import norm

_DRIFTS = np.array([0.0, 0.01, 0.1, 1.0, 10.0, 100.0])
"""The variance of a window's step, over that of its labels. They are averaged by likelihood."""


def smoothed_windows(stream, rows: int, labels: int, count: int) -> pd.DataFrame:
    """At least ``count`` windows, from whole runs over the log."""
    wrong = np.array([one.wrong for one in stream.examples])
    mistakes = wrong[: len(wrong) // rows * rows].reshape(-1, rows).sum(axis=1)
    rng, runs = np.random.default_rng(0), []
    while len(runs) * len(mistakes) < count:
        found = rng.hypergeometric(mistakes, rows - mistakes, labels)
        runs.append(pd.DataFrame({"truth": mistakes / rows, "error": list(_filter(found, labels))}))
    return pd.concat(runs, ignore_index=True).assign(rows=rows, labels=labels)


def _filter(found, labels):
    level = np.full(len(_DRIFTS), found[0] / labels)
    variance, log_likelihood = np.ones(len(_DRIFTS)), np.zeros(len(_DRIFTS))
    yield level[0]
    for seen, mistakes in enumerate(found[1:], 2):
        rate = (found[:seen].sum() + 0.5) / (seen * labels + 1)
        variance, surprise = variance + _DRIFTS, mistakes / labels - level
        deviation = np.sqrt((variance + 1) * rate * (1 - rate) / labels)
        log_likelihood += norm.logpdf(surprise, scale=deviation)
        gain = variance / (variance + 1)
        level, variance = level + gain * surprise, gain
        yield softmax(log_likelihood) @ level
