"""What the labels in hand prove about a window, however their predictions were chosen.

Verification and unrequested labels are no random sample, so they cannot enter an estimate. But a
count of mistakes is at least those that are known, and at most those and all that is unlabelled.
"""

from collections import Counter
from collections.abc import Iterable, Mapping

Range = tuple[float, float]


class KnownLabels:
    """``pairs`` are predicted and true classes, of some of ``traffic`` predictions.

    ``sizes`` says how often a class was predicted, where that was counted exactly.
    """

    def __init__(
        self, pairs: Iterable[tuple[int, int]], traffic: int, sizes: Mapping[int, int]
    ) -> None:
        self.traffic = traffic
        self.sizes = sizes
        self.predicted: Counter[int] = Counter()
        self.true: Counter[int] = Counter()
        self._right: Counter[int] = Counter()
        for (predicted, truth), count in Counter(pairs).items():
            self.predicted[predicted] += count
            self.true[truth] += count
            self._right[truth] += count * (predicted == truth)
        self.unlabelled = traffic - self.true.total()

    @property
    def error(self) -> Range:
        wrong = self.true.total() - self._right.total()
        return wrong / self.traffic, (wrong + self.unlabelled) / self.traffic

    def false_positives(self, of_class: int) -> Range:
        """Return the least and the most there can be. The class must be in ``sizes``."""
        right = self._right[of_class]
        return self.predicted[of_class] - right, self.sizes[of_class] - right

    def false_negatives(self, of_class: int) -> Range:
        least = self.true[of_class] - self._right[of_class]
        unlabelled_inside = max(self.sizes.get(of_class, 0) - self.predicted[of_class], 0)
        return least, least + max(self.unlabelled - unlabelled_inside, 0)
