"""Backup files: whole tables with their logs. One table's excerpt travels as such a file too."""

from typing import Annotated

import msgspec
from msgspec.structs import replace

from ashneon.core.model import Model, at_most, check_unique
from ashneon.core.refusal import Refusal
from ashneon.storage.loading import FORMAT
from ashneon.storage.log import KEPT_LINES, PAGE_LINES, LogLine, Moment, TableLog
from ashneon.storage.save import Save, to_text
from ashneon.storage.tables import MAX_TABLES, SavedTables


class TableBackup(Model):
    save: Save
    log: Annotated[tuple[LogLine, ...], at_most(KEPT_LINES + PAGE_LINES)] = ()
    """Oldest first."""


class Backup(Model, tag="backup"):
    format: int
    made: Moment
    tables: Annotated[tuple[TableBackup, ...], at_most(MAX_TABLES)]
    unreadable: dict[str, str] = msgspec.field(default_factory=dict)
    """The text of saves that this version cannot open, so that a backup leaves nothing behind."""

    def opened(self) -> "Backup":
        check_unique(kept.save.id for kept in self.tables)
        tables = (
            replace(kept, save=replace(kept.save, format=FORMAT).opened()) for kept in self.tables
        )
        return replace(self, tables=tuple(tables))


def write_backup(tables: SavedTables, now: int) -> str:
    saved, unreadable = [], {}
    for key in tables.ids():
        try:
            save = tables.open(key)
        except Refusal:
            unreadable[key] = tables.text(key)
        else:
            lines = [line for _step, line in TableLog(tables.store, key, save.game).lines()]
            saved.append(TableBackup(save, tuple(reversed(lines))))
    return to_text(Backup(FORMAT, now, tuple(saved), unreadable))
