"""What a table offers to put on a card."""

from msgspec.structs import replace

from ashneon.games.neuroshima.gear.queries import plain_name, same_name
from ashneon.games.neuroshima.gear.samples import sample_diseases, samples
from ashneon.games.neuroshima.model.disease import Disease
from ashneon.games.neuroshima.model.gear import Ammo, Gear
from ashneon.games.neuroshima.model.table import Table


def gear_on_offer(table: Table) -> list[Gear]:
    """The table's lists, what the party already owns, then the samples: each name once."""
    offers: dict[tuple[type, str], Gear] = {}
    for gear in (
        *table.gear,
        *(gear for card in table.cards for gear in card.equipment),
        *samples(),
    ):
        offers.setdefault((type(gear), plain_name(gear.name)), gear)
    return list(offers.values())


def ammunition(table: Table, calibre: str) -> Gear:
    """With its weight and price, where the table knows them."""
    known = (each for each in gear_on_offer(table) if isinstance(each, Ammo))
    return next((each for each in known if same_name(each.name, calibre)), Ammo("new", calibre))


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
