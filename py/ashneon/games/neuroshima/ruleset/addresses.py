"""What this subject's screens keep in the address."""

from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.game import GameScreen


class FightReference(GameScreen[Table], tag="fightrules"):
    pass


class Reference(GameScreen[Table], tag="rules"):
    """The rules of every test, or with `gear` those of gear, disease and reputation."""

    gear: bool = False


class RulingsScreen(GameScreen[Table], tag="rulings"):
    pass
