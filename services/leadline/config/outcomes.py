"""Labels that arrive by themselves, such as chargebacks."""

from typing import Annotated, Self

from pydantic import model_validator

from leadline.config.source import FieldPath
from leadline.config.values import (
    DAY,
    Budget,
    ClassName,
    Duration,
    Listed,
    Settings,
    TopicName,
    WrittenBudget,
)


class OutcomePaths(Settings):
    """JMESPath expressions that find the fields of an outcome in a message."""

    id: FieldPath = "id"
    """The item's id."""
    label: FieldPath = "label"
    """The true class. A literal such as `'fraud'` gives every message that class."""
    timestamp: FieldPath = "timestamp"
    """When it happened."""


class OutcomesConfig(Settings):
    """Labels that arrive by themselves, long after their prediction."""

    matures_after: Duration
    """How long after a prediction its outcome can still come."""
    default: ClassName | None = None
    """The label of a prediction that has matured with no outcome. Left out, it has none."""
    observed_when: Annotated[tuple[ClassName, ...], Listed] | None = None
    """The predicted classes whose outcomes can be seen at all. Left out, all."""
    keep: WrittenBudget = Budget(amount=20_000, period=DAY)
    """The most predictions remembered for the join. Above it, a sample is."""
    topic: TopicName | None = None
    """A topic that carries only this model's outcomes, in any JSON or Avro."""
    fields: OutcomePaths = OutcomePaths()
    """Where each field is in that topic's messages."""

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.keep.amount < 1:
            raise ValueError("`keep` must be at least 1")
        if self.observed_when == ():
            raise ValueError("`observed_when` must name a class")
        if self.topic is None and self.fields != OutcomePaths():
            raise ValueError("`fields` need a `topic`")
        return self
