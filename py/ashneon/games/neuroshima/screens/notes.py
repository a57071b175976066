"""The GM's notes. A game session ends with its awards."""

from ashneon.core.moves import Action
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit.notes import NotesScreen


class Notes(NotesScreen[Table], tag="notes"):
    def end_session(self) -> Action:
        return screens.Awards()
