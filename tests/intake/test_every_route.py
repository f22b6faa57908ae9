"""Awkward input, from the wire to the report: once through Kafka, and once over HTTP.

The audit budget nearly always covers every prediction, so its estimate is the exact error.
"""

import math
import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta, timezone

import httpx
import numpy as np
import pytest

from leadline.adapters import connect
from leadline.config import parse_config
from leadline.events import headers
from leadline.intake.reader import Intake
from leadline.web.app import create_app
from leadline.workers import Selector
from tests.support.messages import encoded
from tests.support.pipeline import PipelineHarness
from tests.support.settings import own_servers
from tests.support.web import serving

CLASS_PAIRS = {
    "signs": [-1, 1],
    "ordinals": [1, 2],
    "answers": ["no", "yes"],
    "booleans": [False, True],
    "mixed": ["101", "foo"],
}
BINARY = "spelling refusals ids scores claims times features calm collapse repeats order wire"
MODELS = {
    **{name: {"classes": [0, 1], "error_limit": 0.2} for name in BINARY.split()},
    **{name: {"classes": classes} for name, classes in CLASS_PAIRS.items()},
    "words": {"classes": ["ham", "spam"]},
    "cases": {"classes": ["us", "US"]},
    "many": {"classes": list(range(100))},
    "slow": {"classes": [0, 1], "label_timeout": "90s"},
}


class DirectHarness(PipelineHarness):
    web: httpx.Client

    def watch(self, model):
        """Close rounds for this model alone: the other tests' would only cost time."""
        self.selector.close()
        config = self.config.model_copy(update={"models": {model: self.config.models[model]}})
        self.selector = Selector(
            config, self.bus, self.store, clock=self.clock, rng=np.random.default_rng(0)
        )
        self.selector.step()


class HttpHarness(DirectHarness):
    def send(self, topic, messages, headers=()):
        route = "predictions" if topic == self.config.topics.predictions else "labels"
        # Broken bytes would spoil the list around them.
        whole = all(isinstance(message, dict) for message in messages)
        for body in [messages] if whole else messages:
            self.web.post(f"/v1/{route}", content=encoded(body)).raise_for_status()


@pytest.fixture(scope="module", params=["kafka", "http"])
def pipeline(request, tmp_path_factory):
    models = {name: one | {"audit": {"budget": "120/round"}} for name, one in MODELS.items()}
    settings = {"models": models, "lease": "1h", "data_dir": str(tmp_path_factory.mktemp("data"))}
    if request.param == "kafka":
        settings |= own_servers(request)
    config = parse_config(settings)
    with ExitStack() as stack:
        bus, store = stack.enter_context(connect(config))
        kind = DirectHarness if request.param == "kafka" else HttpHarness
        pipeline = stack.enter_context(closing(kind(settings, bus, store)))
        app = create_app(config, bus, store, Intake(config), host="127.0.0.1")
        url = stack.enter_context(serving(app))
        pipeline.web = stack.enter_context(httpx.Client(base_url=url, timeout=90, trust_env=False))
        yield pipeline


def predict(pipeline, model, rows):
    pipeline.watch(model)
    pipeline.predict([{"id": number, "model": model} | row for number, row in enumerate(rows)])
    pipeline.tick()


def label(pipeline, model, labels):
    pipeline.label([{"id": row, "model": model, "label": one} for row, one in enumerate(labels)])
    pipeline.tick()
    return pipeline.report(model)


def predict_and_label(pipeline, model, rows, labels):
    predict(pipeline, model, rows)
    return label(pipeline, model, labels)


def outcomes(report):
    return {outcome: count for outcome, count in report.labels_total.items() if count}


def causes(pipeline, messages):
    """The cause given for each message. Each must be a dead letter, byte for byte."""
    letters = pipeline.records(pipeline.config.topics.dead_letters)
    found = {one.value or b"": dict(one.headers)[headers.CAUSE].decode() for one in letters}
    return [found[encoded(message) or b""] for message in messages]


