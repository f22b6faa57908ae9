"""A busy model with a small budget keeps only a share of each round's pool."""

from functools import partial

import numpy as np
import pytest

from leadline.config import ModelConfig
from leadline.monitor.monitor import Monitor
from leadline.monitor.sampling.pool import RANKS, Pool, Pooled, PoolSizes, RoundCounts
from leadline.records import LabelEvent, PredictionRecord
from tests.support.streams import MIDNIGHT

TRAFFIC = 6_000


class BusyModel:
    """Only the pooled predictions are made. The model misses a ``pattern`` of positives."""

    def __init__(self, seed=0, pattern=0.0, **settings):
        self.config = ModelConfig(classes=["no", "yes"], **settings)
        self.rng, monitor_rng = np.random.default_rng(seed).spawn(2)
        self.now, self.pattern, self.truth = MIDNIGHT, pattern, {}
        self.monitor = Monitor("m", self.config, monitor_rng, self.now)
        self.mistakes = []

    def sizes(self, traffic=TRAFFIC, count_above=lambda _: 0):
        return self.monitor.pool_sizes(traffic, count_above, self.now)

    def run(self, rounds):
        for _ in range(rounds):
            slot, self.now = self.now, self.now + self.config.round
            for request in self.monitor.close_round(self._pool(slot), self.now):
                label = LabelEvent(self.truth[request.item_id], self.now, "", request.request_id)
                self.monitor.receive([label], self.now)
        return self

    def _pool(self, slot):
        rng, whole = self.rng, PoolSizes(self.config.pool.uniform, self.monitor.pool_rule.top_size)
        sizes = self.sizes() or whole
        score, is_pattern = rng.beta(0.1, 0.9, TRAFFIC), rng.random(TRAFFIC) < self.pattern
        score[is_pattern] = 0.001
        label, predicted = is_pattern | (rng.random(TRAFFIC) < score), score >= 0.5
        error_prob, ranks = np.minimum(score, 1 - score), np.sort(rng.integers(RANKS, size=TRAFFIC))
        self.mistakes.append(np.mean(label != predicted))

        def pooled(row):
            name, features = f"{slot}/{row}", [rng.normal() + 6.0 * is_pattern.item(row)]
            self.truth[name] = int(label[row])
            record = PredictionRecord(
                name, slot, int(predicted[row]), error_prob.item(row), features=features
            )
            return Pooled(record.key(), ranks.item(row), record)

        top = [row for row in np.argsort(-score)[: sizes.top].tolist() if row >= sizes.uniform]
        counts = RoundCounts(TRAFFIC, TRAFFIC, round(error_prob.sum() * 1e6))
        return Pool({slot: counts}, list(map(pooled, range(sizes.uniform))), list(map(pooled, top)))


HOURLY = {"round": "1h", "audit": {"budget": "12/day"}}


def test_the_share_follows_the_budget_once_a_day_has_shown_the_traffic():
    model = BusyModel(**HOURLY)
    assert model.sizes() is None

    model.run(30)

    assert model.sizes().uniform == pytest.approx(1000 * 12 / 24, rel=0.1)
    assert model.sizes(2001) == PoolSizes(250, 0)
    assert model.sizes(2000) is None
    assert model.sizes(10 * TRAFFIC) is None


@pytest.mark.parametrize(
    "settings",
    [
        {"audit": {"budget": "2/round"}},
        {"verify": {"budget": "60/day", "strategy": "top-score"}},
        {"audit": {"budget": "12/day", "aim": {"metric": "precision", "class": "yes"}}},
        {"pool": {"uniform": 200}},
    ],
    ids=str,
)
def test_a_larger_budget_an_aim_or_a_small_pool_keeps_it_whole(settings):
    assert BusyModel(**HOURLY | settings).run(26).sizes() is None


def test_verification_keeps_the_whole_pool_while_it_finds_what_the_model_misses():
    budgets = HOURLY | {"verify": {"budget": "24/day"}}
    assert BusyModel(**budgets).run(30).sizes() is not None

    model = BusyModel(pattern=0.02, **budgets)
    missed = [PredictionRecord(str(n), 0.0, 0, 0.001, features=[6.0]) for n in range(50)]
    model.monitor.warm_start(missed, [1] * len(missed))
    assert model.run(30).sizes() is None


@pytest.mark.parametrize("burst", [0, 300])
@pytest.mark.parametrize(
    "verify", [{}, {"target": "errors"}, {"value": "amount"}], ids=["class", "errors", "value"]
)
def test_a_burst_of_the_best_scores_is_kept_whole(verify, burst):
    verify = verify | {"budget": "24/day", "strategy": "top-score"}
    model = BusyModel(**HOURLY, verify=verify).run(30)
    best = (0, 0.5) if verify.get("target") else (1, 0.0)
    usual = [PredictionRecord(f"usual {n}", model.now, n % 2, 0.1) for n in range(TRAFFIC)]
    records = usual + [PredictionRecord(f"best {n}", model.now, *best) for n in range(burst)]
    rule = model.monitor.pool_rule

    sizes = model.sizes(len(records), partial(rule.count_above, records))
    _, uniform, top = rule.pool(records, sizes)

    assert sum(one.record.id.startswith("best") for one in (*uniform, *top)) == burst
    assert sizes.uniform < 1500 and (burst or sizes.top < 300)


def test_the_audit_is_unbiased_and_covers_on_shares_of_the_pool():
    misses, covered = [], []
    for seed in range(30):
        settings = {
            "round": "1h",
            "window": "2d",
            "audit": {"budget": "20/day"},
            "pool": {"uniform": 600},
        }
        model = BusyModel(seed, pattern=0.1, **settings).run(54)
        assert model.sizes().uniform < 300
        report, truth = model.monitor.report(model.now, "health"), np.mean(model.mistakes)
        misses.append(report.audit - truth)
        covered.append(report.lower <= truth <= report.upper)

    assert abs(np.mean(misses)) < 3 * np.std(misses) / len(misses) ** 0.5
    assert np.mean(covered) >= 0.85
