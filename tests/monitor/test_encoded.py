from unittest.mock import patch

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from leadline.monitor.sampling import encoded
from leadline.records import PredictionRecord
from leadline.stats.surrogates.features import Encoder

RECORDS = [PredictionRecord(str(row), 0.0, 0, 0.1, features={"x": row}) for row in range(12)]
ENCODER = Encoder([one.features for one in RECORDS])
BATCHES = st.lists(st.sampled_from(RECORDS), unique_by=lambda one: one.id)


@given(st.lists(st.tuples(BATCHES, st.integers(1, 2))))
def test_remembered_rows_are_those_that_encoding_again_would_give(calls):
    with patch.object(encoded, "_MOST_ROWS", 8):
        remembered = encoded.EncodedFeatures(ENCODER)
    for records, times in calls:
        for _ in range(times):
            rows = remembered.of(records, [one.id for one in records])
            assert np.array_equal(rows, ENCODER.transform([one.features for one in records]))
            rows[:] = 0  # A plugin may write to what it is given.
