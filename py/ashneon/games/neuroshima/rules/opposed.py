"""Opposed tests: who wins, and how likely that was."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Literal, NamedTuple

from ashneon.games.neuroshima.rules.check import CheckResult
from ashneon.games.neuroshima.rules.odds import (
    DISASTER_SCORE,
    TRIUMPH_SCORE,
)

Winner = Literal["first", "second", "draw"]


class Chances(NamedTuple):
    """From the first side's point of view."""

    win: Fraction
    draw: Fraction
    loss: Fraction


def score(result: CheckResult) -> int:
    if result.success_points is None:
        return result.successes
    if result.triumph:
        return TRIUMPH_SCORE
    return DISASTER_SCORE if result.disaster else result.success_points


def higher(first: int, second: int) -> Winner:
    if first == second:
        return "draw"
    return "first" if first > second else "second"


def winner(first: CheckResult, second: CheckResult) -> Winner:
    return higher(score(first), score(second))


def chances(ours: Mapping[int, int], theirs: Mapping[int, int]) -> Chances:
    """Given each side's `rolls_by_score`."""
    wins = draws = theirs_below = 0
    for level in sorted(ours.keys() | theirs.keys()):
        wins += ours.get(level, 0) * theirs_below
        draws += ours.get(level, 0) * theirs.get(level, 0)
        theirs_below += theirs.get(level, 0)
    pairs = sum(ours.values()) * sum(theirs.values())
    return Chances(*(Fraction(part, pairs) for part in (wins, draws, pairs - wins - draws)))
