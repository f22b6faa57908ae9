"""The published level-set estimation."""

import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit

from leadline import ActiveTest
from leadline.config import ModelConfig
from leadline.connectors.logs import Example
from leadline.records import PredictionRecord
from leadline.replay.simulation import Simulation, in_rounds
from leadline.stats.rows import Rows
from leadline.stats.strategies.straddle import LEVEL, StraddleAuditor, log_loss, straddle

pytestmark = pytest.mark.filterwarnings("ignore:straddle's estimate is biased")


def line(size, model_error_prob=0.2):
    error_probs = np.broadcast_to(model_error_prob, size)
    inputs = np.linspace(-1, 1, size, dtype=np.float32)[:, None]
    return Rows(inputs, np.zeros(size, dtype=int), error_probs, error_probs)


def test_the_straddle_is_positive_where_the_band_reaches_the_level():
    score = straddle(np.array([0.0, 1.0, -3.0]), np.array([0.5, 1.0, 1.0]), level=0)

    assert score == pytest.approx([0.98, 0.96, -1.04])


@given(st.floats(0, 1) | st.just(np.nan))
def test_the_loss_lies_above_the_level_exactly_when_the_prediction_is_wrong(model_error_prob):
    right, wrong = log_loss(np.array([model_error_prob, model_error_prob]), np.array([False, True]))

    assert -np.inf < right < LEVEL < wrong < np.inf


def test_a_mistake_raises_the_forecast_of_its_neighbours_only():
    rows = line(101)
    auditor = StraddleAuditor(rows, np.random.default_rng(0))

    auditor.learn(rows.take(np.array([20, 80])), np.array([True, False]))

    forecast = auditor.draw(rows, 1, np.random.default_rng(0)).forecast
    assert forecast[17:24].all()
    assert not forecast[35:].any()
    assert (forecast == auditor.forecast(rows)).all()


def test_a_batch_spreads_out():
    rows, rng = line(200), np.random.default_rng(0)

    picked = StraddleAuditor(rows, rng).draw(rows, 6, rng).picked

    assert np.diff(np.sort(picked)).min() > 10


def test_a_huge_batch_takes_each_row_once_in_memory_that_is_not_its_square():
    rows, rng = line(3000), np.random.default_rng(0)
    auditor = StraddleAuditor(rows, rng)
    tracemalloc.start()

    picked = auditor.draw(rows, 2900, rng).picked

    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(set(picked)) == 2900
    assert peak < 2900 * 3000 * 8 / 4


def test_a_misplaced_boundary_is_measured_exactly_with_the_papers_few_labels():
    needed = []
    for seed in range(10):
        x = np.random.default_rng(seed).uniform(0, np.pi / 2, 40)
        scores, labels = expit(2 * (x - 0.15)), np.sin(x) >= 0.5
        test, misses = ActiveTest(x, scores, "straddle", seed), []
        while rows := test.ask(1):
            test.tell(rows[0], labels[rows[0]])
            misses.append(abs(test.estimate().value - np.mean((scores >= 0.5) != labels)))
        needed.append(np.flatnonzero(np.array(misses) > 0.001).max(initial=-1) + 2)

    assert np.mean(needed) <= 14.3


@pytest.mark.parametrize("class_count", [2, 4])
@pytest.mark.parametrize("model_error_prob", [0.1, None])
@pytest.mark.parametrize("with_features", [True, False])
def test_in_a_stream_it_sees_the_mistakes_that_features_predict_and_no_others(
    class_count, model_error_prob, with_features
):
    examples = [
        Example(
            PredictionRecord(
                str(row), 0.0, 0, model_error_prob, features=[x] if with_features else None
            ),
            int(x > 0.8),
        )
        for row, x in enumerate(np.random.default_rng(0).random(1600).tolist())
    ]
    audit = {"strategy": "straddle", "budget": "10/round"}
    simulation = Simulation(ModelConfig(classes=list(range(class_count)), window="4m", audit=audit))

    *_, last = (simulation.step(traffic) for traffic in in_rounds(examples, 200))

    assert last.audit_labels == 10
    assert (last.report.lower, last.report.upper) == (None, None)
    assert last.report.error == pytest.approx(last.true_error if with_features else 0, abs=0.03)
