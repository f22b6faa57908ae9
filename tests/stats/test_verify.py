"""The verification strategies, on hand-picked rows and in a stream."""

from typing import get_args

import numpy as np
import pytest
from scipy.special import expit

from leadline.config import ModelConfig
from leadline.config.model import VerifyStrategy
from leadline.connectors.logs import Example
from leadline.records import PredictionRecord
from leadline.replay.simulation import Simulation, in_rounds
from leadline.stats.rows import Rows
from leadline.stats.strategies.verification import STRATEGIES, make_ranker
from leadline.stats.surrogates.covering import CoveringBasis
from leadline.stats.surrogates.gp import FullLinearBasis, LogitGPs


def rows_of(inputs, chance=None):
    inputs = np.asarray(inputs, dtype=np.float32).reshape(len(inputs), -1)
    chance = np.full(len(inputs), np.nan) if chance is None else np.asarray(chance)
    return Rows(inputs, (chance >= 0.5).astype(int), np.minimum(chance, 1 - chance), chance)


def ranker_of(strategy, sample, *, target=1, warm_up=0):
    rng = np.random.default_rng(0)
    return make_ranker(strategy, sample, class_count=2, target=target, warm_up=warm_up, rng=rng)


def ranking(strategy, rows, taught=(), found=(), **options):
    ranker = ranker_of(strategy, rows, **options)
    embedded = ranker.embed(rows)
    if len(taught):
        ranker.learn(embedded[taught], np.array(found, dtype=bool))
    return ranker.best_first(embedded, np.random.default_rng(0)).tolist()


def test_the_configuration_offers_the_same_strategies():
    assert get_args(VerifyStrategy) == STRATEGIES


@pytest.mark.parametrize("strategy", ["top-score", "gp-ucb", "greedy", "ucb"])
def test_with_no_labels_the_order_is_the_models_own(strategy):
    rows = rows_of(np.zeros(5), [0.3, 0, 0.9, 1, 0.01])

    assert ranking(strategy, rows) == [3, 2, 0, 4, 1]


def test_top_score_tells_extreme_scores_apart_and_ignores_labels():
    rows = rows_of(np.zeros(3), [1 - 1e-9, 1 - 1e-11, 1 - 1e-10])

    assert ranking("top-score", rows, [0, 1], [True, False]) == [1, 2, 0]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_ties_do_not_fall_by_position(strategy):
    first = ranking(strategy, rows_of(np.zeros(400), np.full(400, 0.2)))[:100]

    assert 150 < np.mean(first) < 250


def test_ustg_asks_at_the_boundary_until_it_is_warm_and_is_then_greedy():
    rows, examples = rows_of(np.linspace(-1, 1, 21)), ([0, 20], [False, True])

    assert 3 < ranking("ustg", rows, *examples, warm_up=3)[0] < 12
    assert ranking("ustg", rows, *examples, warm_up=2) == list(range(20, -1, -1))


def test_rtg_is_random_until_it_is_warm_and_is_then_greedy():
    rows, examples = rows_of(np.linspace(-1, 1, 200)), ([0, 199], [False, True])

    assert 70 < np.mean(ranking("rtg", rows, *examples, warm_up=3)[:50]) < 130
    assert ranking("rtg", rows, *examples, warm_up=2) == list(range(199, -1, -1))


def test_ucb_prefers_an_unexplored_direction_where_greedy_sees_a_little_more_elsewhere():
    rows = rows_of([[0, 0], [1, 0], [0.52, 0], [0.5, 1]])
    examples = [0, 1] * 5, [False, True] * 5

    assert ranking("greedy", rows, *examples) == [1, 2, 3, 0]
    assert ranking("ucb", rows, *examples) == [1, 3, 2, 0]


@pytest.mark.parametrize("strategy", ["gp-ucb", "greedy"])
def test_a_missed_positive_points_at_its_neighbours_that_were_also_predicted_negative(strategy):
    # At +1 every row is of class 1, and at -1 of class 0. Only rows predicted 0 are labelled.
    rows = rows_of([1, -1, 1, -1], [0.2, 0.2, 0.8, 0.8])

    order = ranking(strategy, rows, [0, 1] * 5, [True, False] * 5, target=None)

    assert order.index(0) < order.index(1)
    assert order.index(3) < order.index(2)


def test_gp_ucb_stops_exploring_what_is_novel_once_that_has_not_paid():
    rng = np.random.default_rng(0)
    usual = rng.normal(size=(300, 2)) @ np.eye(2, 80)
    novel = 4 * rng.choice([-1, 1], size=(60, 80)) * (np.arange(80) >= 2)
    ranker = ranker_of("gp-ucb", rows_of(usual))
    embedded = ranker.embed(rows_of(np.vstack([usual, novel])))
    ranker.learn(embedded[:100], np.arange(100) % 10 == 0)
    before = ranker.best_first(embedded, rng)[:10]

    ranker.learn(embedded[300:330], np.zeros(30, dtype=bool))

    assert (before >= 300).all()
    assert (ranker.best_first(embedded, rng)[:10] < 300).all()


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("size", [0, 1])
def test_a_sample_of_no_rows_or_one_gives_finite_worths(strategy, size):
    rows = rows_of([[1, 2], [3, -4], [0, 0]], [0, 1, np.nan])
    ranker = ranker_of(strategy, rows.take(np.arange(size)))
    ranker.learn(ranker.embed(rows), np.array([True, False, True]))

    assert np.isfinite(ranker.acquisition(ranker.embed(rows))).all()


def test_landmarks_cover_a_cluster_that_random_ones_would_miss():
    rng = np.random.default_rng(0)
    inputs = rng.normal(size=(2000, 2)) @ np.eye(2, 12)
    inputs[:5, 2:] = 4
    inputs = inputs.astype(np.float32)

    covered = np.square(CoveringBasis(inputs, 64, rng)(inputs)).sum(axis=1)

    assert covered[:5].max() > 0.99
    assert covered.max() < 1.01


