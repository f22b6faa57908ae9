import pytest

from tests.faults.system import System, guarded_redis
from tests.support.pipeline import MODEL, PipelineHarness


@pytest.fixture
def system(kafka, tmp_path):
    """On the shared Kafka and a Redis of its own. No role has been started."""
    with guarded_redis(tmp_path / "redis") as redis, System(tmp_path, kafka, redis) as system:
        yield system


@pytest.fixture
def pipeline(system):
    """The same system's workers, stepped by hand, so that a fault can strike at an exact point."""
    settings = system.settings | {"models": {"mail": MODEL, "other": MODEL}, "lease": "60s"}
    pipeline = PipelineHarness(settings, system.bus, system.store)
    yield pipeline
    pipeline.close()
