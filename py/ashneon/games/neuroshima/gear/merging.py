"""What is put right, or flagged, in gear that was merged field by field."""

from collections.abc import Iterator

from msgspec.structs import replace

from ashneon.core.model import lookup, name_of, swap
from ashneon.core.words import _
from ashneon.games.neuroshima.gear.changes import holding, restocked
from ashneon.games.neuroshima.gear.queries import plain_name, weapons
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.gear import Ammo, Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.play.cards.namesakes import added, added_twice


def reconcile_gear(mine: Card, theirs: Card, merged: Card) -> tuple[Card, list[str]]:
    ours, others, both = mine.equipment, theirs.equipment, merged.equipment
    warnings = list(added_twice(ours, others, both, plain_name))
    held = [weapon for weapon in weapons(merged.equipment) if weapon.held]
    if len(held) > 1:
        merged = replace(merged, equipment=holding(merged.equipment, held[0].id))
        warning = _("Each copy had another weapon in hand. It is now “{name}”.")
        warnings.append(warning.format(name=held[0].name))
    for gun in merged.equipment:
        if isinstance(gun, Ranged) and gun.loaded > gun.capacity and gun not in mine.equipment:
            left, fitting = gun.loaded - gun.capacity, replace(gun, loaded=gun.capacity)
            equipment = restocked(swap(merged.equipment, fitting), Ammo("new", gun.calibre), left)
            merged = replace(merged, equipment=equipment)
            warning = _("“{name}” would hold {count} more than fit. They are now carried loose.")
            warnings.append(warning.format(name=gun.name, count=left))
    return merged, warnings


def given_twice(mine: Table, theirs: Table, merged: Table) -> Iterator[tuple[str, str]]:
    """A thing that is given whole keeps its id, so it shows where each copy sent it elsewhere."""

    arrived = list(filter(None, (lookup(merged.cards, card.id) for card in theirs.cards)))

    def gifts(table: Table, other: Table) -> dict[tuple[str, str], Card]:
        found: dict[tuple[str, str], Card] = {}
        for card in arrived:
            own, others = lookup(table.cards, card.id), lookup(other.cards, card.id)
            if own and others and own.equipment != others.equipment:
                new = added(own.equipment, others.equipment, card.equipment)
                found |= {(gear.id, gear.name): card for gear in new}
        return found

    here = gifts(mine, theirs)
    for (key, name), card in gifts(theirs, mine).items():
        if first := here.get((key, name)):
            warning = _(
                "“{name}” went to {one} on one copy and to {other} on the other. Both have it."
            )
            yield card.id, warning.format(name=name, one=name_of(first), other=name_of(card))
