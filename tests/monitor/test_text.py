"""Free text and embeddings help the audit, and name the regions that fail."""

import numpy as np
import pytest

from leadline.config import ModelConfig
from leadline.connectors.logs import Example
from leadline.embeddings import load_embedder
from leadline.errors import ConfigError
from leadline.records import PredictionRecord
from leadline.replay.simulation import Simulation, Traffic
from leadline.texts import find_free_text, text_of

TOPICS = [
    ["invoice", "payment", "refund", "charged", "receipt", "price", "bill", "credit"],
    ["crash", "error", "freezes", "broken", "login", "screen", "restart", "update"],
    ["parcel", "courier", "delivery", "tracking", "address", "shipped", "postcode", "late"],
]
MODEL = "Xenova/all-MiniLM-L6-v2"


def run(fields, rounds=12, **settings):
    """The model never predicts the third topic, and its scores do not show it."""
    config = ModelConfig(
        classes=("a", "b", "c"), window="10m", audit={"budget": "20/round"}, **settings
    )
    simulation, rng = Simulation(config), np.random.default_rng(0)
    for number in range(rounds):
        examples = []
        for row, topic in enumerate(rng.choice(3, 200, p=[0.45, 0.45, 0.1]).tolist()):
            predicted = topic if topic < 2 else row % 2
            record = PredictionRecord(f"{topic}-{number}-{row}", 0, predicted, 0.1)
            examples.append(Example(record.replace(**fields(topic, rng)), topic))
        simulation.advance(Traffic(examples))
    return simulation.monitor.report(simulation.now)


def text(topic, rng):
    return {"payload": {"text": " ".join(rng.choice(TOPICS[topic], 6))}}


@pytest.mark.parametrize("text_model", [None, MODEL])
def test_text_narrows_the_interval_and_names_the_failing_topic(text_model):
    plain, report = run(text), run(text, text="payload.text", text_model=text_model)
    assert report.upper - report.lower < 0.8 * (plain.upper - plain.lower)
    assert plain.breakdown.regions == []
    region = report.breakdown.regions[0]
    assert region.words
    assert set(region.words) <= set(TOPICS[2])
    assert all(example.startswith("2-") for example in region.examples)


def test_a_cluster_of_embeddings_is_a_region():
    centres = np.random.default_rng(1).normal(size=(3, 64))
    report = run(lambda topic, rng: {"features": rng.normal(centres[topic], 0.5).tolist()})
    region = report.breakdown.regions[0]
    assert "embeddings" in region.rule
    assert all(example.startswith("2-") for example in region.examples)


@pytest.mark.parametrize(
    "payload", [None, "", 7, {"text": None}, {"text": "\ud800"}, {"text": "same"}]
)
def test_text_that_is_missing_or_says_nothing_does_no_harm(payload):
    report = run(lambda *_: {"payload": payload}, rounds=3, text="payload.text")
    assert (report.lower < 0.1 < report.upper, report.breakdown.regions) == (True, [])


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        (lambda text: {"payload": text}, "payload"),
        (lambda text: {"payload": {"mail": {"to": "a b", "body": text}}}, "payload.mail.body"),
        (lambda text: {"features": {'the "text"': text}}, r'features."the \"text\""'),
        (
            lambda text: {"features": {"id": text[-3:].strip(), "kind": "one of few long names"}},
            None,
        ),
    ],
)
def test_free_text_is_noticed_wherever_it_is(fields, path):
    texts = [f"my order has not come {number}" for number in range(100, 120)]
    records = [PredictionRecord("a", 0, 0, None, **fields(one)) for one in texts]
    assert find_free_text(records) == path
    assert path is None or [text_of(one, path) for one in records] == texts


def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(ConfigError, match=r"needs tokenizer\.json"):
        load_embedder(str(tmp_path))
