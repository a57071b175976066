"""What this subject's screens keep in the address."""

from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.game import GameScreen


class FightReference(GameScreen[Table], tag="fightrules"):
    """The rules, opened at the fight."""


class Reference(GameScreen[Table], tag="rules"):
    """The rules. With `gear`, they open at that."""

    gear: bool = False


class RulingsScreen(GameScreen[Table], tag="rulings"):
    pass
