"""Outcomes through the real workers, on both stores."""

import pytest

from leadline.intake.reader import Intake
from leadline.workers import Feedback
from tests.support.pipeline import prediction
from tests.support.settings import unique

DAY = 86400


def model(**outcomes):
    settings = {"matures_after": "45d", "default": "ham"} | outcomes
    return {"classes": ["ham", "spam"], "pool": {"uniform": 10}, "outcomes": settings}


def test_a_topic_of_its_own_restates_predictions_older_than_the_window(open_pipeline):
    topic = f"chargebacks-{unique()}"
    pipeline = open_pipeline(
        mail=model(topic=topic, fields={"id": "payment.ref", "label": "'spam'"})
    )
    then = pipeline.now - 50 * DAY
    feedback = Feedback(
        pipeline.config, pipeline.bus, pipeline.store, Intake(pipeline.config), topic
    )

    pipeline.predict([prediction(n, timestamp=then) for n in range(100)])
    pipeline.send(topic, [{"payment": {"ref": f"p{n}"}} for n in range(40, 95)] + [{"ref": 1}])
    pipeline.drain(feedback, topic)
    feedback.close()
    pipeline.tick()

    assert pipeline.report().outcome_error == pytest.approx(0.15)
    [letter] = pipeline.records(pipeline.config.topics.dead_letters)
    assert b"outcomes.fields" in b"".join(value for _, value in letter.headers)


def test_a_full_pool_turns_away_nothing_that_outcomes_need(open_pipeline):
    pipeline = open_pipeline(mail=model(matures_after="30s"))
    for start in range(0, 600, 100):
        pipeline.predict([prediction(n) for n in range(start, start + 100)])
    spam = [n for n in range(600) if n % 100 >= 45]
    pipeline.label(
        [{"id": f"p{n}", "model": "mail", "label": "spam", "source": "outcome"} for n in spam]
    )
    pipeline.tick()
    pipeline.tick()

    outcomes = pipeline.report().outcomes
    assert (outcomes.predictions, outcomes.error.upper) == (600, pytest.approx(0.05))
    assert pipeline.report().labels_total == {"outcome": len(spam)}
