"""Groups texts or embeddings without their labels, so that each group can be tested as a region."""

import re
import warnings
from collections import Counter
from collections.abc import Sequence

import numpy as np

from leadline.stats.rows import Floats, Ints, Matrix

_CLUSTERS = 16
_ROWS_A_CLUSTER = 20
_NEIGHBOURS = 3
_SAME = 0.999
_WORD = re.compile(r"\b[^\W\d_]{3,20}\b")
_WORDS = 5
_LEAST_LIFT = 4
_FEWEST_TEXTS = 3
"""That a word must be in to be shown, so that it gives no single text away."""


class Clusters:
    """The k-means clusters of a sample of unit vectors."""

    def __init__(self, sample: Matrix) -> None:
        from sklearn.cluster import KMeans
        from sklearn.exceptions import ConvergenceWarning

        self._sample = sample
        count = max(min(_CLUSTERS, len(sample) // _ROWS_A_CLUSTER), 1)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            self._means = KMeans(count, n_init=1, max_iter=20, random_state=0).fit(sample)

    def place(self, vectors: Matrix) -> tuple[Ints, Floats]:
        """Return each one's cluster, and how far it is from its nearest others in the sample."""
        likeness = vectors @ self._sample.T
        # One twin may be the row itself.
        nearest = np.sort(likeness, axis=1)[:, ::-1][:, : _NEIGHBOURS + 1]
        others = np.where(nearest[:, :1] > _SAME, nearest[:, 1:], nearest[:, :-1])
        return self._means.predict(vectors), 1 - others.mean(axis=1)


def typical_words(inside: Sequence[str], outside: Sequence[str]) -> list[str]:
    """Return the words that most set these texts apart from those."""
    own, rest = (
        Counter(word for text in set(texts) for word in set(_WORD.findall(text.lower())))
        for texts in (inside, outside)
    )

    lifts = {
        word: count / len(inside) * (len(outside) + 1) / (rest[word] + 1)
        for word, count in own.items()
        if count >= _FEWEST_TEXTS
    }
    typical = sorted(word for word, lift in lifts.items() if lift >= _LEAST_LIFT)
    return sorted(typical, key=lambda word: -own[word] * np.log(lifts[word]))[:_WORDS]
