"""Labelled logs of real models, trained here on the data sets that scikit-learn ships.

Those sets are small, so a log draws their rows again and again, each time with fresh noise.
A model is trained on one half of its set, and its log comes from the other.
"""

import numpy as np
import pandas as pd
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression

DRIFT_ROW = 20_000
_TRAINING_ROWS = 5000


def model_log(features, labels, rows, *, noise=0.5, frequency=None, withheld=None):
    """``rows`` predictions of a logistic regression, in replay's format.

    ``noise`` is in standard deviations of each feature. ``frequency`` says how often each row of
    the set is drawn, relative to the others. The model never saw the rows marked ``withheld``.
    """
    rng, labels = np.random.default_rng(0), np.asarray(labels)
    standard = ((features - features.mean()) / features.std()).dropna(axis=1)
    frequency = np.ones(len(labels)) if frequency is None else frequency
    held_out = rng.random(len(labels)) < 0.5

    def draw(allowed, count):
        drawn = rng.choice(len(labels), count, p=frequency * allowed / (frequency @ allowed))
        noisy = standard.iloc[drawn] + rng.normal(0, noise, (count, standard.shape[1]))
        return noisy.round(2).reset_index(drop=True), labels[drawn]

    seen = ~held_out if withheld is None else ~held_out & ~withheld
    model = LogisticRegression(max_iter=1000).fit(*draw(seen, _TRAINING_ROWS))
    log, truth = draw(held_out, rows)
    chances = model.predict_proba(log).round(5)
    scores = {f"score_{name}": chances[:, index] for index, name in enumerate(model.classes_)}
    if len(scores) == 2:
        scores = {"score": chances[:, 1]}
    return log.assign(id=range(rows), **scores, label=truth)


def digits():
    """The handwritten digits (Alpaydin and Kaynak) as 4 by 4 pixels, and what each shows."""
    shipped = load_digits()
    pixels = shipped.images.reshape(-1, 4, 2, 4, 2).sum(axis=(2, 4)).reshape(-1, 16)
    return pd.DataFrame(pixels).add_prefix("pixel_"), shipped.target


def drifting_log(rows):
    """Whether a digit is odd. From ``DRIFT_ROW``, every label of one scanner in three is 0.

    That is concept drift: the features and the scores stay as they were.
    """
    pixels, digit = digits()
    log = model_log(pixels, digit % 2, rows, noise=0.4)
    log["scanner"] = np.random.default_rng(1).choice(["north", "east", "south"], rows)
    log.loc[(log.index >= DRIFT_ROW) & (log["scanner"] == "east"), "label"] = 0
    return log


def new_pattern_log(rows):
    """Rare positives: zeros, and twelve times as many ones, which the model never saw.

    Ones look nothing like zeros, so the scores do not lead to them.
    """
    pixels, digit = digits()
    frequency = np.select([digit == 0, digit == 1], [0.01, 0.12], 1.0)
    positive = np.isin(digit, [0, 1]).astype(int)
    return model_log(pixels, positive, rows, noise=0.3, frequency=frequency, withheld=digit == 1)


def true_error(log):
    """Of a log with the classes 0 and 1."""
    return ((log["score"] >= 0.5) != log["label"]).mean()
