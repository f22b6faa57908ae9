"""What the labels in hand prove about a window, however their predictions were chosen.

Verification and unrequested labels are no random sample, so they cannot enter an estimate. But a
count of mistakes is at least those that are known, and at most those and all that is unlabelled.
"""

from collections import Counter
from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

Range = tuple[float, float]


class KnownLabels:
    """The predicted and true classes of some of ``traffic`` predictions.

    ``sizes`` says how often a class was predicted, where that was counted exactly.
    """

    def __init__(
        self, predicted: ArrayLike, truth: ArrayLike, traffic: int, sizes: Mapping[int, int]
    ) -> None:
        self.traffic = traffic
        self.sizes = sizes
        predicted, truth = np.asarray(predicted, dtype=int), np.asarray(truth, dtype=int)
        self.predicted, self.true, self._right = (
            Counter(dict(enumerate(np.bincount(classes).tolist())))
            for classes in (predicted, truth, truth[predicted == truth])
        )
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
