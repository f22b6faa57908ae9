"""The backlog scores only a shortlist exactly, and still picks what a full ranking would."""

import numpy as np
import pytest

from leadline.config import ModelConfig
from leadline.monitor.sampling.backlog import Backlog
from leadline.monitor.sampling.training import FittedSurrogates, TrainingExample
from leadline.monitor.state.change_set import ChangeSet
from leadline.monitor.state.stored import StoredState
from leadline.monitor.state.tables import StateTable
from tests.support.streams import MemoryTables, Stream


@pytest.mark.parametrize("value", [None, "size"])
@pytest.mark.parametrize("strategy", ["gp-ucb", "greedy"])
def test_it_picks_and_keeps_the_best_through_every_kind_of_change(strategy, value):
    verify = {"budget": "5/round", "strategy": strategy, "value": value}
    config, stream = ModelConfig(classes=["no", "yes"], verify=verify), Stream()
    rng, stored = np.random.default_rng(0), MemoryTables()
    changes = ChangeSet(StoredState(stored, "m"))
    backlog, same_picks, same_kept = Backlog(600, changes, {}), [], []
    for now in range(60):
        items = stream.items(150, now, drift=0.1)
        if now % 40 == 0:
            fitted = FittedSurrogates(config, items, rng, None)
        fitted.learn([TrainingExample(one, stream.truth[one.id]) for one in items[:10]])
        backlog.sweep(now - 20)
        for key in list(backlog.candidates)[::50]:
            backlog.discard(key)
        new = {one.key(): one for one in items[10:]}
        every = backlog.candidates | new
        records = list(every.values())
        embedded = fitted.ranker.embed(fitted.rows(records))
        best = np.array(list(every))[
            fitted.ranker.best_first(embedded, rng, fitted.values(records))
        ]

        chosen = backlog.choose(new, fitted.embed(new), 5, fitted, rng)

        stored.commit(changes.drain(), now)
        assert stored[StateTable.BACKLOG].keys() == backlog.candidates.keys()
        assert len(backlog.candidates) == min(len(every) - 5, 600)
        assert all(every[key] is one for key, one in (chosen | backlog.candidates).items())
        assert all(one.timestamp >= now - 20 for one in backlog.candidates.values())
        same_picks += [key in chosen for key in best[:5]]
        same_kept += [key in backlog.candidates for key in best[5:605]]

    assert np.mean(same_picks) >= 0.99
    assert np.mean(same_kept) >= 0.99
