"""Array types, and the batch of predictions that strategies take as input."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Matrix = NDArray[np.float32]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

Features = Mapping[str, float | str | None] | Sequence[float | str | None] | None


@dataclass(frozen=True)
class Rows:
    """``n`` predictions. A probability that the model did not give is NaN."""

    inputs: Matrix
    """Encoded features, of shape (n, d). ``d`` may be 0."""
    predicted: Ints
    """The index of the predicted class."""
    model_error_prob: Floats
    """The model's own probability that its prediction is wrong."""
    chance: Floats
    """The model's own probability that the row is a verification target."""

    def __len__(self) -> int:
        return len(self.predicted)

    def take(self, index: Ints | Bools) -> "Rows":
        return Rows(
            self.inputs[index],
            self.predicted[index],
            self.model_error_prob[index],
            self.chance[index],
        )