@pytest.mark.parametrize(
    ("model", "labels", "error"),
    [
        ("spelling", [1, "1", 1.0, True], 0),
        ("words", [" Spam ", "SPAM"], 0),
        ("cases", ["US", " us "], 0.5),
    ],
)
def test_each_spelling_of_a_class_counts_as_that_class(pipeline, model, labels, error):
    report = predict_and_label(pipeline, model, [{"score": 0.9}] * len(labels), labels)

    assert outcomes(report) == {"accepted": len(labels)}
    assert report.audit == pytest.approx(error)


@pytest.mark.parametrize("model", CLASS_PAIRS)
def test_the_names_of_the_classes_do_not_change_the_estimate(pipeline, model):
    rows = [{"score": score} for score in (0.1, 0.3, 0.7, 0.9)]

    report = predict_and_label(
        pipeline, model, rows, [CLASS_PAIRS[model][truth] for truth in (0, 1, 1, 1)]
    )

    assert (report.audit, report.confidence) == pytest.approx((0.25, 0.2))


def test_a_bad_label_or_score_is_refused_alone_and_makes_no_class(pipeline):
    scores = [{"id": "bad", "model": "refusals", "score": s} for s in (83, -0.2, math.nan, True)]
    labels = [{"id": 0, "model": "refusals", "label": one} for one in (2, "maybe", math.nan)]
    pipeline.predict(scores)
    predict(pipeline, "refusals", [{"score": 0.9}, {"score": 0.1}])
    pipeline.label(labels)

    report = label(pipeline, "refusals", [1, 0])

    assert set(causes(pipeline, scores)) == {"score: must be a probability from 0 to 1"}
    assert all(cause.startswith("label: ") for cause in causes(pipeline, labels))
    assert (report.predictions_total, outcomes(report)) == (2, {"accepted": 2})
    assert list(report.breakdown.classes) == ["0", "1"]


def test_an_id_joins_as_text_and_an_unknown_one_is_counted(pipeline):
    predict(pipeline, "ids", [{"id": 42, "score": 0.9}])

    pipeline.label(
        [{"id": one, "model": "ids", "label": int(one == "42")} for one in ("042", "42")]
    )

    for _ in range(6):  # The unknown one waits for its prediction.
        report = label(pipeline, "ids", [])
    assert (outcomes(report), report.audit) == ({"accepted": 1, "unknown": 1}, pytest.approx(0))


def test_certain_scores_and_scores_as_text_are_audited(pipeline):
    report = predict_and_label(
        pipeline, "scores", [{"score": one} for one in (0, 1, "0.83")], [1, 0, 1]
    )

    assert report.audit == pytest.approx(2 / 3)
    assert 0 <= report.lower <= report.error <= report.upper <= 1


def test_rounded_and_partial_scores_are_judged_by_their_likeliest_class(pipeline):
    rounded = {"3": 0.5, "4": 0.3, "5": 0.199}
    top_five = {"7": 0.3, "1": 0.2, "2": 0.1, "8": 0.1, "9": 0.05}

    report = predict_and_label(
        pipeline, "many", [{"scores": rounded}, {"scores": top_five}], [3, 60]
    )

    assert report.audit == pytest.approx(0.5)


def test_the_prediction_is_judged_with_or_against_or_without_a_score(pipeline):
    rows = [{"prediction": 0, "score": 0.9}, {"prediction": 1}, {"prediction": 0}]

    assert predict_and_label(pipeline, "claims", rows, [0, 1, 1]).audit == pytest.approx(1 / 3)


def test_every_form_of_a_timestamp_falls_on_the_same_side_of_the_window(pipeline):
    def forms(seconds):
        utc = datetime.fromtimestamp(seconds, UTC)
        zones = [UTC, *(timezone(timedelta(hours=hours)) for hours in (-9, 5.5))]
        written = [utc.astimezone(zone) for zone in zones] + [utc.replace(tzinfo=None)]
        return [*(one.isoformat() for one in written), seconds, round(seconds * 1000)]

    edge = time.time() - pipeline.config.models["times"].window
    inside, outside = [*forms(edge + 3 * 3600), None], forms(edge - 3600)

    predict(pipeline, "times", [{"score": 0.9, "timestamp": one} for one in inside + outside])

    assert {int(one["id"]) for one in pipeline.open_requests("times")} == set(range(len(inside)))


