"""The tables on this device."""

import contextlib
from collections import Counter
from collections.abc import Iterator

from ashneon.core.model import Plain
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.storage.change import checked_change
from ashneon.storage.loading import check_table
from ashneon.storage.save import Save, read_save
from ashneon.storage.store import DEVICE_ID, PREFIX, Store, table_in

MAX_TABLES = 100

TABLE = f"{PREFIX}table:"
SPARE = f"{PREFIX}spare:"
UNDO = f"{PREFIX}undo:"
DAMAGED = f"{PREFIX}damaged:"


class SavedTables:
    def __init__(self, store: Store) -> None:
        self.store = store

    def ids(self) -> list[str]:
        return [key.removeprefix(TABLE) for key in self.store.under(TABLE)]

    def text(self, table_id: str) -> str:
        text = self.store.read(TABLE + table_id)
        if text is None:
            raise Refusal("no_table", _("That table is not on this device."))
        return text

    def peek(self, table_id: str) -> Save:
        """A save whose table is still plain values."""
        save = read_save(self.text(table_id))
        if save.id != table_id:
            raise Refusal("damaged", _("The save carries another table’s id."))
        return save

    def readable(self) -> Iterator[Save]:
        for table_id in self.ids():
            with contextlib.suppress(Refusal):
                yield self.peek(table_id)

    def open(self, table_id: str) -> Save:
        return self.store.load(TABLE + table_id, lambda _text: self.peek(table_id).opened())

    def playable(self, table_id: str) -> bool:
        try:
            return not self.open(table_id).deleted
        except Refusal:
            return False

    def add(self, save: Save) -> None:
        if len(self.ids()) >= MAX_TABLES:
            reason = _("A device holds at most {limit} tables. Delete and erase one first.")
            raise Refusal("too_many_tables", reason.format(limit=MAX_TABLES))
        self.put(save)

    def put(self, save: Save) -> None:
        # Constructors skip bounds, and what would not load must never be stored.
        check_table(save.game, save.table)
        self._write(save)

    def change(self, before: Save, after: Save) -> tuple[Plain, Plain]:
        """`put` in the place of an open save. Returns what differs: see `checked_change`."""
        tables = checked_change(after.game, before.table, after.table)
        self._write(after)
        return tables

    def _write(self, save: Save) -> None:
        self.store.write(SPARE + save.id, self.store.keep(TABLE + save.id, save))

    def spare(self, table_id: str) -> Save | None:
        """The last good copy, if one is left."""
        try:
            return read_save(self.store.read(SPARE + table_id) or "").opened()
        except Refusal:
            return None

    def set_aside(self, table_id: str) -> None:
        """Keep a damaged save's text out of harm's way, before something takes its place."""
        key = DAMAGED + table_id
        earlier = self.store.read(key)
        self.store.write(key, "\n".join(filter(None, (earlier, self.text(table_id)))))

    def forget_steps(self, table_id: str) -> None:
        for key in self.store.under(UNDO):
            if table_in(key) == table_id:
                self.store.discard(key)

    def forget_changes(self, table_id: str) -> None:
        """For a table put back from another copy, which may lack changes counted here."""
        self.store.write(DEVICE_ID + table_id, None)
        self.store.write(UNDO + table_id, None)

    def erase(self, table_id: str) -> None:
        """Remove every key of a table."""
        for key in self.store.under(PREFIX):
            if table_in(key) == table_id:
                self.store.discard(key)

    def sizes(self) -> Counter[str]:
        """The characters stored for each table."""
        sizes: Counter[str] = Counter()
        for key in self.store.under(PREFIX):
            sizes[table_in(key)] += len(self.store.read(key) or "")
        return sizes
