"""The kinds of value that settings take: durations, budgets, names and lists."""

import json
import re
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    WithJsonSchema,
    model_validator,
)

from leadline import limits
from leadline.classes import class_name

MINUTE, HOUR, DAY, WEEK = 60.0, 3600.0, 86400.0, 604800.0

_UNITS = {"ms": 0.001, "s": 1.0, "m": MINUTE, "h": HOUR, "d": DAY, "w": WEEK}
_PERIODS = {"round": None, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": WEEK}
_NUMBER = r"\d+(?:\.\d+)?"
_DURATION_PART = rf"({_NUMBER}) ?({'|'.join(_UNITS)})"
_DURATION = rf"^(?:{_NUMBER}|(?:{_DURATION_PART} ?)+)$"
_BUDGET = rf"^({_NUMBER}) ?/ ?({'|'.join(_PERIODS)})$"


class Settings(BaseModel):
    """A part of the configuration. It cannot change, and an unknown key is an error."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        validate_by_name=True,
        hide_input_in_errors=True,
        use_attribute_docstrings=True,
    )


def _parse_duration(value: object) -> object:
    if not isinstance(value, str):
        return value
    if not re.match(_DURATION, value):
        raise ValueError("write a duration such as 500ms, 30s, 5m, 24h or 7d")
    parts = re.findall(_DURATION_PART, value)
    return sum(float(amount) * _UNITS[unit] for amount, unit in parts) if parts else value


def _parse_list(value: object) -> object:
    """Parse a list from an environment variable, as JSON or separated by commas."""
    if not isinstance(value, str):
        return value
    if value.startswith("["):
        return json.loads(value)
    return [entry.strip() for entry in value.split(",") if entry.strip()]


def _parse_class_name(value: object) -> object:
    return class_name(value) if isinstance(value, str | int | float) else value


Duration = Annotated[
    float,
    Field(gt=0, le=3650 * DAY),
    BeforeValidator(_parse_duration),
    WithJsonSchema({"type": ["string", "number"], "pattern": _DURATION, "exclusiveMinimum": 0}),
]
Listed = BeforeValidator(_parse_list)
ClassName = Annotated[
    str,
    Field(min_length=1, max_length=limits.NAME_LENGTH),
    BeforeValidator(_parse_class_name),
    WithJsonSchema({"type": ["string", "number", "boolean"]}),
]
TopicName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,249}$")]
Secret = Annotated[SecretStr, Field(min_length=1)]


class Budget(Settings):
    """At most ``amount`` labels in each ``period`` of seconds, or in each round if that is None."""

    amount: float = Field(ge=0, le=1e9)
    period: float | None = Field(default=None, gt=0)

    @model_validator(mode="before")
    @classmethod
    def _read(cls, value: Any) -> Any:
        if isinstance(value, dict):
            return value
        if value in (0, "0"):
            return {"amount": 0}
        if isinstance(value, str) and (written := re.match(_BUDGET, value)):
            return {"amount": written[1], "period": _PERIODS[written[2]]}
        raise ValueError("write a budget such as 500/day, 3000/week, 20/hour, 2/minute or 5/round")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.period is not None and self.amount % 1:
            raise ValueError("only a budget per round may be a fraction")
        return self


WrittenBudget = Annotated[
    Budget, WithJsonSchema({"anyOf": [{"type": "string", "pattern": _BUDGET}, {"const": 0}]})
]
