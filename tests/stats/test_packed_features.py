"""An embedding is packed wherever it is held, and nobody who reads it can tell."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from leadline.records import PredictionRecord
from leadline.stats.packed_features import (
    FEWEST_DIMENSIONS,
    Embedding,
    embedding_in,
    outside_embedding,
    pack_features,
    unpack_features,
)
from leadline.stats.surrogates.features import Encoder

VECTOR = np.random.default_rng(0).normal(size=300)
ROUNDED = VECTOR.round(6).tolist()
FLOATS = st.floats(allow_nan=False, allow_infinity=False)
DECIMALS = st.builds(round, st.floats(-1e9, 1e9), st.integers(0, 17))


@given(st.lists(FLOATS, min_size=1) | st.lists(DECIMALS | st.integers(-(2**53), 2**53), min_size=1))
def test_every_number_comes_back_exactly(numbers):
    assert list(Embedding.of(numbers)) == numbers


@pytest.mark.parametrize(
    ("numbers", "width"),
    [(ROUNDED, 3), (VECTOR.astype(np.float32).tolist(), 4), (VECTOR.tolist(), 8)],
    ids=["six decimals", "single precision", "double precision"],
)
def test_a_stored_number_takes_only_the_bytes_that_it_needs(numbers, width):
    record = PredictionRecord("item", 1.0, 0, 0.1, features=pack_features(numbers))
    assert 0 < len(record.dump()) - width * len(numbers) < 50
    assert PredictionRecord.load(record.dump()) == record.replace(features=numbers)


@pytest.mark.parametrize("name", ["vector.{}", "e{}", "dim_{:03}", "{}"])
@pytest.mark.parametrize("order", [list, sorted])
def test_a_series_of_names_is_an_embedding(name, order):
    others = {"country": "DE", "x1": 2, "new": True, "age": None}
    numbered = {name.format(n): value for n, value in enumerate(ROUNDED, 1)}
    sent = dict(order((others | numbered).items()))
    record = PredictionRecord("item", 1.0, 0, 0.1, features=pack_features(sent))
    read = PredictionRecord.load(record.dump()).features

    assert embedding_in(read) == ROUNDED
    assert json.dumps(unpack_features(read), sort_keys=True) == json.dumps(sent, sort_keys=True)
    assert (read["country"], read[name.format(7)], read.get("absent")) == ("DE", ROUNDED[6], None)
    assert outside_embedding(read) == outside_embedding(sent) == others


@pytest.mark.parametrize(
    "features",
    [
        ROUNDED[: FEWEST_DIMENSIONS - 1],
        [*ROUNDED, None],
        [*ROUNDED, True],
        list(range(300)),
        {f"e{2 * n}": value for n, value in enumerate(ROUNDED)},
        {f"e{n}": value for n, value in enumerate([*ROUNDED, "text"])},
    ],
    ids=["short", "a null", "a boolean", "counts", "gaps in the names", "a text"],
)
def test_what_is_no_embedding_stays_as_it_is(features):
    assert pack_features(features) is features


def test_a_huge_integer_beside_an_embedding_is_stored_too():
    record = PredictionRecord("item", 1.0, 0, 0.1, features=pack_features(ROUNDED), payload=10**30)
    assert PredictionRecord.load(record.dump()) == record


def test_packed_and_plain_rows_are_encoded_alike_in_any_mix():
    rng = np.random.default_rng(0)

    def row(number):
        vector = rng.normal(size=300 + number % 2).round(4).tolist()
        vector[0] = None if number % 7 == 0 else vector[0]
        named = {f"e{n}": value for n, value in enumerate(vector)}
        return [vector, {"country": "DE" * (number % 4), "age": number, **named}, None][number % 3]

    plain = list(map(row, range(60)))
    packed = list(map(pack_features, plain))
    expected = Encoder(plain).transform(plain)
    assert sum(embedding_in(one) is not None for one in packed) > 30
    assert np.array_equal(Encoder(packed).transform(packed), expected)
    assert np.array_equal(Encoder(plain).transform(packed), expected)
