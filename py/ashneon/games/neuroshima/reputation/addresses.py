"""What this subject's screens keep in the address."""

from ashneon.core.model import Name
from ashneon.games.neuroshima.checks.addresses import Side
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.reputation.standing import ReputationTest
from ashneon.kit.game import GameScreen


class Reputation(Side, GameScreen[Table], tag="reputation"):
    """Without a `region`, the one where the character is best known."""

    region: Name = ""
    test: ReputationTest = "recognition"
