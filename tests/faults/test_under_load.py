"""Each role is a process of its own, and every fault strikes once while traffic flows."""

import random

import pytest

from tests.faults.faults import FAULTS, inflict
from tests.faults.invariants import CHECKS, Invariants
from tests.faults.load import Load
from tests.faults.system import ROLES, System, guarded_redis
from tests.support.servers import Kafka

pytestmark = pytest.mark.timeout(1200)


@pytest.fixture(scope="module")
def invariants(tmp_path_factory):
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
        yield Invariants(system, load)


@pytest.mark.parametrize("check", CHECKS)
def test_after_every_fault(invariants, check):
    check(invariants)


def test_no_fault_is_mistaken_for_a_loss_of_state(invariants):
    assert [report.state_losses_total for report in invariants.reports.values()] == [0, 0]


def test_no_role_has_ended_by_itself_and_sigterm_stops_each_cleanly(invariants):
    processes = invariants.system.running()
    assert sorted(process.role for process in processes) == sorted([*ROLES, "selector"])
    for process in processes:
        assert process.stop() == 0, process.log
        assert '"stopped"' in process.log.splitlines()[-1]
    assert invariants.system.keys.keys("*:lease") == []
