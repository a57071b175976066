"""Opposed tests: who wins, and how likely that was."""

from fractions import Fraction
from typing import Literal, NamedTuple

from ashneon.games.neuroshima.rules.check import Check, CheckResult
from ashneon.games.neuroshima.rules.odds import (
    DISASTER_SCORE,
    TRIUMPH_SCORE,
    rolls_by_score,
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


def chances(first: Check, second: Check, *, by_points: bool) -> Chances:
    ours, theirs = (rolls_by_score(each, by_points=by_points) for each in (first, second))
    wins = draws = theirs_below = 0
    for level in sorted(ours.keys() | theirs.keys()):
        wins += ours.get(level, 0) * theirs_below
        draws += ours.get(level, 0) * theirs.get(level, 0)
        theirs_below += theirs.get(level, 0)
    pairs = sum(ours.values()) * sum(theirs.values())
    return Chances(*(Fraction(part, pairs) for part in (wins, draws, pairs - wins - draws)))
