"""From one game session to the next."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import as_key, logged_name
from ashneon.core.model import within
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.model.ruleset import Stamp
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.playtest.entries import MARK, Comment, Rated, SessionEnded
from ashneon.play.fight.model import CardOrNone
from ashneon.play.sessions.model import SESSION, SessionNumber

MarkOrNone = Annotated[int, within(Span(0, MARK.high))]


class EndSession(Move[Table]):
    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        following = SESSION.clamp(table.session + 1)
        return Outcome(replace(table, session=following), (SessionEnded(table.session),))


class RateSession(Move[Table]):
    """Without a card, it is the GM's rating."""

    session: SessionNumber
    card: CardOrNone
    fun: MarkOrNone
    ease: MarkOrNone
    comment: Comment = ""
    ruleset: Stamp | None = None
    """The one that the session was played under, if the table has switched since."""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        if not (self.fun and self.ease):
            raise Refusal("unrated", _("Rate both the fun and the ease of use first."))
        who = logged_name(table.card(self.card)) if self.card else as_key(N_("The GM"))
        rated = Rated(
            self.session,
            self.card,
            who,
            self.fun,
            self.ease,
            self.comment,
            self.ruleset or table.rules.stamp,
        )
        return Outcome(table, (rated,))
