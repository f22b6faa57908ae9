"""The audit's and the verification's surrogates, kept in step with the labels.

Neither is stored. After a restart, a correction or a change in the features they are rebuilt from
the latest labels, which cannot bias the audit: a draw's weights hold whatever the surrogate was.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from leadline.config import ModelConfig
from leadline.monitor.labels.ledger import TRAINING_EXAMPLES, Ledger
from leadline.monitor.labels.tasks import UNKNOWN_CLASS, LabelTask, Screened
from leadline.monitor.sampling.encoded import EncodedFeatures
from leadline.monitor.sampling.value import value_of
from leadline.records import PredictionRecord, scores_for
from leadline.stats.rows import Floats, Matrix, Rows
from leadline.stats.strategies.audit import make_auditor
from leadline.stats.strategies.draw import Auditor
from leadline.stats.strategies.verification import Ranker, make_ranker
from leadline.stats.surrogates.features import Encoder
from leadline.stats.surrogates.proxy_model import Opinion, ProxyModel
from leadline.stats.surrogates.text import Embed, TextEncoder
from leadline.texts import text_of

_CELLS_AT_A_TIME = 200_000
"""Wide rows take many times their size while they are embedded."""
_MOST_COPIES = 4
_SAMPLE = 1_000
_RENEWED_A_ROUND = 200
_CHECKED_AFTER = 0.25
"""The share of the sample that is renewed between two checks of the encoder."""


class TrainingExample(NamedTuple):
    record: PredictionRecord
    label: int
    screened: Screened | None = None
    excess: float = 1.0
    """How much less likely its draw was to pick it for the proxy's answer."""


class FittedSurrogates:
    """An encoder and the surrogates that share it."""

    def __init__(
        self,
        config: ModelConfig,
        sample: Sequence[PredictionRecord],
        rng: np.random.Generator,
        embed: Embed | None,
    ) -> None:
        self._config = config
        self._target = config.verify_target
        values = [value for record in sample if (value := value_of(record, config))]
        self._usual_value = float(np.median(values)) if values else 1.0
        self._class_count = count = len(config.classes)
        self.encoder = Encoder([record.features for record in sample])
        self._encoded = EncodedFeatures(self.encoder)
        self.has_values = config.verify is not None and config.verify.value is not None
        self._text_path = path = config.text or ""
        self._text = (
            TextEncoder([text_of(one, path) for one in sample], count, embed) if path else None
        )
        rows = self.rows(sample)
        self.proxy = ProxyModel()
        self._owed = 0.5
        self.auditor: Auditor | None = None
        self.ranker: Ranker | None = None
        if config.audit:
            self.auditor = make_auditor(config.audit.strategy, rows, class_count=count, rng=rng)
        if config.verify:
            self.ranker = make_ranker(
                config.verify.strategy,
                rows,
                class_count=count,
                target=self._target,
                warm_up=config.verify.warm_up,
                rng=rng,
            )

    def rows(self, records: Sequence[PredictionRecord], keys: Sequence[str] | None = None) -> Rows:
        """Encode them. With their ``keys``, the work is shared with other calls."""
        if keys is None:
            inputs = self.encoder.transform([record.features for record in records])
        else:
            inputs = self._encoded.of(records, keys)
        predicted, model_error_prob, chance = scores_for(records, self._target, self._class_count)
        if self._text:
            texts = [text_of(record, self._text_path) for record in records]
            sureness = 1 - np.nan_to_num(model_error_prob)
            inputs = np.hstack([inputs, self._text.transform(texts, predicted, sureness)])
        return Rows(inputs, predicted, model_error_prob, chance)

    def embed(self, records: Mapping[str, PredictionRecord]) -> Matrix:
        """Embed them for the ranker, given by key."""
        assert self.ranker is not None
        keys, every = list(records), list(records.values())
        step = _CELLS_AT_A_TIME // max(self.encoder.width, 1)
        parts = [
            self.ranker.embed(self.rows(every[at : at + step], keys[at : at + step]))
            for at in range(0, max(len(keys), 1), step)
        ]
        return parts[0] if len(parts) == 1 else np.concatenate(parts)

    def values(self, records: Sequence[PredictionRecord]) -> Floats | None:
        """Return what each is worth, if ``verify.value`` is set. A missing value is the median."""
        if not self.has_values:
            return None
        values = np.array([value_of(record, self._config) for record in records], dtype=float)
        return np.where(np.isnan(values), self._usual_value, values)

    def learn(self, examples: Sequence[TrainingExample]) -> None:
        answered = [
            (
                opinion_of(record, one.first_forecast, one.proxy_label, one.confidence),
                label != record.predicted,
            )
            for record, label, one, _ in examples
            if one and one.proxy_label is not None
        ]
        if answered:
            opinions, losses = zip(*answered, strict=True)
            self.proxy.learn(opinions, np.array(losses))
        if not (examples := self._resampled(examples)):
            return
        rows = self.rows([example.record for example in examples])
        labels = np.array([example.label for example in examples])
        wrong = labels != rows.predicted
        if self.auditor:
            self.auditor.learn(rows, wrong)
        if self.ranker:
            found = wrong if self._target is None else labels == self._target
            self.ranker.learn(self.ranker.embed(rows), found)

    def _resampled(self, examples: Sequence[TrainingExample]) -> list[TrainingExample]:
        """Undo the proxy's choice, which favours mistakes for a reason that the surrogates lack."""
        resampled = []
        for example in examples:
            copies, self._owed = divmod(self._owed + min(example.excess, _MOST_COPIES), 1)
            resampled += [example] * int(copies)
        return resampled


