"""Fixtures that every area shares. Servers start on first use, once in each pytest worker."""

import os
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright
from threadpoolctl import threadpool_limits

from tests.support.programs import program
from tests.support.servers import Kafka, Redis

# Same examples every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


def pytest_configure():
    # A developer's own settings must not point a test at real servers.
    for name in [name for name in os.environ if name.startswith("LEADLINE_")]:
        del os.environ[name]


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") == "true" and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nIn CI a skipped test is a failure.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session", autouse=True)
def _one_thread_per_worker():
    with threadpool_limits(1):
        yield


@pytest.fixture
def exits():
    """Whatever is entered here is left when the test ends."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture(scope="session")
def kafka(tmp_path_factory):
    """Shared: use topics and groups of your own. To stop a broker, start your own ``Kafka``."""
    with Kafka(tmp_path_factory.mktemp("kafka")) as server:
        yield server


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    """Shared: use a key prefix of your own. To stop or wipe one, start your own ``Redis``."""
    with Redis(tmp_path_factory.mktemp("redis")) as server:
        yield server


# By module: while Playwright runs, its event loop keeps other tests from starting their own.
@pytest.fixture(scope="module")
def browser():
    executable = program("chromium")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=executable, args=["--disable-quic"])
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()
