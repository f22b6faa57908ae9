"""Writes the fixtures of the current format. Those of a released format must never change."""

import tempfile
from pathlib import Path

import yaml

from leadline.adapters.sqlite.database import FILE_NAME
from leadline.monitor.state.tables import FORMAT_VERSION
from tests.stored.dumps import dump_redis, dump_sqlite
from tests.stored.scenario import MODELS, fill, open_pipeline, server_settings
from tests.stored.shape import shape
from tests.support.servers import Kafka, Redis

CURRENT = Path(__file__).with_name(f"format-{FORMAT_VERSION}")


def generate(kafka, scratch):
    """The text of each fixture, by its file's name."""
    with open_pipeline({"models": dict(MODELS), "data_dir": scratch}) as pipeline:
        fill(pipeline)
    with Redis(scratch / "redis") as redis:
        servers = server_settings(kafka, redis)
        with open_pipeline({"models": dict(MODELS), **servers}) as pipeline:
            fill(pipeline)
        keys = dump_redis(redis)
    tables = dump_sqlite(scratch / FILE_NAME)
    return {
        "models.yaml": yaml.safe_dump(MODELS, sort_keys=False, default_flow_style=None),
        "redis.yaml": keys,
        "sqlite.sql": tables,
        "shape.txt": shape(keys, tables),
    }


if __name__ == "__main__":
    if CURRENT.exists():
        raise SystemExit(f"{CURRENT.name} exists. A new shape needs a new FORMAT_VERSION.")
    with tempfile.TemporaryDirectory() as folder, Kafka(Path(folder) / "kafka") as broker:
        files = generate(broker, Path(folder))
    CURRENT.mkdir()
    for name, text in files.items():
        (CURRENT / name).write_text(text, encoding="utf-8")
