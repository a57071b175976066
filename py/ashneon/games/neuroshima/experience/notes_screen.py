"""The GM's notes. A game session ends with its awards."""

from ashneon.core.moves import Action
from ashneon.games.neuroshima.experience.addresses import Awards
from ashneon.games.neuroshima.model.table import Table
from ashneon.play.sessions.screen import NotesScreen


class Notes(NotesScreen[Table], tag="notes"):
    def end_session(self) -> Action:
        return Awards()
