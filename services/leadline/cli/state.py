"""The commands that read or change what the service has stored."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from leadline.cli.options import chosen_models, config_option, json_option, model_option
from leadline.config import Config
from leadline.errors import ConfigError, LeadlineError

if TYPE_CHECKING:
    from leadline.monitor.report.schema.report import OutcomeReport, Report
    from leadline.ports import Bus, Store
    from leadline.web.snapshots import Snapshot

_STATES = {
    "starting": "no report yet: is a selector running?",
    "stale": "its report is stale, so its estimates are withheld: is a selector running?",
}


@contextmanager
def existing_state(config: Config) -> Iterator[tuple["Bus", "Store"]]:
    """In the wrong folder, a command must not make an empty store and call that a success."""
    from leadline.adapters import connect

    if config.embedded and not config.data_dir.is_dir():
        raise ConfigError(
            f"{config.data_dir.resolve()} does not exist. Run this from where `leadline serve` "
            "runs, or set data_dir"
        )
    with connect(config) as (bus, store):
        store.ping()
        yield bus, store


@click.command()
@config_option
@model_option
@json_option
def status(config: Config, model: str | None, as_json: bool) -> None:
    """Print each model's report."""
    from leadline.cli.terminal import print_estimates, print_facts
    from leadline.web.snapshots import snapshots

    models, now = chosen_models(config, model), time.time()
    with existing_state(config) as (_, store):
        found = snapshots(config, store, models, now)
    if as_json:
        reports = [{"state": one.state, **one.report.model_dump(mode="json")} for one in found]
        click.echo(json.dumps({"models": reports}))
        return
    for position, snapshot in enumerate(found):
        click.echo(nl=position > 0)
        print_facts([*_estimates(snapshot), *_activity(snapshot.report, now)])
        print_estimates(snapshot.report)


@click.command(short_help="Print the error rate of earlier periods.")
@config_option
@model_option
@click.option("--since", metavar="TIME", help="A date, epoch seconds, or an age such as 30d.")
@click.option("--until", metavar="TIME", help="The same.  [default: now]")
@click.option("--step", metavar="DURATION", help="Such as 1h or 7d.  [default: the window]")
@json_option
def history(config: Config, model: str | None, as_json: bool, **span: str | None) -> None:
    """Print the error rate of each period that is kept, oldest first. Times are in UTC."""
    from leadline.cli.terminal import print_history
    from leadline.web.history import read_history

    models, now = chosen_models(config, model), time.time()
    with existing_state(config) as (_, store):
        found = {one: read_history(store, one, config.models[one], now, **span) for one in models}
    if as_json:
        listed = [
            {"model": name, "history": [entry.model_dump() for entry in entries]}
            for name, entries in found.items()
        ]
        click.echo(json.dumps({"models": listed}))
        return
    for name, entries in found.items():
        print_history(name, entries)


def _health(snapshot: "Snapshot") -> Iterator[tuple[str, str]]:
    from leadline.web.first_prediction import curl_command
    from leadline.web.verdicts import further_conditions, verdict_of

    report, verdict = snapshot.report, verdict_of(snapshot.report)
    yield "Health", f"{report.health} ({verdict.text}). {report.health_reason}"
    if snapshot.state in _STATES:
        yield "Problem", _STATES[snapshot.state]
    for finding in report.findings:
        yield "", f"{finding.text} {finding.advice or ''}".rstrip()
    for _, reason in further_conditions(report):
        yield "Also", reason
    if snapshot.state != "failed" and not report.predictions_total:
        command = curl_command(report.model, snapshot.config, "localhost:8000", needs_token=False)
        yield "Send one", command
    if verdict.runbook:
        yield "What to do", f"see {verdict.runbook} where leadline serves its pages"


def _estimates(snapshot: "Snapshot") -> Iterator[tuple[str, str]]:
    from leadline.formatting import between, clock, duration, percent

    report = snapshot.report
    yield "Model", report.model
    yield from _health(snapshot)
    if report.error is not None:
        interval = ""
        if report.lower is not None:
            is_exact = report.lower == report.upper
            interval = " (exact)" if is_exact else f" (95%: {between(report.lower, report.upper)})"
        yield "Error", f"{percent(report.error)}{interval}"
        window = duration(snapshot.config.window)
        yield "Covers", f"the window of {window} until {clock(report.covers_until)}"
    elif snapshot.state == "fresh" and (snapshot.config.audit or not report.outcomes):
        yield "Error", "unknown"
    if report.outcomes:
        yield from _outcomes(report.outcomes)
    if report.confidence is not None:
        doubted = ", which the labels contradict" if report.contradicted else ""
        yield "Confidence", f"its scores imply an error of {percent(report.confidence)}{doubted}"
    if report.breached is not None:
        state = "FIRING" if report.breached else "quiet"
        yield "Alarm", f"{state}, with a limit of {percent(report.error_limit)}"
    for limit in report.breakdown.limits:
        state = "FIRING" if limit.breached else "quiet"
        yield "Alarm", f"{state}, with a limit of {limit.limit:g} on the {limit.subject}"


