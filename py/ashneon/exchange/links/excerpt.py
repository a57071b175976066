"""What one device sends another: a card, a table or a snapshot, as a link or as a file."""

from collections.abc import Collection
from typing import Annotated, Any, NamedTuple

from msgspec.structs import replace

from ashneon.core.decoding import convert, foreign
from ashneon.core.merging import Reach
from ashneon.core.model import MAX_CARDS, Id, Model, Name, Named, at_most, changed
from ashneon.core.outside_json import Imported
from ashneon.exchange.codes.hand_in import MAX_RECEIPTS, MAX_ROLLS, Receipt
from ashneon.exchange.links.packing import pack, unpack
from ashneon.exchange.merge.marks import (
    Copy,
    all_units,
    blank,
    dated,
    deleted_cards,
    with_first_marks,
)
from ashneon.exchange.merge.shapes import fields_within
from ashneon.storage.backup import Backup, Sent
from ashneon.storage.loading import FORMAT, Kind, load_document, sharing_of, table_of
from ashneon.storage.log_lines import LogLine, Moment
from ashneon.storage.save import Save

# A table's link tells of this many of the latest deletions.
MAX_DELETIONS = 20


class Party(Model):
    """What the code for players' phones holds beside the table."""

    order: Any = None
    """The game's snapshot, in a fight."""
    receipts: Annotated[tuple[Receipt, ...], at_most(MAX_RECEIPTS)] = ()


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
    marks: Annotated[dict[Name, str], at_most(4 * MAX_CARDS)] = {}  # noqa: RUF012 (msgspec copies it)
    """Packed."""
    gm: bool = False
    party: Party | None = None
    """With a table."""
    rolls: Annotated[tuple[LogLine, ...], at_most(MAX_ROLLS)] = ()
    receipt: Receipt | None = None
    """With a card: the rolls that are handed in, and what the party code is to say of them."""

    @property
    def reach(self) -> list[Reach]:
        reach: list[Reach] = ["always", "table"] if self.kind == "table" else ["always"]
        if self.gm and self.kind == "table":
            reach.append("gm")
        return [*reach, "private"] if self.notes else reach

    def snapshot(self) -> Model:
        return read_snapshot(self.game, self.content)

    def opened(self) -> list[Sent]:
        if (self.party and self.kind != "table") or (self.rolls and self.kind != "card"):
            raise foreign()
        if self.party and self.party.order is not None:
            read_snapshot(self.game, self.party.order)
        if self.kind == "snapshot":
            self.snapshot()
            return []
        table = table_of(self.game, self.content, self.format)
        if self.kind == "card" and len(table.cards) != 1:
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


def make_excerpt(
    save: Save, kind: Kind, cards: Collection[str], now: int, *, notes: bool, gm: bool = False
) -> Excerpt:
    """The save's changes must have been counted as sent."""
    excerpt = Excerpt(FORMAT, kind, save.game, now, save.id, save.name, None, notes, gm=gm)
    if kind == "snapshot" and (snapshot := sharing_of(save.game).snapshot):
        return replace(excerpt, content=snapshot.take(save.table), notes=False, gm=False)

    def cut(holder: Any) -> Any:
        names = (name for reach in excerpt.reach for name in fields_within(holder.__class__, reach))
        return changed(blank(holder), **{name: getattr(holder, name) for name in names})

    table: Any = changed(
        cut(save.table), cards=tuple(cut(card) for card in save.table.cards if card.id in cards)
    )
    marks = {
        unit.key: pack(save.marks[unit.key], unit)
        for unit in all_units(Copy(save.name, table, {}))
        if unit.reach in excerpt.reach and unit.key in save.marks
    }
    if kind == "table":
        deleted = [key for key in deleted_cards(save.copy) if not save.marks[key].secret]
        marks |= {key: pack(save.marks[key], None) for key in deleted[-MAX_DELETIONS:]}
    return replace(excerpt, content=table, marks=marks)


def load_incoming(data: bytes) -> Content:
    source: Excerpt | Backup = load_document(data, Excerpt | Backup)  # type: ignore[arg-type]
    return Content(source, source.opened())
