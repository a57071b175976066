"""Simple enemies: when they attack, what wounds cost them, and when they die."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.rules.check import FACES, SIDES
from ashneon.games.neuroshima.rules.combat import check_choice
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.wounds import GRADES, Grade, wound_penalty

EnemyKind = Literal["person", "beast", "machine"]

ENEMY_KINDS: dict[EnemyKind, str] = {
    "person": N_("Person"),
    "beast": N_("Beast"),
    "machine": N_("Machine"),
}
# A beast's or machine's one level, for every ability.
EXPERIENCE_LEVELS = Span(0, 8)
AGGRESSIONS = Span(0, SIDES)
DAMAGE_LIMITS = Span(1, 999)
PERSON_LIMIT = GRADES["critical"].weight
# The test by which a person goes berserk.
BERSERK_ABILITY = "morale"
BERSERK_DIFFICULTY = Difficulty.DAMN_HARD


class Harm(NamedTuple):
    weight: int
    limit: int
    penalty: int

    @property
    def dead(self) -> bool:
        return self.weight >= self.limit


def harm(grades: Iterable[Grade], limit: int = PERSON_LIMIT) -> Harm:
    """An enemy makes no pain tests, and takes each wound's lower penalty."""
    DAMAGE_LIMITS.check(_("Damage limit"), limit)
    weight = penalty = 0
    for grade in grades:
        check_choice(_("Wounds"), grade, GRADES)
        weight += GRADES[grade].weight
        penalty += wound_penalty(grade, pain_test_passed=True)
    return Harm(weight, limit, penalty)


def is_provoked(aggression: int, face: int) -> bool:
    return FACES.check(_("A die"), face) <= AGGRESSIONS.check(_("Aggression"), aggression)
