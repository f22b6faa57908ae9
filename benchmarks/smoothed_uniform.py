"""A baseline with the headline's memory: a Kalman filter on each round's uniform labels."""

import numpy as np
import pandas as pd
from scipy.special import softmax
from scipy.stats import norm

_ROUNDS = 10
"""In a window."""
_DRIFTS = np.array([0.0, 1e-4, 1e-3, 0.01, 0.1, 1.0])
"""The variance of a round's step, over that of its labels. They are averaged by likelihood."""


def smoothed_windows(stream, rows: int, labels: int, count: int) -> pd.DataFrame:
    """At least ``count`` windows, from whole runs over the log."""
    wrong = np.array([one.wrong for one in stream.examples])
    mistakes = wrong[: len(wrong) // rows * rows].reshape(-1, rows // _ROUNDS).sum(axis=1)
    truth = mistakes.reshape(-1, _ROUNDS).sum(axis=1) / rows
    rng, runs = np.random.default_rng(0), []
    while len(runs) * len(truth) < count:
        found = rng.hypergeometric(mistakes, rows // _ROUNDS - mistakes, labels // _ROUNDS)
        estimates = list(_window_means(found, labels // _ROUNDS))
        runs.append(pd.DataFrame({"truth": truth, "error": estimates}))
    return pd.concat(runs, ignore_index=True).assign(rows=rows, labels=labels)


def _window_means(found, labels):
    """The state is the error rate and its sum over the window, so later rounds revise earlier."""
    level, variance = np.full(len(_DRIFTS), found[0] / labels), np.ones(len(_DRIFTS))
    total, covariance, log_likelihood = level, variance, np.zeros(len(_DRIFTS))
    for seen, mistakes in enumerate(found[1:], 2):
        rate = (found[:seen].sum() + 0.5) / (seen * labels + 1)
        variance, surprise = variance + _DRIFTS, mistakes / labels - level
        total, covariance, spread = total + level, covariance + variance, variance + 1
        log_likelihood += norm.logpdf(surprise, scale=np.sqrt(spread * rate * (1 - rate) / labels))
        variance, covariance = variance / spread, covariance / spread
        level, total = level + variance * surprise, total + covariance * surprise
        if not seen % _ROUNDS:
            yield softmax(log_likelihood) @ total / _ROUNDS
            total = covariance = np.zeros(len(_DRIFTS))
