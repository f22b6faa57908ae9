"""Injects random faults under load, on Kafka and Redis and then embedded, and checks the counts.

It runs the fault tests' own code for longer, so it needs the repository's root on the path:
``make soak``, or ``python -m benchmarks.soak``.
"""

import argparse
import random
import shutil
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.faults.faults import SOAK_FAULTS, inflict, kill_every_role
from tests.faults.invariants import CHECKS, Invariants
from tests.faults.load import Load
from tests.faults.system import MODELS, ROLES, System, guarded_redis
from tests.support.servers import Kafka

# Short enough that rounds leave the window while faults strike.
SOAKED = {name: model | {"window": "5m"} for name, model in MODELS.items()}
EMBEDDED_SHARE = 0.15


def soak(system, roles, faults, seconds, arguments):
    rng, struck = random.Random(arguments.seed), Counter()
    for role in roles:
        system.start(role)
    system.await_ready()
    started = time.monotonic()
    with Load(system, arguments.seed, arguments.rate) as load:
        system.await_progress()
        while time.monotonic() - started < seconds:
            # In shuffled passes, so that a short soak too meets every fault.
            for fault in rng.sample(faults, len(faults)):
                print(f"{time.monotonic() - started:6.0f} s  {fault.__name__}", flush=True)
                inflict(system, [fault], rng)
                struck[fault.__name__] += 1
    minutes = (time.monotonic() - started) / 60
    invariants = Invariants(system, load)
    print(f"\n{struck.total()} faults in {minutes:.1f} minutes")
    print(f"{load.predictions.total():,} predictions, {load.bad_messages:,} bad messages")
    print(f"{len(invariants.requests):,} requests, {load.labels.total():,} labels")
    print(f"largest process: {max(one.megabytes for one in system.running()):.0f} MB")
    for check in CHECKS:
        check(invariants)
        print(f"passed: {check.__name__.replace('_', ' ')}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--minutes", type=float, default=15, help="at least; default: %(default)s")
    parser.add_argument("--rate", type=int, default=1000, help="predictions a second, at most")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="default: random")
    parser.add_argument("--client", choices=["kafka-python", "confluent"], default="kafka-python")
    arguments = parser.parse_args()
    seconds, folder = 60 * arguments.minutes, Path(tempfile.mkdtemp(prefix="leadline-soak-"))
    print(f"Seed {arguments.seed}. After a failure, logs and data stay in {folder}.")

    print("\nOn Kafka and Redis")
    with (
        Kafka(folder / "kafka") as kafka,
        guarded_redis(folder / "redis") as redis,
        System(folder, kafka, redis, SOAKED, arguments.client) as system,
    ):
        soak(system, [*ROLES, "selector"], SOAK_FAULTS, seconds * (1 - EMBEDDED_SHARE), arguments)
    print("\nEmbedded")
    with System(folder, models=SOAKED) as system:
        soak(system, ["serve"], [kill_every_role], seconds * EMBEDDED_SHARE, arguments)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
