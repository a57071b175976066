"""What a sample says, and how sure that is."""

from collections import Counter
from math import erfc, sqrt
from typing import NamedTuple

RISK = 0.05
Z = 1.959964  # leaves RISK outside


class Estimate(NamedTuple):
    """`low` to `high` holds the true value 19 times in 20. `error` is the standard error."""

    value: float
    low: float
    high: float
    error: float

    @property
    def margin(self) -> float:
        return max(self.value - self.low, self.high - self.value)

    def differs_from(self, other: "Estimate", risk: float = RISK) -> bool:
        """Whether chance alone would part two samples this far less often than `risk`."""
        gap, spread = abs(self.value - other.value), sqrt(self.error**2 + other.error**2)
        return erfc(gap / spread / sqrt(2)) < risk if spread else gap > 0


def share(count: int, total: int) -> Estimate:
    """Wilson's interval, which does not shrink to nothing for what never or always happened."""
    value, padded = count / total, total + Z * Z
    middle = (count + Z * Z / 2) / padded
    half = Z * sqrt(count * (1 - value) + Z * Z / 4) / padded
    low, high = max(0.0, min(value, middle - half)), min(1.0, max(value, middle + half))
    return Estimate(value, low, high, sqrt(middle * (1 - middle) / padded))


def mean(seen: Counter[int]) -> Estimate:
    """`seen` says how often each number came up. None is below zero."""
    total = seen.total()
    value = sum(number * times for number, times in seen.items()) / total
    squares = sum((number - value) ** 2 * times for number, times in seen.items())
    error = sqrt(squares / (total - 1) / total)
    return Estimate(value, max(0.0, value - Z * error), value + Z * error, error)


def ratio(seen: Counter[tuple[int, int]]) -> Estimate:
    """A share of all turns or fighters, from each fight's (part, whole).

    Those of one fight are not independent, so the error comes from the spread between fights.
    """
    fights = seen.total()
    parts, wholes = (sum(pair[side] * times for pair, times in seen.items()) for side in (0, 1))
    if parts in (0, wholes):
        return share(fights if parts else 0, fights)
    value = parts / wholes
    squares = sum((part - value * whole) ** 2 * times for (part, whole), times in seen.items())
    error = sqrt(squares * fights / (fights - 1)) / wholes
    return Estimate(value, max(0.0, value - Z * error), min(1.0, value + Z * error), error)
