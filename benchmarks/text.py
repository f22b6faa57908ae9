"""What free text is worth to the audit, and whether a new topic is found as a region."""

import tempfile
from pathlib import Path
from statistics import fmean

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from benchmarks.common import log_path, parse_arguments, print_table, read_table
from benchmarks.windows import Protocol, Stream, coverage, figure, many_windows, worth
from leadline.replay.simulation import in_rounds

HASHED = {"text": "payload.text"}
SETTINGS = {
    "none": {},
    "hashed": HASHED,
    "embedded": HASHED | {"text_model": "Xenova/all-MiniLM-L6-v2"},
}
_TRAINING_ROWS = 500


def sms_spam(data):
    """A model that was trained on 500 messages scores the others."""
    features, labels = read_table(data, "sms_spam")
    order = np.random.default_rng(0).permutation(len(labels))
    (seen, texts), (taught, labels) = (
        np.split(one[order], [_TRAINING_ROWS]) for one in (features.text.to_numpy(str), labels)
    )
    model = make_pipeline(TfidfVectorizer(), LogisticRegression(C=10)).fit(seen, taught)
    log = pd.DataFrame({"text": texts, "score": model.predict_proba(texts)[:, 1], "label": labels})
    with tempfile.TemporaryDirectory() as folder:
        log.to_csv(path := Path(folder, "sms_spam.csv"), index=False)
        return Stream.read(path, text="text")


def read(data, name):
    return Stream.read(log_path(data, name), text="text", ignore=["proxy"])


def worth_rows(streams, count):
    for stream in streams:
        results = [many_windows(stream, Protocol(settings=one), count) for one in SETTINGS.values()]
        plain, *others = (worth(windows, "audit") for windows in results)
        gains = (f"{figure(one)} ({one / plain:.2f})" for one in others)
        yield stream.name, figure(plain), *gains, f"{min(map(coverage, results)):.1%}"


def region_rows(stream, seeds):
    """A region is the new topic if most of its examples are out of scope."""
    is_new = {one.record.id: stream.classes[one.label] == "oos" for one in stream.examples}
    for name in ("hashed", "embedded"):
        found = []
        for seed in range(seeds):
            simulation = Protocol(settings=SETTINGS[name]).simulation(stream, seed)
            for traffic in in_rounds(stream.examples, 500):
                simulation.advance(traffic)
            regions = simulation.monitor.report(simulation.now).breakdown.regions
            found += [one for one in regions[:1] if fmean(map(is_new.get, one.examples)) > 0.5]
        means = (
            fmean([one.share for one in found] or [0]),
            fmean([one.error.value for one in found] or [0]),
        )
        yield name, f"{len(found)} of {seeds}", *(f"{one:.0%}" for one in means)


def main():
    args = parse_arguments(__doc__, repeats=600)
    streams = [
        read(args.data, "banking77"),
        read(args.data, "clinc_new_topics"),
        sms_spam(args.data),
    ]
    header = ["Log", "No text", "Hashed (÷ no text)", "Embedded (÷ no text)", "Lowest coverage"]
    print_table("Audit efficiency", header, worth_rows(streams, args.repeats))
    header = ["Text", "The top region is out of scope", "Its traffic", "Its error"]
    print_table("clinc_new_topics", header, region_rows(streams[1], 10))


if __name__ == "__main__":
    main()
