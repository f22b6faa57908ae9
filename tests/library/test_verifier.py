"""``leadline.Verifier``, used as its page describes."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csr_array
from scipy.special import expit, softmax

from leadline import InputError, Verifier
from leadline.stats.strategies.verification import STRATEGIES

LEARNERS = [strategy for strategy in STRATEGIES if strategy != "top-score"]


def spend(verifier, labels, batch=5):
    asked = []
    while rows := verifier.ask(batch):
        for row in rows:
            verifier.tell(row, labels[row])
        asked += rows
    return asked


def rare_class(seed=0, rows=600, columns=4):
    """One row in twenty is a positive, and the first two columns give it away."""
    rng = np.random.default_rng(seed)
    labels = (np.arange(rows) % 20 == 7).astype(int)
    features = rng.normal(size=(rows, columns))
    features[:, :2] += 3 * labels[:, None]
    return features, labels


def scored_model(class_count, rows=1500):
    """The features, the scores of a calibrated model, and the labels."""
    rng = np.random.default_rng(class_count)
    features = rng.normal(size=(rows, 4))
    logits = 3 * features @ rng.normal(size=(4, class_count))
    logits[:, 1] -= 6
    return features, softmax(logits, axis=1), (logits + rng.gumbel(size=logits.shape)).argmax(1)


@pytest.mark.parametrize("strategy", LEARNERS)
def test_two_known_labels_lead_to_most_of_a_rare_class_without_scores(strategy):
    features, labels = rare_class()
    verifier = Verifier(features, scores=None, strategy=strategy, budget=50, seed=0)
    verifier.tell(7, 1)
    verifier.tell(0, 0)

    asked = spend(verifier, labels)

    assert len(set(asked) - {0, 7}) == 50
    assert verifier.found == [7, *(row for row in asked if labels[row])]
    assert len(verifier.found) >= 24


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("target", [1, "errors"])
@pytest.mark.parametrize("class_count", [2, 5])
@pytest.mark.parametrize("with_features", [True, False])
def test_every_strategy_finds_twice_what_random_picks_would(
    strategy, target, class_count, with_features
):
    features, scores, labels = scored_model(class_count)
    wanted = labels != scores.argmax(axis=1) if target == "errors" else labels == target
    verifier = Verifier(
        features if with_features else None, scores, strategy, 100, 0, target=target
    )

    asked = spend(verifier, labels, batch=20)

    assert verifier.found == [row for row in asked if wanted[row]]
    assert len(verifier.found) > 2 * 100 * wanted.mean()


@pytest.mark.parametrize(("class_count", "target"), [(2, 1), (5, "errors")])
def test_the_target_is_class_one_of_two_and_otherwise_the_mistakes(class_count, target):
    features, scores, labels = scored_model(class_count, rows=200)

    unnamed = spend(Verifier(features, scores, budget=20, seed=0), labels)

    assert unnamed == spend(Verifier(features, scores, budget=20, seed=0, target=target), labels)


def test_any_class_can_be_sought_without_scores():
    features, labels = rare_class()
    classes = np.where(labels, 4, np.arange(len(labels)) % 3)
    verifier = Verifier(features, budget=50, seed=0, target=4)
    verifier.tell(7, 4)

    spend(verifier, classes)

    assert len(verifier.found) >= 24
    assert set(classes[verifier.found]) == {4}


def test_the_threshold_decides_what_is_a_mistake():
    verifier = Verifier(None, [0.3, 0.1], target="errors", threshold=0.2)
    verifier.tell(0, 0)
    verifier.tell(1, 0)

    assert verifier.found == [0]


def test_a_data_frame_is_read_by_position_with_its_text_and_gaps():
    rng = np.random.default_rng(0)
    shop = rng.choice(["a", "b", "c", "rogue", None], 400, p=[0.3, 0.3, 0.25, 0.05, 0.1])
    amount = np.where(rng.random(400) < 0.2, np.nan, rng.normal(size=400))
    amount[3] = 1e300
    frame = pd.DataFrame({"shop": shop, "amount": amount, "same": 1}, index=rng.permutation(400))
    labels = shop == "rogue"
    verifier = Verifier(frame, pd.Series(0.1, frame.index), budget=40, seed=0)
    verifier.tell(labels.argmax(), np.True_)

    spend(verifier, labels)

    assert sorted(verifier.found) == np.flatnonzero(labels).tolist()


def test_arrays_frames_lists_and_sparse_matrices_give_the_same_rows():
    features, labels = rare_class(rows=100)
    forms = features, pd.DataFrame(features), features.tolist(), csr_array(features)

    first, *others = (spend(Verifier(form, budget=15, seed=1), labels) for form in forms)

    assert others == [first] * 3
    assert {type(row) for row in first} == {int}


@pytest.mark.parametrize("strategy", ["gp-ucb", "ucb"])
def test_wide_embeddings_are_searched(strategy):
    features, labels = rare_class(rows=400, columns=8)
    rng = np.random.default_rng(1)
    embeddings = features @ rng.normal(size=(8, 768)) + rng.normal(size=(400, 768))
    verifier = Verifier(embeddings, strategy=strategy, budget=40, seed=0)
    verifier.tell(7, 1)

    spend(verifier, labels)

    assert len(verifier.found) >= 16


@pytest.mark.parametrize("strategy", ["gp-ucb", "greedy"])
def test_a_corrected_label_leaves_no_trace(strategy):
    features = np.linspace(-1, 1, 50)
    corrected, clean = (Verifier(features, strategy=strategy, seed=0) for _ in range(2))
    for verifier, (low, high) in (corrected, (1, 0)), (clean, (0, 1)):
        verifier.tell(10, low)
        verifier.tell(40, high)
    [misled] = corrected.ask(1)

    corrected.tell(10, 0)
    corrected.tell(40, 1)

    assert misled < 25
    assert corrected.found == [40]
    assert corrected.ask(5) == clean.ask(5)


@settings(max_examples=40)
@given(
    strategy=st.sampled_from(STRATEGIES),
    scores=st.lists(st.sampled_from([0, 1, 0.5]) | st.floats(0, 1), min_size=1, max_size=8),
    budget=st.none() | st.integers(0, 10),
    steps=st.lists(st.tuples(st.integers(0, 3), st.integers(0, 7), st.booleans()), max_size=8),
)
def test_no_row_is_asked_for_twice_or_once_known_or_past_the_budget(
    strategy, scores, budget, steps
):
    verifier = Verifier(np.round(scores), scores, strategy, budget, seed=0)
    untouched, left = set(range(len(scores))), len(scores) if budget is None else budget
    for count, row, label in steps:
        rows = verifier.ask(count)

        assert len(untouched.intersection(rows)) == len(rows) == min(count, left, len(untouched))
        verifier.tell(row % len(scores), label)
        untouched -= {*rows, row % len(scores)}
        left -= len(rows)


def test_the_warm_up_is_a_fifth_of_the_budget_unless_given():
    scores = expit(np.linspace(-4, 4, 500))
    for settled, options in (10, {}), (3, {"warm_up": 3}):
        verifier = Verifier(None, scores, "rtg", budget=50, seed=0, **options)

        asked = spend(verifier, np.zeros(500), batch=1)

        assert asked[settled - 1] < 490
        assert asked[settled] == max(set(range(500)) - set(asked[:settled]))


ROWS, SCORES = [[1.0], [2.0], [3.0]], [0.1, 0.5, 0.9]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"features": None}, "give features, scores or both"),
        ({"features": []}, r"features must have shape \(rows, columns\)"),
        ({"features": [[1, 2], [3]]}, "the same number of columns"),
        ({"scores": [0.1, 0.2]}, "features has 3 rows but scores has 2"),
        ({"scores": [0.1, 83, 0.2]}, "from 0 to 1, and row 1"),
        ({"scores": [0.1, 0.2, np.nan]}, "from 0 to 1, and row 2"),
        ({"strategy": "lse"}, "'lse': use one of gp-ucb, ucb"),
        ({"strategy": "top-score"}, "top-score needs scores"),
        ({"target": "errors"}, "errors needs scores"),
        ({"target": "fraud"}, "target must be a class's number or 'errors'"),
        ({"scores": SCORES, "target": 2}, "target must be a whole number, from 0 to 1"),
        ({"scores": SCORES, "threshold": 50}, "threshold must lie between 0 and 1"),
        ({"budget": -1}, "budget must be a whole number"),
        ({"budget": "100/day"}, "budget must be a whole number"),
        ({"warm_up": 0.2}, "warm_up must be a whole number"),
        ({"seed": "zero"}, "seed must be a whole number"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(InputError, match=message):
        Verifier(**{"features": ROWS, **arguments})


@pytest.mark.parametrize(
    ("row", "label", "named"),
    [
        *((row, 1, "row") for row in (3, -1, 0.5, "0", [0])),
        *((0, label, "label") for label in (2, -1, np.nan, None, "fraud")),
    ],
)
def test_a_bad_answer_is_named_and_changes_nothing(row, label, named):
    verifier = Verifier(ROWS, seed=0)

    with pytest.raises(InputError, match=f"{named} must be a whole number"):
        verifier.tell(row, label)

    assert not verifier.found
    assert sorted(verifier.ask(5)) == [0, 1, 2]
