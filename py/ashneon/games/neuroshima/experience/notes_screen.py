"""The GM's notes. A game session ends with its awards."""

from ashneon.games.neuroshima.experience.addresses import Awards
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.actions import Screen
from ashneon.play.sessions.recap_screen import RecapScreen
from ashneon.play.sessions.screen import NotesScreen


class Notes(NotesScreen[Table], tag="notes"):
    def end_session(self) -> Screen:
        return Awards()


class Recap(RecapScreen[Table], tag="recap"):
    pass
