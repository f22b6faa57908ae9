"""Synthetic predictions whose truth is known, and the audit's statistics run on them."""

import numpy as np
from scipy.special import expit, logit

from leadline.stats.estimators.evidence import combine, label_evidence, pool_evidence
from leadline.stats.rows import Rows
from leadline.stats.strategies.audit import make_auditor


def predictions(count, rng, *, logit_scale=3.0, drift=0.0):
    """Features, scores and labels. Under ``drift`` a share of the rows is confidently wrong."""
    features = rng.normal(size=(count, 3))
    scores = expit(logit_scale * features[:, 0])
    labels = rng.random(count) < scores
    drifted = expit(1.7 * features[:, 1]) < drift
    return features, scores, np.where(drifted, scores < 0.5, labels).astype(int)


def pool(count, rng, *, overconfidence=0.0, **kind):
    """Rows, and whether each is a mistake. ``overconfidence`` is in logits."""
    features, scores, labels = predictions(count, rng, **kind)
    predicted = (scores >= 0.5).astype(np.int64)
    model_error_prob = expit(logit(np.minimum(scores, 1 - scores)) - overconfidence)
    return Rows(
        features.astype(np.float32), predicted, model_error_prob, model_error_prob
    ), predicted != labels


def auditor_for(rows, rng, strategy="lse"):
    return make_auditor(strategy, rows, class_count=2, rng=rng)


def readings(draw, wrong):
    return {
        "weight": draw.weight,
        "forecast": draw.forecast[draw.picked],
        "loss": wrong[draw.picked].astype(float),
    }


def evidence_of(draw, rows, wrong, *, traffic=None, lost=False):
    values = readings(draw, wrong)
    values["loss"] = np.where(lost, np.nan, values["loss"])
    model_error_prob = float(rows.model_error_prob.mean())
    thinning = (traffic or len(rows)) / len(rows)
    labels = label_evidence(values["weight"] * thinning, values["forecast"], values["loss"])
    return combine([pool_evidence(draw.summary(), thinning, model_error_prob), labels])


def standard_errors_off(values, truth):
    return abs(np.mean(values) - truth) / (np.std(values) / np.sqrt(len(values)))
