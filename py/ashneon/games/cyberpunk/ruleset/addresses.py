"""What this subject's screens keep in the address."""

from ashneon.core.model import Name
from ashneon.games.cyberpunk.model.table import Table
from ashneon.kit.game import GameScreen


class Reference(GameScreen[Table], tag="rules"):
    pass


class RulingsScreen(GameScreen[Table], tag="rulings"):
    pass


class TraitLists(GameScreen[Table], tag="lists"):
    """The names being typed for a new attribute and a new skill."""

    attributes: Name = ""
    skills: Name = ""
