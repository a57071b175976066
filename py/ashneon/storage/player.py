"""What a player's phone remembers about a table. It is the device's own, and in no backup."""

from typing import Any

from msgspec.structs import replace

from ashneon.core.model import Model, Name
from ashneon.storage.loading import FORMAT, load_if_valid
from ashneon.storage.log_lines import Count, Moment
from ashneon.storage.store import PREFIX, Store

PLAYER = f"{PREFIX}player:"


class Order(Model):
    """The game's snapshot from the last party code."""

    content: Any
    made: Moment
    step: Count = 0
    """The step that the code made, if any. Undoing it takes the order back too."""


class Player(Model):
    format: int
    card: Name = ""
    order: Order | None = None
    delivered: Count = 0
    """The GM is known to have every roll up to this step."""


def read_player(store: Store, table: str) -> Player:
    return store.load(PLAYER + table, lambda text: load_if_valid(text, Player) or Player(FORMAT))


def change_player(store: Store, table: str, **changes: object) -> None:
    store.keep(PLAYER + table, replace(read_player(store, table), format=FORMAT, **changes))
