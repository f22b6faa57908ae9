"""What leadline says it did, beside what was sent to it and what its requests topic holds."""

import json
from collections import Counter, defaultdict
from typing import NamedTuple

from leadline.errors import Unavailable
from leadline.events import headers
from leadline.monitor.sampling.budget import budgets_of
from tests.faults.load import PAYLOAD
from tests.faults.system import PASSWORD, TIMEOUT
from tests.support.waiting import wait_until


class Request(NamedTuple):
    """A resend is equal to the original. The same id bought twice is not."""

    request_id: str
    model: str
    item_id: str
    purpose: str
    issued_at: float


def published_requests(bus, topic):
    requests = set()
    for record in bus.read(topic, 0):
        body, named = json.loads(record.value), dict(record.headers)
        purpose, issued_at = named[headers.PURPOSE].decode(), float(named[headers.ISSUED_AT])
        requests.add(Request(body["request_id"], body["model"], body["id"], purpose, issued_at))
    return requests


def overspending(config, requests):
    """The requests of each period that has more than its budget."""
    spent = Counter()
    for request in requests:
        model = config.models[request.model]
        budget = budgets_of(model)[request.purpose]
        period = request.issued_at // (budget.period or model.round)
        spent[request.model, request.purpose, budget.amount, period] += 1
    return {key: count for key, count in spent.items() if count > key[2]}


class Invariants:
    """Taken once the load has stopped and leadline has caught up. Each check raises if it fails."""

    def __init__(self, system, load):
        self.system, self.load = system, load
        self._await_backlog()
        # The second round shows that the first's requests have been published.
        system.await_next("round")
        self.reports = {model: system.report(model) for model in system.config.models}
        system.await_next("round")
        self.dead_letters = system.metric("leadline_dead_letters_total")
        self.requests = published_requests(system.bus, system.config.topics.requests)

    def check(self):
        for check in CHECKS:
            check(self)

    def _await_backlog(self):
        system, load, config = self.system, self.load, self.system.config
        for model in config.models:
            system.await_report(
                model,
                lambda report: (
                    report.predictions_total >= load.predictions[report.model]
                    and sum(report.labels_total.values()) >= load.labels[report.model]
                ),
                f"{load.predictions[model]} predictions and {load.labels[model]} labels",
            )
        topics = {"ingest": config.topics.predictions, "feedback": config.topics.labels}
        wait_until(
            lambda: not any(system.bus.lag(topics[role], config.group(role)) for role in topics),
            "no lag",
            timeout=TIMEOUT,
            ignoring=Unavailable,
        )


def every_prediction_is_counted_once(invariants):
    counted = {model: report.predictions_total for model, report in invariants.reports.items()}
    assert counted == invariants.load.predictions, (counted, invariants.load.predictions)
    assert invariants.dead_letters == invariants.load.bad_messages > 0, invariants.dead_letters


def every_label_is_applied_once(invariants):
    for model, report in invariants.reports.items():
        sent = invariants.load.labels[model]
        assert report.labels_total == {"accepted": sent}, (model, report.labels_total, sent)


def no_budget_is_exceeded(invariants):
    excess = overspending(invariants.system.config, invariants.requests)
    assert not excess, excess


def every_request_is_both_published_and_charged(invariants):
    for model, report in invariants.reports.items():
        own = (one for one in invariants.requests if one.model == model)
        published = Counter(one.purpose for one in own if one.issued_at <= report.updated_at)
        charged = {purpose: spent.requests_total for purpose, spent in report.spending.items()}
        assert published == charged, (model, published, charged)


def each_attempt_has_one_request_id(invariants):
    attempts = defaultdict(list)
    for request in sorted(invariants.requests, key=lambda request: request.issued_at):
        attempts[request.model, request.item_id].append(request.request_id)
    for (model, _), names in attempts.items():
        stem = names[0].rpartition(":")[0]
        allowed = 3 if invariants.system.config.models[model].second_opinions else 1
        assert names == [f"{stem}:{number + 1}" for number in range(allowed)][: len(names)], names


def logs_are_json_without_secret_payload_or_crash(invariants):
    check_log(invariants.system.log)


def check_log(log):
    for line in log.splitlines():
        assert line.startswith("{"), line
        entry = json.loads(line)
        assert {"timestamp", "level", "event"} <= entry.keys(), line
        assert "exception" not in entry, line
        assert PASSWORD not in line, line
        assert PAYLOAD not in line, line


CHECKS = [
    every_prediction_is_counted_once,
    every_label_is_applied_once,
    no_budget_is_exceeded,
    every_request_is_both_published_and_charged,
    each_attempt_has_one_request_id,
    logs_are_json_without_secret_payload_or_crash,
]
