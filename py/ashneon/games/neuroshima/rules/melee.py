"""A fighter in melee: weapon, manoeuvres, targets, strikes and odds."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product
from typing import Literal, NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.rules.check import (
    ABILITY_LEVELS,
    ATTRIBUTE_LEVELS,
    DICE,
    FACES,
    SIDES,
    Check,
    Die,
    read,
)
from ashneon.games.neuroshima.rules.combat import (
    check_choice,
    check_fighter,
    combat_step,
    highest_success,
    lowered,
    lowest_die_chance,
    points_to_succeed,
)
from ashneon.games.neuroshima.rules.hits import (
    DAMAGES,
    LOCATION_NUMBERS,
    PENETRATIONS,
    TOUGHNESSES,
    Armour,
    Hit,
    resolve_hit,
)
from ashneon.games.neuroshima.rules.ladder import Difficulty, capped, shifted
from ashneon.games.neuroshima.rules.odds import ROLLS, chance, rolls_by_successes
from ashneon.games.neuroshima.rules.wounds import Place

Role = Literal["attack", "defence"]
Manoeuvre = Literal["charge", "fury", "full_defence", "tempo", "flight"]
# Dice played at once, lowest face first.
Play = tuple[Die, ...]

MANOEUVRES: dict[Manoeuvre, str] = {
    "charge": N_("Charge"),
    "fury": N_("Fury"),
    "full_defence": N_("Full defence"),
    "tempo": N_("Raised tempo"),
    "flight": N_("Flight"),
}
CALLED_STRIKES: dict[Place, int] = {
    "torso": 60,
    "right_leg": 40,
    "left_leg": 40,
    "right_arm": 40,
    "left_arm": 40,
    "head": 80,
}
BONUSES = Span(-10, 10)
CHARGES = Span(0, 3)
TEMPOS = Span(0, 3)
MANOEUVRE_BONUS = 2
FIST_ABILITY = "brawling"
_FISTS = (
    (19, (2, 3, 3)),
    (17, (2, 2, 3)),
    (15, (1, 2, 3)),
    (13, (1, 2, 2)),
    (11, (1, 1, 2)),
    (1, (1, 1, 1)),
)


class Edge(NamedTuple):
    """What effects do to one role's dice."""

    points: int = 0
    percent: int = 0
    steps: int = 0
    ceiling: Difficulty | None = None


class Fighter(NamedTuple):
    """One side for one turn. `attack`, `defence` and `group` are the weapon's bonuses.

    `charge` is set only in the first turn, with `charge_lost` if it lost the initiative. `pool` is
    for when the turn's points are fewer than the ability's level.
    """

    agility: int
    ability: int = 0
    damage: tuple[int, int, int] = (1, 1, 1)
    attack: int = 0
    defence: int = 0
    group: int = 0
    penetration: int = 0
    cutting: bool = False
    bruising: bool = False
    penalty: int = 0
    pool: int | None = None
    called: Place | None = None
    charge: int = 0
    charge_lost: bool = False
    fury: bool = False
    full_defence: bool = False
    tempo: int = 0
    berserk: bool = False
    armour: tuple[Armour, ...] = ()
    toughness: int = 0
    hard_to_hit: int = 0
    master_steps: bool = False
    in_attack: Edge = Edge()
    in_defence: Edge = Edge()

    def validated(self) -> "Fighter":
        ABILITY_LEVELS.check(_("Ability"), self.ability)
        check_fighter(self.agility, self.points)
        if len(self.damage) != DICE:
            raise Refusal("three_damages", _("A melee weapon has three damages."))
        for damage in self.damage:
            DAMAGES.check(_("Damage"), damage)
        for bonus in (self.attack, self.defence, self.group):
            BONUSES.check(_("A weapon’s bonus"), bonus)
        PENETRATIONS.check(_("Penetration"), self.penetration)
        TOUGHNESSES.check(_("Grades off every wound"), self.toughness)
        check_choice(_("Location"), self.called, (None, *CALLED_STRIKES))
        CHARGES.check(_("Charge"), self.charge)
        if TEMPOS.check(_("Raised tempo"), self.tempo) > self.ability:
            raise Refusal("tempo_too_high", _("The tempo cannot exceed the ability’s level."))
        if self.full_defence and (self.charge or self.fury or self.tempo):
            raise Refusal("full_defence_alone", _("Full defence goes with no other manoeuvre."))
        if self.full_defence and self.berserk:
            raise Refusal("berserk", _("A berserker never defends."))
        # Tuples, because the search for the best play remembers by its arguments.
        first, second, third = self.damage
        armour = tuple(each.validated() for each in self.armour)
        return self._replace(damage=(first, second, third), armour=armour)

    @property
    def points(self) -> int:
        return self.ability if self.pool is None else self.pool

    def step(self, role: Role, tempo: int = 0, hard_to_hit: int = 0) -> Difficulty:
        """`tempo` is the turn's, whoever raised it, and `hard_to_hit` the foe's."""
        edge = self.in_attack if role == "attack" else self.in_defence
        penalty = self.penalty + edge.percent
        if role == "attack":
            penalty += hard_to_hit + (CALLED_STRIKES[self.called] if self.called else 0)
        step = combat_step(penalty, self.master_steps)
        return capped(shifted(step, tempo + edge.steps, self.master_steps), edge.ceiling)

    def target(self, role: Role, tempo: int = 0, hard_to_hit: int = 0) -> int:
        if role == "attack":
            bonus = self.attack + self.in_attack.points + MANOEUVRE_BONUS * self.fury
        else:
            bonus = self.defence + self.in_defence.points + MANOEUVRE_BONUS * self.full_defence
        agility = self.agility - self.charge * self.charge_lost
        return agility + self.step(role, tempo, hard_to_hit).modifier + bonus

    def hit(self, dice: int, number: int) -> Hit:
        """What a strike of that many dice deals."""
        damage = self.damage[dice - 1]
        return Hit(
            damage, number, self.penetration, self.called, False, self.cutting, self.bruising
        )


