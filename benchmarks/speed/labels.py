"""What one label costs a young monitor and an old one, beside refitting a Gaussian process."""

import warnings
from collections.abc import Iterator
from functools import partial
from statistics import median

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.gaussian_process import GaussianProcessClassifier
from sklearn.gaussian_process.kernels import RBF

from benchmarks.speed.fleet import thinned
from benchmarks.speed.measuring import Row, at_least, at_most, timed
from benchmarks.speed.traffic import MODEL, Traffic
from leadline.config import ModelConfig
from leadline.monitor.monitor import Monitor
from leadline.monitor.state.stored import StoredState
from leadline.records import LabelEvent
from leadline.stats.surrogates.features import Encoder
from tests.support.streams import MemoryTables

FEW, MANY = 1_000, 100_000
_IN_BULK = 1_000
_REPEATS = 100
_THINNING = 100
"""The predictions that a pooled one stands for. A census would need no intervals."""


class TrainedMonitor:
    """A monitor that audits all of a small pool. Each has the same ``FEW`` labels in its window."""

    def __init__(self, labels: int) -> None:
        config = ModelConfig(**MODEL | {"audit": {"budget": f"{_IN_BULK}/round"}})
        self._traffic = Traffic(first_id=MANY)
        self._now = 0.0
        rng = np.random.default_rng(0)
        stored = StoredState(MemoryTables(), "fraud")
        self._monitor = Monitor("fraud", config, rng, 0.0, stored=stored)
        for _ in range((labels - FEW) // _IN_BULK):
            self._update(self._ask(_IN_BULK))
        self._now += config.window
        self._traffic = Traffic()
        for _ in range(FEW):
            self._update(self._ask(1))

    def time_a_label(self) -> tuple[float, float, float]:
        """The seconds for the update, for the report after it, and for its round's report."""
        answers = self._ask(1)
        of_round = timed(self._report)
        return timed(partial(self._update, answers)), timed(self._report), of_round

    def _ask(self, count: int) -> list[LabelEvent]:
        monitor = self._monitor
        items = {item.id: item for item in self._traffic.items(count, self._now)}
        self._now += monitor.config.round
        pool = thinned(monitor.pool_rule.pool(list(items.values())), count * _THINNING)
        requests = monitor.close_round(pool, self._now)
        monitor.changes(self._now)
        assert len(requests) == count
        labels = [self._traffic.label(items[request.item_id]) for request in requests]
        return [
            LabelEvent(label, self._now, "simulated", request.request_id)
            for request, label in zip(requests, labels, strict=True)
        ]

    def _update(self, answers: list[LabelEvent]) -> None:
        """The label task, both surrogates, the estimate, the alarms and the writes to the store."""
        self._monitor.receive(answers, self._now)
        # Left alone, the surrogates would put off their share until the next round.
        self._monitor._trainer.current([])
        self._monitor.changes(self._now)

    def _report(self) -> None:
        self._monitor.report(self._now).model_dump_json()


def measure(summary: dict[str, float]) -> Iterator[Row]:
    monitors = TrainedMonitor(FEW), TrainedMonitor(MANY)
    every = np.array([[one.time_a_label() for one in monitors] for _ in range(_REPEATS)])
    costs = np.median(every, axis=0)
    (young, report, of_round), (old, *_) = costs
    yield Row("One label's update after 1,000 labels", f"{young * 1e3:.2f} ms")
    yield at_most("The same after 100,000, as a multiple", old / young, 1.1)
    yield Row("The report that follows, on a window of 1,000 labels", f"{report * 1e3:.1f} ms")
    summary["report_ratio"] = report / young
    yield at_most("The same, over the update", report / young, 5)
    # One report in so many searches for regions, which a median would not show.
    yield Row("The same by their means", f"{every[:, 0, 1].mean() / every[:, 0, 0].mean():.2f}")
    yield Row("A round's report", f"{of_round * 1e3:.1f} ms")
    yield at_most(
        "Update and report after 100,000, as a multiple", sum(costs[1, :2]) / sum(costs[0, :2]), 1.1
    )

    traffic = Traffic()
    items = traffic.items(FEW, 0.0)
    features = [item.features for item in items]
    inputs = Encoder(features).transform(features)
    wrong = [traffic.label(item) != item.predicted for item in items]
    warnings.simplefilter("ignore", ConvergenceWarning)
    kernel = 1.0 * RBF(np.sqrt(inputs.shape[1]))
    for what, optimizer, repeats in [("fixed", None, 5), ("tuned", "fmin_l_bfgs_b", 1)]:
        peer = GaussianProcessClassifier(kernel, optimizer=optimizer)
        refit = median(timed(partial(peer.fit, inputs, wrong)) for _ in range(repeats))
        what = f"GaussianProcessClassifier's refit, {what} kernel ({refit:.2f} s), over the update"
        yield at_least(what, refit / young, 100)
