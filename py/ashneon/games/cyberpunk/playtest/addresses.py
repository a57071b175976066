"""What this subject's screens keep in the address."""

from typing import Annotated

from ashneon.core.model import within
from ashneon.core.span import Span
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.playtest.entries import Comment
from ashneon.games.cyberpunk.playtest.moves import MarkOrNone
from ashneon.kit.game import GameScreen
from ashneon.play.fight.model import CardOrNone
from ashneon.play.sessions.model import SESSION


class PlaytestFigures(GameScreen[Table], tag="figures"):
    """An older address of the report."""


class Rating(GameScreen[Table], tag="rate"):
    session: Annotated[int, within(Span(0, SESSION.high))] = 0
    """0 for the one last played."""
    who: CardOrNone = ""
    fun: MarkOrNone = 0
    ease: MarkOrNone = 0
    comment: Comment = ""
    ending: bool = False
    """The GM is about to end the game session."""


class PlaytestReport(GameScreen[Table], tag="report"):
    session: Annotated[int, within(Span(0, SESSION.high))] = 0
    """0 for all of them."""
    notes: bool = False
