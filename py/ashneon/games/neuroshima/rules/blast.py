"""A grenade's blast: what it does to someone at a given distance."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.rules.check import FACES
from ashneon.games.neuroshima.rules.combat import METRES, check_choice
from ashneon.games.neuroshima.rules.hits import (
    CRITICAL,
    HEAVY,
    LIGHT,
    LOCATION_NUMBERS,
    SCRATCH,
    Hit,
)

GrenadeKind = Literal["offensive", "defensive"]

KNOCKED_DOWN = 30
# Each of the four rings is this many metres wide.
_RINGS: dict[GrenadeKind, int] = {"offensive": 1, "defensive": 5}
_WOUNDS = (CRITICAL, HEAVY, LIGHT)
_MOST_FRAGMENTS = 6
_FRAGMENTS = ((5, HEAVY), (10, LIGHT), (15, SCRATCH))


class Blast(NamedTuple):
    """`damages` are the sure wounds, worst first. Each of the `fragments` may be one more."""

    damages: tuple[int, ...]
    fragments: int
    knocked_down: bool


def blast_at(kind: GrenadeKind, metres: int, *, prone: bool = False) -> Blast:
    check_choice(_("Grenade"), kind, _RINGS)
    ring = max(0, METRES.check(_("Distance"), metres) - 1) // _RINGS[kind]
    fragments = max(0, _MOST_FRAGMENTS - ring) if kind == "defensive" else 0
    down = ring <= len(_WOUNDS) and not prone
    return Blast(_WOUNDS[ring:], fragments // 2 if prone else fragments, down)


def blast_hits(blast: Blast, throw: Callable[[int, bool], Sequence[int]]) -> tuple[Hit, ...]:
    """`throw` gives that many faces: for the fragments, and then, given True, for the places."""
    faces = throw(blast.fragments, False) if blast.fragments else ()
    struck = (next((grade for most, grade in _FRAGMENTS if face <= most), 0) for face in faces)
    damages = (*blast.damages, *filter(None, struck))
    places = throw(len(damages), True) if damages else ()
    return tuple(Hit(d, LOCATION_NUMBERS.clamp(n)) for d, n in zip(damages, places, strict=True))


def resolve_blast(blast: Blast, faces: Sequence[int]) -> tuple[Hit, ...]:
    """`faces` are one for each fragment, then one to locate each wound. Any more are ignored."""
    left = [FACES.check(_("A die"), face) for face in faces]

    def throw(count: int, _places: bool) -> list[int]:
        if len(left) < count:
            reason = _("Dice needed: {needed}. Dice given: {given}.")
            needed = len(faces) - len(left) + count
            raise Refusal("wrong_dice", reason.format(needed=needed, given=len(faces)))
        return [left.pop(0) for _die in range(count)]

    return blast_hits(blast, throw)
