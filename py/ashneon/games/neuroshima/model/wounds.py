"""Wounds: their names, their sum, and what treatment can still do."""

from typing import Annotated

from ashneon.core.model import within
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.model.card import Card, Wound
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


def wound_label(grade: Grade, place: Place, bruise: bool = False) -> str:
    where = _(PLACES[place]).lower()
    if bruise:
        where = _("{place}, bruise").format(place=where)
    return f"{_(GRADES[grade].name)} ({where})"


def total_penalty(card: Card) -> int:
    return sum(wound.penalty for wound in card.wounds)


def treatment_obstacle(wound: Wound, method: Method) -> Refusal | None:
    if wound.treated >= FULLY_TREATED:
        return Refusal("treated", _("Treatment has done all it can. Only rest helps now."))
    if not relief(method, wound.treated):
        return Refusal("treated", _("This wound has had its first aid. Try Treating wounds."))
    return None
