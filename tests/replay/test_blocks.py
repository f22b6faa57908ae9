"""Reading a CSV log by blocks and columns gives just what reading it row by row does."""

import tempfile
from pathlib import Path
from unittest.mock import patch

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from leadline.config import ModelConfig
from leadline.connectors.logs import Log
from leadline.connectors.tables import lines
from leadline.connectors.tables.blocks import RowBlock
from leadline.connectors.tables.table import Table
from leadline.errors import InputError
from leadline.stats.packed_features import PackedRow
from leadline.stats.surrogates.features import Encoder

CONFIG = ModelConfig(classes=["ham", "spam"])
ROWS = 300
COLUMNS = {
    "id": "t{n}",
    "score": "0.{n}",
    "score_ham": "0.25",
    "score_spam": "0.75",
    "prediction": "ham",
    "timestamp": "1700000{n:03}",
    "amount": "-{n}.5",
    "new": "True",
    "city": "Köln",
    "": "",
}
ODD_CELLS = [
    *["", " ", "nan", "inf", "1e999", "-0", "+.5", "5.", " 0.5 ", "1_0", "0x1", "7", "1.0", "50%"],
    *["n/a", "false", "SPAM", "other", "t1", "id", "x" * 300, "2023-11-14", "e\u0301", "\x00"],
    *['"1,5"', '"two\nlines"', '"open', 'a"b', ' "a;b"', "a,b", "a;b", "\n", "\r", "\ufeffx"],
]


def text_of(columns, separator, newline, odd_cells, odd_lines):
    lines = [[COLUMNS[name].format(n=n) for name in columns] + ["spam"] for n in range(ROWS)]
    for (row, place), cell in odd_cells.items():
        lines[row][place % len(lines[row])] = cell
    header = [*columns, "label"]
    for row, kind in odd_lines.items():
        lines[row] = {
            "empty": [],
            "blank": [""] * len(header),
            "header": header,
            "resent": lines[0],
        }[kind]
    return newline.join(separator.join(line) for line in [header, *lines])


def outcome(path, skip_bad_rows):
    try:
        log = Log(path, skip_bad_rows=skip_bad_rows)
        survey = log.survey
        seen = survey.rows, survey.resent, list(survey.spellings.items()), survey.sample()
        return seen, list(log.examples(CONFIG)), log.skipped, log.first_skipped
    except InputError as error:
        return str(error)


def row_by_row(table):
    return (RowBlock([row]) for row in table)


@settings(max_examples=150)
@given(
    columns=st.lists(st.sampled_from(list(COLUMNS)), min_size=2, unique=True),
    separator=st.sampled_from(",;\t"),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    piece_characters=st.sampled_from([1, 500, 4_000, 100_000]),
    odd_cells=st.dictionaries(
        st.tuples(st.integers(0, ROWS - 1), st.integers(0, 10)),
        st.sampled_from(ODD_CELLS),
        max_size=3,
    ),
    odd_lines=st.dictionaries(
        st.integers(0, ROWS - 1),
        st.sampled_from(["empty", "blank", "header", "resent"]),
        max_size=2,
    ),
    skip_bad_rows=st.booleans(),
)
def test_any_log_reads_the_same(skip_bad_rows, piece_characters, **layout):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "log.csv")
        path.write_bytes(text_of(**layout).encode())
        with patch.object(lines, "_PIECE_CHARACTERS", piece_characters):
            by_blocks = outcome(path, skip_bad_rows)
        with patch.object(Table, "blocks", row_by_row):
            assert by_blocks == outcome(path, skip_bad_rows)


def test_packed_rows_are_encoded_as_plain_ones_are(tmp_path):
    odd_cells = {(100, 1): "", (101, 1): "1e300", (102, 2): "", (103, 3): "7"}
    (tmp_path / "log.csv").write_text(
        text_of(["score", "amount", "new", "city"], ",", "\n", odd_cells, {}), "utf-8"
    )
    packed = [one.record.features for one in Log(tmp_path / "log.csv").examples(CONFIG)]
    plain = list(map(dict, packed))
    assert {type(one) for one in packed} == {PackedRow}

    for rows in (slice(None), slice(103)):
        expected = Encoder(plain[rows]).transform(plain)
        assert np.array_equal(Encoder(packed[rows]).transform(packed), expected)
        assert np.array_equal(Encoder(packed[rows]).transform([*packed[:9], *plain[9:]]), expected)
