"""The least of a game that opens a table. `games/<key>/model/contract.py` defines `MODEL`.

A GM's link is a new phone's first screen, and needs no more of the game than this.
"""

from collections.abc import Callable
from typing import Any

from ashneon.core.model import Migrations, Model
from ashneon.core.moves import Table


class GameModel(Model):
    table: type[Table]
    migrations: Migrations
    """For a table of an older format."""
    summary: Callable[[Any], str]
    """The few words under a card's name."""
