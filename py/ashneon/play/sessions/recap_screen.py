"""A game session's recap: to edit, to send, and to open the next one with."""

from itertools import islice, takewhile
from typing import Annotated

from msgspec.structs import replace

from ashneon.core.model import TEXT_LENGTH, within
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import SendText
from ashneon.kit.controls import Option, button, chips, icon, row
from ashneon.kit.fields import text_area
from ashneon.kit.game import GameScreen, Page, Scene, Tab
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.play.sessions.entries import with_notes
from ashneon.play.sessions.model import SESSION, Noted, recap_on, session_words
from ashneon.play.sessions.moves import SetRecap
from ashneon.play.sessions.recap import END, before_last_end, is_end, since_last_end

# The recap stays on the first tab until this many lines, or a roll, have followed.
OPENING_RECORDS = 40


class RecapScreen(GameScreen[Noted], tag=False):
    session: Annotated[int, within(Span(0, SESSION.high))] = 0
    """0 for the one that ended last."""

    def tab(self) -> Tab:
        return Tab("recap", _("Recaps"), icon("book-text"), self, "prepare", for_gm=True)

    def opening(self, scene: Scene[Noted]) -> Node:
        """For the first tab."""
        number = scene.table.session - 1
        text = recap_on(scene.table, number)
        if not text or END not in islice(scene.log_tags(), OPENING_RECORDS):
            return None
        since = takewhile(lambda record: not is_end(record), islice(scene.log(), OPENING_RECORDS))
        if any(each.entry.is_roll() and not each.undone for each in since):
            return None
        last = section(
            _("Last time"), h.p(".prose")[text], aside=button(_("Recaps"), self, "quiet")
        )
        return h.aside(".panel.no-print", aria_label=_("Last time"))[last]

    def draw(self, scene: Scene[Noted]) -> Page:
        table = scene.table
        last = max(SESSION.low, table.session - 1)
        shown = self.session or last
        text, title = recap_on(table, shown), session_words(shown)
        numbers = sorted({*(each.number for each in table.recaps), shown, last})
        options = (
            Option(
                [h.span(".sr-only")[_("Game session")], " ", n],
                replace(self, session=n),
                n == shown,
            )
            for n in numbers
        )
        noted = with_notes(since_last_end(before_last_end(scene.log()))) if shown == last else ()
        notes = [each.note for each in noted if each.note and each.note not in text][::-1]
        adding = (
            row(icon("plus"), each, "", SetRecap(shown, f"{text}\n{each}".strip()[:TEXT_LENGTH]))
            for each in notes
        )
        body = [
            len(numbers) > 1 and chips(_("Game sessions"), options, strip=True),
            h.div(".notes")[
                text_area(_("Recap"), SetRecap(shown, text), "text", example=_("What happened"))
            ],
            bool(notes) and section(_("Add from your notes in the log"), h.div(".rows")[adding]),
        ]
        send = SendText(f"{scene.name} · {title}\n{text}")
        return Page(title, body, actions=button(_("Send as text"), send, "primary"), tab="table")
