"""Game sessions, and the GM's notes on them."""

from typing import Annotated, Protocol, TypeVar

from ashneon.core.merging import Reach
from ashneon.core.model import Model, Text, at_most, lookup, within
from ashneon.core.moves import Table
from ashneon.core.span import Span
from ashneon.core.words import _

SESSION = Span(1, 10_000)

NOTES_REACH: dict[str, Reach] = {"notes": "gm", "session_notes": "gm", "recaps": "gm"}

SessionNumber = Annotated[int, within(SESSION)]


class SessionNotes(Model):
    number: SessionNumber
    text: Text = ""

    @property
    def id(self) -> str:
        return str(self.number)


NotesBySession = Annotated[tuple[SessionNotes, ...], at_most(SESSION.high)]


class NotedTable(Table, Protocol):
    @property
    def notes(self) -> str: ...

    @property
    def session_notes(self) -> tuple[SessionNotes, ...]: ...

    @property
    def recaps(self) -> tuple[SessionNotes, ...]: ...

    @property
    def session(self) -> int:
        """The game session that is being played, or comes next."""


Noted = TypeVar("Noted", bound=NotedTable)


def session_words(number: int) -> str:
    return _("Game session {number}").format(number=number)


def notes_on(table: NotedTable, session: int) -> str:
    found = lookup(table.session_notes, str(session))
    return found.text if found else ""


def recap_on(table: NotedTable, session: int) -> str:
    found = lookup(table.recaps, str(session))
    return found.text if found else ""