def test_gp_ucb_learns_from_columns_that_the_principal_components_miss():
    rng = np.random.default_rng(0)
    # The first 100 columns hold noise, and far more variance than the last.
    inputs = np.column_stack([rng.normal(size=(600, 100)), np.arange(600) % 10 == 0])
    inputs[:, -1] *= 2
    taught = np.arange(300)

    order = ranking("gp-ucb", rows_of(inputs), taught, inputs[taught, -1] > 0)

    best_untaught = [row for row in order if row >= 300][:30]
    assert np.mean(inputs[best_untaught, -1] > 0) > 0.3


@pytest.mark.parametrize("size", [3, 20])
def test_a_full_linear_basis_keeps_every_inner_product(size):
    inputs = np.random.default_rng(0).normal(size=(50, 12)).astype(np.float32)
    basis, centred = FullLinearBasis(inputs, size), inputs - inputs.mean(axis=0)

    kernel, exact = basis(inputs) @ basis(inputs).T / basis.usual_length**2, centred @ centred.T

    assert kernel == pytest.approx(exact / exact.diagonal().mean(), abs=1e-4)


def test_independent_weights_are_exact_where_no_row_has_two_of_them():
    rng = np.random.default_rng(0)
    basis = np.eye(8, dtype=np.float32)[rng.integers(8, size=150)]
    outcome, posteriors = rng.random(150) < 0.3, []
    for independent in (0, 5):
        gp = LogitGPs(np.ones((1, 8)), memory=500, independent=independent)
        gp.learn(basis, np.zeros(150), outcome)
        posteriors.append(np.array(gp.predict(basis, np.zeros(150))))

    assert posteriors[1] == pytest.approx(posteriors[0], abs=1e-5)


def test_gp_ucb_leaves_a_chance_alone_until_labels_rule_it_out():
    scores = np.repeat([0.02, 0.3], 200)
    rows = rows_of(np.repeat([-1, 1], 200), scores)
    ranker = ranker_of("gp-ucb", rows)
    embedded = ranker.embed(rows)
    before = ranker.chance(embedded)

    ranker.learn(embedded[np.arange(60) % 2 * 200], np.arange(60) % 2 == 0)

    assert before == pytest.approx(scores, rel=0.05)
    assert ranker.chance(embedded)[0] > 0.7 > 0.2 > ranker.chance(embedded)[-1]


def examples_of(features, scores, labels, class_count=2):
    """Classes above 1 are never predicted. ``scores`` are of class 1, and may be withheld."""
    examples = []
    for row, (values, score, label) in enumerate(zip(features, scores, labels, strict=True)):
        predicted = int(score >= 0.5)
        model_error_prob = min(score, 1 - score)
        alternatives = ((1 - predicted, model_error_prob),) if class_count > 2 else ()
        item = PredictionRecord(
            str(row), 0.0, predicted, model_error_prob, alternatives, features=values.tolist()
        )
        examples.append(Example(item, int(label)))
    return examples


def finds(examples, strategy, *, target="1", class_count=2, labels=5, rows=200, seed=0):
    verify = {"strategy": strategy, "budget": f"{labels}/round", "target": target, "warm_up": 10}
    config = ModelConfig(classes=list(range(class_count)), window="10m", verify=verify)
    simulation = Simulation(config, seed)
    ends = [simulation.step(traffic) for traffic in in_rounds(examples, rows)]
    assert [end.verify_labels for end in ends] == [labels] * len(ends)
    return sum(end.verified_positives for end in ends)


def calibrated(rows):
    rng = np.random.default_rng(0)
    features = rng.normal(size=(rows, 4))
    scores = expit(3 * features[:, 0] - 4.5)
    return features, scores, rng.random(rows) < scores


def test_gp_ucb_finds_a_pattern_that_the_model_has_never_seen():
    rng = np.random.default_rng(0)
    features, kind = rng.normal(size=(8000, 6)), rng.choice(3, 8000, p=[0.975, 0.005, 0.02])
    features[kind == 1, :2] += 3
    features[kind == 2, 1:3] += 3
    examples = examples_of(features, np.where(kind == 1, 0.99, 0.0), kind > 0)

    assert finds(examples, "gp-ucb") > 3 * finds(examples, "top-score")


def test_gp_ucb_gives_little_away_where_the_scores_cannot_be_bettered():
    examples = examples_of(*calibrated(8000))

    assert finds(examples, "gp-ucb") >= 0.97 * finds(examples, "top-score")


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("target", ["1", "errors"])
@pytest.mark.parametrize("class_count", [2, 3])
def test_every_strategy_beats_random_picks_in_a_stream(strategy, target, class_count):
    examples = examples_of(*calibrated(1600), class_count)
    share = np.mean([one.wrong if target == "errors" else one.label for one in examples])

    found = finds(examples, strategy, target=target, class_count=class_count, labels=10)

    assert found > 2 * 80 * share


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("target", ["1", "errors"])
def test_a_bare_prediction_is_enough_to_go_on(strategy, target):
    rng = np.random.default_rng(0)
    predicted = rng.random(1200) < 0.15
    labels = predicted & (rng.random(1200) < 0.5)
    examples = [
        Example(PredictionRecord(str(row), 0.0, int(guess), None), int(label))
        for row, (guess, label) in enumerate(zip(predicted, labels, strict=True))
    ]

    found = finds(examples, strategy, target=target, labels=10, rows=100)

    # Without a score the model has no opinion on its own mistakes.
    assert found > (0 if (strategy, target) == ("top-score", "errors") else 3 * 120 * 0.075)
