from ashneon.core import old_moves
from ashneon.games.cyberpunk.table import Table

Outcome = old_moves.Outcome[Table]


class Move(old_moves.OldMove[Table], tag=lambda name: f"old.{name}"):
    """The base of this game's moves."""
