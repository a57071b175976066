"""Lifting a stored table from each format to the next, as plain JSON."""

from ashneon.core.decoding import convert
from ashneon.core.model import Migrations, Plain, derived_id


def _to_format_2(table: Plain) -> Plain:
    return table | {
        "cards": list(map(_with_weapon_ids, convert(table.get("cards", []), list[Plain])))
    }


def _with_weapon_ids(card: Plain) -> Plain:
    """From their names, so that every device that holds the card makes the same ones."""
    weapons: dict[str, Plain] = {}
    for weapon in convert(card.get("weapons", []), list[Plain]):
        key = derived_id(weapon.get("name", ""), weapons)
        weapons[key] = weapon | {"id": key}
    return card | {"weapons": list(weapons.values())}


MIGRATIONS: Migrations = {1: _to_format_2, 2: lambda table: table}
