"""An installation with open requests, and the commands that its operator runs."""

import csv
import io
import json
import time
from contextlib import chdir, contextmanager

import httpx
import yaml

from leadline.connectors.label_studio.worker import LabelStudio
from tests.support import commands
from tests.support.pipeline import PipelineHarness
from tests.support.processes import free_port, leadline

CLASSES = ["ham", "spam"]


def predictions(ids, **fields):
    """The model takes each for its last class."""
    usual = {"model": "mail", "score": 0.8125, "features": {"secret": 4711}}
    return [{"id": name, "payload": {"text": f"mail {name}"}} | usual | fields for name in ids]


def mail_model(**settings):
    """Its budget covers all of a test's predictions, so that the estimate is exact."""
    return {"mail": {"classes": CLASSES, "audit": {"budget": "500/round"}} | settings}


class CliHarness(PipelineHarness):
    """Its clock starts in the past, so that its first round ends before any command runs."""

    def __init__(self, settings, bus, store, folder):
        super().__init__(settings, bus, store, now=time.time() - 61)
        self.folder = folder

    def ask_about(self, messages):
        self.predict(messages)
        # A command goes by the real clock, so a round may have closed ahead of this one.
        self.now = max(self.now, self.report(next(iter(self.config.models))).last_round_at or 0)
        self.tick()
        return {request["id"]: request["request_id"] for request in self.open_requests()}

    def run(self, *arguments):
        return run(self.folder, self.settings, *arguments)

    def take_in(self, name, content, *flags):
        """Import a file of this content, with no role running."""
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        self.selector.close()
        return self.run("labels", "import", name, *flags)

    def labels(self):
        exported = self.run("labels", "export", "--format", "jsonl").stdout_bytes.splitlines()
        return {row["id"]: row["label"] for row in map(json.loads, exported)}


class Studio:
    """An office's connector to Label Studio, stepped by hand."""

    def __init__(self, cli_harness):
        self.cli_harness = cli_harness
        self.restart()

    def restart(self):
        """As after a crash: the old one gives nothing up."""
        cli_harness = self.cli_harness
        self.connector = LabelStudio(
            cli_harness.config, cli_harness.bus, cli_harness.store, cli_harness.clock
        )

    def poll(self, after=15):
        """Make one pass, apply the labels that it found, and return the report."""
        self.cli_harness.now += after
        while not self.connector.step():
            pass
        cli_harness = self.cli_harness
        if cli_harness.bus.lag(
            cli_harness.config.topics.labels, cli_harness.config.group("feedback")
        ):
            cli_harness.label([])
        cli_harness.selector.step()
        return cli_harness.report()


def run(folder, settings, *arguments):
    """``leadline ARGUMENTS`` in this process, from ``folder``."""
    config = folder / "leadline.yaml"
    config.write_text(yaml.safe_dump(settings))
    with chdir(folder):
        return commands.run(*arguments, env={"LEADLINE_CONFIG": str(config)})


@contextmanager
def serving(folder, settings, **environment):
    """A client of a running ``leadline serve``."""
    config, port = folder / "served.yaml", free_port()
    config.write_text(yaml.safe_dump(settings))
    arguments = "serve", "--config", config, "--port", port
    with (
        leadline(*arguments, log_file=folder / "serve.log", env=environment, cwd=folder) as serve,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as web,
    ):
        serve.await_ready(web)
        yield web
        assert serve.stop() == 0, serve.log


def read_csv(content, **dialect):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline=""), **dialect))


def as_csv(rows, **dialect):
    text = io.StringIO(newline="")
    writer = csv.DictWriter(text, list(rows[0]), **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def as_json_lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)
