"""What the Redis and SQLite stores have in common."""

from leadline.errors import StateError
from leadline.monitor.state.tables import FORMAT_VERSION

SWEEP_SIZE = 1000
"""Expired values that one write deletes from a table, so that none holds the store for long."""

PAGE_SIZE = 500


def check_format(version: int, place: str) -> None:
    if version > FORMAT_VERSION:
        raise StateError(
            f"{place} holds state in format {version}, from a newer release of leadline; this one "
            f"reads format {FORMAT_VERSION}. Nothing was changed. Upgrade leadline."
        )
