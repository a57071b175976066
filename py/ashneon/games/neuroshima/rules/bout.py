"""A turn of melee between two, die by die: the legal plays, and what each exchange does."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.rules.check import DICE
from ashneon.games.neuroshima.rules.combat import SEGMENTS, check_faces
from ashneon.games.neuroshima.rules.melee import (
    Blow,
    Fighter,
    Play,
    blow,
    landed,
    plays,
    spent,
    succeeds,
    sure_hit,
    without,
)

SIDES_OF_BOUT = Span(0, 1)


class Side(NamedTuple):
    """`faces` are the unused dice, and `pool` the unspent points."""

    fighter: Fighter
    faces: tuple[int, ...]
    pool: int
    attack_target: int
    defence_target: int

    def after(self, *played: Play) -> "Side":
        faces, pool = _left(self.faces, self.pool, played)
        return Side(self.fighter, faces, pool, self.attack_target, self.defence_target)


@lru_cache(maxsize=512)
def _left(
    faces: tuple[int, ...], pool: int, played: tuple[Play, ...]
) -> tuple[tuple[int, ...], int]:
    return without(faces, *played), pool - spent(*played)


class Bout(NamedTuple):
    """`advantage` is the attacker's index in `sides`.

    `opening` says that a full defence has won the last segment, and needs one more.
    """

    sides: tuple[Side, Side]
    advantage: int
    opening: bool = False

    @property
    def attacker(self) -> Side:
        return self.sides[self.advantage]

    @property
    def defender(self) -> Side:
        return self.sides[1 - self.advantage]

    @property
    def over(self) -> bool:
        return not self.attacker.faces

    @property
    def segment(self) -> int:
        """The one to be played next."""
        return SEGMENTS + 1 - len(self.attacker.faces)

    @property
    def berserk(self) -> bool:
        """The defender will not defend, so the rest of the turn is an onslaught."""
        return self.defender.fighter.berserk

    def after(self, attacker: Side, defender: Side, passes: bool, opening: bool = False) -> "Bout":
        sides = (defender, attacker) if self.advantage else (attacker, defender)
        return Bout(sides, 1 - self.advantage if passes else self.advantage, opening)


class Exchange(NamedTuple):
    """What came of some plays. `bout` is what is left of the turn."""

    bout: Bout
    blows: tuple[Blow, ...]
    advantage_passed: bool


def start_bout(
    first: Fighter,
    first_faces: Sequence[int],
    second: Fighter,
    second_faces: Sequence[int],
    *,
    advantage: int = 0,
) -> Bout:
    """A turn's start, with manoeuvres declared and dice rolled. `first` is side 0."""
    fighters = first.validated(), second.validated()
    if fighters[1 - SIDES_OF_BOUT.check(_("Advantage"), advantage)].tempo:
        raise Refusal("not_the_attacker", _("Only the attacker can raise the tempo."))
    tempo = fighters[advantage].tempo

    def side(own: Fighter, faces: Sequence[int], foe: Fighter) -> Side:
        check_faces(faces, DICE)
        attack = own.target("attack", tempo, foe.hard_to_hit)
        return Side(own, tuple(faces), own.points, attack, own.target("defence", tempo))

    return Bout(
        (side(fighters[0], first_faces, second), side(fighters[1], second_faces, first)), advantage
    )


def attacks(bout: Bout) -> tuple[Play, ...]:
    """Any one die, or two or three successes."""
    check_dice_left(bout)
    if bout.berserk:
        raise Refusal("berserk", _("A berserker never defends."))
    side = bout.attacker
    return tuple(
        play
        for dice in range(1, len(side.faces) + 1)
        for play in plays(side.faces, dice, side.attack_target, side.pool)
        if dice == 1 or succeeds(play)
    )


def defences(bout: Bout, attack: Play) -> tuple[Play, ...]:
    """Any dice, as many as the attack has."""
    side = bout.defender
    return plays(side.faces, len(attack), side.defence_target, side.pool)


def check_dice_left(bout: Bout) -> None:
    if bout.over:
        raise Refusal("turn_over", _("All of this round’s dice are played."))


def check_legal(play: object, legal: Sequence[object]) -> None:
    if play not in legal:
        raise Refusal("illegal_play", _("These dice cannot be played now."))


def resolve_exchange(bout: Bout, attack: Play, defence: Play) -> Exchange:
    check_legal(tuple(sorted(attack)), attacks(bout))
    check_legal(tuple(sorted(defence)), defences(bout, attack))
    return exchange(bout, attack, defence)


def exchange(bout: Bout, attack: Play, defence: Play) -> Exchange:
    """`resolve_exchange` for plays that are known to be legal."""
    attacker, defender = bout.attacker, bout.defender
    struck, parried = succeeds(attack), succeeds(defence)
    outplayed = parried and not struck
    passes = outplayed and (bout.opening or not defender.fighter.full_defence)
    blows: tuple[Blow, ...] = ()
    if struck and not parried:
        blows = (landed(bout.advantage, attacker.fighter, attack, defender.fighter),)
    elif passes:
        blows = price_of_fury(bout, defence[0].face)
    left = bout.after(
        attacker.after(attack), defender.after(defence), passes, outplayed and not passes
    )
    return Exchange(left, blows, passes)


def price_of_fury(bout: Bout, face: int) -> tuple[Blow, ...]:
    """What the attacker takes for losing the advantage to that die."""
    if not bout.attacker.fighter.fury:
        return ()
    hit = sure_hit(bout.defender.fighter, face)
    return (blow(1 - bout.advantage, (hit,), bout.attacker.fighter),)
