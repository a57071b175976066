"""What a table offers to put on a card."""

from collections.abc import Iterator

from msgspec.structs import replace

from ashneon.games.neuroshima.gear.queries import plain_name, same_name
from ashneon.games.neuroshima.gear.samples import sample_diseases, samples
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.gear import Ammo, Gear
from ashneon.games.neuroshima.model.table import Table


def _known_gear(table: Table) -> Iterator[Gear]:
    yield from table.gear
    for card in table.cards:
        yield from card.equipment
    yield from samples()


def gear_on_offer(table: Table) -> list[Gear]:
    """The table's lists, what the party already owns, then the samples: each name once."""
    offers: dict[tuple[type, str], Gear] = {}
    for gear in _known_gear(table):
        offers.setdefault((type(gear), plain_name(gear.name)), gear)
    return list(offers.values())


def as_offered(table: Table, gear: Gear) -> Gear:
    """What the table offers of that kind and name, or else the thing itself."""
    alike = (each for each in _known_gear(table) if type(each) is type(gear))
    return next((each for each in alike if same_name(each.name, gear.name)), gear)


def ammunition(table: Table, calibre: str) -> Gear:
    """With its weight and price, where the table knows them."""
    return as_offered(table, Ammo("new", calibre))


def diseases_on_offer(table: Table) -> list[Disease]:
    """Each with no symptoms yet."""
    offers: dict[str, Disease] = {}
    for each in (
        *table.diseases,
        *(each for card in table.cards for each in card.diseases),
        *sample_diseases(),
    ):
        offers.setdefault(plain_name(each.name), replace(each, stage="none", days=(0, 0, 0, 0, 0)))
    return list(offers.values())
