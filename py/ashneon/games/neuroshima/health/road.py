"""What the party's stash gives to those who would run short on the road."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.model import lookup
from ashneon.games.neuroshima.gear import changes
from ashneon.games.neuroshima.gear.queries import held_count, need_met, plain_name, stock
from ashneon.games.neuroshima.health.rest import supplies
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.gear import Equipment, Item
from ashneon.games.neuroshima.rules.disease import STAGES


class Provisioned(NamedTuple):
    cards: list[Card]
    stash: Equipment
    lent: dict[tuple[str, str], int]
    """What each card has had from the stash one for one, and so can give back, by its name."""


def _meets(item: Item) -> str:
    need = need_met(item)
    return plain_name(item.name) if need == "none" else need


def provisioned(cards: Sequence[Card], stash: Equipment, days: int) -> Provisioned:
    """Day by day, so that all run short together and nobody first."""
    packs, lent = {card.id: card.equipment for card in cards}, Counter[tuple[str, str]]()
    for day in range(1, days + 1):
        for card in cards:
            for like, daily, sources in _needs(replace(card, equipment=packs[card.id]), stash):
                source = next(
                    (each for each in sources if held_count(stash, each.name) >= (each.daily or 1)),
                    None,
                )
                if source and held_count(packs[card.id], like.name) < day * daily:
                    drawn = min(source.daily or daily, held_count(stash, source.name))
                    stash = changes.spent(stash, Item, source.name, drawn)
                    count = daily if source.daily else drawn
                    packs[card.id] = changes.restocked(packs[card.id], like, count)
                    if count == drawn:
                        lent[card.id, like.name] += count
    return Provisioned([replace(card, equipment=packs[card.id]) for card in cards], stash, lent)


def _needs(card: Card, stash: Equipment) -> Iterator[tuple[Item, int, list[Item]]]:
    """Each with the card's own line for it, a day's amount, and what in the stash meets it.

    A day's ration from the stash becomes a day's worth on that line, whatever each is called.
    """
    shared = [each for each in stash if isinstance(each, Item)]
    medicines = {plain_name(each.medicine): each for each in card.diseases if each.medicine}
    for name, disease in medicines.items():
        found = [replace(each, daily=0) for each in shared if plain_name(each.name) == name]
        if found:
            yield found[0], STAGES[disease.stage].doses, found
    rations = [each for each in shared if each.daily and plain_name(each.name) not in medicines]
    own = {_meets(each): each for each in reversed(supplies(card))}
    for need in dict.fromkeys(map(_meets, rations)):
        found = [each for each in rations if _meets(each) == need]
        if need in own or need in ("food", "water"):
            like = own.get(need, found[0])
            yield like, like.daily, found


def returned(
    before: Card, after: Card, stash: Equipment, lent: Mapping[tuple[str, str], int]
) -> tuple[Card, Equipment]:
    """Doses that were not needed go back, and so do the lines that were only lent."""
    gear = after.equipment
    for (card, name), count in lent.items():
        spare = min(count, held_count(gear, name)) if card == before.id else 0
        if spare and (lines := stock(stash, Item, name)):
            gear = changes.spent(gear, Item, name, spare)
            stash = changes.restocked(stash, lines[0], spare)
    kept = tuple(each for each in gear if each.count or lookup(before.equipment, each.id))
    return replace(after, equipment=kept), stash
