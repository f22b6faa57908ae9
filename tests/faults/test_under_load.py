"""Each role is a process of its own, and every fault strikes once while traffic flows."""

import random

import pytest

from tests.faults.faults import FAULTS, inflict
from tests.faults.invariants import CHECKS, Books
from tests.faults.load import Load
from tests.faults.system import ROLES, System, guarded_redis
from tests.support.servers import Kafka

pytestmark = pytest.mark.timeout(1200)


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("faults"), random.Random(0)
    with (
        Kafka(folder / "kafka") as kafka,
        guarded_redis(folder / "redis") as redis,
        System(folder, kafka, redis) as system,
    ):
        for role in [*ROLES, "selector"]:
            system.start(role)
        system.await_ready()
        with Load(system) as load:
            system.await_progress()
            inflict(system, rng.sample(FAULTS, len(FAULTS)), rng)
        yield Books(system, load)


@pytest.mark.parametrize("check", CHECKS)
def test_after_every_fault(books, check):
    check(books)


def test_no_fault_is_mistaken_for_a_loss_of_state(books):
    assert [report.state_losses_total for report in books.reports.values()] == [0, 0]


def test_no_role_has_ended_by_itself_and_sigterm_stops_each_cleanly(books):
    processes = books.system.running()
    assert sorted(process.role for process in processes) == sorted([*ROLES, "selector"])
    for process in processes:
        assert process.stop() == 0, process.log
        assert '"stopped"' in process.log.splitlines()[-1]
    assert books.system.keys.keys("*:lease") == []
