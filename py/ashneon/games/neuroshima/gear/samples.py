"""Invented gear to start from, in the user's language. A sample's id is its key."""

from collections.abc import Iterable

from msgspec.structs import replace

from ashneon.core.model import find
from ashneon.core.words import _
from ashneon.games.neuroshima.model.disease import Disease, plain_symptom
from ashneon.games.neuroshima.model.gear import (
    Ammo,
    ArmourPiece,
    Equipment,
    Gear,
    Item,
    Melee,
    Plate,
    Ranged,
)
from ashneon.games.neuroshima.rules.medicine import PAINKILLER


def samples() -> tuple[Gear, ...]:
    return (*_ranged(), *_melee(), *_armour(), *_ammunition(), *_items())


def sample_diseases() -> tuple[Disease, ...]:
    symptoms = (
        plain_symptom("first", "condition", percent=20),
        plain_symptom("acute", "build", points=2),
        plain_symptom("critical", "build", points=4),
        plain_symptom("critical", percent=20),
        plain_symptom("terminal", "build", points=6),
        plain_symptom("terminal", percent=60),
    )
    return (Disease("dust_lung", _("Dust lung"), _("Lung drops"), symptoms=symptoms),)


def outfit(*keys: str, **counts: int) -> Equipment:
    """Samples ready for use: guns loaded, armour worn, and the first weapon in hand."""
    known = samples()
    things = [replace(find(known, key), count=counts.get(key, 1)) for key in (*keys, *counts)]
    return tuple(_ready(things))


def _ready(things: Iterable[Gear]) -> Iterable[Gear]:
    hands_free = True
    for gear in things:
        if isinstance(gear, Ranged):
            gear = replace(gear, loaded=gear.capacity)
        if isinstance(gear, Ranged | Melee):
            gear, hands_free = replace(gear, held=hands_free), False
        if isinstance(gear, ArmourPiece):
            gear = replace(gear, worn=True)
        yield gear


# fmt: off
def _ranged() -> tuple[Gear, ...]:
    return (
        Ranged(
            "pistol", _("9 mm pistol"), price=40, grams=1000, penetration=1,
            calibre="9 mm", capacity=14, jam=19,
        ),
        Ranged(
            "revolver", _(".357 revolver"), price=50, grams=1200, penetration=1, build=11,
            damage=3, calibre=".357", capacity=6, jam=19, by_round=True, revolver=True,
        ),
        Ranged(
            "smg", _("9 mm submachine gun"), price=80, grams=3000, penetration=1, build=10,
            range_class="submachine_gun", calibre="9 mm", capacity=30, rate=3,
        ),
        Ranged(
            "rifle", _("5.56 mm rifle"), price=100, grams=3500, penetration=2, build=12,
            range_class="rifle", damage=3, calibre=_("5.56 mm"), capacity=30, rate=2, jam=18,
        ),
        Ranged(
            "shotgun", _("12-gauge shotgun"), price=60, grams=3500, build=11,
            range_class="shotgun", buckshot=True, calibre=_("12 gauge"), capacity=6, jam=18,
            by_round=True, pause=1,
        ),
        Ranged(
            "bow", _("Hunting bow"), price=20, grams=1000, build=10,
            range_class="bow", calibre=_("Arrows"), capacity=1, jam=0,
        ),
    )


def _melee() -> tuple[Gear, ...]:
    return (
        Melee("knife", _("Hunting knife"), price=10, grams=300, cutting=True, attack=1),
        Melee(
            "pipe", _("Steel pipe"), price=2, grams=1500, build=8,
            damage=(2, 2, 3), bruising=True, attack=1, defence=1,
        ),
        Melee(
            "axe", _("Fire axe"), price=25, grams=3000, penetration=1, build=12,
            damage=(2, 3, 4), cutting=True, attack=2,
        ),
    )


def _armour() -> tuple[Gear, ...]:
    leather = Plate(1, durability=3)
    return (
        ArmourPiece(
            "jacket", _("Leather jacket"), price=20, grams=2000, penalty=10,
            covers={"torso": leather, "left_arm": leather, "right_arm": leather},
        ),
        ArmourPiece(
            "vest", _("Patrol vest"), price=60, grams=4000, penalty=10,
            covers={"torso": Plate(2, cutting=1, durability=4)},
        ),
        ArmourPiece(
            "helmet", _("Steel helmet"), price=15, grams=1500, penalty=5,
            covers={"head": Plate(2, durability=4)},
        ),
    )
# fmt: on


def _ammunition() -> tuple[Gear, ...]:
    return (
        Ammo("mm9", "9 mm", price=1, grams=12),
        Ammo("magnum", ".357", price=2, grams=16),
        Ammo("mm556", _("5.56 mm"), price=2, grams=12),
        Ammo("shells", _("12 gauge"), price=2, grams=45),
        Ammo("arrows", _("Arrows"), price=1, grams=30),
    )


def _items() -> tuple[Gear, ...]:
    return (
        Item("food", _("Food"), price=3, grams=300, daily=1),
        Item("water", _("Water"), price=1, grams=500, daily=1),
        Item("bandage", _("Bandage"), price=2, grams=50),
        Item("painkiller", _("Painkiller"), price=10, grams=10, effects=PAINKILLER),
        Item("medpak", "Medpak", price=40, grams=100),
        Item("deadline", "DeadLine", price=80, grams=50),
        Item("torch", _("Torch"), price=10, grams=300),
        Item("rope", _("Rope"), price=5, grams=1000),
    )
