"""Adding a table to this device."""

from collections.abc import Sequence

from msgspec.structs import replace

from ashneon.core.log import Entry, Wording
from ashneon.core.model import free_name
from ashneon.core.words import _
from ashneon.exchange.merge.marks import Copy, blank
from ashneon.exchange.merge.stamp import stamp
from ashneon.session.session import Session
from ashneon.storage.backup import Sent
from ashneon.storage.device_id import device_id
from ashneon.storage.loading import FORMAT
from ashneon.storage.log_lines import LogChange, LogLine, merged_lines
from ashneon.storage.player import PLAYER
from ashneon.storage.save import Save


class TableStarted(Entry, tag="TableStarted"):
    def wording(self) -> Wording:
        return Wording(_("Table started"))


class Received(Entry, tag="Received"):
    names: tuple[str, ...] = ()
    backup: bool = False

    def wording(self) -> Wording:
        title = _("Restored from a backup") if self.backup else _("Updated from a shared copy")
        return Wording(title, detail=", ".join(self.names))


def new_table(session: Session, save: Save, log: Sequence[LogLine] = ()) -> Save:
    """Add a table that is made here, under a name of its own."""
    taken = {other.name for other in session.tables.readable() if not other.deleted}
    save = replace(save, name=free_name(save.name, taken))
    if not save.marks:
        change = device_id(session.store, save).change
        empty = Copy(save.name, blank(save.table), {})
        save = save.with_copy(stamp(empty, save.name, save.table, change))
    add_table(session, Sent(save, tuple(log)))
    return save


def add_table(session: Session, sent: Sent) -> None:
    if not session.tables.ids():
        session.ask_to_persist()
    session.tables.add(sent.save)
    if sent.player:
        session.store.keep(PLAYER + sent.save.id, replace(sent.player, format=FORMAT))
    history = session.history(sent.save.id)
    history.log.set_aside(sent.damaged)
    if history.log.length():  # of the damaged save that it replaces
        history.log.change(merged_lines(history.log.lines(), sent.log))
    elif sent.log:
        history.log.change(LogChange(into=tuple(enumerate(sent.log))))
        history.log.note_dropped(sent.dropped)
    else:
        history.note([TableStarted()], session.now())
