"""How long labels take, and so how long a round is worth waiting for."""

import math
from collections import deque
from collections.abc import Iterable, Sequence

from leadline.monitor.labels.tasks import LabelTask

_REMEMBERED = 500
_ENOUGH = 10
_NEARLY_ALL = 0.95
_SLACK = 1.25
_MEDIANS_OBSERVED = 5


class Latencies:
    def __init__(self, labelled: Iterable[LabelTask]) -> None:
        self._right: deque[float] = deque(maxlen=_REMEMBERED)
        self._wrong: deque[float] = deque(maxlen=_REMEMBERED)
        for task in labelled:
            self.add(task)

    def add(self, task: LabelTask) -> None:
        latency = task.attempts[0].latency if task.attempts else None
        if latency is not None:
            (self._wrong if task.wrong else self._right).append(latency)

    def quantiles(self) -> tuple[float, float] | tuple[None, None]:
        """The median and the 95th percentile."""
        every = sorted([*self._right, *self._wrong])
        return (_quantile(every, 0.5), _quantile(every, 0.95)) if every else (None, None)

    def wait_cutoff(self, asking_for: float) -> float:
        """Return the age by which nearly all answers have come, those that find a mistake too.

        Early on only the quick answers have been seen, so the age is infinite.
        """
        median, _ = self.quantiles()
        if median is None or len(self._right) + len(self._wrong) < _ENOUGH:
            return math.inf
        if asking_for < _MEDIANS_OBSERVED * median:
            return math.inf
        groups = (group for group in (self._right, self._wrong) if group)
        return _SLACK * max(_quantile(sorted(group), _NEARLY_ALL) for group in groups)


def _quantile(ascending: Sequence[float], share: float) -> float:
    return ascending[math.ceil(share * len(ascending)) - 1]
