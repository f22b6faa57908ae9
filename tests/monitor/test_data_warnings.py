"""The live stream is checked as a log is, and the setting that a warning names ends it."""

import re

import pytest
import yaml

from leadline.config import ModelConfig
from leadline.consistency import Labelled, find_inconsistencies
from leadline.records import PredictionRecord
from tests.support.commands import mail_log
from tests.support.messages import intake_for, items, rejection
from tests.support.streams import MonitorHarness

MAIL = mail_log(60).score.tolist()


def read(scores, **settings):
    intake = intake_for(**settings)
    said = ("spam" if one >= 0.5 else "ham" for one in MAIL)
    messages = [
        {"id": "a", "model": "m", "prediction": one, "score": score}
        for one, score in zip(said, scores, strict=True)
    ]
    return items(intake, *messages)


@pytest.mark.parametrize("sent", [[max(p, 1 - p) for p in MAIL], [1 - p for p in MAIL]])
def test_the_setting_that_a_warning_names_reads_the_scores_rightly(sent):
    [found] = find_inconsistencies(ModelConfig(classes=["ham", "spam"]), read(sent))

    setting = yaml.safe_load(re.search(r"`(source: .*?)`", found.for_stream)[1])

    assert [one.model_error_prob for one in read(sent, **setting)] == pytest.approx(
        [min(p, 1 - p) for p in MAIL]
    )


def test_the_setting_that_a_refusal_names_reads_a_predicted_index():
    message = {"id": "a", "model": "m", "prediction": 1}

    refusal = rejection(items, intake_for(), message)

    setting = yaml.safe_load(re.search(r"`(source: .*?)`", refusal)[1])
    assert [one.predicted for one in items(intake_for(**setting), message)] == [1]


@pytest.mark.parametrize(("every", "is_named"), [(10, False), (3, True)])
def test_a_positive_class_that_is_not_predicted_is_named_unless_it_is_rare(every, is_named):
    records = [PredictionRecord("a", 0, 0, 0.1)] * 100
    labelled = [Labelled(one, int(at % every == 0)) for at, one in enumerate(records)]

    found = find_inconsistencies(ModelConfig(classes=["ham", "spam"]), records, labelled)

    assert ["only ever a label" in one.finding for one in found] == [True] * is_named


def test_a_warning_about_scores_outlasts_a_restart_and_ends_after_the_fix():
    harness = MonitorHarness(audit={"budget": "30/round"})
    sent = [
        one if one.predicted else one.replace(model_error_prob=1 - one.model_error_prob)
        for one in harness.items(200)
    ]
    for request in harness.seal(sent):
        harness.answer(request)

    assert "that of the predicted class" in harness.report().data_warnings["scores"]
    harness.restart()
    assert "scores" in harness.report().data_warnings
    for _ in range(2):
        harness.round(400)
    assert harness.report().data_warnings == {}


@pytest.mark.parametrize(
    ("answer", "finding"),
    [
        (lambda predicted, truth: predicted, "The label equals the prediction"),
        (lambda predicted, truth: 1 - truth, "Most predictions are wrong"),
        (lambda predicted, truth: truth, None),
    ],
)
def test_labels_that_copy_or_reverse_the_model_are_pointed_out(answer, finding):
    harness = MonitorHarness(audit={"budget": "100/round"})
    records = {one.id: one for one in harness.items(300)}
    for request in harness.seal(list(records.values())):
        item = request.item_id
        harness.answer(request, answer(records[item].predicted, harness.stream.truth[item]))

    warnings = harness.report().data_warnings

    assert finding in warnings["labels"] if finding else warnings == {}
