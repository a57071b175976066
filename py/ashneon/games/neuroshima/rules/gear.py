"""What gear costs its bearer, in per cent: a heavy weapon, armour and load."""

from collections.abc import Iterable
from typing import NamedTuple

from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.games.neuroshima.rules.check import ATTRIBUTE_LEVELS

# The tests that a heavy weapon and a load make harder.
BURDENED: tuple[Attribute, ...] = ("agility", "build")
REQUIRED_BUILDS = Span(0, ATTRIBUTE_LEVELS.high)
ARMOUR_PENALTIES = Span(0, 999)
# Weights are whole grams, so that ten items of 0.3 kg are exactly 3 kg.
GRAMS = Span(0, 10**12)
_PER_STEP = 10
_FREE_GRAMS_PER_BUILD = 500
_PLAIN_ARMOUR = (0, 5, 10, 20, 50)
_STRONG_BACK = ((19, 30), (17, 20), (15, 10))


class Load(NamedTuple):
    grams: int
    free: int
    penalty: int


def shortfall_penalty(build: int, required: int) -> int:
    """For the weapon in hand."""
    ATTRIBUTE_LEVELS.check(_("Build"), build)
    return _PER_STEP * max(0, REQUIRED_BUILDS.check(_("Required Build"), required) - build)


def plain_armour_penalty(reductions: Iterable[int]) -> int:
    """For armour with no figure of its own, from the reduction on each place."""
    known = Span(0, len(_PLAIN_ARMOUR) - 1)
    return sum(_PLAIN_ARMOUR[known.check(_("Reduction"), each)] for each in reductions)


def armour_penalties(build: int, worn: Iterable[tuple[Attribute, int]]) -> dict[Attribute, int]:
    """The worn pieces' total for each attribute that has one, after a high Build's relief."""
    ATTRIBUTE_LEVELS.check(_("Build"), build)
    relief = next((off for least, off in _STRONG_BACK if build >= least), 0)
    totals: dict[Attribute, int] = {"agility": -relief}
    for attribute, percent in worn:
        totals[attribute] = totals.get(attribute, 0) + ARMOUR_PENALTIES.check(_("Penalty"), percent)
    return {attribute: total for attribute, total in totals.items() if total > 0}


def load(build: int, grams: int) -> Load:
    """`grams` is everything carried but worn armour."""
    free = ATTRIBUTE_LEVELS.check(_("Build"), build) * _FREE_GRAMS_PER_BUILD
    GRAMS.check(_("Weight"), grams)
    return Load(grams, free, _PER_STEP * max(0, (grams - 1) // free))
