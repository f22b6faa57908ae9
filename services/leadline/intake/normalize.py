"""Reduces a prediction's scores to its predicted class and its probability of being wrong."""

from datetime import UTC, datetime
from operator import itemgetter

import numpy as np

from leadline.config import ModelConfig
from leadline.errors import MessageRejected
from leadline.events.messages import Prediction
from leadline.intake.fast_decode import FastPrediction, PredictionHeader
from leadline.records import Alternatives, PredictionRecord
from leadline.stats.packed_features import pack_features
from leadline.stats.rows import Floats, Ints

_ALTERNATIVES = 5
_LAST_EPOCH_SECOND = 2e10  # As in pydantic, a larger number counts milliseconds.

NormalizedPrediction = tuple[int, float | None, Alternatives]


def epoch_seconds(instant: datetime | float | None, arrival: float) -> float:
    if isinstance(instant, datetime):
        return (instant if instant.tzinfo else instant.replace(tzinfo=UTC)).timestamp()
    if instant is None:
        return arrival
    return instant / 1000 if instant > _LAST_EPOCH_SECOND else instant


def record_of(
    prediction: Prediction | FastPrediction, config: ModelConfig, arrival: float
) -> PredictionRecord:
    """Check a prediction against its model. Raises ``MessageRejected``."""
    predicted, model_error_prob, alternatives = normalize(prediction, config)
    return PredictionRecord(
        str(prediction.id),
        epoch_seconds(prediction.timestamp, arrival),
        predicted,
        model_error_prob,
        alternatives,
        "" if prediction.version is None else str(prediction.version),
        pack_features(prediction.features),
        prediction.payload,
        prediction.timestamp is not None,
    )


def normalize(
    prediction: Prediction | FastPrediction | PredictionHeader, config: ModelConfig
) -> NormalizedPrediction:
    score, scores, named = prediction.score, prediction.scores, prediction.prediction
    predicted = None if named is None else config.class_set.index(named, "prediction")
    binary = len(config.classes) == 2
    if scores:
        probabilities = _probabilities(scores, config)
        if not binary:
            return _normalize_multiclass(probabilities, predicted, len(config.classes))
        score = probabilities[1] if 1 in probabilities else 1.0 - probabilities[0]
    if binary and score is not None:
        if predicted is None:
            predicted = 1 if score >= config.threshold else 0
        return predicted, 1.0 - score if predicted else score, ()
    if predicted is not None:
        return predicted, None if score is None else 1.0 - score, ()
    if score is not None:
        raise MessageRejected(
            "missing_field", "score: needs `prediction` with more than two classes"
        )
    raise MessageRejected("missing_field", "one of score, scores and prediction is needed")


def normalize_scores(scores: Floats, config: ModelConfig) -> tuple[Ints, Floats]:
    """Do as ``normalize`` for many predictions of two classes that have only a ``score``."""
    is_positive = scores >= config.threshold
    return is_positive.astype(np.int64), np.where(is_positive, 1.0 - scores, scores)


def _probabilities(scores: dict[str, float] | list[float], config: ModelConfig) -> dict[int, float]:
    class_count = len(config.classes)
    if isinstance(scores, dict):
        index = config.class_set.index
        probabilities = {index(name, "scores"): score for name, score in scores.items()}
        if len(probabilities) < len(scores):
            raise MessageRejected("invalid_field", "scores: one class is given twice")
    elif len(scores) == class_count:
        probabilities = dict(enumerate(scores))
    else:
        raise MessageRejected(
            "invalid_field", f"scores: {len(scores)} values for {class_count} classes"
        )

    total = sum(probabilities.values())
    if abs(total - 1) < 1e-6 or (total < 1 and len(scores) < class_count):
        return probabilities
    # Each may have been rounded to two decimals.
    if abs(total - 1) > min(0.01 + 0.005 * len(scores), 0.5):
        raise MessageRejected("invalid_field", f"scores: their sum is {total:.3g}, not 1")
    return {index: score / total for index, score in probabilities.items()}


def _normalize_multiclass(
    probabilities: dict[int, float], predicted: int | None, class_count: int
) -> NormalizedPrediction:
    likeliest = sorted(probabilities.items(), key=itemgetter(1), reverse=True)[: _ALTERNATIVES + 1]
    if predicted is None:
        predicted = likeliest[0][0]
    probability = probabilities.get(predicted)
    if probability is None:
        left = max(1.0 - sum(probabilities.values()), 0.0)
        probability = left / (class_count - len(probabilities))
    alternatives = [alternative for alternative in likeliest if alternative[0] != predicted]
    return predicted, 1.0 - probability, tuple(alternatives[:_ALTERNATIVES])
