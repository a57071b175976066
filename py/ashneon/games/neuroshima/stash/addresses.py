"""What this subject's screen keeps in the address."""

from typing import Annotated

from ashneon.core.model import Name, within
from ashneon.games.neuroshima.model.card import GAMBLES
from ashneon.games.neuroshima.model.gear import Count
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.game import GameScreen


class Stash(GameScreen[Table], tag="stash"):
    """`card` is who puts gambles in or takes them out. A `count` of 0 is all of the open thing."""

    card: str = ""
    taking: Name = ""
    count: Count = 0
    amount: Annotated[int, within(GAMBLES)] = 10
