"""What one device sends another: a card, a table or a snapshot, as a link or as a file."""

import functools
import importlib
from collections.abc import Collection, Iterable
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from ashneon.core.decoding import convert, foreign
from ashneon.core.model import Id, Model, Name, at_most
from ashneon.kit.sharing import Part, Reach, Sharing
from ashneon.storage.backup import Backup
from ashneon.storage.exchanges import TABLE_ITSELF, Exchanges, Version, version_of
from ashneon.storage.loading import FORMAT, Kind, check_game, load_document, table_of
from ashneon.storage.log import Moment
from ashneon.storage.save import Save


class Excerpt(Model, tag="parcel"):
    format: int
    kind: Kind
    game: Id
    made: Moment
    id: Id
    """The id and the name of the table that it was taken from."""
    name: Name
    content: Any
    """A table that holds only what is sent, or the game's snapshot."""
    notes: bool = False
    lineage: dict[Id, Annotated[tuple[Name, ...], at_most(8)]] = msgspec.field(default_factory=dict)

    def opened(self) -> "Excerpt":
        if self.kind != "snapshot":
            content = table_of(self.game, self.content)
            if self.kind == "card" and len(content.cards) != 1:
                raise foreign()
            return replace(self, content=content)
        snapshot = sharing_of(self.game).snapshot
        if snapshot is None:
            raise foreign()
        return replace(self, content=convert(self.content, snapshot.shape))

    @property
    def reach(self) -> set[Reach]:
        reach: set[Reach] = {"always", "table"} if self.kind == "table" else {"always"}
        return reach | {"private"} if self.notes else reach

    def versions(self, *, received: bool = False) -> dict[str, Version]:
        if self.kind == "snapshot":
            return {}
        sharing = sharing_of(self.game)
        parts = within_reach(sharing.card_parts, self.reach)
        versions = {
            card.id: version_of(card, parts, received=received) for card in self.content.cards
        }
        if self.kind == "table":
            parts = within_reach(sharing.table_parts, self.reach)
            versions[TABLE_ITSELF] = version_of(self.content, parts, received=received)
        return versions


@functools.cache
def sharing_of(game: str) -> Sharing[Any, Any]:
    check_game(game)
    sharing: Sharing[Any, Any] = importlib.import_module(f"ashneon.games.{game}.sharing").SHARING
    return sharing


def within_reach(parts: Iterable[Part], reach: Collection[Reach]) -> list[Part]:
    return [part for part in parts if part.reach in reach]


def make_excerpt(
    save: Save, kind: Kind, cards: Collection[str], now: int, exchanges: Exchanges, *, notes: bool
) -> Excerpt:
    sharing = sharing_of(save.game)
    excerpt = Excerpt(FORMAT, kind, save.game, now, save.id, save.name, None, notes)
    if kind == "snapshot" and sharing.snapshot:
        return replace(excerpt, content=sharing.snapshot.take(save.table), notes=False)

    def cut(holder: Any, parts: Iterable[Part], **more: object) -> Any:
        fields = (field for part in within_reach(parts, excerpt.reach) for field in part.fields)
        return type(holder)(**{field: getattr(holder, field) for field in fields}, **more)

    chosen = (card for card in save.table.cards if card.id in cards)
    copies = tuple(cut(card, sharing.card_parts, id=card.id) for card in chosen)
    excerpt = replace(excerpt, content=cut(save.table, sharing.table_parts, cards=copies))
    lineage = {key: exchanges.lineage(key, version) for key, version in excerpt.versions().items()}
    return replace(excerpt, lineage={key: names for key, names in lineage.items() if names})


def load_incoming(data: bytes) -> Excerpt | Backup:
    """A link's content, or a file's."""
    arrived: Excerpt | Backup = load_document(data, Excerpt | Backup)  # type: ignore[arg-type]
    return arrived.opened()
