"""The log's lines on a game session: its end, and its ratings."""

from typing import Annotated

from ashneon.core.log import Cast, Entry, Wording
from ashneon.core.model import at_most, within
from ashneon.core.span import Span
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.ruleset import SHEET_STAMP, Stamp
from ashneon.games.cyberpunk.rolls.entries import GameEntry
from ashneon.play.fight.model import CardOrNone
from ashneon.play.sessions.model import SessionNumber, session_words


class SessionEnded(GameEntry, tag="SessionEnded"):
    number: SessionNumber

    def wording(self) -> Wording:
        return Wording(session_words(self.number), _("ended"))

    def for_players(self, cast: Cast) -> Entry | None:
        return self


MARK = Span(1, 5)
COMMENT_LENGTH = 500
# A phone that has missed the party code names an old session, so a later day's rating is new.
SECOND_THOUGHTS_SECONDS = 12 * 60 * 60

Mark = Annotated[int, within(MARK)]
Comment = Annotated[str, at_most(COMMENT_LENGTH)]


class Rated(GameEntry, tag="Rated"):
    """What one player, or without a card the GM, thought of a game session."""

    session: SessionNumber
    card: CardOrNone
    who: str
    fun: Mark
    ease: Mark
    comment: Comment = ""
    ruleset: Stamp = SHEET_STAMP

    def is_handed_in(self) -> bool:
        return True

    def replaces(self, other: "Rated") -> bool:
        return (self.session, self.card) == (other.session, other.card)

    def wording(self) -> Wording:
        marks = _("fun {fun}/5 · ease of use {ease}/5").format(fun=self.fun, ease=self.ease)
        return Wording(
            dotted(self.who, session_words(self.session), self.ruleset.remark), marks, self.comment
        )
