"""A running monitor follows a change in the features as well as a restarted one does."""

from unittest import mock

import numpy as np
import pytest

from leadline.records import PredictionRecord
from leadline.stats.surrogates.features import Encoder
from tests.support.streams import MonitorHarness

ROUND_ROWS = 300
CHANGE_AT, RESTART_AT, JUDGED_FROM, ROUNDS = 5, 20, 22, 32
USUAL = ["DE", "FR", "US", "GB"]
NEW = {"bad": "PE", "good": "CL"}


def new_countries(rng, group):
    return {"country": NEW.get(group) or USUAL[rng.integers(4)]}


def new_countries_among_many(rng, group):
    """There are more usual countries than a column has indicators."""
    return {"country": NEW.get(group) or f"c{rng.integers(70)}"}


def number_to_text(rng, group):
    if group == "before":
        return {"plan": int(rng.integers(4))}
    return {"plan": {"bad": "trial", "good": "team"}.get(group, "basic")}


def text_to_number(rng, group):
    if group == "before":
        return {"age": ["young", "old"][rng.integers(2)]}
    return {"age": rng.normal(80 if group == "bad" else 40, 5)}


def null_to_number(rng, group):
    return {"age": None} if group == "before" else text_to_number(rng, group)


def map_to_list(rng, group):
    features = new_countries(rng, group)
    return list(features.values()) if group in NEW else features


def list_to_map(rng, group):
    features = new_countries(rng, group)
    return features if group in NEW else list(features.values())


def traffic(harness, rng, features_of, share):
    """One round. Two new groups each hold ``share`` of it, which is None before the change.

    One group is 90% wrong, and the scores do not give that away.
    """
    truth, items = harness.stream.truth, []
    for luck in rng.random(ROUND_ROWS):
        group = "before"
        if share is not None:
            group = "bad" if luck < share else "good" if luck < 2 * share else "usual"
        features, size = features_of(rng, group), rng.normal()
        features = features | {"size": size} if isinstance(features, dict) else [*features, size]
        name, predicted = f"item-{len(truth)}", int(rng.integers(2))
        truth[name] = predicted ^ int(rng.random() < (0.9 if group == "bad" else 0.05))
        items.append(
            PredictionRecord(
                name, harness.now, predicted, rng.uniform(0.02, 0.08), features=features
            )
        )
    return items


def verification_yield(features_of, seed, *, restart, ramp_rounds=1):
    """The share of mistakes among the last rounds' requests."""
    harness = MonitorHarness(seed, verify={"budget": "15/round", "target": "errors"})
    rng, wrong, found = np.random.default_rng([seed, 2]), {}, []
    for number in range(ROUNDS):
        if restart and number == RESTART_AT:
            harness.restart()
        arrived = min((number - CHANGE_AT + 1) / ramp_rounds, 1)
        items = traffic(harness, rng, features_of, 0.1 * arrived if arrived > 0 else None)
        wrong |= {item.id: item.predicted != harness.stream.truth[item.id] for item in items}
        for request in harness.seal(items):
            harness.answer(request)
            if number >= JUDGED_FROM:
                found.append(wrong[request.item_id])
    return np.mean(found)


CHANGES = [
    (new_countries, 1),
    (new_countries, 12),
    (new_countries_among_many, 1),
    (number_to_text, 1),
    (text_to_number, 1),
    (null_to_number, 1),
    (map_to_list, 1),
    (list_to_map, 1),
]


@pytest.mark.parametrize(("features_of", "ramp_rounds"), CHANGES)
def test_the_yield_after_a_change_is_as_good_without_a_restart(features_of, ramp_rounds):
    running, restarted = (
        np.mean(
            [
                verification_yield(features_of, seed, restart=restart, ramp_rounds=ramp_rounds)
                for seed in range(3)
            ]
        )
        for restart in (False, True)
    )

    assert restarted > 0.7
    assert running > restarted - 0.1


def test_steady_traffic_is_not_refitted():
    harness = MonitorHarness(verify={"budget": "5/round", "target": "errors"})
    rng = np.random.default_rng(0)

    def features_of(rng, group):
        return {
            "user": f"user-{rng.integers(10**9)}",
            "shop": f"shop-{rng.zipf(1.3)}",
            "batch": f"batch-{harness.now}",
            "coupon": None if rng.random() < 0.97 else "spring",
        }

    with mock.patch.object(Encoder, "__init__", autospec=True, side_effect=Encoder.__init__) as fit:
        for _ in range(60):
            for request in harness.seal(traffic(harness, rng, features_of, None)):
                harness.answer(request)

    assert fit.call_count == 1
