"""Wounds: their names, their sum, and what treatment can still do."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.model import new_id, within
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.effects.sources import is_painless
from ashneon.games.neuroshima.model.card import Card, Wound
from ashneon.games.neuroshima.rules.wounds import (
    FAILED_TREATMENT,
    FULLY_TREATED,
    GRADES,
    PLACES,
    Danger,
    Grade,
    Method,
    Place,
    danger,
    relief,
    wound_penalty,
)

DAYS = Span(1, 60)
Days = Annotated[int, within(DAYS)]


def wound_label(grade: Grade, place: Place, bruise: bool = False) -> str:
    where = _(PLACES[place]).lower()
    if bruise:
        where = _("{place}, bruise").format(place=where)
    return f"{_(GRADES[grade].name)} ({where})"


def new_wound(grade: Grade, place: Place, passed: bool, bruise: bool = False) -> Wound:
    pained = not passed and GRADES[grade].pain_test is not None
    return Wound(new_id(), grade, place, wound_penalty(grade, passed), bruise=bruise, pained=pained)


def total_penalty(card: Card) -> int:
    return sum(penalty_now(card, wound) for wound in card.wounds)


def penalty_now(card: Card, wound: Wound) -> int:
    dulled = _dulled_penalty(wound)
    return dulled if dulled != wound.penalty and is_painless(card, wound.grade) else wound.penalty


def _dulled_penalty(wound: Wound) -> int:
    """As if its pain test had passed. A wound without the flag may still show that it failed."""
    severity = GRADES[wound.grade]
    passed = severity.passed + wound.failures * FAILED_TREATMENT - wound.treated
    if wound.pained or wound.penalty > passed:
        return max(0, wound.penalty - severity.failed + severity.passed)
    return wound.penalty


def mortal_danger(card: Card) -> Danger:
    """What the wounds weigh, unless the character has already lived through as much."""
    now = danger(wound.grade for wound in card.wounds)
    past = danger(wound.grade for wound in card.wounds if _survived(wound))
    return "none" if now == past else now


def pulled_through(card: Card) -> Card:
    """After first aid or a rest. Only wounds that weigh more than these will warn again."""
    if mortal_danger(card) == "none":
        return card
    return replace(card, wounds=tuple(replace(wound, survived=True) for wound in card.wounds))


def _survived(wound: Wound) -> bool:
    # Cards of format 1 have no flag, but a critical wound shows whether it has begun to mend.
    untended = GRADES["critical"].failed + wound.failures * FAILED_TREATMENT
    return wound.survived or (wound.grade == "critical" and wound.penalty < untended)


def treatment_obstacle(wound: Wound, method: Method) -> Refusal | None:
    if wound.treated >= FULLY_TREATED:
        return Refusal("treated", _("Treatment has done all it can. Only rest helps now."))
    if not relief(method, wound.treated):
        return Refusal("treated", _("This wound has had its first aid. Try Treating wounds."))
    return None
