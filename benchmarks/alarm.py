"""How soon the alarm fires and clears, and how rarely it fires falsely."""

import itertools

import numpy as np

from benchmarks.common import (
    COLOURS,
    log_path,
    mean_and_error,
    new_figure,
    parse_arguments,
    print_table,
    save_figure,
)
from benchmarks.windows import TEN_LOGS, Protocol, Stream
from leadline.replay.simulation import in_rounds

ROUND_ROWS, LABELS, LIMIT = 500, 25, 0.2
SHIFT_ROUND, RECOVERY_ROUND = 40, 80
AT_THE_LIMIT = {"census": 0.2, "codrna": 0.05, "bank": 0.1}


def rounds_of(stream, seed, strategy="lse", **settings):
    simulation = Protocol(strategy=strategy, settings=settings).simulation(stream, seed)
    return map(simulation.step, in_rounds(stream.examples, ROUND_ROWS))


def first_round(flags):
    """The number of the first round whose flag is set, counting from 1."""
    return next((number for number, flag in enumerate(flags, 1) if flag), np.inf)


def episode(stream, seed, strategy):
    """Each round's two signals."""
    ends = rounds_of(stream, seed, strategy, error_limit=LIMIT)
    return [(end.report.breached, end.report.contradicted) for end in ends]


def labels_until(flags):
    """The median and the 90th percentile over runs."""
    delays = [LABELS * first_round(run) for run in flags]
    return [f"{one:,.0f}" for one in np.quantile(delays, [0.5, 0.9], method="higher")]


def episode_rows(stream, runs):
    for strategy in ("lse", "random"):
        flags = np.array([episode(stream, seed, strategy) for seed in range(runs)])
        for title, signal in zip(("error over limit", "contradicted"), flags.T, strict=True):
            before, during, after = np.split(signal.T, [SHIFT_ROUND, RECOVERY_ROUND], axis=1)
            stayed = np.diff(during.astype(int)).min(axis=1) >= 0
            yield (
                *(f"`{strategy}`", title, f"{before.any(axis=1).mean():.0%}"),
                *(*labels_until(during), f"{stayed.mean():.0%}", *labels_until(~after)),
            )


def at_the_limit(stream, limit, rng):
    """Endless rounds of the log's rows, each with exactly the limit's share of mistakes."""
    wrong = np.array([example.wrong for example in stream.examples])
    mistakes, ids = round(limit * ROUND_ROWS), itertools.count()
    groups = (np.flatnonzero(wrong), mistakes), (np.flatnonzero(~wrong), ROUND_ROWS - mistakes)
    while True:
        chosen = np.concatenate([rng.choice(rows, size) for rows, size in groups])
        for row in rng.permutation(chosen).tolist():
            one = stream.examples[row]
            yield one.replace(record=one.record.replace(id=str(next(ids))))


def labels_to_a_false_alarm(stream, seed, limit, threshold, **settings):
    examples = at_the_limit(stream, limit, np.random.default_rng([seed, 1]))
    endless = stream._replace(examples=examples)
    ends = rounds_of(endless, seed, error_limit=limit, alarm_labels=threshold, **settings)
    return LABELS * first_round(end.report.breached for end in ends)


def false_alarm_row(stream, limit, threshold, runs):
    lengths = [labels_to_a_false_alarm(stream, seed, limit, threshold) for seed in range(runs)]
    return stream.name, f"{limit:.0%}", f"{threshold:,}", runs, mean_and_error(lengths, 0)


def contradiction_row(stream, runs):
    model_error_prob = np.mean([example.record.model_error_prob for example in stream.examples])
    error = np.mean([example.wrong for example in stream.examples])
    flags = np.array([episode(stream, seed, "lse") for seed in range(runs)])[..., 1]
    fired = f"{flags.any(axis=1).sum()} of {runs}"
    return stream.name, f"{error:.1%}", f"{model_error_prob:.1%}", fired, f"{flags.mean():.0%}"


def plot(stream, images):
    ends = list(rounds_of(stream, 0, error_limit=LIMIT))[4:]
    rounds = [end.number for end in ends]

    def percent(name):
        return [100 * getattr(end.report, name) for end in ends]

    picture, axes = new_figure()
    axes.fill_between(rounds, percent("lower"), percent("upper"), alpha=0.15, label="95% interval")
    axes.plot(rounds, percent("error"), color=COLOURS[0], label="headline")
    axes.plot(rounds, [100 * end.true_error for end in ends], color="black", label="truth")
    axes.plot(rounds, percent("confidence"), color=COLOURS[2], label="confidence alone")
    axes.axhline(100 * LIMIT, color="0.4", linewidth=0.8, linestyle="--", label="limit")
    firing = [end.number for end in ends if end.report.breached]
    axes.plot(firing, [9] * len(firing), "s", color=COLOURS[1], markersize=5, label="alarm firing")
    axes.set(xlabel=f"Round ({LABELS} labels each)", ylabel="Error over the last 10 rounds, %")
    picture.legend(loc="outside upper center", ncols=6)
    save_figure(picture, images, "alarm")


def main():
    args = parse_arguments(__doc__, repeats=100)
    streams = {name: Stream.read(log_path(args.data, name)) for name in TEN_LOGS}
    shifted, recovery = streams["census_shift"], RECOVERY_ROUND * ROUND_ROWS
    # The two logs hold the same rows, so going back to census undoes the drift.
    examples = [*shifted.examples[:recovery], *streams["census"].examples[recovery:]]
    stream = Stream("drift and recovery", shifted.classes, examples)
    plot(stream, args.images)
    header = ["Strategy", "Signal", "Fired before the drift", "Labels to fire: median", "90%"]
    header += ["Stayed on", "Labels to clear: median", "90%"]
    print_table("Drift and recovery", header, episode_rows(stream, args.repeats))

    cases = [("census", 0.2, 10_000, args.repeats // 4)]
    cases += [(name, limit, 1000, args.repeats // 2) for name, limit in AT_THE_LIMIT.items()]
    header = ["Rows from", "Error and limit", "`alarm_labels`", "Runs", "Mean labels to an alarm"]
    rows = (false_alarm_row(streams[name], *settings) for name, *settings in cases)
    print_table("False alarms", header, rows)

    header = ["Log", "Error", "Mean error probability", "Runs that fired", "Rounds firing"]
    rows = (contradiction_row(one, max(args.repeats // 20, 1)) for one in streams.values())
    print_table("Confidence contradicted", header, rows)


if __name__ == "__main__":
    main()
