"""What days of rest do to one character: wounds, supplies and disease."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.log import Entry, logged_name
from ashneon.core.model import swap
from ashneon.games.neuroshima.gear.changes import spent
from ashneon.games.neuroshima.gear.entries import DiseaseRan, SuppliesUsed, Use
from ashneon.games.neuroshima.gear.queries import held_count, plain_name
from ashneon.games.neuroshima.health.diseases import course, doses
from ashneon.games.neuroshima.health.wounds import pulled_through
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.gear import Item
from ashneon.games.neuroshima.rules.disease import needs_roll, pass_day
from ashneon.games.neuroshima.rules.hits import rest_per_day

Roller = Callable[[Card, Disease, int], int]
"""The face of the die for that disease, on that day of the rest."""


class AfterRest(NamedTuple):
    card: Card
    uses: tuple[Use, ...]
    courses: tuple[DiseaseRan, ...]

    @property
    def entries(self) -> tuple[Entry, ...]:
        used = (SuppliesUsed(logged_name(self.card), self.uses),) if self.uses else ()
        return (*used, *self.courses)


def supplies(card: Card) -> dict[str, int]:
    """How many a day, by name. A medicine is taken as its disease asks instead."""
    medicines = {plain_name(disease.medicine) for disease in card.diseases}
    found: dict[str, Item] = {}
    for gear in card.equipment:
        if isinstance(gear, Item) and gear.daily and plain_name(gear.name) not in medicines:
            found.setdefault(plain_name(gear.name), gear)
    return {gear.name: gear.daily for gear in found.values()}


def needs_rest(cards: Iterable[Card]) -> list[Card]:
    """Those for whom a day changes something."""
    return [card for card in cards if card.wounds or card.diseases or supplies(card)]


def rested(card: Card, days: int, roll: Roller, *, real_dice: bool = False) -> AfterRest:
    card, uses = pulled_through(_mended(card, days)), []
    for name, daily in supplies(card).items():
        stock = held_count(card.equipment, name)
        used = min(stock, days * daily)
        card = replace(card, equipment=spent(card.equipment, Item, name, used))
        uses.append(Use(name, used, stock - used, days - used // daily))
    card, medicines, courses = _sickened(card, days, roll)
    ran = tuple(replace(each, real_dice=real_dice) for each in courses)
    return AfterRest(card, (*uses, *medicines), ran)


def _mended(card: Card, days: int) -> Card:
    eased = (
        replace(wound, penalty=wound.penalty - days * rest_per_day(wound.bruise))
        for wound in card.wounds
    )
    return replace(card, wounds=tuple(wound for wound in eased if wound.penalty > 0))


def _sickened(card: Card, days: int, roll: Roller) -> tuple[Card, list[Use], list[DiseaseRan]]:
    """Day by day, since two diseases may share a medicine."""
    who = logged_name(card)
    ran = [DiseaseRan(who, each.name, each.stage, each.stage) for each in card.diseases]
    for day in range(1, days + 1):
        for place, disease in enumerate(card.diseases):
            at_hand = doses(card.equipment, disease)
            faces = (roll(card, disease, day),) if needs_roll(disease.stage, at_hand) else ()
            passed = pass_day(course(disease), at_hand, *faces)
            stage, so_far = passed.course.stage, ran[place]
            card = replace(
                card,
                diseases=swap(card.diseases, replace(disease, **passed.course._asdict())),
                equipment=spent(card.equipment, Item, disease.medicine, passed.doses_used),
            )
            taken = so_far.doses + passed.doses_used
            ran[place] = replace(so_far, after=stage, doses=taken, faces=so_far.faces + faces)
    uses = [
        Use(disease.medicine, each.doses, doses(card.equipment, disease), len(each.faces))
        for disease, each in zip(card.diseases, ran, strict=True)
        if disease.medicine and (each.doses or each.faces)
    ]
    return card, uses, ran
