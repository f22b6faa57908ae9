"""A 95% interval for a rate that was estimated from weighted labels."""

from scipy.optimize import brentq
from scipy.special import betainc

_TAIL = 0.025
_TINY = 1e-12


def beta_interval(value: float, variance: float, step: float) -> tuple[float, float]:
    """A 95% interval around an estimated rate, within [0, 1].

    ``step`` is how far one more label could have moved the estimate. The interval is read off an
    equal mixture of two beta distributions, as if that label had been an event and as if not. So
    it stays open when the sample holds no event, and with equal weights it is Lancaster's mid-p.
    """
    value = min(max(value, 0.0), 1.0)
    if variance <= _TINY**2 and step <= _TINY:
        return value, value

    def shapes(event: int) -> tuple[float, float]:
        mean = min(max((value + step * event) / (1 + step), _TINY), 1 - _TINY)
        spread = (variance + step**2 * abs(event - value)) / ((1 + step) ** 2 * (1 + 2 * step))
        size = max(mean * (1 - mean) / max(spread, _TINY**2) - 1, 1.0)
        return mean * size, (1 - mean) * size

    without, with_event = shapes(0), shapes(1)

    def quantile(share: float) -> float:
        def excess(rate: float) -> float:
            return float(betainc(*without, rate) + betainc(*with_event, rate)) / 2 - share

        return float(brentq(excess, 0.0, 1.0, xtol=1e-9))

    return min(quantile(_TAIL), value), max(quantile(1 - _TAIL), value)
