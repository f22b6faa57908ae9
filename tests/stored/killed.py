"""Migrates every model, and kills itself partway: ``killed.py SETTINGS_JSON MOMENT``."""

import json
import os
import signal
import sys

from leadline.adapters import connect
from leadline.adapters.sqlite import store as sqlite_store
from leadline.config import parse_config
from leadline.monitor.state.stored import StoredState
from leadline.ports import Commit

MOMENTS = ["before the first commit", "inside a commit", "between two models"]


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def half_then_die(writes):
    yield from writes[: len(writes) // 2]
    die()


def main(settings, moment):
    config = parse_config(json.loads(settings))
    with connect(config) as (_, store):
        lease = store.lease("mail", "killed", 0.01)
        writes = StoredState(store, "mail").migration(config.models["mail"])
        assert writes
        if moment == "before the first commit":
            die()
        if moment == "inside a commit" and config.embedded:
            write = sqlite_store._write
            sqlite_store._write = lambda db, model, every: write(db, model, half_then_die(every))
        elif moment == "inside a commit":
            _die_while_sending()
        store.commit(lease, Commit(writes, 0))
        die()


def _die_while_sending():
    """Redis runs a script whole, so all that can be cut short is the command on its way."""
    from redis.connection import AbstractConnection

    send = AbstractConnection.send_packed_command

    def send_half(connection, command, *rest, **options):
        whole = b"".join(command)
        if len(whole) < 10_000:
            return send(connection, [whole], *rest, **options)
        send(connection, [whole[: len(whole) // 2]], *rest, **options)
        return die()

    AbstractConnection.send_packed_command = send_half


if __name__ == "__main__":
    main(*sys.argv[1:])
