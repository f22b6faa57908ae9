"""Gaussian processes on the logit of a yes-or-no outcome, kept in weight space.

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


class ModelAverage:
    """Weights several forecasters by the likelihood that they gave to recent labels."""

    def __init__(self, count: int, memory: float, least_forecast: float) -> None:
        self._log_likelihoods = np.zeros(count)
        self._memory = memory
        self._least = least_forecast

    def mix(self, forecasts: Floats) -> Floats:
        weights = np.exp(self._log_likelihoods - self._log_likelihoods.max())
        return np.asarray(weights / weights.sum() @ forecasts).clip(self._least, 1 - self._least)

    def learn(self, forecasts: Floats, outcome: Bools) -> None:
        fit = np.log(np.maximum(np.where(outcome, forecasts, 1 - forecasts), self._least))
        decay = np.exp(np.arange(-len(outcome), 1) / self._memory)
        self._log_likelihoods = decay[0] * self._log_likelihoods + fit @ decay[1:]


class LogitGPs:
    """Posteriors of ``logit = prior + basis @ weights``, which differ in the weights' prior.

    ``scales`` has a row for each GP, with the prior deviation of each weight, and so has each
    result. ``prior`` is shared, or has a row for each too.

    ``memory``, of all or of each, is the number of labels over which a weight fades to 1/e of
    itself. It is infinite for data that does not drift. The last ``independent`` weights are taken
    to be uncorrelated (a mean-field posterior), so the cost is linear in their number.
    """

    def __init__(
        self, scales: Floats, memory: Floats | float = math.inf, independent: int = 0
    ) -> None:
        self._fading = 1 / np.full(len(scales), memory)[:, None]
        self._joint = joint = scales.shape[1] - independent
        self._prior_variances = scales**2
        self._weights = np.zeros(scales.shape)
        self._covariances = np.array([np.diag(one[:joint]) for one in self._prior_variances])
        self._rounded: Matrix | None = None
        """The same in single precision, which is twice as quick to predict with."""
        self._variances = self._prior_variances[:, joint:].copy()
        """Of the independent weights."""

    def predict(self, basis: Matrix, prior: Floats) -> tuple[Floats, Floats]:
        """The mean and the variance of each row's logit."""
        return self.mean(basis, prior), self.variance(basis)

    def mean(self, basis: Matrix, prior: Floats) -> Floats:
        return np.asarray(prior + (basis @ self._weights.astype(np.float32)[:, :, None])[:, :, 0])

    def variance(self, basis: Matrix) -> Floats:
        joint, independent = basis[:, : self._joint], basis[:, self._joint :]
        if self._rounded is None:
            self._rounded = self._covariances.astype(np.float32)
        variance = np.array([np.vecdot(joint @ one, joint) for one in self._rounded], dtype=float)
        if independent.size:
            remaining = self._variances.astype(np.float32)
            variance += [
                np.einsum("ij,ij,j->i", independent, independent, one) for one in remaining
            ]
        return np.asarray(np.maximum(variance, 0.0))

    def learn(self, basis: Matrix, prior: Floats, outcome: Bools) -> Floats:
        """Take one assumed-density step for each row, in order.

        Returns each row's predicted probability from just before its step.
        """
        forecasts = np.empty((len(self._weights), len(outcome)))
        for start in range(0, len(outcome), _BLOCK):
            block = slice(start, start + _BLOCK)
            rows = basis[block].astype(np.float64)
            self._rounded = None
            self._forget(len(rows))
            forecasts[:, block] = self._learn_block(rows, prior[..., block], outcome[block])
        return forecasts

    def _forget(self, labels: int) -> None:
        """Move the posteriors towards their priors."""
        decay, size = np.exp(-labels * self._fading), self._joint
        kept = decay * decay
        regained = (1 - kept) * self._prior_variances
        self._weights *= decay
        self._covariances *= kept[:, :, None]
        diagonals = np.einsum("kii->ki", self._covariances)
        diagonals += regained[:, :size]
        self._variances = kept * self._variances + regained[:, size:]

    def _learn_block(self, basis: Floats, prior: Floats, outcome: Bools) -> list[list[float]]:
        count, size = len(outcome), self._joint
        tables = np.empty((len(self._weights), count, count + 1 + basis.shape[1]))
        steps, gains = tables[:, :, count], tables[:, :, count + 1 :]
        joint, independent = gains[:, :, :size], gains[:, :, size:]
        np.matmul(basis[:, :size], self._covariances, out=joint)
        np.multiply(basis[:, size:], self._variances[:, None], out=independent)
        np.matmul(gains, basis.T, out=tables[:, :, :count])
        steps[:] = -(prior + self._weights @ basis.T)
        forecasts = [_take_steps(table, outcome.tolist()) for table in tables]
        # The updates are rank-1, but are applied to the large matrices as one product.
        self._weights += (steps[:, None] @ gains)[:, 0]
        self._covariances -= joint.mT @ joint
        self._variances -= np.square(independent).sum(axis=1)
        return forecasts


def _take_steps(table: Floats, outcomes: list[bool]) -> list[float]:
    """Step through one GP's block of rows in place, and return their forecasts.

    A row holds its covariance with each row of the block, its negated mean and its gain, so that
    one product corrects all three for the earlier steps. Its step then takes its mean's place.
    """
    forecasts, count = [], len(outcomes)
    for row, (own, positive) in enumerate(zip(table, outcomes, strict=True)):
        own -= table[:row, row].dot(table[:row])
        shrink = (1 + _PROBIT * abs(own.item(row))) ** -0.5
        chance = (1 - math.tanh(shrink * own.item(count) / 2)) / 2
        deviation = math.sqrt(chance * (1 - chance) + _TINY)
        own *= shrink * deviation
        own[count] = (positive - chance) / deviation
        forecasts.append(chance)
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
        squared += np.vecdot(inputs, inputs)[:, None]
        squared += np.vecdot(self._landmarks, self._landmarks)
        return squared.clip(0, np.inf, out=squared)
