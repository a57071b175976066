"""The effects that a card has, and where each comes from."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.model import derived_id
from ashneon.core.words import _
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.model.card import Card, origin_label
from ashneon.games.neuroshima.model.gear import Gear, Item
from ashneon.games.neuroshima.rules.effects import PAINLESS_GRADES, Effect
from ashneon.games.neuroshima.rules.wounds import Grade

GEAR = "g:"
"""Before a thing's id, in the id of a source."""


class Borne(NamedTuple):
    """An effect, with the `name` and the id of its `source`, and its `place` there."""

    source: str
    place: int
    name: str
    effect: Effect

    @property
    def key(self) -> str:
        return f"{self.source}.{self.place}" if self.place else self.source


def _in_use(gear: Gear) -> bool:
    return bool(getattr(gear, "held", getattr(gear, "worn", True)))


def _sources(card: Card) -> Iterator[tuple[str, str, Iterable[Effect]]]:
    for status in card.statuses:
        change = (Effect("percent", status.change),) if status.change else ()
        yield status.id, status.name, change + status.effects
    for disease in card.diseases:
        now = (each.effect for each in disease.symptoms if each.stage == disease.stage)
        yield disease.id, disease.name, now
    for trick in card.tricks:
        if trick.effects:
            yield f"t:{derived_id(trick.id)}", trick.name, trick.effects
    if card.origin_effects:
        yield "t:origin", origin_label(card) or _("Traits"), card.origin_effects
    if card.profession_effects:
        yield "t:profession", card.profession or _("Traits"), card.profession_effects
    for gear in card.equipment:
        if gear.effects and gear.count and not gear.stowed and _in_use(gear):
            yield GEAR + gear.id, gear.name, gear.effects


def all_effects(card: Card) -> list[Borne]:
    return [
        Borne(source, place, name, effect)
        for source, name, effects in _sources(card)
        for place, effect in enumerate(effects)
    ]


def of_item(item: Item) -> list[Borne]:
    """Carried or not."""
    effects = item.effects if item.count else ()
    return [Borne(GEAR + item.id, place, item.name, each) for place, each in enumerate(effects)]


def ready_effects(card: Card, *, even_spent: bool = False) -> list[Borne]:
    """Those that hold or can be switched on: not spent, and not waiting to be started."""
    return [
        each
        for each in all_effects(card)
        if not each.effect.lasts and (even_spent or not is_spent(card, each))
    ]


def is_spent(card: Card, borne: Borne) -> bool:
    return borne.effect.once and card.spent.get(borne.key) == ledger.session(card)


def after_spending(card: Card, keys: Iterable[str]) -> Card:
    if not (used := list(keys)):
        return card
    now = ledger.session(card)
    kept = {key: session for key, session in card.spent.items() if session == now}
    return replace(card, spent=kept | dict.fromkeys(used, now))


def dulling(card: Card, grade: Grade) -> list[Borne]:
    """The effects that can pass this wound's pain test unrolled."""
    grades = PAINLESS_GRADES[PAINLESS_GRADES.index(grade) :] if grade in PAINLESS_GRADES else ()
    ready = ready_effects(card)
    return [each for each in ready if each.effect.kind == "painless" and each.effect.of in grades]


def is_painless(card: Card, grade: Grade) -> bool:
    return any(not each.effect.is_switch for each in dulling(card, grade))
