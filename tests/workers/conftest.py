import pytest

from leadline.adapters import connect
from leadline.config import parse_config
from tests.support.pipeline import MODEL, PipelineHarness
from tests.support.settings import own_servers


@pytest.fixture(params=["embedded", "kafka and redis"])
def pipeline(request, tmp_path):
    settings = {"models": {"mail": MODEL, "other": MODEL}, "lease": "60s"}
    if request.param == "embedded":
        settings["data_dir"] = str(tmp_path)
    else:
        settings |= own_servers(request)
    with connect(parse_config(settings)) as (bus, store):
        pipeline = PipelineHarness(settings, bus, store)
        yield pipeline
        pipeline.close()
