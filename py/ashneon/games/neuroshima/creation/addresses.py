"""What this subject's screens keep in the address."""

from typing import Literal

from ashneon.core.model import Name
from ashneon.games.neuroshima.creation.budgets import Step
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.kit.game import GameScreen


class Guide(GameScreen[Table], tag="create"):
    card: str = ""
    step: Step = "origin"
    under: Attribute | Literal[""] = ""
    search: Name = ""
    confirmed: Name = ""


class NewCard(GameScreen[Table], tag="new"):
    gm: bool | None = None


class Paper(GameScreen[Table], tag="paper"):
    """An ability takes one digit, unless levels are `high`. Own abilities go `under` that.

    A `new` card is not on the table until something is written on it.
    """

    card: str = ""
    new: bool = False
    gm: bool = False
    high: bool = False
    under: Attribute = "cleverness"