def _outcomes(outcomes: "OutcomeReport") -> Iterator[tuple[str, str]]:
    from leadline.cli.terminal import with_interval
    from leadline.formatting import clock, percent

    if outcomes.error:
        window = f"{outcomes.predictions:,} predictions until {clock(outcomes.covers_until)}"
        yield "By outcomes", f"an error of {with_interval(outcomes.error)}, in {window}"
    if outcomes.missing:
        yield "", f"{percent(outcomes.missing)} of them have no outcome"
    if outcomes.audit:
        yield "", f"the audit had estimated {with_interval(outcomes.audit)}"
    if outcomes.labels_compared:
        share = percent(outcomes.label_agreement)
        yield "", f"{share} of {outcomes.labels_compared:,} labels matched the outcome"


def _verification(report: "Report") -> Iterator[tuple[str, str]]:
    from leadline.cli.terminal import with_interval
    from leadline.formatting import amount, percent

    own = report.verification
    if report.verification_yield is not None:
        total = f"{report.verified_positives_total:,} found in all"
        yield "Yield", f"{percent(report.verification_yield)}, {total}"
    if own and own.sorted_yield:
        yield "", f"a sorted queue would give {with_interval(own.sorted_yield)}"
    if own and own.value is not None:
        yield "Value", f"{amount(own.value)} in the window, {amount(own.total_value)} in all"
    if own and (value := own.sorted_value):
        bounds = f"{amount(value.lower)} to {amount(value.upper)}"
        bounds = "exact" if value.lower == value.upper else bounds
        yield "", f"a sorted queue would confirm {amount(value.value)} ({bounds}) in the window"


def _activity(report: "Report", now: float) -> Iterator[tuple[str, str]]:
    from leadline.formatting import counted, duration
    from leadline.monitor.report.proxy import proxy_sentence

    yield from _verification(report)
    yield (
        "Predictions",
        f"{report.window_predictions:,} in the window, {report.predictions_total:,} in all",
    )
    for purpose, spent in report.spending.items():
        if spent.budget:
            labels = f"{counted(spent.window_labels, 'label')} in the window"
            requests = counted(spent.open_requests, "open request")
            yield purpose.title(), f"{labels}, {requests}, {spent.budget_left:,} left to spend"
        if spent.reserve:
            yield "Reserve", f"{spent.reserve_left:,} left to spend"
    if report.comparison:
        yield "Comparison", report.comparison.reason
    if report.proxy:
        yield "Proxy", proxy_sentence(report.proxy)
    if report.clock_stepped_back_at is not None:
        ago = duration(now - report.clock_stepped_back_at)
        yield "Clock", f"stepped back by {duration(report.clock_stepped_back_by)}, {ago} ago"
    for name, at in [("prediction", report.last_prediction_at), ("label", report.last_label_at)]:
        yield f"Last {name}", "never" if at is None else f"{duration(now - at)} ago"


@click.command(short_help="Erase everything that is held about one item.")
@config_option
@model_option
@click.argument("item_id", metavar="ID")
def erase(config: Config, model: str | None, item_id: str) -> None:
    """Erase everything that is held about the item ID: its prediction, requests and labels."""
    from leadline import workers
    from leadline.connectors.label_studio.erasures import erase_tasks

    models, causes = chosen_models(config, model), set()
    with existing_state(config) as (bus, store):
        complete = [workers.erase(config, bus, store, name, item_id) for name in models]
        for name in models:
            try:
                erase_tasks(config, store, name, item_id)
            except LeadlineError as error:
                causes.add(str(error))
    click.echo(f"The store holds nothing about {item_id!r} for {', '.join(models)}.")
    if any(config.models[name].source.numbers_rows for name in models):
        click.echo("A KServe call of several rows is erased row by row: CALL:0, CALL:1 and so on.")
    for cause in sorted(causes):
        click.echo(f"Its tasks stay in Label Studio until the connector deletes them. {cause}.")
    if not all(complete):
        click.echo("Kafka keeps its copies of the messages until the topics' retention ends.")
