"""A range of allowed numbers, shared by the rule, the stepper and the save format."""

from typing import NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.text import plain
from ashneon.core.words import _


class Span(NamedTuple):
    low: int
    high: int

    def check(self, label: str, value: int) -> int:
        if not self.low <= value <= self.high:
            raise self.refusal(label)
        return value

    def refusal(self, label: str) -> Refusal:
        reason = _("{label} must be a whole number from {low} to {high}.")
        low, high = map(plain, self)
        return Refusal("out_of_range", reason.format(label=label, low=low, high=high))

    def clamp(self, value: int) -> int:
        """The nearest allowed number."""
        return max(self.low, min(self.high, value))
