"""What this subject's screens keep in the address."""

from ashneon.games.cyberpunk.model.table import Table
from ashneon.kit.game import GameScreen
from ashneon.play.fight.model import CardOrNone


class CardScreen(GameScreen[Table], tag="cards"):
    card: CardOrNone = ""
    untrained: bool = False
    my_die: bool = False


class Editor(GameScreen[Table], tag="edit"):
    card: CardOrNone = ""


class NewCard(GameScreen[Table], tag="new"):
    pass


class Printout(GameScreen[Table], tag="print"):
    """The printed card; blank without a `card`."""

    card: CardOrNone = ""
