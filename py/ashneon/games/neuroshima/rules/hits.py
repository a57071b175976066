"""From a hit to a wound: location, cover, the head, armour and its wear."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.games.neuroshima.rules.combat import check_choice
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.wounds import GRADES, PLACES, REST_PER_DAY, Grade, Place

SCRATCH, LIGHT, HEAVY, CRITICAL = 1, 2, 3, 4
DAMAGES = Span(SCRATCH, CRITICAL)
LOCATION_NUMBERS = Span(1, 19)
PENETRATIONS = Span(0, 20)
REDUCTIONS = Span(0, 20)
DURABILITIES = Span(0, 999)
TOUGHNESSES = Span(0, CRITICAL)
BRUISE_REST_PER_DAY = 30
# Each place's highest number, in the order that a covered hit searches from the end.
LOCATIONS: dict[Place, int] = {
    "head": 2,
    "right_arm": 4,
    "left_arm": 6,
    "torso": 15,
    "right_leg": 17,
    "left_leg": 19,
}
_BY_DAMAGE: tuple[Grade | None, ...] = (None, *GRADES)
_WEAR = {HEAVY: 1, CRITICAL: 3}
_LIGHT_WOUNDS_TO_FAINT = 4


class Hit(NamedTuple):
    """`damage` is a grade from 1 to 4, and `number` the natural die that locates it."""

    damage: int
    number: int
    penetration: int = 0
    called: Place | None = None
    firearm: bool = False
    cutting: bool = False
    bruise: bool = False

    def validated(self) -> "Hit":
        DAMAGES.check(_("Damage"), self.damage)
        LOCATION_NUMBERS.check(_("Location"), self.number)
        PENETRATIONS.check(_("Penetration"), self.penetration)
        check_choice(_("Location"), self.called, (None, *PLACES))
        return self


class Armour(NamedTuple):
    """One layer on one place. With no `durability` it never wears."""

    place: Place
    reduction: int
    durability: int | None = None
    against_cutting: int | None = None

    def validated(self) -> "Armour":
        check_choice(_("Location"), self.place, PLACES)
        REDUCTIONS.check(_("Reduction"), self.reduction)
        REDUCTIONS.check(_("Reduction"), self.against_cutting or 0)
        DURABILITIES.check(_("Durability"), self.durability or 0)
        return self

    def reduction_of(self, hit: Hit) -> int:
        if hit.cutting and self.against_cutting is not None:
            return self.against_cutting
        return self.reduction


class HitResult(NamedTuple):
    """A hit with its working. `layer` is the index of the armour that counted."""

    hit: Hit
    place: Place
    moved: bool
    vital: bool
    before_armour: int
    penetration: int
    layer: int | None
    stopped: int
    damage: int
    wear: int

    @property
    def grade(self) -> Grade | None:
        return grade_of(self.damage)

    @property
    def weight(self) -> int:
        return GRADES[self.grade].weight if self.grade else 0


def grade_of(damage: int) -> Grade | None:
    return _BY_DAMAGE[Span(0, CRITICAL).check(_("Damage"), damage)]


def location(number: int) -> Place:
    LOCATION_NUMBERS.check(_("Location"), number)
    return next(place for place, highest in LOCATIONS.items() if number <= highest)


def exposed_place(place: Place, covered: Collection[Place]) -> Place:
    for each in covered:
        check_choice(_("Location"), each, PLACES)
    candidates: tuple[Place, ...] = (place, "torso", *reversed(LOCATIONS))
    for candidate in candidates:
        if candidate not in covered:
            return candidate
    raise Refusal("all_covered", _("The target is wholly behind cover."))


def resolve_hit(
    hit: Hit,
    armour: Sequence[Armour] = (),
    *,
    covered: Collection[Place] = (),
    toughness: int = 0,
) -> HitResult:
    """`toughness` is the grades that a beast or machine takes off every wound."""
    hit.validated()
    TOUGHNESSES.check(_("Grades off every wound"), toughness)
    struck = hit.called or location(hit.number)
    place = exposed_place(struck, covered)
    vital = place == "head" or hit.number <= LOCATIONS["head"]
    before = min(CRITICAL, hit.damage + vital)
    penetration = hit.penetration + (vital and hit.damage == CRITICAL)
    layers = [
        index
        for index, each in enumerate(armour)
        if each.validated().place == place and each.durability != 0
    ]
    layer = max(layers, key=lambda index: armour[index].reduction_of(hit), default=None)
    stopped = wear = 0
    if layer is not None:
        stopped = max(0, armour[layer].reduction_of(hit) - penetration)
        wear = 0 if hit.firearm else min(_WEAR.get(before, 0), armour[layer].durability or 0)
    damage = max(0, before - stopped - toughness)
    return HitResult(
        hit, place, place != struck, vital, before, penetration, layer, stopped, damage, wear
    )


def consciousness_test(grade: Grade, place: Place, light_this_turn: int = 0) -> Difficulty | None:
    """The optional Build test to stay conscious. `light_this_turn` leaves this wound out."""
    check_choice(_("Wounds"), grade, GRADES)
    check_choice(_("Location"), place, PLACES)
    if grade == "critical":
        return Difficulty.DAMN_HARD
    dazing = place == "head" or light_this_turn + 1 >= _LIGHT_WOUNDS_TO_FAINT
    return Difficulty.PROBLEMATIC if grade == "heavy" or (grade == "light" and dazing) else None


def pain_attributes(bruise: bool) -> tuple[Attribute, ...]:
    return ("character", "build") if bruise else ("character",)


def rest_per_day(bruise: bool) -> int:
    return BRUISE_REST_PER_DAY if bruise else REST_PER_DAY
