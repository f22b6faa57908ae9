"""``leadline serve`` on its SQLite file is killed while traffic flows."""

import random

import pytest

from tests.faults.faults import inflict, kill_every_role
from tests.faults.invariants import CHECKS, Invariants
from tests.faults.load import Load
from tests.faults.system import System

pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module")
def invariants(tmp_path_factory):
    with System(tmp_path_factory.mktemp("embedded")) as system:
        system.start("serve")
        system.await_ready()
        with Load(system) as load:
            system.await_progress()
            inflict(system, [kill_every_role] * 3, random.Random(0))
        yield Invariants(system, load)


@pytest.mark.parametrize("check", CHECKS)
def test_after_sigkills(invariants, check):
    check(invariants)


def test_no_kill_loses_state(invariants):
    assert [report.state_losses_total for report in invariants.reports.values()] == [0, 0]


def test_sigterm_leaves_one_file(invariants):
    [serve] = invariants.system.running()
    invariants.system.store.close()
    assert serve.stop() == 0, serve.log
    assert [path.name for path in invariants.system.config.data_dir.iterdir()] == [
        "leadline.sqlite3"
    ]
