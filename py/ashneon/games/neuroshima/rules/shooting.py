"""A shot, a burst or a load of buckshot: its target, its odds and its hits."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.rules.check import FACES, SIDES, Die, Reroll
from ashneon.games.neuroshima.rules.combat import (
    AIMS,
    check_choice,
    check_faces,
    check_fighter,
    chosen_points,
    combat_step,
    highest_success,
    lowered,
    lowest_die_chance,
    most_points,
    points_to_succeed,
    rerolled_dice,
)
from ashneon.games.neuroshima.rules.firearms import USUAL_JAM, Fire, rounds_fired
from ashneon.games.neuroshima.rules.hits import (
    CRITICAL,
    DAMAGES,
    HEAVY,
    LIGHT,
    LOCATION_NUMBERS,
    PENETRATIONS,
    SCRATCH,
    Hit,
)
from ashneon.games.neuroshima.rules.ladder import Difficulty, capped, shifted
from ashneon.games.neuroshima.rules.ranges import (
    CALLED_SHOTS,
    CIRCUMSTANCES,
    COVERS,
    Circumstance,
    Cover,
    Penalty,
    RangeClass,
    range_penalty,
)
from ashneon.games.neuroshima.rules.turn import timing
from ashneon.games.neuroshima.rules.wounds import Place

BUCKSHOT_REACH = 30
ROUNDS_A_POINT = 3
_CORRECTED = ("long_burst", "full_burst")
_BUCKSHOT_DAMAGE = ((2, CRITICAL), (5, HEAVY), (10, LIGHT))


class RangedWeapon(NamedTuple):
    """`accuracy` is a penalty in per cent, so a good weapon's is negative.

    A crossbow has a gun's range class and no `jam` number. Bows and blades ignore theirs.
    """

    range_class: RangeClass
    damage: int = LIGHT
    penetration: int = 0
    rate: int = 0
    jam: int | None = USUAL_JAM
    buckshot: bool = False
    accuracy: int = 0
    longest: int | None = None

    @property
    def jams_from(self) -> int | None:
        return None if self.range_class in ("bow", "blade") else self.jam

    @property
    def firearm(self) -> bool:
        return self.jams_from is not None

    def distance_penalty(self, metres: int) -> int:
        percent = range_penalty(self.range_class, metres, self.longest)
        if percent is None or (self.buckshot and metres > BUCKSHOT_REACH):
            raise Refusal("out_of_reach", _("The target is out of this weapon’s range."))
        return percent


class Shot(NamedTuple):
    """Everything that is settled before the dice fall.

    `pool` is what is left of the turn's. `penalty` is all that the other fields do not give:
    wounds, armour, visibility, an enemy that is hard to hit. `shift` is the steps harder that
    effects make it, or the ability before turns begin. `reroll` is for a miss, and `correction`
    the most points that a long or full burst may win back.
    """

    agility: int
    pool: int
    weapon: RangedWeapon
    metres: int
    fire: Fire = "shot"
    aim: int = 0
    loaded: int | None = None
    called: Place | None = None
    cover: Cover = "none"
    circumstances: tuple[Circumstance, ...] = ()
    penalty: int = 0
    master_steps: bool = False
    shift: int = 0
    ceiling: Difficulty | None = None
    reroll: Reroll = ""
    correction: int = 0

    def validated(self) -> "Shot":
        check_fighter(self.agility, self.pool)
        DAMAGES.check(_("Damage"), self.weapon.damage)
        PENETRATIONS.check(_("Penetration"), self.weapon.penetration)
        if self.weapon.jam is not None:
            FACES.check(_("Jam number"), self.weapon.jam)
        self.weapon.distance_penalty(self.metres)
        rounds_fired(self.fire, self.weapon.rate, self.loaded)
        timing(self.fire, 1 + AIMS.check(_("Aiming"), self.aim))
        check_choice(_("Location"), self.called, (None, *CALLED_SHOTS))
        check_choice(_("A reroll"), self.reroll, ("", "die", "test"))
        check_choice(_("Cover"), self.cover, COVERS)
        for each in self.circumstances:
            check_choice(_("Circumstances"), each, CIRCUMSTANCES)
        if self.called and (self.fire != "shot" or self.weapon.buckshot):
            raise Refusal("cannot_call", _("Bursts and buckshot cannot be called."))
        if "hip_shot" in self.circumstances and self.weapon.range_class != "pistol":
            raise Refusal("not_a_handgun", _("Only a handgun can be fired from the hip."))
        if "target_runs" in self.circumstances and "target_sprints" in self.circumstances:
            raise Refusal("two_speeds", _("The target either runs or sprints."))
        return self

    @property
    def dice(self) -> int:
        return 1 + self.aim

    @property
    def rounds(self) -> int:
        return rounds_fired(self.fire, self.weapon.rate, self.loaded)

    @property
    def points_won_back(self) -> int:
        """The most that corrected fire can, with a round left to hit."""
        if self.correction <= 0 or self.fire not in _CORRECTED or self.weapon.buckshot:
            return 0
        return min(self.correction, (self.rounds - 1) // ROUNDS_A_POINT)

    @property
    def penalties(self) -> tuple[Penalty, ...]:
        """Those that are not 0, with untranslated names."""
        cover = COVERS[self.cover]
        every = (
            Penalty(N_("Distance"), self.weapon.distance_penalty(self.metres)),
            Penalty(N_("Accuracy"), self.weapon.accuracy),
            Penalty(cover.name, cover.percent),
            Penalty(N_("Called shot"), CALLED_SHOTS[self.called] if self.called else 0),
            *(each for key, each in CIRCUMSTANCES.items() if key in self.circumstances),
            Penalty(N_("Other penalties"), self.penalty),
        )
        return tuple(each for each in every if each.percent)

    @property
    def step(self) -> Difficulty:
        step = combat_step(sum(each.percent for each in self.penalties), self.master_steps)
        step = shifted(step, self.shift, self.master_steps) if self.shift else step
        return capped(step, self.ceiling)

    @property
    def target(self) -> int:
        return self.agility + self.step.modifier


class ShotResult(NamedTuple):
    """`die` is the lowest of the `faces`. A jam fires nothing and spends nothing."""

    shot: Shot
    step: Difficulty
    target: int
    faces: tuple[int, ...]
    die: Die
    jammed: bool
    fired: int
    hits: tuple[Hit, ...]

    @property
    def success_points(self) -> int | None:
        return self.target - self.die.lowered_to if self.die.success else None

    @property
    def pool_left(self) -> int:
        return self.shot.pool - self.die.spent


def hit_chance(shot: Shot) -> Fraction:
    """The exact chance of at least one hit, with all of the pool at hand."""
    dice = shot.validated().dice
    return lowest_die_chance(_highest_hit(shot), dice + rerolled_dice(shot.reroll, dice))


def _highest_hit(shot: Shot) -> int:
    target = shot.target - _points_needed(shot) + shot.points_won_back
    return min(highest_success(target, shot.pool), _highest_unjammed(shot))


def jam_chance(shot: Shot) -> Fraction:
    unjammed, dice = _highest_unjammed(shot.validated()), shot.dice
    if rerolled_dice(shot.reroll, dice) < dice:
        return 1 - lowest_die_chance(unjammed, dice + bool(shot.reroll))
    missed = 1 - lowest_die_chance(_highest_hit(shot), dice)
    return missed * (1 - lowest_die_chance(unjammed, dice))


def resolve_shot(shot: Shot, faces: Sequence[int], *, spend: int | None = None) -> ShotResult:
    """Read one die, and one more per segment of aiming.

    Unless `spend` says otherwise, it spends the fewest points that give the most hits.
    """
    step = shot.validated().step
    target = shot.agility + step.modifier
    check_faces(faces, shot.dice)
    face = min(faces)
    if face > _highest_unjammed(shot):
        return ShotResult(shot, step, target, tuple(faces), Die(face, face, False), True, 0, ())
    if spend is None:
        spend = _proposed_points(shot, face, target)
    die = lowered(face, target, chosen_points(face, shot.pool, spend))
    if shot.points_won_back and face < SIDES:
        hits = _hits(shot, face, _corrected_hits(shot, die.lowered_to - target) - 1)
    else:
        hits = _hits(shot, face, target - die.lowered_to) if die.success else ()
    return ShotResult(shot, step, target, tuple(faces), die, False, shot.rounds, hits)


def _highest_unjammed(shot: Shot) -> int:
    jam = shot.weapon.jams_from
    return SIDES if jam is None else jam - 1


def _buckshot_damage(metres: int) -> int:
    return next((damage for up_to, damage in _BUCKSHOT_DAMAGE if metres <= up_to), 0)


def _points_needed(shot: Shot) -> int:
    """Distant buckshot only scratches, and a scratch takes a success point."""
    return int(shot.weapon.buckshot and not _buckshot_damage(shot.metres))


def _corrected_hits(shot: Shot, short: int) -> int:
    """`short` is how far the die is over the target. Each hit leaves it one point short again."""
    hits = min(shot.rounds, max(0, 1 - short))
    rounds, points, short = shot.rounds - hits, shot.correction, max(1, short)
    while short <= points and short * ROUNDS_A_POINT < rounds:
        rounds, points = rounds - short * ROUNDS_A_POINT - 1, points - short
        hits, short = hits + 1, 1
    return hits


def _proposed_points(shot: Shot, face: int, target: int) -> int:
    if shot.points_won_back:
        choices = range(most_points(face, shot.pool) + 1)
        return max(choices, key=lambda points: _corrected_hits(shot, face - points - target))
    if points_to_succeed(face, target - _points_needed(shot), shot.pool) is None:
        return 0
    most = most_points(face, shot.pool)
    if shot.weapon.buckshot:
        return most
    return max(0, min(most, face - target + shot.rounds - 1))


def _hits(shot: Shot, face: int, success_points: int) -> tuple[Hit, ...]:
    weapon = shot.weapon
    numbers = [
        LOCATION_NUMBERS.clamp(face + later)
        for later in range(min(shot.rounds, success_points + 1))
    ]
    if not weapon.buckshot:
        blade = weapon.range_class == "blade"
        hit = Hit(weapon.damage, face, weapon.penetration, shot.called, weapon.firearm, blade)
        return tuple(hit._replace(number=number) for number in numbers)
    damage = _buckshot_damage(shot.metres)
    wounds = [Hit(damage, number, firearm=True) for number in numbers if damage]
    scratches = [
        Hit(SCRATCH, LOCATION_NUMBERS.clamp(face - earlier), firearm=True)
        for earlier in range(success_points)
    ]
    return (*wounds, *scratches)
