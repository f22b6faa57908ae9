"""A monitor that is sent predictions to remember, as ingest sends them, and their outcomes."""

from leadline.monitor.labels.inbox import dump_notice, load_notice
from leadline.monitor.outcomes.sampling import OutcomeSampler
from leadline.monitor.sampling.pool import PoolRule
from leadline.records import LabelEvent
from tests.support.streams import MonitorHarness


class OutcomeHarness(MonitorHarness):
    """Two processes share the traffic. Outcomes mature after five rounds."""

    def __init__(self, seed=0, outcomes=(), **settings):
        super().__init__(seed, outcomes={"matures_after": "5m", **dict(outcomes)}, **settings)
        config = self.monitor.config
        rule = PoolRule(config, str(seed))
        self._samplers = [OutcomeSampler(config, config.outcomes, rule) for _ in range(2)]

    def remember(self, items):
        for place, sampler in enumerate(self._samplers):
            for batch in sampler.sample(items[place::2], self.now):
                self.monitor.remember(load_notice(dump_notice(batch)), self.now)

    def seal(self, items):
        self.remember(items)
        return super().seal(items)

    def tell(self, labels, at=None):
        """Send an outcome for each id."""
        time = self.now if at is None else at
        events = [LabelEvent(one, time, id=name, source="outcome") for name, one in labels.items()]
        return self.monitor.receive(events, self.now)

    def truth_of(self, items):
        return {one.id: self.stream.truth[one.id] for one in items}

    def mature(self):
        for _ in range(6):
            self.seal([])
        return self.report().outcomes
