"""Reading a list of gear, whoever holds it: what is in use, what is left and what it weighs."""

from collections.abc import Iterable, Sequence

from ashneon.games.neuroshima.model.gear import COUNTS, Ammo, ArmourPiece, Gear, Item, Melee, Ranged
from ashneon.games.neuroshima.rules import gear as rules
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.games.neuroshima.rules.hits import CRITICAL
from ashneon.games.neuroshima.rules.ranges import RANGE_CLASSES
from ashneon.games.neuroshima.rules.reputation import Showpiece, gear_reputation

MELEE_ABILITY = "melee_weapons"
# Far past the last step of the ladder, and within what the log can hold.
MAX_LOAD_PENALTY = 990
_NEEDS = {
    "water": ("water", "woda", "wody", "canteen", "manierk"),
    "food": ("food", "ration", "meat", "jedzen", "żywno", "racj", "prowiant", "konserw", "mięs"),
}

DEFENSIVE_STEMS = ("defens", "obronn")
"""Either in a grenade's name makes it a defensive one."""


# Supplies and rounds go by name, and a sample has its name in the language of the day. They are
# spelt out so that no tap has to load another language's catalogue; a test holds them to it.
_IN_ENGLISH = {
    "jedzenie": "food",
    "woda": "water",
    "bandaż": "bandage",
    "latarka": "torch",
    "lina": "rope",
    "środekprzeciwbólowy": "painkiller",
    "kroplenapłuca": "lungdrops",
    "tabletki": "pills",
    "strzały": "arrows",
    "kal.12": "12gauge",
}


def plain_name(name: str) -> str:
    """As people type them, "5,56mm" is "5.56 mm". A sample is the same in every language."""
    plain = "".join(name.casefold().replace(",", ".").split())
    return _IN_ENGLISH.get(plain, plain)


def same_name(one: str, other: str) -> bool:
    return plain_name(one) == plain_name(other)


def at_hand(equipment: Iterable[Gear]) -> list[Gear]:
    return [gear for gear in equipment if gear.count and not gear.stowed]


def weapons(equipment: Iterable[Gear]) -> list[Ranged | Melee]:
    return [gear for gear in at_hand(equipment) if isinstance(gear, Ranged | Melee)]


def in_hand(equipment: Iterable[Gear]) -> Ranged | Melee | None:
    return next((weapon for weapon in weapons(equipment) if weapon.held), None)


def worn(equipment: Iterable[Gear]) -> list[ArmourPiece]:
    return [each for each in at_hand(equipment) if isinstance(each, ArmourPiece) and each.worn]


def ability_of(weapon: Ranged | Melee) -> str:
    if isinstance(weapon, Melee):
        return weapon.ability or MELEE_ABILITY
    return (
        weapon.ability or RANGE_CLASSES["blade" if weapon.grenade else weapon.range_class].ability
    )


def stock(equipment: Iterable[Gear], kind: type[Ammo | Item], name: str) -> list[Gear]:
    """The lines of a calibre, a supply or a medicine. A rest can reach stowed things, a gun not."""
    lines = (each for each in equipment if isinstance(each, kind) and same_name(each.name, name))
    return [line for line in lines if kind is Item or not line.stowed]


def held_count(equipment: Iterable[Gear], name: str) -> int:
    """Of a supply or a medicine."""
    return COUNTS.clamp(sum(gear.count for gear in stock(equipment, Item, name)))


def rounds(equipment: Iterable[Gear], calibre: str) -> int:
    """Carried, and not in any weapon."""
    return sum(gear.count for gear in stock(equipment, Ammo, calibre))


def can_reload(equipment: Iterable[Gear], weapon: Ranged) -> bool:
    return weapon.loaded < weapon.capacity and rounds(equipment, weapon.calibre) > 0


def need_met(item: Item) -> str:
    """Whether a daily supply is "food" or "water". Unless it says so, its name tells."""
    name = plain_name(item.name)
    named = (need for need, stems in _NEEDS.items() if any(stem in name for stem in stems))
    return item.meets or next(named, "none")


def load(equipment: Iterable[Gear], build: int) -> rules.Load:
    grams = sum(
        gear.grams * (gear.count - (isinstance(gear, ArmourPiece) and gear.worn))
        for gear in at_hand(equipment)
    )
    found = rules.load(build, rules.GRAMS.clamp(grams))
    return found._replace(penalty=min(found.penalty, MAX_LOAD_PENALTY))


def piece_penalty(piece: ArmourPiece) -> int:
    if piece.penalty is not None:
        return piece.penalty
    # The rules price no plain armour above what stops a critical blow.
    reductions = (min(CRITICAL, plate.reduction) for plate in piece.covers.values())
    return rules.plain_armour_penalty(reductions)


def armour_penalties(equipment: Iterable[Gear], build: int) -> dict[Attribute, int]:
    pieces = ((piece.attribute, piece_penalty(piece)) for piece in worn(equipment))
    return rules.armour_penalties(build, pieces)


def shortfall(equipment: Iterable[Gear], build: int) -> int:
    weapon = in_hand(equipment)
    return rules.shortfall_penalty(build, weapon.build) if weapon else 0


def reputation(equipment: Sequence[Gear]) -> int:
    """A vehicle is seen even though nobody carries it."""

    def kind(gear: Gear) -> Showpiece:
        if isinstance(gear, Item):
            return gear.shows_as
        return "clothes" if isinstance(gear, ArmourPiece) else "weapon"

    shown = (
        each for each in equipment if each.count and (not each.stowed or kind(each) == "vehicle")
    )
    return gear_reputation((kind(gear), gear.reputation) for gear in shown)
