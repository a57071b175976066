"""Several opponents: one is fought in a bout, and the others' strikes meet free dice."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.rules.bout import Bout, attacks, check_legal
from ashneon.games.neuroshima.rules.check import DICE, SIDES
from ashneon.games.neuroshima.rules.combat import (
    check_faces,
    highest_success,
    lowered,
    points_to_succeed,
)
from ashneon.games.neuroshima.rules.melee import (
    TEMPOS,
    Fighter,
    Play,
    landed,
    spent,
    strike_sets,
    succeeds,
)

OPPONENTS = Span(1, 5)


class FreeDefence(NamedTuple):
    target: int
    dice: Play

    @property
    def parried(self) -> bool:
        return succeeds(self.dice)

    @property
    def spent(self) -> int:
        return spent(self.dice)


def flank_strikes(
    striker: Fighter, faces: Sequence[int], victim: Fighter
) -> tuple[tuple[Play, ...], ...]:
    """Every set of strikes that an opponent outside the bout can make of its 3d20."""
    check_faces(faces, DICE)
    target = striker.validated().target("attack", hard_to_hit=victim.hard_to_hit)
    return strike_sets(tuple(faces), target, striker.points)


def best_flank_strikes(
    striker: Fighter, faces: Sequence[int], victim: Fighter, opponents: int, tempo: int = 0
) -> tuple[Play, ...]:
    """The most weight of wounds to expect, taking each strike against the victim's whole pool."""
    striker, victim = striker.validated(), victim.validated()
    through = [
        1 - free_defence_chance(victim, dice + 1, opponents, tempo=tempo) for dice in range(DICE)
    ]

    def worth(strikes: tuple[Play, ...]) -> tuple[Fraction, int]:
        weights = (
            through[len(strike) - 1] * landed(0, striker, strike, victim).weight
            for strike in strikes
        )
        return sum(weights, Fraction(0)), -spent(*strikes)

    return max(flank_strikes(striker, faces, victim), key=worth)


def free_target(defender: Fighter, opponents: int, tempo: int = 0) -> int:
    """`opponents` counts them all. Against one alone, it is the plain defence target."""
    target = defender.validated().target("defence", TEMPOS.check(_("Raised tempo"), tempo))
    if OPPONENTS.check(_("Opponents"), opponents) == 1:
        return target
    return target - opponents + defender.group


def free_defence(
    defender: Fighter, strike: Play, faces: Sequence[int], opponents: int, *, tempo: int = 0
) -> FreeDefence:
    """One free die for each of the strike's. The defender's `pool` is spent only if it parries."""
    target = free_target(defender, opponents, tempo)
    check_faces(faces, len(strike))
    pool = 0 if defender.berserk else defender.points
    helped = tuple(
        lowered(face, target, points_to_succeed(face, target, pool) or 0) for face in faces
    )
    if defender.berserk:
        return FreeDefence(target, tuple(die._replace(success=False) for die in helped))
    if succeeds(helped) and spent(helped) <= pool:
        return FreeDefence(target, helped)
    return FreeDefence(target, tuple(lowered(face, target) for face in faces))


def own_defence(
    defender: Fighter, strike: Play, faces: Sequence[int], *, tempo: int = 0
) -> FreeDefence:
    """A foe outside the bout answers a strike from the unused `faces` of its own 3d20.

    It plays the cheapest dice that parry, or else gives up its highest. Too few cannot parry.
    """
    answers = [
        free_defence(defender, strike, some, 1, tempo=tempo)
        for some in combinations(sorted(faces, reverse=True), len(strike))
    ]
    none = FreeDefence(free_target(defender, 1, tempo), ())
    return min(answers, key=lambda each: (not each.parried, each.spent), default=none)


def free_defence_chance(
    defender: Fighter, dice: int, opponents: int, *, tempo: int = 0
) -> Fraction:
    """The exact chance of parrying a strike of that many dice."""
    target = free_target(defender, opponents, tempo)
    Span(1, DICE).check(_("The number of dice"), dice)
    rolls = 0 if defender.berserk else _all_succeed(dice, target, defender.points)
    return Fraction(rolls, SIDES**dice)


def _all_succeed(dice: int, target: int, pool: int) -> int:
    free, highest = highest_success(target, 0), highest_success(target, pool)
    if dice == 1:
        return highest
    return free * _all_succeed(dice - 1, target, pool) + sum(
        _all_succeed(dice - 1, target, pool - cost) for cost in range(1, highest - free + 1)
    )


def strike_aside(bout: Bout, attack: Play) -> Bout:
    """The bout after its attacker has sent a strike at another foe.

    The defender in the bout loses as many dice, the highest, with the segments.
    """
    check_legal(tuple(sorted(attack)), attacks(bout))
    if not succeeds(attack):
        raise Refusal("not_a_strike", _("Only successes can be sent at another foe."))
    idle = sorted(bout.defender.faces)[-len(attack) :]
    defender = bout.defender.after(tuple(lowered(face, 0) for face in idle))
    return bout.after(bout.attacker.after(attack), defender, passes=False)
