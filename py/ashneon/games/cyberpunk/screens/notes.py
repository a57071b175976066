"""The GM's notes."""

from ashneon.core.moves import Action
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.moves.sessions import EndSession
from ashneon.kit.actions import Play
from ashneon.kit.notes import NotesScreen


class Notes(NotesScreen[Table], tag="notes"):
    def end_session(self) -> Action:
        return Play(EndSession(), Notes(), toast=True)
