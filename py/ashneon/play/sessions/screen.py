"""The screen of the GM's notes."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.model import within
from ashneon.core.moves import Action
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import Screen
from ashneon.kit.controls import Option, button, chips, icon
from ashneon.kit.fields import text_area
from ashneon.kit.game import GameScreen, Page, Scene, Tab
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.play.sessions.model import SESSION, Noted, NotedTable, notes_on, session_words
from ashneon.play.sessions.moves import SetSessionNotes, SetTableNotes

MAX_CHIPS = 200


class NotesScreen(GameScreen[Noted], tag=False):
    session: Annotated[int, within(Span(0, SESSION.high))] = 0
    """0 for the current one."""

    def end_session(self) -> Screen:
        raise NotImplementedError

    def tab(self) -> Tab:
        return Tab("notes", _("The GM's notes"), icon("notebook-pen"), self, for_gm=True)

    def ending_tab(self) -> Tab:
        return Tab("ending", _("End the session"), icon("flag"), self.end_session(), for_gm=True)

    def draw(self, scene: Scene[Noted]) -> Page:
        table = scene.table
        shown = self.session or table.session
        # The next one too, for what is planned.
        last = SESSION.clamp(table.session + 1)
        noted = {each.number for each in table.session_notes}
        numbers = sorted({*range(max(1, last - MAX_CHIPS), last + 1), *noted, shown})
        options = [
            Option(self._chip(number, number in noted), self._at(number, table), number == shown)
            for number in numbers
        ]
        sessions = section(
            _("Game sessions"),
            chips(_("Game sessions"), options, strip=True),
            text_area(
                session_words(shown),
                SetSessionNotes(shown, notes_on(table, shown)),
                "text",
                example=_("What is planned, and what happened"),
            ),
            button(
                [icon("flag"), _("End game session {number}").format(number=table.session)],
                self.end_session(),
            ),
        )
        campaign = section(
            _("The table"),
            text_area(
                _("Notes on the table"),
                SetTableNotes(table.notes),
                "text",
                example=_("People, places and secrets"),
            ),
        )
        promise = _("These notes are in backups. A link carries them only when you tick them.")
        body = [h.div(".notes.stack")[sessions, campaign], note(promise)]
        return Page(title=_("The GM's notes"), tab="table", body=body)

    def _at(self, number: int, table: NotedTable) -> Action:
        return replace(self, session=0 if number == table.session else number, result=0)

    @staticmethod
    def _chip(number: int, noted: bool) -> Node:
        return [h.span(".sr-only")[_("Game session")], " ", number, noted and icon("pencil")]
