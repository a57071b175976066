"""What this subject's screens keep in the address."""

from msgspec import field

from ashneon.games.cyberpunk.model.table import Table
from ashneon.kit.game import GameScreen
from ashneon.play.fight.model import CardOrNone


class CardScreen(GameScreen[Table], tag="cards"):
    card: CardOrNone = ""
    untrained: bool = False
    real_dice: bool = field(default=False, name="my_die")


class Editor(GameScreen[Table], tag="edit"):
    card: CardOrNone = ""


class NewCard(GameScreen[Table], tag="new"):
    gm: bool | None = None


class Printout(GameScreen[Table], tag="print"):
    """The printed card; blank without a `card`."""

    card: CardOrNone = ""
