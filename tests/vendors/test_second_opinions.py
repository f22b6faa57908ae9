"""A small version of benchmarks/second_opinions.py."""

import numpy as np
from sklearn.datasets import load_breast_cancer

from benchmarks.common import read_log
from benchmarks.second_opinions import LABELS, ROUND_ROWS, VENDORS, run
from leadline.replay.simulation import in_rounds
from tests.support.commands import saved
from tests.support.model_logs import model_log


def test_second_opinions_cut_a_random_vendors_bias_by_three_quarters_within_the_budget(tmp_path):
    log = model_log(*load_breast_cancer(return_X_y=True, as_frame=True), 60 * ROUND_ROWS)
    classes, examples = read_log(saved(log, tmp_path / "tumours.csv"))
    rounds = list(in_rounds(examples, ROUND_ROWS))
    off, on = (
        [
            run(classes, rounds, VENDORS["3%, at random"], seed, second_opinions=second_opinions)
            for seed in range(4)
        ]
        for second_opinions in (False, True)
    )

    before, after = (np.mean([one.bias for one in runs]) for runs in (off, on))
    assert before > 0.02
    assert abs(after) < before / 4
    assert {one.requests for one in off + on} == {LABELS * len(rounds)}
    assert all(one.repeats for one in on)
