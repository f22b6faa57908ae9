import numpy as np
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


def test_one_wild_value_leaves_the_others_their_scale():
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
