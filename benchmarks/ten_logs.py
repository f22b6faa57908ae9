"""The audit on ten logs by the standard protocol, beside uniform sampling and the peers."""

import numpy as np

from benchmarks.common import log_path, new_figure, parse_arguments, print_table, save_figure
from benchmarks.peers.environments import peer_windows
from benchmarks.smoothed_uniform import smoothed_windows
from benchmarks.windows import (
    AUDIT_HEADER,
    TEN_LOGS,
    Protocol,
    Stream,
    audit_rows,
    coverage,
    figure,
    geometric_mean,
    many_windows,
    width_over_wilson,
    wilson,
    worth,
)

WINDOW_ROWS, WINDOW_LABELS = 5000, 250
PEERS = {"ppi-python": "ppi", "glide-py": "glide", "NannyML CBPE": "cbpe"}
STRATEGY_SHARE = 10
"""The other strategies get one window for so many of the default's."""


def measure(data, name, count):
    """Each method's windows, with its estimate under ``error``."""
    path = log_path(data, name)
    stream = Stream.read(path)
    default = many_windows(stream, Protocol(), count)
    methods = {
        "headline": default,
        "audit": default.assign(error=default.audit),
        "confidence": default.assign(error=default.confidence),
    }
    for strategy in ("active-testing", "random"):
        windows = many_windows(stream, Protocol(strategy=strategy), count // STRATEGY_SHARE)
        methods[strategy] = windows.assign(error=windows.audit)
    methods["smoothed uniform"] = smoothed_windows(stream, WINDOW_ROWS, WINDOW_LABELS, count)
    for title, peer in PEERS.items():
        methods[title] = peer_windows(peer, path, WINDOW_ROWS, WINDOW_LABELS, count)
    return methods


def worth_rows(worths, methods):
    for name, by_method in worths.items():
        yield name, *(figure(by_method[method]) for method in methods)
    means = (geometric_mean(one[method] for one in worths.values()) for method in methods)
    yield "**geometric mean**", *means


def interval_rows(results, methods):
    for name, by_method in results.items():
        cells = (
            f"{coverage(by_method[method]):.1%} ({width_over_wilson(by_method[method]):.2f})"
            for method in methods
        )
        yield name, *cells, f"{wilson(by_method['audit'])[0]:.1%} (1.00)"


def plot(worths, images):
    marks = {"headline": "o", "audit": "s", "ppi-python": "^", "glide-py": "v", "NannyML CBPE": "x"}
    picture, axes = new_figure(height=3.6)
    places = np.arange(len(worths))
    for shift, (method, mark) in zip(np.linspace(-0.24, 0.24, 5), marks.items(), strict=True):
        label = f"leadline {method}" if method not in PEERS else method
        axes.plot(places + shift, [one[method] for one in worths.values()], mark, label=label)
    for place in places[1::2]:
        axes.axvspan(place - 0.5, place + 0.5, color="0.95", zorder=0)
    axes.axhline(1, color="0.4", linewidth=0.8, linestyle="--", label="uniform sampling")
    axes.set(yscale="log", ylabel="Efficiency (higher is better)", xlim=(-0.5, len(places) - 0.5))
    axes.yaxis.set_major_formatter("{x:g}")
    axes.set_xticks(places, worths)
    picture.legend(loc="outside upper center", ncols=6)
    save_figure(picture, images, "efficiency")


def main():
    args = parse_arguments(__doc__, repeats=1000)
    results = {name: measure(args.data, name, args.repeats) for name in TEN_LOGS}
    defaults = ((name, methods["headline"]) for name, methods in results.items())
    print_table("The default", AUDIT_HEADER, audit_rows(defaults))

    worths = {
        name: {method: worth(windows, "error") for method, windows in methods.items()}
        for name, methods in results.items()
    }
    methods = list(results[TEN_LOGS[0]])
    print_table("Efficiency", ["Log", *methods], worth_rows(worths, methods))
    methods = ["audit", "ppi-python", "glide-py"]
    header = ["Log", *methods, "uniform with Wilson"]
    print_table("Coverage (and width ÷ Wilson)", header, interval_rows(results, methods))
    plot(worths, args.images)


if __name__ == "__main__":
    main()
