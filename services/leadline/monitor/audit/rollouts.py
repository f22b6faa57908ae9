"""Notices when a model version stops serving, so that its mistakes stop paging."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from leadline.monitor.labels.tasks import LabelTask
from leadline.records import PredictionRecord

_MEMORY = 100
"""Shares are of about this many recent predictions, so that quiet rounds do not jolt them."""
_SERVING = 0.05
_GONE = 0.005
PREDICTIONS_TO_RETIRE = math.ceil(-_MEMORY * math.log(_GONE))
"""At most: for a version that had all the traffic."""
_RETIRED_KEPT = 10
_TELLING_LABELS = 10
_RESTARTS = 2
_LABELS_BETWEEN = 1_000


@dataclass(slots=True)
class Rollouts:
    shares: dict[str, float] = field(default_factory=dict)
    serving: list[str] = field(default_factory=list)
    restarts: list[int] = field(default_factory=list)
    """The count of audit requests at each of the latest restarts of the alarms."""
    retired: list[str] = field(default_factory=list)
    """The latest versions that stopped serving and have not returned."""

    def retires_a_version(self, sample: Sequence[PredictionRecord], traffic: int) -> bool:
        if not sample:
            return False
        kept = math.exp(-traffic / _MEMORY) if self.shares else 0.0
        shares = {version: share * kept for version, share in self.shares.items()}
        for version, count in Counter([record.version for record in sample]).items():
            shares[version] = shares.get(version, 0.0) + (1 - kept) * count / len(sample)
        self.shares = {version: share for version, share in shares.items() if share >= _GONE}
        remaining = {version for version in self.serving if version in self.shares}
        gone = [version for version in self.serving if version not in remaining]
        arrived = {version for version, share in self.shares.items() if share >= _SERVING}
        self.serving = sorted(remaining | arrived)
        retired = [version for version in (*self.retired, *gone) if version not in self.serving]
        self.retired = retired[-_RETIRED_KEPT:]
        return bool(gone)

    def explains_alarm(self, tasks: Iterable[LabelTask], limit: float) -> bool:
        """Whether the versions that have gone, and not those that remain, could have raised it."""
        audited = [task for task in tasks if task.drawn and task.wrong is not None]
        remaining = [task for task in audited if task.record.version in self.shares]
        gone = [task for task in audited if task.record.version not in self.shares]
        # A bad release has few labels beside its predecessor's, but must not be excused by them.
        if len(remaining) >= _TELLING_LABELS and _error(remaining) > max(limit, _error(gone)):
            return False
        return len(remaining) <= len(gone) or _error(remaining) < min(limit, _error(gone))

    def may_restart(self, audit_requests: int, *, firing: bool) -> bool:
        """Allow a rollout and its rollback, but not so many that no alarm could ever build up."""
        recent = [count for count in self.restarts if audit_requests - count < _LABELS_BETWEEN]
        if len(recent) >= _RESTARTS and not firing:
            return False
        self.restarts = [*recent, audit_requests][-_RESTARTS:]
        return True


def _error(audited: Sequence[LabelTask]) -> float:
    weights = [task.drawn.weight for task in audited if task.drawn]
    return fmean([bool(task.wrong) for task in audited], weights) if audited else 0.0
