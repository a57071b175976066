"""What one device sends another: a card, a table or a snapshot, as a link or as a file."""

from collections.abc import Collection
from typing import Annotated, Any, NamedTuple

from msgspec.structs import replace

from ashneon.core.decoding import convert, foreign
from ashneon.core.merging import Reach
from ashneon.core.model import MAX_CARDS, Id, Model, Name, Named, at_most
from ashneon.core.moves import Table
from ashneon.core.outside_json import Imported
from ashneon.exchange.codes.hand_in import MAX_RECEIPTS, MAX_ROLLS, Receipt
from ashneon.exchange.links.packing import pack, unpack
from ashneon.exchange.merge.marks import (
    Copy,
    Device,
    all_units,
    dated,
    deleted_cards,
    with_first_marks,
)
from ashneon.exchange.view import part_of
from ashneon.storage.backup import Backup, Sent
from ashneon.storage.loading import FORMAT, Kind, load_document, sharing_of, table_of
from ashneon.storage.log_lines import Count, LogLine, Moment
from ashneon.storage.save import Save

# A table's link tells of this many of the latest deletions.
MAX_DELETIONS = 20


Receipts = Annotated[tuple[Receipt, ...], at_most(MAX_RECEIPTS)]


class Party(Model):
    """What news from the GM holds beside the table, which then has every player's card."""

    order: Any = None
    """The game's snapshot, in a fight."""
    receipts: Receipts = ()
    withdrawn: Receipts = ()
    """Those of hand-ins that the GM has undone."""
    device: Device | None = None
    number: Count = 0
    """Later news from one device never has a lower number. Format 2 has neither."""


class Excerpt(Model, tag="parcel"):
    format: int
    kind: Kind
    game: Id
    made: Moment
    id: Id
    """The id and the name of the table that it was taken from."""
    name: Name
    content: Any
    """A table that holds only what is sent, or the game's snapshot. Of a card's excerpt, the first
    card is that one, and the rest are those that its player has changed too."""
    notes: bool = False
    marks: Annotated[dict[Name, str], at_most(4 * MAX_CARDS)] = {}  # noqa: RUF012 (msgspec copies it)
    """Packed."""
    gm: bool = False
    party: Party | None = None
    """With a table."""
    rolls: Annotated[tuple[LogLine, ...], at_most(MAX_ROLLS)] = ()
    receipt: Receipt | None = None
    """With a card: the rolls that are handed in, and what the party code is to say of them."""
    lists: bool = False
    """With a card: the phone has changed the table's own fields too."""

    @property
    def reach(self) -> list[Reach]:
        reach: list[Reach] = (
            ["always", "table"] if self.kind == "table" or self.lists else ["always"]
        )
        if self.gm and self.kind == "table":
            reach.append("gm")
        return [*reach, "private"] if self.notes else reach

    def snapshot(self) -> Model:
        return read_snapshot(self.game, self.content)

    def rules(self) -> Table:
        table = table_of(self.game, self.content, self.format)
        if table.cards or sharing_of(self.game).rules is None:
            raise foreign()
        return table

    def opened(self) -> list[Sent]:
        if (self.party and self.kind != "table") or (self.rolls and self.kind != "card"):
            raise foreign()
        if self.party and self.party.order is not None:
            read_snapshot(self.game, self.party.order)
        if self.kind == "snapshot":
            self.snapshot()
            return []
        if self.kind == "ruleset":
            self.rules()
            return []
        table = table_of(self.game, self.content, self.format)
        if self.kind == "card" and not table.cards:
            raise foreign()
        units = {unit.key: unit for unit in all_units(Copy(self.name, table, {}))}
        marks = {key: unpack(text, units.get(key)) for key, text in self.marks.items()}
        marks = with_first_marks(Copy(self.name, table, marks), from_format_1=self.format == 1)
        if self.format == 1:
            marks = dated(marks, self.made)
        sent = {
            key: each
            for key, each in marks.items()
            if key not in units or units[key].reach in self.reach
        }
        rolls = sorted((replace(line, step=0) for line in self.rolls), key=lambda line: line.at)
        return [Sent(Save(FORMAT, self.id, self.game, self.name, table, marks=sent), tuple(rolls))]


class Content(NamedTuple):
    """A link's content, or a file's, checked all through."""

    source: Excerpt | Backup
    tables: list[Sent]
    imported: Imported[Named] | None = None
    """For another program's file, of which the `source` was made."""


def read_snapshot(game: str, plain: object) -> Model:
    snapshot = sharing_of(game).snapshot
    if snapshot is None:
        raise foreign()
    return convert(plain, snapshot.shape)


def filled(excerpt: Excerpt, save: Save, cards: Collection[str]) -> Excerpt:
    """With what it reaches of the save, whose changes must have been counted as sent."""
    part = part_of(save, cards, excerpt.reach)
    units = {unit.key: unit for unit in all_units(part.copy)}
    marks = {key: pack(each, units[key]) for key, each in part.marks.items()}
    if excerpt.kind == "table":
        deleted = [key for key in deleted_cards(save.copy) if not save.marks[key].secret]
        marks |= {key: pack(save.marks[key], None) for key in deleted[-MAX_DELETIONS:]}
    return replace(excerpt, content=part.table, marks=marks)


def empty_excerpt(save: Save, kind: Kind, made: int) -> Excerpt:
    return Excerpt(FORMAT, kind, save.game, made, save.id, save.name, None)


def load_incoming(data: bytes) -> Content:
    source: Excerpt | Backup = load_document(data, Excerpt | Backup)  # type: ignore[arg-type]
    return Content(source, source.opened())
