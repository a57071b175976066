"""What this subject's screens keep in the address."""

from ashneon.core.model import Name, Text
from ashneon.games.neuroshima.effects.addresses import NextEffect
from ashneon.games.neuroshima.gear.addresses import GearDraft
from ashneon.games.neuroshima.health.addresses import DiseaseDraft
from ashneon.games.neuroshima.lists.kinds import Kind
from ashneon.games.neuroshima.lists.moves import Pasted
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.effects import Effects
from ashneon.kit.game import GameScreen


class ListedDisease(DiseaseDraft, GameScreen[Table], tag="listeddisease"):
    """`was` is the id of the entry that is being changed."""

    was: str = ""


class ListedGear(GearDraft, GameScreen[Table], tag="listedgear"):
    """`was` is the id of the entry that is being changed."""

    was: str = ""


class ListPaste(GameScreen[Table], tag="paste"):
    kind: Kind = "weapons"
    text: Pasted = ""


class ProfessionForm(GameScreen[Table], tag="profession"):
    """`was` is the id of the entry that is being changed."""

    was: str = ""
    name: Name = ""
    trait: Text = ""
    effects: Effects = ()
    next: NextEffect = None


class Lists(GameScreen[Table], tag="lists"):
    kind: Kind = "weapons"
    search: Name = ""
