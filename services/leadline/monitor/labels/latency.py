"""How long labels take, and so how long a request is worth waiting for.

A night or a weekend delays all requests alike, and proves nothing about any one. So a request is
judged by how long it has been overtaken: by the time since a later one was answered.
"""

import math
from bisect import bisect_left, insort
from collections import deque
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from leadline.monitor.labels.tasks import LabelTask

_REMEMBERED = 500
_ENOUGH = 10
_NEARLY_ALL = 0.95
_SLACK = 1.25
_LEAST_CUTOFF = 0.1
"""Of the median latency, because one file of labels does not arrive in one instant."""
_MEDIANS_OBSERVED = 5


class _Answer(NamedTuple):
    issued_at: float
    latency: float


class _Delays(NamedTuple):
    median: float
    p95: float
    usual_latency: float
    cutoff: float


class _Latest:
    """The latest numbers, in order of size."""

    def __init__(self) -> None:
        self.ascending: list[float] = []
        self._by_age: deque[float] = deque()

    def add(self, number: float) -> None:
        insort(self.ascending, number)
        self._by_age.append(number)
        if len(self._by_age) > _REMEMBERED:
            del self.ascending[bisect_left(self.ascending, self._by_age.popleft())]


class Latencies:
    def __init__(self, labelled: Iterable[LabelTask]) -> None:
        self._latencies, self._overtaken = ((_Latest(), _Latest()) for _ in range(2))
        """Each of the answers that agree with the model, and of those that find a mistake."""
        self._overtaking: deque[_Answer] = deque(maxlen=_REMEMBERED)
        """The answers that came before any to the same or a later round."""
        for task in labelled:
            self.add(task)

    def add(self, task: LabelTask) -> None:
        """Take in a task's first answer. They come in the order of their arrival."""
        first = task.attempts[0] if task.attempts else None
        if first is None or first.latency is None:
            return
        overtaken_for = self._overtaken_for(first.issued_at, first.issued_at + first.latency)
        wrong = bool(task.wrong)
        self._latencies[wrong].add(first.latency)
        self._overtaken[wrong].add(overtaken_for or 0.0)
        if overtaken_for is None:
            self._overtaking.append(_Answer(first.issued_at, first.latency))
        vars(self).pop("_delays", None)

    def redate_future(self, now: float) -> None:
        while self._overtaking and self._overtaking[-1].issued_at > now:
            self._overtaking.pop()

    def window_end(self, now: float, longest_lag: float) -> float:
        """Return when the newest answered request was made, or ``now`` if that is too long ago."""
        newest = self._overtaking[-1].issued_at if self._overtaking else now
        return min(newest, now) if now - newest <= longest_lag + self._median else now

    def quantiles(self) -> tuple[float, float] | tuple[None, None]:
        """The median and the 95th percentile."""
        return (self._delays.median, self._delays.p95) if self._delays else (None, None)

    @property
    def usual_latency(self) -> float:
        """The age by which nearly all answers have come, those that find a mistake too."""
        return self._delays.usual_latency if self._delays else math.inf

    def is_overdue(self, issued_at: float, now: float, asking_since: float) -> bool:
        """Whether nearly all answers come sooner, those that find a mistake too.

        Early on only the quick answers have been seen, so none is overdue.
        """
        delays, overtaken_for = self._delays, self._overtaken_for(issued_at, now)
        if delays is None or overtaken_for is None:
            return False
        has_seen_enough = now - asking_since >= _MEDIANS_OBSERVED * delays.median
        return has_seen_enough and overtaken_for > delays.cutoff

    @property
    def _median(self) -> float:
        return self._delays.median if self._delays else 0.0

    def _overtaken_for(self, issued_at: float, now: float) -> float | None:
        place = bisect_left(self._overtaking, (issued_at,))
        if place == len(self._overtaking):
            return None
        first = self._overtaking[place]
        return max(now - first.issued_at - first.latency, 0.0)

    @cached_property
    def _delays(self) -> _Delays | None:
        every = sorted(self._latencies[0].ascending + self._latencies[1].ascending)
        if not every:
            return None

        def nearly_all(groups: Iterable[_Latest]) -> float:
            slowest = max(_quantile(one.ascending, _NEARLY_ALL) for one in groups if one.ascending)
            return _SLACK * slowest if len(every) >= _ENOUGH else math.inf

        median = _quantile(every, 0.5)
        cutoff = nearly_all(self._overtaken) + _LEAST_CUTOFF * median
        return _Delays(median, _quantile(every, 0.95), nearly_all(self._latencies), cutoff)


def _quantile(ascending: Sequence[float], share: float) -> float:
    return ascending[math.ceil(share * len(ascending)) - 1]
