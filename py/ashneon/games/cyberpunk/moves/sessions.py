"""From one game session to the next."""

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.moves import Move, Outcome
from ashneon.core.notes import SESSION
from ashneon.games.cyberpunk.model.entries import SessionEnded
from ashneon.games.cyberpunk.model.table import Table


class EndSession(Move[Table]):
    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        following = SESSION.clamp(table.session + 1)
        return Outcome(replace(table, session=following), (SessionEnded(table.session),))
