"""Wounds and standing penalties: how they weigh on a test, and what treatment can still do."""

from typing import Annotated, NamedTuple

from ashneon.core.model import within
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.model.card import Card, Wound
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.games.neuroshima.rules.wounds import (
    FULLY_TREATED,
    GRADES,
    PLACES,
    Grade,
    Method,
    Place,
    relief,
)

DAYS = Span(1, 60)
Days = Annotated[int, within(DAYS)]


class AppliedPenalty(NamedTuple):
    """A wound or a standing penalty, as it bears on one test."""

    id: str
    label: str
    percent: int


def wound_label(grade: Grade, place: Place) -> str:
    return f"{_(GRADES[grade].name)} ({_(PLACES[place]).lower()})"


def total_penalty(card: Card) -> int:
    return sum(wound.penalty for wound in card.wounds)


def applied_penalties(card: Card, attribute: Attribute) -> list[AppliedPenalty]:
    wounds = [
        AppliedPenalty(wound.id, wound_label(wound.grade, wound.place), wound.penalty)
        for wound in card.wounds
    ]
    return wounds + [
        AppliedPenalty(penalty.id, penalty.name, penalty.percent)
        for penalty in card.penalties
        if not penalty.attributes or attribute in penalty.attributes
    ]


def treatment_obstacle(wound: Wound, method: Method) -> Refusal | None:
    if wound.treated >= FULLY_TREATED:
        return Refusal("treated", _("Treatment has done all it can. Only rest helps now."))
    if not relief(method, wound.treated):
        return Refusal("treated", _("This wound has had its first aid. Try Treating wounds."))
    return None
