"""The figures that every part of a report is made of."""

from pydantic import BaseModel

_USELESS_WIDTH = 0.7
"""An interval of a share that is this wide says nothing."""


class Interval(BaseModel):
    """An estimate with its 95% interval."""

    value: float
    lower: float
    upper: float

    @property
    def is_uninformative(self) -> bool:
        return self.upper - self.lower >= _USELESS_WIDTH


class MetricValue(BaseModel):
    """One figure of one metric. In Prometheus it is ``leadline_`` and its name."""

    name: str
    labels: dict[str, str] = {}
    value: float
    lower: float | None = None
    """With ``upper``, its 95% interval, if it has one."""
    upper: float | None = None

    @property
    def interval(self) -> Interval | None:
        if self.lower is None or self.upper is None:
            return None
        return Interval(value=self.value, lower=self.lower, upper=self.upper)
