import os

import httpx
import pytest

from leadline.adapters import connect
from leadline.config import parse_config
from tests.support.fake_label_studio import FakeLabelStudio
from tests.support.label_studio import LEGACY_TOKEN, Annotator, RealLabelStudio
from tests.support.vendors import CliHarness, Studio, mail_model


@pytest.fixture
def open_cli_harness(tmp_path, exits):
    """Takes the model's settings, and as ``settings`` any others. Embedded unless they say so."""

    def open_one(settings=(), **model):
        whole = {"data_dir": str(tmp_path / "data"), "lease": "5m"}
        whole |= {"models": mail_model(**model), **dict(settings)}
        cli_harness = CliHarness(
            whole, *exits.enter_context(connect(parse_config(whole))), tmp_path
        )
        exits.callback(cli_harness.close)
        return cli_harness

    return open_one


@pytest.fixture
def cli_harness(open_cli_harness):
    return open_cli_harness()


@pytest.fixture(scope="session")
def label_studio(tmp_path_factory):
    """The fake, unless `make test-label-studio` has named the real one's environment."""
    real = os.environ.get("TEST_LABEL_STUDIO")
    log_file = tmp_path_factory.mktemp("label-studio") / "server.log"
    with RealLabelStudio(real, log_file) if real else FakeLabelStudio() as server:
        yield server


@pytest.fixture
def annotator(label_studio):
    """In a Label Studio that has no project yet."""
    with httpx.Client(base_url=label_studio.url, timeout=60) as http:
        annotator = Annotator(http)
        for project in annotator.projects():
            annotator.delete("project", project)
        yield annotator


@pytest.fixture
def open_studio(open_cli_harness, label_studio, annotator, exits):
    """Like ``open_cli_harness``, and with a connector to Label Studio."""

    def open_one(token=LEGACY_TOKEN, settings=(), **model):
        table = {"label_studio": {"url": label_studio.url, "token": token}}
        studio = Studio(open_cli_harness(table | dict(settings), **{"label_timeout": "4h"} | model))
        exits.callback(lambda: studio.connector.close())
        return studio

    return open_one
