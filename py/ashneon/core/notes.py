"""The GM's notes: on the table, on each game session, and on lines of the log."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Protocol, TypeVar

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, Entry, Record, Wording, as_key
from ashneon.core.merging import Reach
from ashneon.core.model import Line, Model, Name, Text, at_most, changed, lookup, within, without
from ashneon.core.moves import Move, Outcome, Table
from ashneon.core.span import Span
from ashneon.core.words import N_, _

SESSION = Span(1, 10_000)
NOTES = N_("The GM's notes")
NOTES_REACH: dict[str, Reach] = {"notes": "gm", "session_notes": "gm"}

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
    def session(self) -> int:
        """The game session that is being played, or comes next."""


Noted = TypeVar("Noted", bound=NotedTable)


def session_words(number: int) -> str:
    return _("Game session {number}").format(number=number)


def notes_on(table: NotedTable, session: int) -> str:
    found = lookup(table.session_notes, str(session))
    return found.text if found else ""


class SetTableNotes(Move[NotedTable]):
    text: Text

    def play(self, table: NotedTable, dice: Dice) -> Outcome[NotedTable]:
        if self.text == table.notes:
            return Outcome(table)
        return Outcome(changed(table, notes=self.text), (Changed("", NOTES),))


class SetSessionNotes(Move[NotedTable]):
    session: SessionNumber
    text: Text

    def play(self, table: NotedTable, dice: Dice) -> Outcome[NotedTable]:
        if self.text == notes_on(table, self.session):
            return Outcome(table)
        others = without(table.session_notes, str(self.session))
        notes = (*others, SessionNotes(self.session, self.text)) if self.text else others
        entry = Changed(f"{as_key(N_('Game session'))} {self.session}", NOTES)
        return Outcome(changed(table, session_notes=notes), (entry,))


class LineNote(Entry, tag="LineNote"):
    """The note on the record whose id is `line`. The latest stands, and an empty one removes it."""

    line: Name
    text: Line = ""

    def wording(self) -> Wording:
        return Wording(_("Note in the log") if self.text else _("Note removed from the log"))


class NoteLine(Move[Table]):
    line: Name
    text: Line
    before: Line = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return Outcome(table, () if self.text == self.before else (LineNote(self.line, self.text),))


def with_notes(records: Iterable[Record]) -> Iterator[Record]:
    """The log, newest first, with each note moved onto the record that it is about."""
    notes: dict[str, str] = {}
    for record in records:
        if not isinstance(record.entry, LineNote):
            yield record._replace(note=notes[record.id]) if record.id in notes else record
        elif not record.undone:
            notes.setdefault(record.entry.line, record.entry.text)
