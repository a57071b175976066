"""From one game session to the next."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Cast, Entry, Record, as_key, logged_name
from ashneon.core.model import Text, within
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.text import dotted
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.fight.after.moves import Looted
from ashneon.games.cyberpunk.model.ruleset import Stamp
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.playtest.entries import MARK, Comment, Rated, SessionEnded
from ashneon.games.cyberpunk.rolls.entries import GameEntry, Struck
from ashneon.play.fight.model import CardOrNone
from ashneon.play.sessions.model import SessionNumber
from ashneon.play.sessions.moves import ended
from ashneon.play.sessions.recap import Highlight, recap_of

MarkOrNone = Annotated[int, within(Span(0, MARK.high))]


class EndSession(Move[Table]):
    number: int = 0
    recap: Text = ""

    def reading(self, table: Table, log: Iterable[Record]) -> Self:
        return replace(self, recap=recap_of(log, _highlights))

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return Outcome(ended(table, self.number, self.recap), (SessionEnded(table.session),))


def _highlights(entry: Entry, cast: Cast) -> Iterator[Highlight]:
    if isinstance(entry, Struck) and entry.who in cast.party:
        yield Highlight("damage", entry.who, entry.damage)
    if isinstance(entry, Looted):
        yield Highlight("loot", entry.weapon)
    for throw in entry.throws() if isinstance(entry, GameEntry) else ():
        recipe = throw.recipe
        if recipe.who in cast.party:
            words = f"{dotted(recipe.who, recipe.name)}, {throw.tally()}"
            yield Highlight("roll", words, -throw.ones if throw.pool.botched else throw.successes)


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
