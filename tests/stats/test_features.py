from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from leadline.stats.surrogates.features import Encoder

CELLS = st.one_of(
    st.none(),
    st.booleans(),
    st.floats(),
    st.sampled_from([1e300, -1e300, 5e-324, 10**400, "", "a", "b", "nan", "1e999", "7"]),
)
FEATURES = st.one_of(
    st.none(), st.lists(CELLS, max_size=4), st.dictionaries(st.sampled_from("wxyz"), CELLS)
)
TRAFFIC = st.lists(FEATURES, max_size=8)


def amounts(count, *, around=0.0, seed=0):
    return [{"amount": x} for x in np.random.default_rng(seed).normal(around, 1, count).tolist()]


@given(TRAFFIC, TRAFFIC)
def test_any_features_become_bounded_numbers_row_by_row(sample, later):
    encoder = Encoder(sample)
    encoded = encoder.transform(later)

    assert encoded.shape == (len(later), encoder.width)
    assert (np.abs(encoded) <= 8).all()
    for row, features in zip(encoded, later, strict=True):
        assert np.array_equal(encoder.transform([features])[0], row)


@given(TRAFFIC)
def test_an_encoder_is_not_outdated_by_its_own_sample(sample):
    assert not Encoder(sample * 10).is_outdated(sample * 10)


def test_one_outlier_leaves_the_others_their_scale():
    sample = amounts(500)
    clean = Encoder(sample).transform(sample)
    assert np.allclose(Encoder([*sample, {"amount": 1e300}]).transform(sample), clean, atol=0.05)


def test_the_unit_of_a_column_does_not_matter():
    sample = amounts(100)
    in_other_units = [{"amount": 1e9 * row["amount"] + 1e12} for row in sample]
    encoded = Encoder(in_other_units).transform(in_other_units)
    assert np.allclose(encoded, Encoder(sample).transform(sample), atol=1e-4)


def test_texts_are_told_apart_and_an_unseen_one_counts_as_missing():
    encoder = Encoder([{"country": name} for name in ["DE", "FR", "DE", "FR"]])
    de, fr, unseen, missing = encoder.transform([{"country": x} for x in ["DE", "FR", "PE", None]])

    assert not np.array_equal(de, fr)
    assert np.array_equal(unseen, missing)


def test_a_gap_is_not_mistaken_for_the_average():
    encoder = Encoder([{"age": 20}, {"age": 40}, {"age": None}])
    assert not np.array_equal(*encoder.transform([{"age": 30}, {}]))


def test_ids_take_no_columns_and_many_texts_take_a_bounded_number():
    assert Encoder([{"id": f"user-{row}"} for row in range(500)]).width == 0
    wide = [{f"c{column}": f"v{row % 100}" for column in range(30)} for row in range(200)]
    assert Encoder(wide).width <= 512


def test_a_new_column_or_a_new_range_outdates_an_encoder_and_more_of_the_same_does_not():
    encoder = Encoder(amounts(500))

    assert not encoder.is_outdated(amounts(500, seed=1))
    assert encoder.is_outdated(amounts(500, around=100))
    assert encoder.is_outdated([row | {"new": 1.0} for row in amounts(500)])


def refits(rows):
    """The rounds at which an encoder is outdated, as 200 rows a round renew a sample of 1,000."""
    encoder, rounds = Encoder(rows[:1000]), []
    for number, start in enumerate(range(200, len(rows) - 999, 200), 1):
        sample = rows[start : start + 1000]
        if encoder.is_outdated(sample):
            encoder = Encoder(sample)
            rounds.append(number)
    return rounds


def texts(draw, columns=1):
    return lambda rng, row: {f"c{column}": f"v{draw(rng)}" for column in range(columns)}


STEADY = {
    "ids": texts(lambda rng: rng.integers(10**9)),
    "returning users": texts(lambda rng: rng.integers(2000)),
    "Zipf categories": texts(lambda rng: rng.zipf(1.3), columns=10),
    "more values than indicators": texts(lambda rng: rng.integers(100), columns=6),
    "free text": lambda rng, row: {"text": str(rng.zipf(1.5, rng.integers(1, 9)))},
    "batches and sessions": lambda rng, row: {"batch": str(row // 200), "visit": str(row // 30)},
    "sparse keys": lambda rng, row: {f"tag-{min(rng.zipf(1.5), 200)}": 1.0},
    "mixed types": lambda rng, row: {"x": [1, 2.5, True, "n/a", None][rng.integers(5)]},
}


@pytest.mark.parametrize("kind", STEADY)
def test_steady_traffic_almost_never_outdates_an_encoder(kind):
    rng = np.random.default_rng(0)
    assert len(refits([STEADY[kind](rng, row) for row in range(41_000)])) <= 1


SHAPES = {
    "a number": {"x": 1.5},
    "a text": {"x": "a"},
    "another text": {"x": "b"},
    "a null": {"x": None},
    "another column": {"y": 1.5},
    "a list of numbers": [1.5],
    "a list of texts": ["a"],
}


@pytest.mark.parametrize(("before", "after"), list(permutations(SHAPES, 2)))
@pytest.mark.parametrize("share_before", [0, 0.002])
def test_any_change_in_a_quarter_of_the_rows_refits_once_and_soon(before, after, share_before):
    shares = np.repeat([share_before, 0.25], [1000, 4000])
    changed = np.random.default_rng(0).random(len(shares)) < shares

    [number] = refits([SHAPES[after if one else before] for one in changed])

    assert number <= 5


def test_a_map_that_replaces_a_list_wider_than_the_encoder_outdates_it():
    assert Encoder([[0.0] * 3000] * 250).is_outdated([{"x": 1.0}] * 250)


@pytest.mark.parametrize("columns", [1, 12], ids=["of its column", "of the encoder"])
def test_a_new_text_is_told_apart_although_the_indicators_were_used_up(columns):
    rng, usual = np.random.default_rng(0), texts(lambda rng: rng.integers(60), columns)
    encoder = Encoder([usual(rng, row) for row in range(1000)])
    later = [usual(rng, row) | ({} if row % 20 else {"c0": "new"}) for row in range(1000)]

    assert encoder.is_outdated(later)
    assert not np.array_equal(*Encoder(later).transform([{"c0": "new"}, {"c0": "unseen"}]))


def test_a_text_that_arrives_gradually_refits_early_and_only_a_few_times():
    shares = np.concatenate([np.zeros(1000), np.linspace(0, 0.2, 40_000)])
    new = np.random.default_rng(0).random(len(shares)) < shares

    rounds = refits([{"country": "PE" if one else "DE"} for one in new])

    assert 1 <= len(rounds) <= 3
    assert shares[1000 + 200 * rounds[0]] < 0.04
