"""A table as it is stored."""

from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from ashneon.core.decoding import convert
from ashneon.core.model import Id, Model, Name
from ashneon.exchange.merge.marks import Copy, Marks, with_first_marks
from ashneon.storage.loading import FORMAT, check_game, load_document, table_of


class Save(Model):
    format: Annotated[int, msgspec.Meta(ge=1)]
    id: Id
    game: Id
    name: Name
    table: Any
    """The game's model once `opened`; plain values until then, which needs no game code."""
    revision: Annotated[int, msgspec.Meta(ge=0)] = 0
    deleted: bool = False
    marks: dict[str, Marks] = {}  # noqa: RUF012 (msgspec copies it)

    def opened(self) -> "Save":
        table = table_of(self.game, self.table, self.format)
        marks = with_first_marks(Copy(self.name, table, self.marks), from_format_1=self.format == 1)
        return replace(self, format=FORMAT, table=table, marks=marks)

    @property
    def copy(self) -> Copy:
        return Copy(self.name, self.table, self.marks)

    def with_copy(self, copy: Copy) -> "Save":
        return replace(self, name=copy.name, table=copy.table, marks=copy.marks)

    def card_names(self) -> list[str]:
        """Of a save that is not opened."""
        return [card.name for card in convert(self.table, _Cast).cards if card.name]


class _Named(msgspec.Struct):
    name: Name = ""


class _Cast(msgspec.Struct):
    """The little that all games' tables have in common."""

    cards: tuple[_Named, ...] = ()


def read_save(text: str) -> Save:
    save = load_document(text.encode(errors="replace"), Save)
    check_game(save.game)
    convert(save.table, _Cast)
    return save


def to_text(document: object) -> str:
    return msgspec.json.encode(document).decode()
