import pytest
import yaml

from leadline.adapters import connect
from leadline.adapters.sqlite.database import FILE_NAME
from leadline.config import parse_config
from leadline.monitor.labels.latency import Latencies
from tests.stored.dumps import load_redis, load_sqlite
from tests.stored.fixtures import FORMATS, text_of
from tests.stored.scenario import server_settings
from tests.support.servers import Redis


@pytest.fixture
def redis(tmp_path):
    with Redis(tmp_path / "redis") as server:
        yield server


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture(params=["SQLite", "Redis"])
def settings(request, folder, tmp_path):
    """A configuration whose store holds the fixture."""
    models = {"models": yaml.safe_load(text_of(folder / "models.yaml"))}
    if request.param == "SQLite":
        load_sqlite(tmp_path / "data" / FILE_NAME, text_of(folder / "sqlite.sql"))
        return models | {"data_dir": str(tmp_path / "data")}
    kafka, redis = map(request.getfixturevalue, ("kafka", "redis"))
    load_redis(redis, text_of(folder / "redis.yaml"))
    return models | server_settings(kafka, redis)


@pytest.fixture
def ports(settings):
    with connect(parse_config(settings)) as (bus, store):
        yield bus, store


@pytest.fixture
def methods_of_its_release(folder, monkeypatch):
    """Format 1 counted labels in the window up to now, and not up to the newest answer."""
    if folder == FORMATS[0]:
        monkeypatch.setattr(Latencies, "window_end", lambda _self, now, _lag: now)
