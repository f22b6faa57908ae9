"""Files as people save them give the clean file's rows, or a message that names the cause."""

import csv
import gzip
import io
import json
import tracemalloc
import unicodedata
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leadline import limits
from leadline.config import ModelConfig
from leadline.connectors.logs import Log
from leadline.connectors.tables.table import Table
from leadline.errors import InputError
from tests.support.commands import mail_log, saved

CLEAN = """\
id,score,amount,city,label
1,0.83,1234.5,Köln,spam
2,0.1,-2,São Paulo,ham
3,1,0.25,Oslo,ham
"""
GERMAN = """\
id;score;amount;city;label
1;0,83;1.234,5;Köln;spam
2;0,1;-2;São Paulo;ham
3;1;0,25;Oslo;ham
"""
RECORDS = list(csv.DictReader(io.StringIO(CLEAN)))
INSTANT = datetime(2018, 9, 1, 14, 30, tzinfo=UTC).timestamp()


@pytest.fixture
def write(tmp_path):
    def write(content, name="log.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def read(write):
    def read(content, classes=None, **options):
        log = Log(write(content), **options)
        return list(log.examples(ModelConfig(classes=classes or log.classes())))

    return read


@pytest.fixture
def rejection(read):
    def rejection(content, classes=None):
        with pytest.raises(InputError) as caught:
            read(content, classes)
        return str(caught.value)

    return rejection


def test_a_row_becomes_an_item_and_its_label_which_is_no_feature(read):
    first, *others = read(CLEAN)
    item, label = first.record, first.label

    assert (item.id, item.predicted, item.model_error_prob, label) == (
        "1",
        1,
        pytest.approx(0.17),
        1,
    )
    assert item.features == {"amount": 1234.5, "city": "Köln"}
    assert [example.wrong for example in others] == [False, True]


SAVED_AS = {
    "semicolons and decimal commas": GERMAN,
    "German Excel": GERMAN.replace("\n", "\r\n").encode("cp1252"),
    "Excel's Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "capitals in the header": CLEAN.replace("label", " Label").replace("score", "SCORE"),
    "blank rows": CLEAN.replace("\n", "\n\n,,,,\n"),
    "a title": "Predictions, September\n\n" + CLEAN,
    "a separator hint": "sep=;\n" + GERMAN,
    "a repeated header": CLEAN.replace("3,1,", "id,score,amount,city,label\n3,1,"),
    "a data frame's index": "".join(
        f"{number or ''},{line}\n" for number, line in enumerate(CLEAN.splitlines())
    ),
    "an index that was saved twice": "".join(
        f"{number or ''},{number or 'Unnamed: 0'},{line}\n"
        for number, line in enumerate(CLEAN.splitlines())
    ),
    "two files with byte-order marks, joined": "\ufeff"
    + CLEAN.replace("3,1,", "\ufeffid,score,amount,city,label\n3,1,"),
    "a data frame's ids": CLEAN.replace("\n2,", "\n2.0,"),
    "percentages and money": CLEAN.replace("0.83", "83%").replace("1234.5", '"$1,234.50"'),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "a label with capitals and spaces": CLEAN.replace("Oslo,ham", "Oslo, Ham "),
    "a row logged twice": CLEAN + "1,0.83,1234.5,Köln,spam\n",
    "JSON Lines of text": "\n".join(map(json.dumps, RECORDS)),
    "one JSON list": json.dumps(RECORDS, indent=2),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_saved_another_way_gives_the_clean_files_rows(read, way):
    assert read(SAVED_AS[way]) == read(CLEAN)


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize("suffix", [".csv", ".jsonl", ".parquet", ".xlsx"])
def test_every_format_gives_the_same_rows_gzipped_or_not(tmp_path, write, suffix, zipped):
    config = ModelConfig(classes=["ham", "spam"])
    expected = list(Log(saved(mail_log(30), tmp_path / "plain.csv")).examples(config))
    path = saved(mail_log(30), tmp_path / f"log{suffix}")
    if zipped:
        path = write(gzip.compress(path.read_bytes()), f"log{suffix}.gz")

    assert list(Log(path).examples(config)) == expected


@settings(max_examples=60)
@given(st.text(st.characters(codec="utf-8", categories=["L", "N", "P", "S"]), min_size=1))
def test_any_text_in_utf8_comes_back_as_it_was(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "text.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["id", "note"], [1, text]])

    [row] = Table(path, ["id", "note"])

    assert row.cells["note"] == unicodedata.normalize("NFC", text).strip()


@pytest.mark.parametrize(
    ("no", "yes"),
    [(0, 1), (0.0, 1.0), ("false", "TRUE"), (-1, 1), (1, 2), ("no", "yes"), ("legit", "fraud")],
)
def test_the_positive_class_is_found_however_the_two_are_named(read, no, yes):
    assert read(CLEAN.replace("ham", str(no)).replace("spam", str(yes))) == read(CLEAN)


def test_classes_that_do_not_show_which_is_scored_have_to_be_named(read, rejection):
    named = CLEAN.replace("ham", "101").replace("spam", "foo")

    assert "--classes 101,foo" in rejection(named)
    assert read(named, ["101", "foo"]) == read(CLEAN)


def test_spellings_of_one_class_may_be_mixed(read):
    lines = [f'{{"score": 0.9, "label": {one}}}' for one in ["1", '"1"', "1.0", "true", "0"]]

    assert [example.label for example in read("\n".join(lines))] == [1, 1, 1, 1, 0]


@pytest.mark.parametrize("slip", ["spam.", "NaN", "#N/A"])
@pytest.mark.parametrize(
    "head",
    [
        "score,label\n0.1,ham\n0.9,spam\n0.9,",
        "prediction,label\nham,ham\nspam,spam\nspam,",
        "score,prediction,label\n0.1,ham,ham\n0.9,spam,spam\n0.9,spam,",
        "score_ham,score_spam,label\n0.9,0.1,ham\n0.1,0.9,spam\n0.1,0.9,",
    ],
)
def test_a_slip_in_a_label_never_becomes_a_class(rejection, head, slip):
    message = rejection(head + slip)

    assert "line 4" in message
    assert repr(slip) in message


def test_a_class_that_is_never_predicted_is_a_class_among_many(write):
    path = write("prediction,label\na,a\nb,b\nc,d\n")

    assert Log(path).classes() == ["a", "b", "c", "d"]


def test_a_class_is_one_class_however_its_accents_are_composed(write):
    names = [unicodedata.normalize(form, "é") for form in ("NFC", "NFD")] + ["x"]
    path = write("\n".join(json.dumps({"prediction": one, "label": one}) for one in names))

    assert Log(path).classes() == ["x", "é"]


def test_ids_are_text_so_a_leading_zero_makes_another(read):
    examples = read("id,score,label\n42,0,0\n042,1,1\n")

    assert [(one.record.id, one.record.model_error_prob) for one in examples] == [
        ("42", 0),
        ("042", 0),
    ]


@pytest.mark.parametrize("score", ["83", "-0.2", "NaN", "true", "about 0.8"])
@pytest.mark.parametrize(
    ("head", "column"), [("score,label\n", "score"), ("score_0,score_1,label\n0.2,", "score_1")]
)
def test_a_score_that_is_no_probability_is_refused_by_line_and_value(
    rejection, head, column, score
):
    assert f"line 2: {column} is {score!r}" in rejection(f"{head}{score},1\n")


def test_scores_may_be_rounded_or_only_the_top_ones_but_not_lack_the_likeliest(read, rejection):
    header = "score_a,score_b,score_c,score_d,label\n"

    examples = read(header + "0.333,0.4,0.266,0,a\n,,0.7,0.2,c\n")

    assert [example.record.predicted for example in examples] == [1, 2]
    assert "line 2: score_a is empty" in rejection(header + ",0.1,0.1,0.1,a\n")


def test_the_prediction_is_what_is_judged_and_needs_no_score(read):
    [overruled] = read("score,prediction,label\n0.9,0,0\n")
    bare, _ = read("prediction,label\n0,1\n1,1\n")

    assert not overruled.wrong
    assert (bare.wrong, bare.record.model_error_prob, bare.record.features) == (True, None, {})


@pytest.mark.parametrize(
    "spelling",
    [
        "2018-09-01T14:30:00Z",
        "2018-09-01T16:30:00+02:00",
        "2018-09-01 14:30",
        "1535812200",
        "1535812200000",
        "01.09.2018 14:30",
        "1 Sep 2018 2:30 PM",
    ],
)
def test_every_spelling_of_a_time_is_the_same_instant(read, spelling):
    [example] = read(f"timestamp,score,label\n{spelling},0.1,0\n")

    assert example.record.timestamp == INSTANT


@pytest.mark.parametrize(("first", "later"), [("01-09", "13-09"), ("09-01", "09-13")])
def test_day_and_month_are_settled_by_any_row_or_else_refused(read, rejection, first, later):
    log = f"timestamp,score,label\n{first}-2018 14:30,0.1,0\n"

    assert read(f"{log}{later}-2018 14:30,0.1,0\n")[0].record.timestamp == INSTANT
    message = rejection(log)
    assert f"line 2, timestamp: '{first}-2018 14:30' may start with its day or its month" in message
    assert "Write it as 2018-09-01" in message


def test_a_number_that_no_other_settles_is_refused(rejection):
    message = rejection("prediction;amount;label\n0;1,234;0\n1;7;1\n")

    assert "line 2, amount: '1,234' may be 1234 or 1.234" in message


def test_features_may_be_missing_huge_or_new(read):
    flat = read("score,a,b,c,d,label\n0.1,,NaN,1e300,#DIV/0!,0\n")
    late = read('{"score": 0.1, "label": 0}\n' * 300 + '{"score": 0.1, "label": 0, "new": "x"}')

    assert flat[0].record.features == {"a": None, "b": None, "c": 1e300, "d": None}
    assert late[-1].record.features == {"new": "x"}


def test_one_models_rows_are_chosen_from_messages_and_from_flat_files(read):
    rows = [{"id": 1, "model": model, "score": 0.1, "label": 0} for model in "ab"]
    messages = [row | {"features": {"from": row["model"]}} for row in rows]

    [nested] = read("\n".join(map(json.dumps, messages)), model="b")
    [flat] = read("id,model,score,from,label\n1,a,0.1,a,0\n1,b,0.1,b,0\n", model="b")

    assert nested == flat
    assert flat.record.features == {"from": "b"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        (b"\xef\xbb\xbf", "it is empty"),
        ("id,score,label\n", "has no rows"),
        ("id,score,truth\n1,0.1,0\n", "has no column 'label' (it has id, score, truth)"),
        ("id,p,label\n1,0.1,0\n", "--score-column"),
        ("score,score,label\n0.1,0.1,0\n", "names the column 'score' twice"),
        ("score,label\n0.1,0\n0.2,\n", "line 3: label is empty"),
        ("score,label\n0.1,0\n0.2,0,extra\n", "line 3: 3 cells under 2 names"),
        ("score,label\na,0.1,0\nb,0.9,1\n", "line 2: 3 cells under 2 names"),
        ('score,label\n0.1,0\n"0.2,0\n', "line 3: an unbalanced quotation mark"),
        ('{"score": 0.1, "label": 0}\n{"score": 0.', "line 2: not one JSON object"),
        ('# exported\n{"score": 0.1, "label": 0}\n', "line 1: not one JSON object"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", "it is not text"),
        (b"PAR1 cut short", "not readable Parquet"),
        (b"PK\x03\x04 cut short", "cannot be read"),
    ],
)
def test_a_broken_file_gets_a_message_that_names_the_cause(rejection, content, cause):
    assert cause in rejection(content)


@pytest.mark.parametrize("before", [2, 100, 3000])
@pytest.mark.parametrize("last", ["0.9,1", '"0.9",1'])
def test_a_quotation_mark_that_runs_over_rows_is_never_skipped_as_one(read, before, last):
    lines = ["score,label", *["0.1,0"] * before, '"0.2,0', *["0.9,1"] * 50, last]

    with pytest.raises(InputError, match=f"line {before + 2}: .* runs to line {before + 53}"):
        read("\n".join(lines), ["0", "1"], skip_bad_rows=True)


def test_a_gzipped_file_that_was_cut_short_is_refused(write):
    with pytest.raises(InputError, match="cannot be read"):
        list(Table(write(gzip.compress(CLEAN.encode())[:-9], "log.csv.gz"), ["id"]))


def test_a_file_past_a_limit_is_refused(tmp_path, rejection, monkeypatch):
    wide = ",".join(f"f{number}" for number in range(limits.FEATURES + 1))
    many = "".join(f"c{number},c{number}\n" for number in range(limits.CLASSES + 1))

    assert "longer than 16,777,216 bytes" in rejection(b"x" * (limits.LINE_BYTES + 1))
    assert "more than 16,384 values" in rejection(f"score,label,{wide}\n0.1,0\n")
    assert "more than 50,000 columns" in rejection("score,label" + ",x" * limits.COLUMNS)
    assert "more than 25,000 classes" in rejection("prediction,label\n" + many)
    monkeypatch.setattr(limits, "UNSTREAMED_BYTES", 100)
    assert "Save it as JSON Lines" in rejection(json.dumps(RECORDS))
    assert "Save it as CSV" in rejection(saved(mail_log(3), tmp_path / "log.xlsx").read_bytes())


def test_reading_a_longer_file_takes_no_more_memory(write):
    def peak(rows):
        path = write("score,label,note\n" + f"0.1,0,{'x' * 20_000}\n" * rows)
        tracemalloc.start()
        try:
            assert sum(1 for _ in Log(path).examples(ModelConfig(classes=[0, 1]))) == rows
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(2000) < 1.2 * peak(700)


def test_an_odd_cell_far_down_a_column_of_plain_numbers_is_read_as_anywhere_else(write):
    odd = {"nan": None, "-inf": None, "": None, "1_0": "1_0", "5%": 0.05, '"1,234"': 1234, "x": "x"}
    cells = ["1.5"] * 300 + list(odd)
    path = write("score,a,b,label\n" + "".join(f"0.2,{cell},2,ham\n" for cell in cells))
    items = list(Log(path).items(ModelConfig(classes=("ham", "spam"))))
    assert [one.features for one in items[299:]] == [{"a": a, "b": 2} for a in [1.5, *odd.values()]]
