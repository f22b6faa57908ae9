"""A Gaussian process on the logit of a yes-or-no outcome, kept in weight space.

A kernel is given by a basis: the covariance of two rows is the dot product of their basis
vectors. Kernels add by stacking bases side by side, and a basis times ``a`` has ``a²`` times the
variance. A label costs the same however many came before it.
"""

import math

import numpy as np
from scipy.special import expit

from leadline.stats.rows import Bools, Floats, Matrix

_PROBIT = math.pi / 8
_BLOCK = 64
_TINY = 1e-30


def probability(mean: Floats, variance: Floats) -> Floats:
    """The probability of a positive outcome whose logit is normal (MacKay's approximation)."""
    chance: Floats = expit(mean / np.sqrt(1 + _PROBIT * variance))
    return chance


class LogitGP:
    """The posterior of ``logit = prior + basis @ weights``, with standard normal weights.

    ``memory`` is the number of labels over which a weight fades to 1/e of itself. It is
    infinite for data that does not drift. The last ``independent`` weights are taken to be
    uncorrelated (a mean-field posterior), so the cost is linear in their number, not quadratic.
    ``scale`` multiplies the basis, or each of its columns.
    """

    def __init__(
        self, size: int, memory: float = math.inf, independent: int = 0, scale: Floats | float = 1.0
    ) -> None:
        self._memory = memory
        self._joint = joint = size - independent
        self._prior_variances = np.full(size, scale) ** 2
        self._weights = np.zeros(size)
        self._covariance = np.diag(self._prior_variances[:joint])
        self._variances = self._prior_variances[joint:].copy()
        """Of the independent weights."""

    def predict(self, basis: Matrix, prior: Floats) -> tuple[Floats, Floats]:
        """The mean and the variance of each row's logit."""
        return self.mean(basis, prior), self.variance(basis)

    def mean(self, basis: Matrix, prior: Floats) -> Floats:
        return np.asarray(prior + basis @ self._weights.astype(np.float32))

    def variance(self, basis: Matrix) -> Floats:
        joint, independent = basis[:, : self._joint], basis[:, self._joint :]
        variance = np.vecdot(joint @ self._covariance.astype(np.float32), joint)
        if independent.size:
            remaining = self._variances.astype(np.float32)
            variance += np.einsum("ij,ij,j->i", independent, independent, remaining)
        return np.asarray(np.maximum(variance, 0.0, dtype=np.float64))

    def learn(self, basis: Matrix, prior: Floats, outcome: Bools) -> Floats:
        """Take one assumed-density step for each row, in order.

        Returns each row's predicted probability from just before its step.
        """
        forecasts = np.empty(len(outcome))
        for start in range(0, len(outcome), _BLOCK):
            block = slice(start, start + _BLOCK)
            rows = basis[block].astype(np.float64)
            self._forget(len(rows))
            forecasts[block] = self._learn_block(rows, prior[block], outcome[block])
        return forecasts

    def _forget(self, labels: int) -> None:
        """Move the posterior towards the prior."""
        decay, size = math.exp(-labels / self._memory), self._joint
        regained = (1 - decay**2) * self._prior_variances
        self._weights *= decay
        self._covariance *= decay**2
        self._covariance.flat[:: size + 1] += regained[:size]
        self._variances = decay**2 * self._variances + regained[size:]

    def _learn_block(self, basis: Floats, prior: Floats, outcome: Bools) -> list[float]:
        count, size = len(outcome), self._joint
        # A row holds its covariance with each row of the block, its negated mean and its gain, so
        # that one product corrects all three for the earlier steps. Its step then takes the place
        # of its mean.
        table = np.empty((count, count + 1 + basis.shape[1]))
        steps, gains = table[:, count], table[:, count + 1 :]
        joint, independent = gains[:, :size], gains[:, size:]
        np.matmul(basis[:, :size], self._covariance, out=joint)
        independent[:] = basis[:, size:] * self._variances
        table[:, :count], steps[:] = gains @ basis.T, -(prior + basis @ self._weights)
        forecasts = []
        for row, (own, positive) in enumerate(zip(table, outcome.tolist(), strict=True)):
            own -= table[:row, row].dot(table[:row])
            shrink = 1 / math.sqrt(1 + _PROBIT * max(own.item(row), 0.0))
            chance = (1 - math.tanh(shrink * own.item(count) / 2)) / 2
            deviation = math.sqrt(max(chance * (1 - chance), _TINY))
            own *= shrink * deviation
            own[count] = (positive - chance) / deviation
            forecasts.append(chance)
        # The updates are rank-1, but are applied to the large matrix as one product.
        self._weights += steps @ gains
        self._covariance -= joint.T @ joint
        self._variances -= np.square(independent).sum(axis=0)
        return forecasts


