"""Structured logs on standard error: for a person at a terminal, and otherwise JSON."""

import logging
import sys
import threading
import traceback

import structlog
from structlog.typing import ExcInfo, Processor


def set_up_logging() -> None:
    stamps: list[Processor] = [
        structlog.stdlib.add_log_level,
        structlog.stdlib.add_logger_name,
        structlog.processors.TimeStamper(fmt="iso", utc=True),
    ]
    structlog.configure(
        processors=[
            structlog.stdlib.filter_by_level,
            *stamps,
            structlog.stdlib.ProcessorFormatter.wrap_for_formatter,
        ],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.stdlib.BoundLogger,
    )
    renderer: Processor = (
        structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
        if sys.stderr.isatty()
        else structlog.processors.JSONRenderer()
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=stamps,
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                structlog.processors.ExceptionRenderer(_frames_and_type),
                renderer,
            ],
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    threading.excepthook = _log_crash
    logging.getLogger("leadline").setLevel(logging.INFO)
    # These log every failed attempt to connect, where a role reports an outage once.
    for library in ("kafka", "redis"):
        logging.getLogger(library).setLevel(logging.CRITICAL)


def _frames_and_type(exc_info: ExcInfo) -> str:
    """Format a traceback without the exception's text, which could quote a payload or a secret."""
    kind, _, frames = exc_info
    return "".join(traceback.format_tb(frames)) + kind.__name__


def _log_crash(crash: threading.ExceptHookArgs) -> None:
    structlog.get_logger(__name__).error("a thread crashed", exc_info=crash.exc_value)
