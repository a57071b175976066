"""Backup files: whole tables with their marks and their logs."""

from typing import Annotated, NamedTuple

import msgspec
from msgspec.structs import replace

from ashneon.core.decoding import check_size
from ashneon.core.model import Model, at_most, check_unique
from ashneon.core.refusal import Refusal
from ashneon.exchange.merge.marks import dated
from ashneon.storage.device_id import count_as_sent
from ashneon.storage.loading import FORMAT
from ashneon.storage.log import TableLog
from ashneon.storage.log_lines import Count, LogLine, Moment, deflate, inflate, read_lines
from ashneon.storage.player import Player, read_player
from ashneon.storage.save import Save, to_text
from ashneon.storage.tables import MAX_TABLES, SavedTables

# Twenty times the browser's storage, which is more than its pages pack to.
MAX_LOGS = 100_000_000
MAX_DAMAGED_PAGES = 10_000


class Sent(NamedTuple):
    """A table, or a part of one, from a file or a link. Its save is opened."""

    save: Save
    log: tuple[LogLine, ...] = ()
    dropped: int = 0
    player: Player | None = None
    damaged: tuple[str, ...] = ()


class TableBackup(Model):
    save: Save
    log: str = ""
    """Its lines, oldest first and deflated."""
    dropped: Count = 0
    player: Player | None = None
    """From a player's phone."""
    damaged: Annotated[tuple[str, ...], at_most(MAX_DAMAGED_PAGES)] = ()
    """The texts of the log's damaged pages."""


class Backup(Model, tag="backup"):
    format: int
    made: Moment
    tables: Annotated[tuple[TableBackup, ...], at_most(MAX_TABLES)]
    unreadable: dict[str, str] = msgspec.field(default_factory=dict)
    """The text of saves that this version cannot open, so that a backup leaves nothing behind."""

    def opened(self) -> list[Sent]:
        check_unique(each.save.id for each in self.tables)
        opened, size = [], 0
        for each in self.tables:
            data = inflate(each.log) if each.log else b"[]"
            check_size(size := size + len(data), MAX_LOGS)
            save = each.save.opened()
            if self.format == 1:
                save = replace(save, marks=dated(save.marks, self.made))
            for marks in save.marks.values():
                marks.check()
            opened.append(Sent(save, read_lines(data), each.dropped, each.player, each.damaged))
        return opened


def write_backup(tables: SavedTables, now: int) -> str:
    saved, unreadable = [], {}
    for key in tables.ids():
        try:
            save = tables.open(key)
        except Refusal:
            unreadable[key] = tables.text(key).encode(errors="replace").decode()
        else:
            count_as_sent(tables.store, save)
            log = TableLog(tables.store, key, save.game)
            player = read_player(tables.store, key)
            whose = replace(player, order=None) if player.has_gm else None
            lines = deflate(log.lines())
            damaged = tuple(text.encode(errors="replace").decode() for text in log.damaged())
            saved.append(TableBackup(save, lines, log.dropped(), whose, damaged))
    return to_text(Backup(FORMAT, now, tuple(saved), unreadable))
