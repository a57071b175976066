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
