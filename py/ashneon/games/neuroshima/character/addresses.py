"""What this subject's screens keep in the address."""

from typing import Literal

from msgspec import field

from ashneon.core.model import Name
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import Attribute
from ashneon.games.neuroshima.tricks.moves import Purpose
from ashneon.kit.game import GameScreen


class AbilityForm(GameScreen[Table], tag="ability"):
    """A new ability of the player's own. `under` is an attribute, or General knowledge."""

    card: str = ""
    purpose: Purpose = field(default="edit", name="errand")
    name: Name = ""
    under: Attribute | Literal["knowledge"] = "knowledge"


class CardScreen(GameScreen[Table], tag="card"):
    """Without a `card`, the first one. A long text shows its opening, unless it is `unfolded`."""

    card: str = ""
    everything: bool = False
    search: Name = ""
    unfolded: Literal["", "biography", "notes"] = ""


EditorPart = Literal["identity", "abilities", "tricks", "gear"]


class Editor(GameScreen[Table], tag="edit"):
    """`under` is the attribute whose abilities are unfolded, if not the first."""

    card: str = ""
    part: EditorPart = "identity"
    under: Attribute | Literal[""] = ""
    search: Name = ""


class Party(GameScreen[Table], tag="party"):
    page: int = 0


class Printout(GameScreen[Table], tag="print"):
    card: str = ""
    blank: bool = False