class Blow(NamedTuple):
    """A strike that landed. `hits` has one for each die that may locate it, the worst first."""

    striker: int
    hits: tuple[Hit, ...]
    weight: int

    @property
    def hit(self) -> Hit:
        return self.hits[0]


def fist_damage(build: int) -> tuple[int, int, int]:
    ATTRIBUTE_LEVELS.check(_("Build"), build)
    return next(damage for least, damage in _FISTS if build >= least)


def sure_hit(foe: Fighter, face: int) -> Hit:
    """The foe's first damage, never called: the price of flight, or of a fury that failed."""
    number = LOCATION_NUMBERS.clamp(FACES.check(_("A die"), face))
    return foe.validated().hit(1, number)._replace(called=None)


def strike_hits(striker: Fighter, play: Play) -> tuple[Hit, ...]:
    """A strike's hit, once for each different face that may locate it."""
    return tuple(striker.hit(len(play), face) for face in sorted({die.face for die in play}))


@lru_cache(maxsize=256)
def landed(side: int, striker: Fighter, strike: Play, victim: Fighter) -> Blow:
    """Both fighters must be `validated`."""
    return blow(side, strike_hits(striker, strike), victim)


def blow(striker: int, hits: tuple[Hit, ...], victim: Fighter) -> Blow:
    weights = {
        hit: resolve_hit(hit, victim.armour, toughness=victim.toughness).weight for hit in hits
    }
    worst_first = tuple(sorted(hits, key=lambda hit: -weights[hit]))
    return Blow(striker, worst_first, weights[worst_first[0]])


def spent(*plays: Play) -> int:
    return sum(die.spent for play in plays for die in play)


def succeeds(play: Play) -> bool:
    return all(die.success for die in play)


def without(faces: Sequence[int], *plays: Play) -> tuple[int, ...]:
    left = list(faces)
    for play in plays:
        for die in play:
            left.remove(die.face)
    return tuple(left)


@lru_cache(maxsize=512)
def plays(faces: tuple[int, ...], dice: int, target: int, pool: int) -> tuple[Play, ...]:
    """Every way to play that many of the faces, each as it fell or lowered to the target."""
    readings = []
    for face in sorted(faces):
        costs = {0, points_to_succeed(face, target, pool) or 0}
        readings.append([lowered(face, target, cost) for cost in costs])
    found = {
        tuple(sorted(play)) for chosen in combinations(readings, dice) for play in product(*chosen)
    }
    return tuple(sorted(play for play in found if spent(play) <= pool))


@lru_cache(maxsize=256)
def strike_sets(faces: tuple[int, ...], target: int, pool: int) -> tuple[tuple[Play, ...], ...]:
    """Every way to make single and combined strikes of some of the faces, or none."""

    def found() -> Iterator[tuple[Play, ...]]:
        yield ()
        for dice in range(1, len(faces) + 1):
            for play in filter(succeeds, plays(faces, dice, target, pool)):
                for rest in strike_sets(without(faces, play), target, pool - spent(play)):
                    yield tuple(sorted((play, *rest)))

    return tuple(sorted(set(found())))


def melee_chances(target: int, pool: int = 0) -> tuple[Fraction, ...]:
    """The exact chances that 3d20 give no, one, two and three successes, with the pool's help."""
    ABILITY_LEVELS.check(_("Points left"), pool)
    if target < 1:
        return (Fraction(1), *(Fraction(0),) * DICE)
    rolls = rolls_by_successes(Check(target, pool, Difficulty.NORMAL, combat=True))
    return tuple(Fraction(rolls[successes], ROLLS) for successes in range(DICE + 1))


@lru_cache(maxsize=64)
def any_success_chance(test: Check, dice: int) -> Fraction:
    """Of a round's `dice`, after the reroll that they get if they fail the `test`."""
    highest = highest_success(test.attribute, test.points)
    once = lowest_die_chance(highest, dice + (test.reroll == "die"))
    if test.reroll != "test" or not highest:
        return once
    if dice == DICE:
        passing = chance(test._replace(reroll=""))
    else:
        rolls = [
            (*each, *[SIDES] * (DICE - dice)) for each in product(range(1, SIDES + 1), repeat=dice)
        ]
        passing = Fraction(sum(read(test, each).passed for each in rolls), len(rolls))
    return passing + (1 - passing) * once
