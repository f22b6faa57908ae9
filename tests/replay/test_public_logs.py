"""Replay on the logs of real models, trained on the public data that scikit-learn ships."""

import json
from statistics import fmean

import pandas as pd
import pytest
from sklearn.datasets import load_breast_cancer, load_diabetes, load_iris, load_wine

from tests.support.commands import output, saved
from tests.support.model_logs import (
    DRIFT_ROW,
    digits,
    drifting_log,
    model_log,
    new_pattern_log,
    true_error,
)


def named_classes(load, rows):
    shipped = load(as_frame=True)
    return model_log(shipped.data, shipped.target_names[shipped.target], rows)


def diabetes(rows):
    """A weak model, whose log has times, a column of text and gaps."""
    features, progression = load_diabetes(return_X_y=True, as_frame=True)
    log = model_log(features, (progression > progression.median()).astype(int), rows)
    return log.assign(
        timestamp=pd.date_range("2026-03-01", periods=rows, freq="min"),
        age=pd.qcut(log["age"], 3, labels=["young", "middle", "old"]),
        bmi=log["bmi"].mask(log.index % 7 == 0),
    )


LOGS = {
    "breast cancer": lambda rows: named_classes(load_breast_cancer, rows),
    "iris": lambda rows: named_classes(load_iris, rows),
    "wine": lambda rows: named_classes(load_wine, rows),
    "diabetes": diabetes,
    "ten digits": lambda rows: model_log(*digits(), rows),
    "odd digits": drifting_log,
    "rare digits": new_pattern_log,
}


def runs(path, *flags):
    return [run["rounds"] for run in json.loads(output("replay", path, *flags, "--json"))["runs"]]


def mean(key, rounds_of_runs, part):
    return fmean(entry[key] for rounds in rounds_of_runs for entry in rounds[part])


@pytest.mark.parametrize("name", LOGS)
def test_every_log_replays_with_no_flag_but_the_sizes(tmp_path, name):
    [(_, last)] = runs(saved(LOGS[name](1000), tmp_path / "log.csv"), "--audit", 100)

    assert last["lower"] < last["upper"]
    assert last["error"] == pytest.approx(last["true_error"], abs=0.1)


def test_the_estimate_follows_the_rise_in_the_error_and_confidence_does_not(tmp_path):
    log = drifting_log(60_000)
    low, high = true_error(log[:DRIFT_ROW]), true_error(log[DRIFT_ROW:])
    flags = ["--round-rows", 1000, "--window", 5, "--audit", 50, "--error-limit", 0.2]

    both = runs(saved(log, tmp_path / "log.csv.gz"), *flags, "--verify", 0, "--repeats", 2)

    before, after = slice(4, 20), slice(25, None)
    for key, tolerance in [("true_error", 0.005), ("error", 0.025)]:
        assert mean(key, both, before) == pytest.approx(low, abs=tolerance)
        assert mean(key, both, after) == pytest.approx(high, abs=tolerance)
    assert mean("confidence", both, after) < low + 0.01
    assert mean("breached", both, before) == 0
    assert mean("breached", both, slice(45, None)) == 1


def test_gp_ucb_finds_three_times_what_top_score_does_on_a_new_pattern(tmp_path):
    path = saved(new_pattern_log(30_000), tmp_path / "log.csv")

    def found(strategy):
        [rounds] = runs(path, "--verify-strategy", strategy)
        return sum(entry["verified_positives"] for entry in rounds)

    assert found("gp-ucb") >= 3 * found("top-score") > 0
