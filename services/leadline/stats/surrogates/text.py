"""Turns free text into a few numbers that foretell mistakes.

A few hundred labels cannot learn from thousands of words. But the traffic itself shows what texts
the model gives each class. A text that is more like another class's, or like none, is often wrong.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np
from xxhash import xxh3_64_intdigest

from leadline.stats.rows import Floats, Ints, Matrix

Embed = Callable[[Sequence[str]], Matrix]

_HASHES = 2048
_FOLDS = 4
_MOST_CLASSES = 1_000
"""Further classes share a centroid, which bounds the memory."""
_MEMORY = 50_000
"""Texts after which the classes' centroids have forgotten most of what they saw."""
_CHUNK = 2_000
_CLIP = 4.0
_TINY = 1e-6


class TextVectors:
    """Gives each text a unit vector: its centred embedding, or its hashed n-grams by rarity."""

    def __init__(self, sample: Sequence[str], embed: Embed | None) -> None:
        self._embed = embed or _hashed
        raw = self._embed(sample or [""])
        self._centre, self._scale = raw.mean(axis=0), np.ones(raw.shape[1], dtype=np.float32)
        if embed is None:
            self._centre *= 0
            self._scale = np.log((len(raw) + 2) / (raw.sum(axis=0) + 1))

    def __call__(self, texts: Sequence[str]) -> Matrix:
        return unit((self._embed(texts) - self._centre) * self._scale)


class TextEncoder:
    """Compares each text with the centroid of each predicted class. It uses no labels.

    A text is compared only with those of other folds, and so never with itself.
    """

    def __init__(self, sample: Sequence[str], class_count: int, embed: Embed | None) -> None:
        self._vectors = TextVectors(sample, embed)
        width = self._vectors([""]).shape[1]
        self._sums = np.zeros((_FOLDS, min(class_count, _MOST_CLASSES), width), dtype=np.float32)
        self._standard: tuple[Matrix, Matrix] | None = None

    def transform(self, texts: Sequence[str], predicted: Ints, sureness: Floats) -> Matrix:
        """Add the texts to their classes, and describe them. The first call sets the scale."""
        parts = [slice(start, start + _CHUNK) for start in range(0, len(texts), _CHUNK)]
        described = [self._describe(texts[one], predicted[one], sureness[one]) for one in parts]
        columns = np.concatenate([np.empty((0, 3), dtype=np.float32), *described])
        if self._standard is None and len(columns):
            self._standard = columns.mean(axis=0), np.maximum(columns.std(axis=0), 0.01)
        centre, scale = self._standard or (0, 1)
        return np.asarray(np.clip((columns - centre) / scale, -_CLIP, _CLIP))

    def _describe(self, texts: Sequence[str], predicted: Ints, sureness: Floats) -> Matrix:
        vectors, rows = self._vectors(texts), np.arange(len(texts))
        folds = np.array([xxh3_64_intdigest(one.encode()) % _FOLDS for one in texts])
        predicted = predicted % _MOST_CLASSES
        self._sums *= math.exp(-len(texts) / _MEMORY)
        for row in rows.tolist():
            self._sums[folds[row], predicted[row]] += float(sureness[row]) * vectors[row]
        total = self._sums.sum(axis=0)
        likeness = np.zeros((len(texts), len(total)), dtype=np.float32)
        for fold, own in enumerate(self._sums):
            likeness[folds == fold] = vectors[folds == fold] @ unit(total - own).T
        of_own, nearest = likeness[rows, predicted], likeness.max(axis=1)
        likeness[rows, predicted] = -1
        margin = of_own - likeness.max(axis=1)
        return np.column_stack([margin, np.minimum(margin, 0), nearest])


def unit(vectors: Matrix) -> Matrix:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), _TINY))


def _hashed(texts: Sequence[str]) -> Matrix:
    """Runs of four characters need no word breaks, and forgive misspellings."""
    from sklearn.feature_extraction.text import HashingVectorizer

    vectorizer = HashingVectorizer(
        analyzer="char_wb",
        ngram_range=(4, 4),
        n_features=_HASHES,
        binary=True,
        norm=None,
        dtype=np.float32,
    )
    return np.asarray(vectorizer.transform(texts).toarray())
