"""The RBF kernel, and a basis for it that suits targets which are rare and unlike the rest."""

from typing import TypeVar

import numpy as np
from scipy.spatial.distance import pdist

from leadline.stats.rows import Floats, Matrix

_MAGNIFICATION = 3
_LENGTH = 0.6  # As a multiple of the median distance between rows.
_DISTANCE_ROWS = 150
_COVERED = 1e-3  # Less variance than this is rounding error in single precision.

_Points = TypeVar("_Points", Matrix, Floats)


def rbf(left: _Points, right: _Points) -> _Points:
    """The RBF kernel between two sets of rows, with a length scale of 1."""
    exponent = left @ right.T
    exponent -= np.vecdot(left, left)[:, None] / 2
    exponent -= np.vecdot(right, right) / 2
    # The floor avoids subnormal numbers, which would make every later product very slow.
    similarity: _Points = np.exp(exponent.clip(-30, 0, out=exponent), out=exponent)
    return similarity


class CoveringBasis:
    """A Nyström basis on up to ``size`` rows of ``sample``, chosen to cover small clusters too.

    Each landmark is drawn in proportion to the variance that the earlier ones leave unexplained
    (randomly pivoted Cholesky; Chen, Epperly, Tropp and Webber). A row's squared norm is at most 1,
    and the shortfall measures how far the row is from every landmark.
    """

    def __init__(self, sample: Matrix, size: int, rng: np.random.Generator) -> None:
        self._median = np.median(sample, axis=0) if len(sample) else sample.sum(axis=0)
        self._scale = np.float32(1)
        distances = pdist(self._points(sample[rng.permutation(len(sample))[:_DISTANCE_ROWS]]))
        if distances.any():
            self._scale = np.float32(1 / (_LENGTH * np.median(distances[distances > 0])))

        points = self._points(sample)
        factor = np.zeros((size, len(points)))
        unexplained = np.ones(len(points))
        chosen: list[int] = []
        while len(chosen) < size and unexplained.any():
            row, earlier = rng.choice(len(points), p=unexplained / unexplained.sum()), len(chosen)
            shared = rbf(points, points[[row]])[:, 0] - factor[:, row] @ factor
            factor[earlier] = shared / np.sqrt(unexplained[row])
            unexplained -= np.square(factor[earlier])
            unexplained[unexplained < _COVERED] = unexplained[row] = 0
            chosen.append(row)
        self._landmarks = points[chosen]
        self._whiten = np.linalg.inv(factor[: len(chosen), chosen]).astype(np.float32)

    def __call__(self, inputs: Matrix) -> Matrix:
        return rbf(self._points(inputs), self._landmarks) @ self._whiten

    def _points(self, inputs: Matrix) -> Matrix:
        # Much like ranks, but cheaper: in a skewed column, 0 and 1 differ more than 50 and 51.
        # This is the arcsinh, which numpy's own function takes six times as long over.
        centred = _MAGNIFICATION * (inputs - self._median)
        size = np.log(np.abs(centred) + np.sqrt(centred * centred + 1))
        points: Matrix = np.sign(centred) * size * self._scale
        return points
