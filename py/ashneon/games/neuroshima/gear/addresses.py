"""What this subject's screens keep in the address."""

from typing import Literal

from msgspec import field
from msgspec.structs import replace

from ashneon.core.model import Name
from ashneon.games.neuroshima.checks.addresses import Side
from ashneon.games.neuroshima.effects.addresses import NextEffect, with_draft
from ashneon.games.neuroshima.gear.trade_moves import Lot
from ashneon.games.neuroshima.model.gear import Gear, Price
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.actions import Screen
from ashneon.kit.game import GameScreen

Deal = Literal["", "buy", "sell", "give"]


class GearDetail(GameScreen[Table], tag="thing"):
    """A `deal` is a page of its own, for `count` things at `price` each, or their usual one."""

    card: str = ""
    gear: str = field(default="", name="thing")
    deal: Deal = ""
    count: Lot = 1
    price: Price | None = None


class GearDraft(Screen, tag=False):
    """A screen that holds a thing being typed. Armour is `uneven` when its places may differ."""

    gear: Gear | None = field(default=None, name="thing")
    more: bool = False
    uneven: bool | None = None
    next: NextEffect = None

    def whole(self, gear: Gear) -> Gear:
        return replace(gear, effects=with_draft(gear.effects, self.next))


class GearForm(GearDraft, GameScreen[Table], tag="gearform"):
    """`was` is the id of the card's thing that is being changed."""

    card: str = ""
    was: str = ""
    count: Lot = 1


class GearList(GameScreen[Table], tag="gear"):
    card: str = ""


class Repair(Side, GameScreen[Table], tag="repair"):
    """`card` is the gunsmith; without one, whoever has the best chance."""

    owner: str = ""
    gear: str = field(default="", name="thing")


class Shop(GameScreen[Table], tag="shop"):
    """A `pick` has a page of its own, which leads back to the `gun` if it is for one."""

    card: str = ""
    search: Name = ""
    pick: Gear | None = None
    count: Lot = 1
    gun: str = ""
