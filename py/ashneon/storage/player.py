"""What a player's phone remembers about a table."""

from typing import Annotated, Any

from msgspec.structs import replace

from ashneon.core.model import Model, Name, at_most
from ashneon.exchange.merge.marks import MAX_DEVICES, Device, Marks
from ashneon.storage.device_id import device_id
from ashneon.storage.loading import FORMAT, load_if_valid
from ashneon.storage.log_lines import Count, Moment
from ashneon.storage.save import Save
from ashneon.storage.store import PREFIX, Store

PLAYER = f"{PREFIX}player:"
MAX_PAIRED = 24
NO_CARD_YET = "-"
"""For `Player.card`: the first card that this phone makes or takes is its own."""


class Order(Model):
    """The game's snapshot from the last party code."""

    content: Any
    made: Moment
    step: Count = 0
    """The step that the code made, if any. Undoing it takes the order back too."""


Version = Annotated[dict[Device, Count], at_most(MAX_DEVICES)]


class Player(Model):
    format: int
    card: Name = ""
    """It stays when the card is gone, so that the phone stays a player's."""
    order: Order | None = None
    delivered: Count = 0
    """The GM is known to have every roll up to this step."""
    news: Moment = 0
    """When the GM's table was last known to be as it is here; 0 if it never was."""
    heard: Version = {}  # noqa: RUF012
    """The number of the latest news from each of the GM's devices."""
    at_gm: dict[Name, Version] = {}  # noqa: RUF012 (msgspec copies both)
    """The versions that the GM is known to have, by the keys of the table's marks."""
    paired: Annotated[dict[Name, Moment], at_most(MAX_PAIRED)] = {}  # noqa: RUF012
    """When each character's line was last heard. The GM's device keeps this too."""

    @property
    def has_gm(self) -> bool:
        """Whether the table is run on another device."""
        return bool(self.card or self.news)


def read_player(store: Store, table: str) -> Player:
    return store.load(PLAYER + table, lambda text: load_if_valid(text, Player) or Player(FORMAT))


def change_player(store: Store, table: str, **changes: object) -> None:
    store.keep(PLAYER + table, replace(read_player(store, table), format=FORMAT, **changes))


def unknown_to_gm(store: Store, save: Save) -> list[str]:
    """The keys of the marks that hold a change which the GM is not known to have."""
    at_gm, own = read_player(store, save.id).at_gm, device_id(store, save).id
    return [
        key
        for key, marks in save.marks.items()
        if (not Marks(at_gm[key]).covers(marks) if key in at_gm else own in marks.version)
    ]
