"""What all attack and defence dice share: no shifts, a pool for the turn, and a 20 that fails."""

from collections.abc import Container, Sequence
from fractions import Fraction

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.rules.check import (
    ABILITY_LEVELS,
    ATTRIBUTE_LEVELS,
    FACES,
    SIDES,
    Die,
    Reroll,
)
from ashneon.games.neuroshima.rules.ladder import Difficulty, penalised

SEGMENTS = 3
METRES = Span(0, 5000)
AIMS = Span(0, SEGMENTS - 1)


def check_choice(label: str, choice: object, choices: Container[object]) -> None:
    if choice not in choices:
        reason = _("{label}: there is no “{choice}”.")
        raise Refusal("no_such_choice", reason.format(label=label, choice=choice))


def check_faces(faces: Sequence[int], dice: int) -> None:
    Span(1, SEGMENTS).check(_("The number of dice"), dice)
    if len(faces) != dice:
        reason = _("Dice needed: {needed}. Dice given: {given}.")
        raise Refusal("wrong_dice", reason.format(needed=dice, given=len(faces)))
    for face in faces:
        FACES.check(_("A die"), face)


def check_fighter(agility: int, pool: int) -> None:
    ATTRIBUTE_LEVELS.check(_("Agility"), agility)
    ABILITY_LEVELS.check(_("Points left"), pool)


def combat_step(penalty: int, master_steps: bool) -> Difficulty:
    return penalised(Difficulty.NORMAL, penalty, master_steps)


def lowered(face: int, target: int, points: int = 0) -> Die:
    return Die(face, face - points, face < SIDES and face - points <= target)


def most_points(face: int, pool: int) -> int:
    """All that can be spent on a die: it stops at 1, and a 20 does not move."""
    return 0 if face == SIDES else min(pool, face - 1)


def points_to_succeed(face: int, target: int, pool: int) -> int | None:
    """The fewest points that make the die a success; None if the pool cannot."""
    cost = max(0, face - target)
    return cost if face < SIDES and cost <= most_points(face, pool) else None


def chosen_points(face: int, pool: int, spend: int) -> int:
    return Span(0, most_points(face, pool)).check(_("Points to spend"), spend)


def highest_success(target: int, pool: int) -> int:
    """The highest face that the pool can make a success; 0 if there is none."""
    return min(SIDES - 1, target + pool) if target >= 1 else 0


def rerolled_dice(reroll: Reroll, dice: int) -> int:
    """After a miss. For its chance they are as so many more dice, of which the lowest counts."""
    return {"": 0, "die": 1, "test": dice}[reroll]


def lowest_die_chance(at_most: int, dice: int) -> Fraction:
    """The chance that the lowest of these dice shows that face or less."""
    rolls = SIDES**dice
    return Fraction(rolls - (SIDES - at_most) ** dice, rolls)
