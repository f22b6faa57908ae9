import itertools

import numpy as np
import pytest

from leadline.stats.alarm import Alarm, ErrorSample, advance, contradiction_limit
from tests.support.audits import auditor_for, pool, readings

LABELS = 25


def draws(rng, strategy="lse", **kind):
    """The error of one pool, and endless settled draws from it."""
    rows, wrong = pool(250, rng, **kind)
    auditor = auditor_for(rows, rng, strategy)
    endless = (auditor.draw(rows, LABELS, rng) for _ in itertools.count())
    return wrong.mean(), ((draw.summary(), readings(draw, wrong)) for draw in endless)


def labels_until(firing, rounds, limit, *, threshold=10_000):
    """Count the labels that take the alarm from the other state to ``firing``, up to 10,000."""
    alarm = Alarm(firing=not firing)
    for number, (summary, values) in enumerate(itertools.islice(rounds, 400), 1):
        alarm = advance(alarm, ErrorSample.of(summary, **values), limit, threshold)
        assert min(alarm.wealth) >= 0
        if alarm.firing == firing:
            return number * LABELS
    return 10_000


@pytest.mark.parametrize(
    ("strategy", "kind"),
    [
        ("lse", {}),
        ("lse", {"logit_scale": 20}),
        ("lse", {"drift": 0.1}),
        ("active-testing", {}),
        ("random", {}),
    ],
    ids=str,
)
def test_at_the_limit_a_false_alarm_takes_as_long_as_configured(strategy, kind):
    error, rounds = draws(np.random.default_rng(0), strategy, **kind)
    runs = [labels_until(True, rounds, error, threshold=200) for _ in range(100)]
    assert 200 <= np.mean(runs) < 1000


def test_seven_points_over_the_limit_are_noticed_within_a_few_hundred_labels():
    error, rounds = draws(np.random.default_rng(0), drift=0.1)
    assert np.median([labels_until(True, rounds, error - 0.07) for _ in range(30)]) <= 600


def test_three_points_under_the_limit_raise_no_alarm_and_clear_one():
    error, rounds = draws(np.random.default_rng(0))

    assert labels_until(True, rounds, error + 0.03) == 10_000
    assert np.median([labels_until(False, rounds, error + 0.03) for _ in range(30)]) <= 500


def test_the_alarm_keeps_firing_while_the_error_is_well_over_the_limit():
    error, rounds = draws(np.random.default_rng(0))
    assert labels_until(False, rounds, error - 0.07) == 10_000


def test_an_unanswered_request_is_no_evidence():
    summary, values = next(draws(np.random.default_rng(0))[1])
    values["loss"][:] = np.nan
    before = Alarm(wealth=(1.0, 2.0, 3.0))
    assert advance(before, ErrorSample.of(summary, **values), 0.01, 10) == before


@pytest.mark.parametrize(("drift", "contradicted"), [(0.0, False), (0.15, True)])
def test_only_confident_mistakes_contradict_the_model(drift, contradicted):
    model_error_prob = pool(5000, np.random.default_rng(1))[0].model_error_prob.mean()
    _, rounds = draws(np.random.default_rng(0), drift=drift)
    assert (
        labels_until(True, rounds, contradiction_limit(model_error_prob)) < 10_000
    ) == contradicted