class LinearBasis:
    """The linear kernel, scaled to a variance of 1 on the average row of ``sample``.

    More than ``size`` columns are cut to the sample's leading principal components.
    """

    def __init__(self, sample: Matrix, size: int) -> None:
        self._centre = sample.sum(axis=0) / np.float32(max(len(sample), 1))
        centred = sample - self._centre
        axes = np.eye(sample.shape[1], dtype=np.float32)
        if sample.shape[1] > size:
            axes = np.linalg.eigh(centred.T @ centred)[1][:, -size:]
        energy = float(np.square(centred @ axes).sum()) / max(len(sample), 1)
        self._axes = axes / np.float32(math.sqrt(energy) or 1.0)
        self.size = axes.shape[1]

    def __call__(self, inputs: Matrix) -> Matrix:
        basis: Matrix = (inputs - self._centre) @ self._axes
        return basis


class FullLinearBasis(LinearBasis):
    """A ``LinearBasis``, followed by the ``residual_size`` columns of what its components miss.

    Where features are sparse, that is most of the signal.
    """

    def __init__(self, sample: Matrix, size: int) -> None:
        super().__init__(sample, size)
        self.residual_size = sample.shape[1] if sample.shape[1] > size else 0
        self.usual_length = math.sqrt(np.square(self(sample)).sum() / max(len(sample), 1)) or 1.0
        """The root mean square of the lengths of the sample's rows."""

    def __call__(self, inputs: Matrix) -> Matrix:
        components = super().__call__(inputs)
        if not self.residual_size:
            return components
        scale = np.linalg.norm(self._axes[:, 0])
        residual = scale * (inputs - self._centre) - components @ (self._axes.T / scale)
        return np.hstack([components, residual])


class RadialBasis:
    """The RBF kernel, by Nyström's method on up to ``size`` rows of ``sample``.

    ``length`` is the length scale, as a multiple of the median distance between those rows.
    """

    def __init__(
        self, sample: Matrix, size: int, rng: np.random.Generator, length: float = 1.0
    ) -> None:
        chosen = sample[rng.permutation(len(sample))[:size]]
        self._landmarks = np.unique(chosen, axis=0) if chosen.size else chosen[:0]
        squared = self._squared_distances(self._landmarks)
        between = squared[np.triu_indices(len(squared), 1)]
        median = float(np.median(between)) if len(between) else 0.0
        self._rate = np.float32(-0.5 / (length**2 * (median or 1.0)))
        values, vectors = np.linalg.eigh(np.exp(self._rate * squared).astype(np.float64))
        # Smaller eigenvalues are rounding error in single precision.
        significant = values > 1e-3
        self._whiten = (vectors[:, significant] / np.sqrt(values[significant])).astype(np.float32)
        self.size = self._whiten.shape[1]

    def __call__(self, inputs: Matrix) -> Matrix:
        basis: Matrix = np.exp(self._rate * self._squared_distances(inputs)) @ self._whiten
        return basis

    def _squared_distances(self, inputs: Matrix) -> Matrix:
        squared: Matrix = inputs @ (-2 * self._landmarks.T)
        squared += np.einsum("ij,ij->i", inputs, inputs)[:, None]
        squared += np.einsum("ij,ij->i", self._landmarks, self._landmarks)
        return np.maximum(squared, 0)
