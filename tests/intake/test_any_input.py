"""Any input gives valid records or ``MessageRejected``, and never another exception."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leadline.errors import MessageRejected
from leadline.events.messages import Prediction
from leadline.intake.fast_decode import FAST_DECODE_ERRORS, fast_decode
from leadline.intake.normalize import record_of
from tests.support.decoders import (
    CONFIG,
    DOCUMENTS,
    HEADERS,
    NOW,
    PREDICTIONS,
    RECORDS,
    check_record,
)
from tests.support.documents import near


@pytest.mark.parametrize("record", RECORDS, ids=range(len(RECORDS)))
def test_each_sample_is_accepted_before_it_is_altered(record):
    assert check_record(record)


@given(st.binary(), st.sampled_from(HEADERS))
def test_any_bytes_are_read_or_refused(value, headers):
    check_record(value, headers)


@settings(max_examples=1000)
@given(near(DOCUMENTS), st.just(()) | st.sampled_from(HEADERS))
def test_any_altered_document_is_read_or_refused(document, headers):
    check_record(json.dumps(document).encode(), headers)


@settings(max_examples=500)
@given(st.sampled_from(RECORDS), st.integers(0, 300), st.integers(0, 3), st.binary(max_size=4))
def test_any_damaged_record_is_read_or_refused(record, place, lost, inserted):
    place %= len(record)
    check_record(record[:place] + inserted + record[place + lost :])


@settings(max_examples=300)
@given(
    st.sampled_from(HEADERS),
    st.sampled_from(["ce_id", "ce_time", "ce_specversion", "ce_", "ce_a-b", "__value_schema_id"]),
    st.none() | st.binary(max_size=20),
)
def test_any_header_is_read_or_refused(headers, name, value):
    check_record(b'{"instances": [[1]], "predictions": [1]}', [*headers, (name, value)])


@settings(max_examples=800)
@given(near(PREDICTIONS))
def test_the_fast_path_gives_what_the_full_reader_gives(document):
    fast = None
    with contextlib.suppress(*FAST_DECODE_ERRORS):
        fast = fast_decode(json.dumps(document))
    if fast is None or fast.model not in CONFIG.models:
        return

    def outcome(prediction):
        try:
            item = record_of(prediction, CONFIG.models[fast.model], NOW)
        except MessageRejected as rejection:
            return None, str(rejection)
        return item.timestamp, item.replace(timestamp=0)

    (quick_time, quick), (full_time, full) = outcome(fast), outcome(Prediction.read(document))
    assert quick == full
    assert quick_time == pytest.approx(full_time, abs=1e-3)
