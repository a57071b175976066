"""What this subject's screens keep in the address."""

from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.game import GameScreen


class FightReference(GameScreen[Table], tag="fightrules"):
    """The rules, opened at the fight."""


class Reference(GameScreen[Table], tag="rules"):
    pass


class RulingsScreen(GameScreen[Table], tag="rulings"):
    pass
