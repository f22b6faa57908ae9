"""``leadline check``."""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

import click

from leadline.cli.options import chosen_models, config_option
from leadline.config import Config
from leadline.errors import LeadlineError, MessageRejected, Unavailable

if TYPE_CHECKING:
    from leadline.ports import Bus, Store

_RECENT_SECONDS = 3600
_SAMPLED_MESSAGES = 500
_COLOURS = {"ok": "green", "warn": "yellow", "FAIL": "red"}


class Finding(NamedTuple):
    level: Literal["ok", "warn", "FAIL"]
    text: str


@click.command(short_help="Test the configuration, the servers and the topics.")
@config_option
def check(config: Config) -> None:
    """Test the configuration, the servers and the topics, and say what to fix.

    It creates no topic and publishes nothing. The exit code is 1 if anything fails.
    """
    failures = 0
    for level, text in _findings(config):
        click.echo(f"{click.style(level.ljust(4), fg=_COLOURS[level], bold=True)}  {text}")
        failures += level == "FAIL"
    if failures:
        raise LeadlineError(f"{failures} of the checks failed")


def _findings(config: Config) -> Iterator[Finding]:
    from leadline.adapters import connect

    yield Finding("ok", f"the configuration is valid: {', '.join(chosen_models(config, None))}")
    yield from (Finding("warn", warning) for warning in config.warnings())
    yield from _guarded(_references(config))
    yield from _guarded(_schema_registry(config))
    yield from _guarded(_label_studio(config))
    with connect(config) as (bus, store):
        if config.embedded and not config.data_dir.exists():
            yield _creatable(config.data_dir)
            return
        servers = [_reached("the SQLite file" if config.embedded else "Redis", store.ping)]
        yield servers[-1]
        if not config.embedded:
            servers.append(_reached("Kafka", bus.ping))
            yield servers[-1]
            if servers[-1].level == "ok":
                yield from _guarded(_topics(config, bus))
        if servers[0].level == "ok":
            yield from _guarded(_running(config, store))


def _guarded(findings: Iterator[Finding]) -> Iterator[Finding]:
    """Turn an error into a FAIL finding, so that the other checks still run."""
    try:
        yield from findings
    except LeadlineError as error:
        yield Finding("FAIL", str(error))


def _creatable(folder: Path) -> Finding:
    parent = next(one for one in folder.resolve().parents if one.exists())
    if parent.is_dir() and os.access(parent, os.W_OK):
        return Finding("ok", f"embedded: `leadline serve` will create {folder}")
    return Finding("FAIL", f"data_dir cannot be created: {parent} is not a writable folder")


def _reached(name: str, ping: Callable[[], None]) -> Finding:
    try:
        ping()
    except LeadlineError as error:
        return Finding("FAIL", str(error))
    return Finding("ok", f"{name} answers")


def _references(config: Config) -> Iterator[Finding]:
    from leadline.connectors.logs import read_reference

    for name, model in config.models.items():
        if model.reference:
            rows = len(read_reference(model.reference, model))
            yield Finding("ok", f"model {name}: its reference gives {rows:,} labelled rows")


def _schema_registry(config: Config) -> Iterator[Finding]:
    from leadline.connectors.schema_registry import schema_fetcher

    if fetch := schema_fetcher(config):
        fetch(1)  # A "schema not found" reply also shows that it is up.
        yield Finding("ok", "Schema Registry answers")


def _label_studio(config: Config) -> Iterator[Finding]:
    from leadline.connectors.label_studio.api import Api

    if config.label_studio is None:
        return
    if config.label_studio.token is None:
        yield Finding("warn", "Label Studio is not tested: set LEADLINE_LABEL_STUDIO__TOKEN")
        return
    with closing(Api(config.label_studio)) as api:
        api.project_called("leadline")
    yield Finding("ok", "Label Studio answers, and takes the token")


def _topics(config: Config, bus: "Bus") -> Iterator[Finding]:
    topics, read = config.topics, [*config.prediction_topics, *config.label_topics]
    for topic in [*read, *config.request_topics, topics.dead_letters]:
        if not _exists(config, bus, topic):
            fix = "The first role to start creates it; if its user may not, create it yourself"
            yield Finding("warn", f"topic {topic} does not exist. {fix}")
        elif topic in read:
            yield from _guarded(_messages(config, bus, topic))
        else:
            yield Finding("ok", f"topic {topic} exists")


def _exists(config: Config, bus: "Bus", topic: str) -> bool:
    try:
        bus.lag(topic, config.group("ingest"))
    except Unavailable as error:
        if "does not exist" in str(error):
            return False
        raise
    return True


def _messages(config: Config, bus: "Bus", topic: str) -> Iterator[Finding]:
    """Read some recent messages as the roles would."""
    from leadline.connectors.schema_registry import schema_fetcher
    from leadline.intake.reader import Intake

    intake = Intake(config, schema_fetcher(config))
    records = list(islice(bus.read(topic, time.time() - _RECENT_SECONDS), _SAMPLED_MESSAGES))
    rejections: Counter[str] = Counter()
    for record in records:
        try:
            if topic in config.label_topics:
                intake.label(record.value, record.headers, record.timestamp / 1000, topic)
            else:
                intake.predictions(record.value, record.headers, record.timestamp / 1000, topic)
        except MessageRejected as rejection:
            rejections[str(rejection)] += 1
    if not records:
        yield Finding("warn", f"topic {topic} exists, but has had no message for an hour")
    elif not rejections:
        yield Finding("ok", f"topic {topic}: {len(records)} recent messages are all readable")
    else:
        [(cause, _)] = rejections.most_common(1)
        yield Finding(
            "FAIL" if 2 * rejections.total() > len(records) else "warn",
            f"topic {topic}: {rejections.total()} of {len(records)} recent messages are refused. "
            f"Fix the producer or the configuration. Most often: {cause}",
        )


def _running(config: Config, store: "Store") -> Iterator[Finding]:
    from leadline.web.pipeline import roles
    from leadline.web.snapshots import snapshots

    for role in roles(config):
        if instances := store.instances(role):
            yield Finding("ok", f"{role}: {instances} running")
        else:
            yield Finding(
                "warn", f"no {role} is running. Start `leadline {role}` or `leadline serve`"
            )
    for snapshot in snapshots(config, store, list(config.models), time.time()):
        if failure := snapshot.report.failure:
            yield Finding("FAIL", f"model {snapshot.report.model}: {failure}")