def opinion_of(
    record: PredictionRecord, forecast: float, label: int, confidence: float | None
) -> Opinion:
    return Opinion(forecast, label != record.predicted, confidence)


class SurrogateTrainer:
    def __init__(
        self, config: ModelConfig, ledger: Ledger, rng: np.random.Generator, embed: Embed | None
    ) -> None:
        self._embed = embed
        self._config = config
        self._ledger = ledger
        self._rng = rng
        self._fitted: FittedSurrogates | None = None
        self.sample: deque[PredictionRecord] = deque(maxlen=_SAMPLE)
        self._unchecked = 0
        self._reference: list[TrainingExample] = []
        self._unlearned: deque[TrainingExample] = deque(maxlen=TRAINING_EXAMPLES)

    def warm_start(self, records: Sequence[PredictionRecord], labels: Sequence[int]) -> None:
        # Shuffled, because files are often sorted by class and the surrogates forget.
        chosen = self._rng.permutation(len(records))[:TRAINING_EXAMPLES]
        self._reference = [TrainingExample(records[row], labels[row]) for row in chosen]
        self._fitted = None

    def example_of(self, task: LabelTask) -> TrainingExample | None:
        label = task.label
        if label is None or task.record.predicted == UNKNOWN_CLASS:
            return None
        # A comparison picks mistakes for a reason that the surrogates cannot see.
        if self._ledger.is_pending(task) or (task.purpose == "compare" and not task.drawn):
            return None
        screened, drawn = task.screened, task.drawn
        excess = drawn.weight / screened.plain_weight if screened and drawn else 1.0
        return TrainingExample(task.record, label, screened, excess)

    def revise(self, before: TrainingExample | None, after: TrainingExample | None) -> None:
        """Learn a task's new example. Replacing an old one takes a rebuild."""
        if before is None:
            if after is not None:
                self._unlearned.append(after)
        elif after is None or after.label != before.label:
            self._fitted = None

    def erase(self, item_id: str) -> None:
        self.sample = deque((record for record in self.sample if record.id != item_id), _SAMPLE)
        self._unlearned.clear()
        self._fitted = None

    def observe(self, uniform: Sequence[PredictionRecord]) -> None:
        """Keep a sample of recent traffic, and notice when the encoder no longer suits it."""
        wanted = max(_SAMPLE - len(self.sample), _RENEWED_A_ROUND)
        renewed = [uniform[row] for row in self._rng.permutation(len(uniform))[:wanted].tolist()]
        self.sample.extend(renewed)
        self._unchecked += len(renewed)
        if not self._fitted or self._unchecked <= len(self.sample) * _CHECKED_AFTER:
            return
        self._unchecked = 0
        if self._fitted.encoder.is_outdated([record.features for record in self.sample]):
            self._fitted = None

    def current(self, fallback: Sequence[PredictionRecord]) -> FittedSurrogates:
        """Return the surrogates, fully trained. ``fallback`` is the sample if there is none."""
        if self._fitted is None:
            taught = filter(None, map(self.example_of, self._ledger.labelled.values()))
            self._unlearned = deque([*self._reference, *taught], TRAINING_EXAMPLES)
            sample = list(self.sample or fallback[:_SAMPLE])
            sample += [example.record for example in self._unlearned][: _SAMPLE - len(sample)]
            self._fitted = FittedSurrogates(self._config, sample, self._rng, self._embed)
        self._fitted.learn(self._unlearned)
        self._unlearned.clear()
        return self._fitted
