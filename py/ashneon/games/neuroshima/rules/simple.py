"""The simple fight: ordinary tests give the order, a shot's hit and a melee's winner."""

from collections.abc import Sequence
from fractions import Fraction

from ashneon.games.neuroshima.rules.check import DICE, USUAL_NEEDS, Check, resolve
from ashneon.games.neuroshima.rules.hits import DAMAGES, HEAVY, LOCATION_NUMBERS, Hit
from ashneon.games.neuroshima.rules.odds import (
    rolls_by_score,
)

BUCKSHOT_DAMAGE = HEAVY
"""There are no ranges, so it deals what it would across a room."""


def order_scores(agility: Check, faces: Sequence[int]) -> tuple[int, int]:
    return resolve(agility, faces).successes, agility.attribute


def landed(hit: Hit, check: Check, faces: Sequence[int], location_face: int) -> Hit:
    """The weapon's hit after the test that won it, and the die that locates it."""
    perfect = resolve(check, faces).successes == DICE
    damage, number = hit.damage + perfect, location_face
    return hit._replace(damage=DAMAGES.clamp(damage), number=LOCATION_NUMBERS.clamp(number))


def wound_chance(striker: Check, foe: Check, *, by_points: bool) -> Fraction:
    """That the striker both wins the opposed test and passes."""
    ours, theirs = (rolls_by_score(each, by_points=by_points) for each in (striker, foe))
    passes = 0 if by_points else USUAL_NEEDS
    wins = sum(
        rolls * others
        for score, rolls in ours.items()
        if score >= passes
        for lower, others in theirs.items()
        if lower < score
    )
    return Fraction(wins, sum(ours.values()) * sum(theirs.values()))
