"""The audit with 125 proxy answers a round: real proxies, bad ones, and peers given the same."""

import numpy as np

from benchmarks.alarm import labels_to_a_false_alarm
from benchmarks.common import log_path, mean_and_error, parse_arguments, print_table
from benchmarks.peers.environments import peer_windows
from benchmarks.windows import (
    Protocol,
    Stream,
    bias,
    coverage,
    figure,
    geometric_mean,
    many_windows,
    worth,
)

LOGS = ("banking77", "clinc_new_topics", "tweets")
WITH_PROXY = Protocol(settings={"proxy": {"budget": "125/round"}})
PEERS = {"ppi-python": "ppi_proxy", "glide-py": "glide_proxy"}


def read(data, name):
    ignore = ["text"] * (name != "tweets")
    return Stream.read(log_path(data, name), proxy="proxy", ignore=ignore)


def with_simulated_proxy(stream, kind):
    rng, count = np.random.default_rng(0), len(stream.examples)
    random = rng.integers(len(stream.classes), size=count).tolist()
    answer = {
        "random": lambda row, _: random[row],
        "always agrees": lambda _, one: one.record.predicted,
        "turns random halfway": lambda row, one: one.proxy if row < count / 2 else random[row],
    }[kind]
    examples = [one.replace(proxy=answer(row, one)) for row, one in enumerate(stream.examples)]
    return stream._replace(examples=examples)


def real_rows(data, count, plain):
    worths = []
    for name in LOGS:
        windows = many_windows(read(data, name), WITH_PROXY, count)
        peers = [
            peer_windows(peer, log_path(data, name), 5000, 250, count) for peer in PEERS.values()
        ]
        worths.append(
            [plain[name], worth(windows, "audit"), worth(windows, "error")]
            + [worth(one, "error") for one in peers]
        )
        yield name, *map(figure, worths[-1]), bias(windows, "audit"), f"{coverage(windows):.1%}"
    yield "**geometric mean**", *map(geometric_mean, zip(*worths, strict=True)), "", ""


def bad_rows(data, count, plain):
    for kind in ("random", "always agrees", "turns random halfway"):
        for name in LOGS:
            windows = many_windows(with_simulated_proxy(read(data, name), kind), WITH_PROXY, count)
            ratio = worth(windows, "audit") / plain[name]
            yield kind, name, f"{ratio:.2f}", bias(windows, "audit"), f"{coverage(windows):.1%}"


def false_alarm_rows(data, runs):
    real = read(data, "banking77")
    streams = {"real": real} | {
        one: with_simulated_proxy(real, one) for one in ("random", "always agrees")
    }
    for kind, stream in streams.items():
        lengths = [
            labels_to_a_false_alarm(stream, seed, 0.2, 1000, **WITH_PROXY.settings)
            for seed in range(runs)
        ]
        yield kind, mean_and_error(lengths, 0)


def main():
    args = parse_arguments(__doc__, repeats=450)
    data, count = args.data, args.repeats
    plain = {
        name: worth(many_windows(read(data, name), Protocol(), count), "audit") for name in LOGS
    }
    header = ["Log", "No proxy", "Audit", "Headline", *PEERS, "Audit bias, points", "Coverage"]
    print_table("Efficiency with a proxy", header, real_rows(data, count, plain))
    header = ["Simulated proxy", "Log", "Efficiency ÷ no proxy", "Audit bias, points", "Coverage"]
    print_table("Bad proxies", header, bad_rows(data, count, plain))
    header = ["Proxy", "Mean labels to a false alarm, where 1,000 are promised"]
    print_table("False alarms", header, false_alarm_rows(data, 30))


if __name__ == "__main__":
    main()
