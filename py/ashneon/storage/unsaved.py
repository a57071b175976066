"""Keeps changes that live only in one window's memory apart from what the storage holds."""

import contextlib
from typing import get_args

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry
from ashneon.core.merging import Reach
from ashneon.core.model import copy_name, new_id
from ashneon.core.refusal import Refusal
from ashneon.exchange.merge.stamp import stamp
from ashneon.exchange.merge.tables import EVERY_CONFLICT, Arrival
from ashneon.storage.device_id import keep_device_id, new_device_id
from ashneon.storage.history import History
from ashneon.storage.log import LOG
from ashneon.storage.log_lines import LogChange
from ashneon.storage.merging import Merge, plan_merge
from ashneon.storage.save import read_save
from ashneon.storage.tables import TABLE, SavedTables


def mark_apart(tables: SavedTables, table: str) -> None:
    """After a table's first failed write: the stored copy must not seem to have seen it."""
    with contextlib.suppress(Refusal):
        saved = read_save(tables.store.saved_text(TABLE + table) or "").opened()
        save = tables.open(table)
        change = keep_device_id(tables.store, table, new_device_id(save)).change
        History(tables, table).remark(
            save.with_copy(stamp(saved.copy, save.name, save.table, change))
        )


def merge_if_overtaken(
    tables: SavedTables, table: str, entry: Entry, at: int, dice: Dice
) -> Merge | None:
    """Where another window has since saved the table, add this window's changes to that.

    In a conflict the saved value stands, and undo takes all of this window's changes out again.
    Where the two do not fit together, this window's table becomes a copy.
    """
    store = tables.store
    if not (store.is_overtaken(TABLE + table) or store.is_overtaken(LOG + table)):
        return None
    try:
        saved = read_save(store.saved_text(TABLE + table) or "").opened()
    except Refusal as fault:
        if store.saved_text(TABLE + table) is None or fault.code == "newer":
            store.drop_unsaved(table)
        return None
    mine, lines = tables.open(table), History(tables, table).log.lines()
    store.drop_unsaved(table)
    arrival = Arrival(mine.copy, get_args(Reach))
    merge = plan_merge(tables, saved, arrival, lines, {EVERY_CONFLICT: "mine"}, dice)
    if merge.obstacle:
        name = copy_name(mine.name, (save.name for save in tables.readable()))
        tables.add(copy := replace(mine, id=new_id(), name=name))
        History(tables, copy.id).log.change(LogChange(into=tuple(enumerate(lines))))
    else:
        merge._replace(device=new_device_id(merge.after)).store(tables, entry, at)
    return merge
