"""The GM's notes: on the table, on each game session, and on lines of the log."""

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, as_key
from ashneon.core.model import Line, Name, Text, changed, without
from ashneon.core.moves import Move, Outcome, Table
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.play.sessions.entries import LineNote
from ashneon.play.sessions.model import (
    SESSION,
    Noted,
    NotedTable,
    SessionNotes,
    SessionNumber,
    notes_on,
    recap_on,
)

NOTES = N_("The GM's notes")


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


def ended(table: Noted, number: int, recap: str) -> Noted:
    """`number` is the game session that the button was drawn for, so a second tap ends no other."""
    if number not in (0, table.session):
        raise Refusal("session_over", _("That game session has already ended."))
    return changed(
        _with_recap(table, table.session, recap), session=SESSION.clamp(table.session + 1)
    )


def _with_recap(table: Noted, number: int, text: str) -> Noted:
    others = without(table.recaps, str(number))
    return changed(table, recaps=(*others, SessionNotes(number, text)) if text else others)


class SetRecap(Move[NotedTable]):
    session: SessionNumber
    text: Text

    def play(self, table: NotedTable, dice: Dice) -> Outcome[NotedTable]:
        if self.text == recap_on(table, self.session):
            return Outcome(table)
        entry = Changed(f"{as_key(N_('Game session'))} {self.session}", N_("Recap"))
        return Outcome(_with_recap(table, self.session, self.text), (entry,))


class NoteLine(Move[Table]):
    line: Name
    text: Line
    before: Line = ""

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return Outcome(table, () if self.text == self.before else (LineNote(self.line, self.text),))
