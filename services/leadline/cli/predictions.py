"""``leadline predictions import``."""

import pickle
import tempfile
import time
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import click

from leadline.cli.log_options import LogArguments, batch_arguments, warn, warn_of_skipped
from leadline.cli.options import config_option, one_model
from leadline.cli.state import existing_state
from leadline.config import Config
from leadline.errors import InputError, Unavailable

if TYPE_CHECKING:
    from leadline.ports import Message

_CHUNK_MESSAGES = 2000
_CHUNK_BYTES = 4_000_000


@click.group()
def predictions() -> None:
    """Send a batch job's predictions."""


@predictions.command("import")
@config_option
@batch_arguments
def import_predictions(source: LogArguments, config: Config) -> None:
    """Send the predictions in FILE, which is any log that `leadline replay` reads.

    Nothing is sent until every row has been checked. Labels in the file are not sent.
    """
    from leadline.cli.terminal import progress

    model, log = one_model(config, source.model), source.open(labelled=False)
    if (named := log.survey.models) and named != [model]:
        raise InputError(
            f"{source.path} holds predictions of {named[0]!r}, not of {model!r}. "
            "To send them all the same, pass --ignore model"
        )
    found = source.check(log, config.models[model], configured=True)
    if any(one.is_misreading for one in found):
        raise InputError("nothing was sent, because the scores would be misread")
    if not log.identifies_items:
        warn("labellers will see only a row's number. Give --id-column or --payload-column.")
    with existing_state(config) as (bus, _), tempfile.TemporaryFile() as spool:
        bus.ping()
        total = sent = 0
        messages = log.messages(model, config.models[model], time.time())
        with progress(messages, log.survey.rows, "Checking") as shown:
            for message in shown:
                pickle.dump(message, spool)
                total += 1
        spool.seek(0)
        spooled = (pickle.load(spool) for _ in range(total))
        with progress(spooled, total, "Sending ") as shown:
            for chunk in _chunks(shown):
                try:
                    bus.publish(config.topics.predictions, chunk)
                except Unavailable as error:
                    so_far = f"{sent:,} of {total:,} were sent"
                    raise Unavailable(f"{error} ({so_far}: run it again)") from None
                sent += len(chunk)
    warn_of_skipped(log)
    click.echo(f"Predictions of {model} sent: {total:,}.")


def _chunks(messages: Iterable["Message"]) -> Iterator[list["Message"]]:
    chunk, size = [], 0
    for message in messages:
        chunk.append(message)
        size += len(message.value or b"")
        if len(chunk) == _CHUNK_MESSAGES or size >= _CHUNK_BYTES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
