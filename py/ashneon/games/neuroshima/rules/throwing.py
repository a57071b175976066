"""Grenades, and which end of a thrown blade strikes. The blade's throw itself is a `Shot`."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ashneon.core.words import _
from ashneon.games.neuroshima.rules.check import (
    ABILITY_LEVELS,
    ATTRIBUTE_LEVELS,
    FACES,
    Die,
    Reroll,
)
from ashneon.games.neuroshima.rules.combat import (
    AIMS,
    METRES,
    check_faces,
    check_fighter,
    combat_step,
    highest_success,
    lowered,
    lowest_die_chance,
    most_points,
    rerolled_dice,
)
from ashneon.games.neuroshima.rules.hits import Hit
from ashneon.games.neuroshima.rules.ladder import Difficulty, capped, shifted
from ashneon.games.neuroshima.rules.turn import timing

EASY_THROW = 10
_PER_METRE = 3
_STRONG_ARM = ((17, 30), (15, 20), (12, 10))
_POINT_FIRST_UP_TO = 10


class Grenade(NamedTuple):
    agility: int
    pool: int
    build: int
    metres: int
    aim: int = 0
    penalty: int = 0
    master_steps: bool = False
    shift: int = 0
    ceiling: Difficulty | None = None
    reroll: Reroll = ""

    def validated(self) -> "Grenade":
        check_fighter(self.agility, self.pool)
        timing("throw_grenade", 1 + AIMS.check(_("Aiming"), self.aim))
        return self

    @property
    def dice(self) -> int:
        return 1 + self.aim

    @property
    def step(self) -> Difficulty:
        total = self.penalty + grenade_penalty(self.metres, self.build)
        step = shifted(combat_step(total, self.master_steps), self.shift, self.master_steps)
        return capped(step, self.ceiling)

    @property
    def target(self) -> int:
        return self.agility + self.step.modifier


class GrenadeResult(NamedTuple):
    grenade: Grenade
    step: Difficulty
    target: int
    faces: tuple[int, ...]
    die: Die
    metres_off: int


def grenade_penalty(metres: int, build: int) -> int:
    ATTRIBUTE_LEVELS.check(_("Build"), build)
    if METRES.check(_("Distance"), metres) <= EASY_THROW:
        return 0
    return _PER_METRE * metres - next((off for least, off in _STRONG_ARM if build >= least), 0)


def grenade_chance(grenade: Grenade) -> Fraction:
    highest = highest_success(grenade.validated().target, grenade.pool)
    return lowest_die_chance(highest, grenade.dice + rerolled_dice(grenade.reroll, grenade.dice))


def resolve_grenade(grenade: Grenade, faces: Sequence[int]) -> GrenadeResult:
    """It spends whatever brings the grenade nearer."""
    target = grenade.validated().target
    check_faces(faces, grenade.dice)
    face = min(faces)
    die = lowered(face, target, max(0, min(face - target, most_points(face, grenade.pool))))
    short = 0 if die.success else max(1, die.lowered_to - target)
    started_tens = max(1, -(-grenade.metres // EASY_THROW))
    return GrenadeResult(grenade, grenade.step, target, tuple(faces), die, short * started_tens)


def blade_hit(hit: Hit, face: int, throwing: int) -> Hit:
    """The hit after the second die: the point, or the handle, which only bruises."""
    spin = FACES.check(_("A die"), face) - ABILITY_LEVELS.check(_("Throwing"), throwing)
    return hit._replace(bruise=True, cutting=False) if spin > _POINT_FIRST_UP_TO else hit