def test_extreme_and_missing_features_leave_the_estimate_exact(pipeline):
    odd = [None, math.nan, "NaN", 1e300, -1e300, "text", True, 0.5]
    for first in (0, 40):
        rows = [
            {"id": number, "score": 0.7, "features": {"same": 1, "user": f"u{number}"}}
            for number in range(first, first + 40)
        ]
        for row, value in zip(rows, odd * 4, strict=False):
            row["features"] |= {"odd": value, f"new since {first}": 1.5}
        predict(pipeline, "features", rows)
        pipeline.label(
            [{"id": r["id"], "model": "features", "label": r["id"] % 4 > 0} for r in rows]
        )

    report = label(pipeline, "features", [])

    assert (report.predictions_total, report.audit) == (80, pytest.approx(0.25))
    assert report.lower <= report.error <= report.upper


def test_without_mistakes_or_positives_the_interval_has_width_and_recall_is_left_out(pipeline):
    predict(pipeline, "calm", [{"score": 0.01}] * 300)
    pipeline.label(
        [{"request_id": r["request_id"], "label": 0} for r in pipeline.open_requests("calm")]
    )

    report = label(pipeline, "calm", [])

    assert report.lower == 0 < report.upper
    positives = report.breakdown.classes["1"]
    assert (positives.precision, positives.recall) == (None, None)
    assert "NaN" not in pipeline.web.get("/metrics").text


def test_a_model_that_suddenly_predicts_one_class_fires_the_alarm(pipeline):
    rows = [{"id": f"before-{number}", "score": number % 2} for number in range(40)]
    predict(pipeline, "collapse", rows)
    pipeline.label([{"id": row["id"], "model": "collapse", "label": row["score"]} for row in rows])
    assert label(pipeline, "collapse", []).breached is False

    report = predict_and_label(pipeline, "collapse", [{"score": 0.99}] * 120, [0, 1] * 60)

    assert report.breached
    assert report.breakdown.classes["0"].recall.value == pytest.approx(0.25)


def test_what_is_sent_twice_is_requested_and_counted_once(pipeline):
    predict(pipeline, "repeats", [{"id": 0, "score": 0.9}] * 2)
    predict(pipeline, "repeats", [{"id": 0, "score": 0.9}])
    assert len(pipeline.open_requests("repeats")) == 1

    label(pipeline, "repeats", [1])
    report = label(pipeline, "repeats", [1])

    assert outcomes(report) == {"accepted": 1, "duplicate": 1}
    assert (report.predictions_total, report.spending["audit"].requests_total) == (1, 1)


def test_a_label_after_its_request_expired_is_late(pipeline):
    predict(pipeline, "slow", [{"score": 0.9}])
    pipeline.tick()
    pipeline.tick()

    assert outcomes(label(pipeline, "slow", [1])) == {"late": 1}


def test_the_latest_answer_stands_in_either_order_of_arrival(pipeline):
    histories = [[None, 1], [0, 1], [0, None]] * 2
    predict(pipeline, "order", [{"score": 0.9}] * len(histories))
    now = time.time()
    for number, history in enumerate(histories):
        answers = [
            {"id": number, "model": "order", "label": one, "timestamp": now + step}
            for step, one in enumerate(history)
        ]
        pipeline.label(answers if number < 3 else answers[::-1])

    report = label(pipeline, "order", [])

    assert report.spending["audit"].window_labels == 4
    assert report.breakdown.classes["1"].precision.value == pytest.approx(1)


def test_broken_bytes_and_undeclared_models_stop_nothing_and_add_no_series(pipeline):
    broken = [None, b'{"id": "\xff\xfe"}', b'{"id": "a", "model": "wi']
    undeclared = [{"id": "a", "model": f"stranger-{number}", "score": 1} for number in range(3)]
    payload = {"text": "=1+1 <script>"}
    pipeline.predict([*broken, *undeclared])

    predict(pipeline, "wire", [{"score": 0.9, "payload": payload, "trace": {"span": [1]}}])

    assert [request["payload"] for request in pipeline.open_requests("wire")] == [payload]
    assert all(cause.startswith("the message is ") for cause in causes(pipeline, broken))
    metrics = pipeline.web.get("/metrics").text
    assert 'leadline_dead_letters_total{reason="unknown_model"} 3.0' in metrics
    assert "stranger" not in metrics
