"""The table's own lists. In each, a name stands once."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec.structs import replace

from ashneon.core.model import changed, derived_id
from ashneon.core.text import dotted
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.character.edits import check_length
from ashneon.games.neuroshima.effects.sentences import clauses
from ashneon.games.neuroshima.gear import descriptions
from ashneon.games.neuroshima.gear.queries import plain_name
from ashneon.games.neuroshima.model import table as limits
from ashneon.games.neuroshima.model.card import Trick
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.gear import Ammo, ArmourPiece, Gear, Item, Melee, Ranged
from ashneon.games.neuroshima.model.table import Profession, Table
from ashneon.games.neuroshima.tricks.requirements import requirement_label, with_id

Kind = Literal["weapons", "armour", "items", "tricks", "professions", "diseases"]
Listed = Gear | Trick | Profession | Disease


class Listing(NamedTuple):
    """The `limit` is that of the table's `field`, which the lists of gear share."""

    title: str
    field: str
    types: tuple[type[Listed], ...]
    limit: int


LISTS: dict[Kind, Listing] = {
    "weapons": Listing(N_("Weapons"), "gear", (Ranged, Melee), limits.MAX_TABLE_GEAR),
    "armour": Listing(N_("Armour"), "gear", (ArmourPiece,), limits.MAX_TABLE_GEAR),
    "items": Listing(N_("Items"), "gear", (Item, Ammo), limits.MAX_TABLE_GEAR),
    "tricks": Listing(N_("Tricks"), "tricks", (Trick,), limits.MAX_TABLE_TRICKS),
    "professions": Listing(N_("Professions"), "professions", (Profession,), limits.MAX_PROFESSIONS),
    "diseases": Listing(N_("Diseases"), "diseases", (Disease,), limits.MAX_TABLE_DISEASES),
}


def kind_of(entry: Listed) -> Kind:
    return next(kind for kind, listing in LISTS.items() if isinstance(entry, listing.types))


def entries(table: Table, kind: Kind) -> list[Listed]:
    return [each for each in getattr(table, LISTS[kind].field) if type(each) in LISTS[kind].types]


def by_name(table: Table, kind: Kind) -> dict[str, Listed]:
    return {plain_name(each.name): each for each in entries(table, kind)}


def with_key(entry: Listed, key: str) -> Listed:
    return with_id(entry, key) if isinstance(entry, Trick) else changed(entry, id=key)


def in_place_of(entry: Listed, old: Listed) -> Listed:
    """A pasted row has no way to say effects, so those that were typed in stay."""
    if not getattr(entry, "effects", True):
        entry = changed(entry, effects=getattr(old, "effects", ()))
    return with_key(entry, old.id)


def with_entries(table: Table, kind: Kind, new: Iterable[Listed], was: str = "") -> Table:
    """Each takes the place of the entry whose id `was` given, or of its namesake, or else is added.

    Ids come from names, so what two devices have typed or pasted alike meets as one.
    """
    listing, known = LISTS[kind], by_name(table, kind)
    held: dict[str, Listed] = {each.id: each for each in getattr(table, listing.field)}
    for entry in new:
        name = plain_name(entry.name)
        key = was or (known[name].id if name in known else "")
        if not key:
            goes_by_name = isinstance(entry, Trick) and entry.name not in held
            key = entry.name if goes_by_name else derived_id([kind, name], held)
        old = None if was else held.get(key)
        held[key] = in_place_of(entry, old) if old else with_key(entry, key)
    check_length(len(held), listing.limit)
    return replace(table, **{listing.field: tuple(held.values())})


def without_entries(table: Table, kind: Kind, unwanted: Iterable[Listed]) -> Table:
    field, keys = LISTS[kind].field, {each.id for each in unwanted}
    kept = tuple(each for each in getattr(table, field) if each.id not in keys)
    return replace(table, **{field: kept})


def in_words(entry: Listed) -> str:
    """All but its name."""
    match entry:
        case Trick():
            parts = [
                entry.effect,
                clauses(entry.effects),
                *map(requirement_label, entry.requires),
                entry.condition,
            ]
        case Profession():
            parts = [entry.trait, clauses(entry.effects)]
        case Disease():
            parts = [entry.medicine, *descriptions.stages(entry), entry.note]
        case _:
            ammunition = _("Ammunition") if isinstance(entry, Ammo) else ""
            parts = [ammunition, *descriptions.on_offer(entry), clauses(entry.effects), entry.note]
    return dotted(*parts)
