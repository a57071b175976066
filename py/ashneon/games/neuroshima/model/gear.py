"""The things that a character, an enemy or the table's lists can hold."""

from typing import Annotated, Literal

from ashneon.core.merging import Amount, Merging
from ashneon.core.model import Id, Model, Name, Text, at_most, within
from ashneon.core.span import Span
from ashneon.core.words import N_
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.games.neuroshima.rules.check import FACES
from ashneon.games.neuroshima.rules.combat import METRES
from ashneon.games.neuroshima.rules.effects import Effects
from ashneon.games.neuroshima.rules.firearms import CAPACITIES, RATES, ROUNDS, USUAL_JAM, JamState
from ashneon.games.neuroshima.rules.gear import ARMOUR_PENALTIES, REQUIRED_BUILDS
from ashneon.games.neuroshima.rules.hits import (
    DAMAGES,
    DURABILITIES,
    LIGHT,
    PENETRATIONS,
    REDUCTIONS,
)
from ashneon.games.neuroshima.rules.ranges import RangeClass
from ashneon.games.neuroshima.rules.reputation import SHOWPIECE_POINTS
from ashneon.games.neuroshima.rules.turn import DURATIONS
from ashneon.games.neuroshima.rules.wounds import Place

MAX_GEAR = 150
COUNTS = ROUNDS
PRICES = Span(0, 1_000_000)
WEIGHTS = Span(0, 10_000_000)
DAILY_USES = Span(0, 99)
MAGAZINES = Span(0, CAPACITIES.high)
ACCURACIES = Span(-100, 100)
JAM_NUMBERS = Span(0, FACES.high)
PAUSES = Span(0, DURATIONS.high)
WEAPON_BONUSES = Span(-10, 10)

Count = Annotated[int, within(COUNTS)]
Price = Annotated[int, within(PRICES)]
Damage = Annotated[int, within(DAMAGES)]
Bonus = Annotated[int, within(WEAPON_BONUSES)]
Reduction = Annotated[int, within(REDUCTIONS)]
Durability = Annotated[int, within(DURABILITIES)]

OWNED = {"count": Amount(N_("Owned"), COUNTS)}


class Thing(Model):
    """`price`, in gambles, and `grams` are for one. What is `stowed` is owned but not carried."""

    MERGING = Merging(amounts=OWNED, contents=("count",))

    id: Id
    name: Name
    count: Count = 1
    price: Price = 0
    grams: Annotated[int, within(WEIGHTS)] = 0
    reputation: Annotated[int, within(SHOWPIECE_POINTS)] = 0
    stowed: bool = False
    note: Text = ""
    effects: Effects = ()


class Item(Thing, tag="item"):
    """A supply runs down by `daily` with each day. `shows_as` is the kind of its reputation.

    `meets` is the need that it meets, where its name does not tell.
    """

    daily: Annotated[int, within(DAILY_USES)] = 0
    shows_as: Literal["clothes", "vehicle", "gadgets"] = "gadgets"
    meets: Literal["", "food", "water", "none"] = ""


class Ammo(Thing, tag="ammo"):
    """Loose rounds. The `name` is their calibre."""


class Weapon(Thing):
    """With no `ability`, the usual one for its kind. `build` is the Build that it requires."""

    ability: Name = ""
    penetration: Annotated[int, within(PENETRATIONS)] = 0
    build: Annotated[int, within(REQUIRED_BUILDS)] = 0
    held: bool = False


class Ranged(Weapon, tag="ranged"):
    """A 0 is "none" in `longest`, `capacity` (rounds are not counted), `rate` and `jam`.

    `accuracy` is a penalty in per cent. `reload` and `pause`, between shots, are in segments.
    """

    MERGING = Merging(
        amounts=OWNED | {"loaded": Amount(N_("Rounds loaded"), MAGAZINES)},
        contents=("count", "loaded"),
    )

    range_class: RangeClass = "pistol"
    longest: Annotated[int, within(METRES)] = 0
    damage: Damage = LIGHT
    buckshot: bool = False
    grenade: bool = False
    accuracy: Annotated[int, within(ACCURACIES)] = 0
    calibre: Name = ""
    capacity: Annotated[int, within(MAGAZINES)] = 0
    loaded: Annotated[int, within(MAGAZINES)] = 0
    rate: Annotated[int, within(RATES)] = 0
    jam: Annotated[int, within(JAM_NUMBERS)] = USUAL_JAM
    jammed: JamState | Literal[""] = ""
    reload: Annotated[int, within(DURATIONS)] = 3
    by_round: bool = False
    pause: Annotated[int, within(PAUSES)] = 0
    revolver: bool = False
    defensive: bool = False
    """Of a grenade: its blast is the wider one, with fragments."""


class Melee(Weapon, tag="melee"):
    """`damage` is for one, two and three successes. The bonuses are to Agility."""

    damage: tuple[Damage, Damage, Damage] = (1, 2, 3)
    bruising: bool = False
    cutting: bool = False
    attack: Bonus = 0
    defence: Bonus = 0
    initiative: Bonus = 0
    group: Bonus = 0


class Plate(Model):
    """Armour on one place. `wear` is the durability lost; with no `durability` it never wears."""

    MERGING = Merging(amounts={"wear": Amount(N_("Durability lost"), DURABILITIES)})

    reduction: Reduction = 1
    cutting: Reduction | None = None
    durability: Durability = 0
    wear: Durability = 0

    @property
    def left(self) -> int:
        return max(0, self.durability - self.wear)


class ArmourPiece(Thing, tag="armour"):
    """With no `penalty` of its own, it has that of plain armour."""

    MERGING = Merging(amounts=OWNED, contents=("count",), counted=("covers",))

    covers: dict[Place, Plate] = {}  # noqa: RUF012 (msgspec copies it)
    penalty: Annotated[int, within(ARMOUR_PENALTIES)] | None = None
    attribute: Attribute = "agility"
    worn: bool = False


Gear = Ranged | Melee | ArmourPiece | Ammo | Item
Equipment = Annotated[tuple[Gear, ...], at_most(MAX_GEAR)]
