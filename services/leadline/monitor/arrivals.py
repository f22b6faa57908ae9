"""Takes a sealed pool into a monitor: drops its resends, counts it, and lets it wait for a draw."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter

import numpy as np

from leadline.config import ModelConfig
from leadline.events.request_ids import item_part
from leadline.monitor.audit.window import Window
from leadline.monitor.grid import Grid
from leadline.monitor.labels.ledger import Ledger
from leadline.monitor.labels.matching import repeats_an_id
from leadline.monitor.sampling.backlog import Backlog
from leadline.monitor.sampling.pending_sample import Pending, PendingSample
from leadline.monitor.sampling.places import has_large
from leadline.monitor.sampling.pool import Pool, Pooled, PoolRule, RoundCounts, add_by_slot
from leadline.monitor.sampling.recent_ids import RecentIds
from leadline.monitor.sampling.training import SurrogateTrainer
from leadline.monitor.state.stored import ModelCounters


@dataclass(frozen=True)
class Arrivals:
    config: ModelConfig
    grid: Grid
    pool_rule: PoolRule
    counters: ModelCounters
    ledger: Ledger
    window: Window
    recent_ids: RecentIds
    pending: PendingSample
    backlog: Backlog
    trainer: SurrogateTrainer

    def take_in(self, pool: Pool, now: float) -> Pool:
        """Count the round at its predictions' own times, and return it without its resends."""
        counters, grid = self.counters, self.grid
        new = self._without_resends(pool, now)
        resent = self.pool_rule.count_resends(pool, new)
        less = ((slot, RoundCounts().without(counts)) for slot, counts in resent.items())
        # A producer's clock may be ahead, but nothing is predicted after it has arrived.
        last = grid.last_slot(counters.clock.latest(now))
        counts = add_by_slot((min(at, last), one) for at, one in chain(pool.counts.items(), less))
        counts = {slot: one for slot, one in counts.items() if any(one)}
        uniform, top = ([one for one in part if one.key in new] for part in pool[1:])
        taken = Pool(counts, uniform, top)

        counters.resent_predictions_total += pool.predictions - taken.predictions
        self.recent_ids.add(counters.round, list(new), now)
        self.trainer.observe([one.record for one in uniform])
        records = [one.record for one in (*uniform, *top)]
        slots = np.minimum(grid.slots([record.timestamp for record in records]), last)
        predicted = np.fromiter([record.predicted for record in records], np.int64)
        self.window.count(counts, slots, predicted, self.pool_rule.whole_class(pool))
        if taken.predictions:
            counters.predictions_total += taken.predictions
            counters.last_prediction_at = now
        if taken.predictions and self.config.audit:
            is_thinned = pool.predictions > len(pool.uniform)
            rank_limit = (
                max((one.rank for one in pool.uniform), default=None) if is_thinned else None
            )
            if (
                rank_limit
                and len(pool.uniform) > 1
                and has_large(one.record for one in pool.uniform)
            ):
                # Joined with other rounds, the one that sets the limit would favour its own.
                # That is one row, which counts where there are few.
                rank_limit -= 1
            rows = {
                one.key: Pending(one.rank, slot, one.record)
                for one, slot in zip(uniform, slots.tolist(), strict=False)
            }
            self.pending.merge(counts, rows, rank_limit)
        return taken

    def _without_resends(self, pool: Pool, now: float) -> dict[str, Pooled]:
        """Return the pool's new predictions by key, oldest first."""
        pooled = sorted((*pool.uniform, *pool.top), key=attrgetter("record.timestamp"))
        # Nearly all are new, which a few operations on sets can tell.
        keys = {one.key for one in pooled}
        maybe_resent = self.recent_ids.among(keys) | self.ledger.of_known_items(keys)
        for held in (self.pending.rows, self.backlog.candidates):
            maybe_resent.update(filter(held.__contains__, keys))
        new: dict[str, Pooled] = {}
        for one in pooled:
            if one.record.stamped and one.key not in maybe_resent:
                new.setdefault(one.key, one)
            elif not self._is_resent(one, new):
                new[one.key] = one
                self._notice(one, now)
        return new

    def _is_resent(self, one: Pooled, new: Mapping[str, Pooled]) -> bool:
        known = new, self.recent_ids, self.pending.rows, self.backlog.candidates
        for key in filter(None, (one.key, one.record.earlier_key())):
            if task := self.ledger.of_prediction(key):
                return task.counted
            if any(key in keys for keys in known):
                return True
        return False

    def _notice(self, one: Pooled, now: float) -> None:
        """Give a task that came first its prediction, or else look for an id that repeats."""
        if task := self.ledger.of_prediction(one.key):
            before = self.trainer.example_of(task)
            task.record, task.counted = self.ledger.with_payload(one.record), True
            self.ledger.save(task)
            self.trainer.revise(before, self.trainer.example_of(task))
        elif repeats_an_id(one.record, self.ledger.of_item(item_part(one.key))):
            self.counters.ids_repeated_at = now
