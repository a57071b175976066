"""The GM's notes. A game session ends with its ratings."""

from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.playtest.addresses import Rating
from ashneon.kit.actions import Screen
from ashneon.play.sessions.recap_screen import RecapScreen
from ashneon.play.sessions.screen import NotesScreen


class Notes(NotesScreen[Table], tag="notes"):
    def end_session(self) -> Screen:
        return Rating(ending=True)


class Recap(RecapScreen[Table], tag="recap"):
    pass
