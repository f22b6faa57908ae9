"""The ingest, selector and feedback roles."""

from leadline.workers.erasure import erase
from leadline.workers.feedback import Feedback
from leadline.workers.ingest import Ingest
from leadline.workers.inline_apply import apply_labels
from leadline.workers.runner import Runner, Worker
from leadline.workers.selector import Selector

__all__ = ["Feedback", "Ingest", "Runner", "Selector", "Worker", "apply_labels", "erase"]
