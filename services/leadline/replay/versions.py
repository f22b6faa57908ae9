"""Gives a replay's comparison its two versions, as ingest does in the service."""

from collections import Counter
from collections.abc import Sequence

from leadline.config import CompareConfig, ModelConfig
from leadline.connectors.logs import Example
from leadline.monitor.compare.sampling import ComparisonSampler, SampledBatch


class SimulatedVersions:
    """The challenger's predictions are rows of its version, or a column of the champion's."""

    def __init__(self, config: ModelConfig, compare: CompareConfig) -> None:
        self._compare = compare
        self._sampler = ComparisonSampler(config, compare)
        self._predictions: Counter[str] = Counter()
        self._mistakes: Counter[str] = Counter()

    @property
    def true_difference(self) -> float | None:
        versions = self._compare.challenger, self._compare.champion
        if not all(self._predictions[one] for one in versions):
            return None
        new, old = (self._mistakes[one] / self._predictions[one] for one in versions)
        return new - old

    def split(self, examples: Sequence[Example], now: float) -> tuple[list[Example], SampledBatch]:
        """Return those that were served, and the sample for the comparison."""
        every = list(examples)
        for one in examples:
            if one.challenger is not None:
                shadow = one.record.replace(
                    version=self._compare.challenger, predicted=one.challenger
                )
                every.append(Example(shadow, one.label))
        self._predictions.update(one.record.version for one in every)
        self._mistakes.update(one.record.version for one in every if one.wrong)
        self._sampler.start_batch(now)
        served = [one for one in examples if one.record.version != self._compare.shadow]
        return served, self._sampler.sample(one.record for one in every)
