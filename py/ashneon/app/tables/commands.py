"""Starting, naming, copying and deleting tables."""

from msgspec.structs import replace

from ashneon.core.log import Changed, Entry, Wording
from ashneon.core.model import Name, new_id
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.exchange.preview.restore_commands import Import, UndoImport, keep_import
from ashneon.session.addresses import Front, Home, Room, Start
from ashneon.session.command import Command
from ashneon.session.files import offer_file
from ashneon.session.session import Message, Session
from ashneon.session.tables import new_table
from ashneon.session.undo import undoable
from ashneon.storage.device_id import count_as_sent
from ashneon.storage.loading import FORMAT, game_of
from ashneon.storage.player import NO_CARD_YET, Player, change_player, read_player
from ashneon.storage.save import Save
from ashneon.storage.tables import DAMAGED


class TableDeleted(Entry, tag="TableDeleted"):
    name: str

    def wording(self) -> Wording:
        return Wording(_("Table deleted: {name}").format(name=self.name))


class TableRestored(Entry, tag="TableRestored"):
    name: str

    def wording(self) -> Wording:
        return Wording(_("Table brought back: {name}").format(name=self.name))


class StartTable(Command):
    game: str
    preset: int | None = None

    def run(self, session: Session) -> None:
        presets = game_of(self.game).presets()
        if self.preset is None and len(presets) > 1:
            session.go(Start(game=self.game))
            return
        name = _("Table {number}").format(number=1)
        table = presets[self.preset or 0].table
        save = new_table(session, Save(FORMAT, new_id(), self.game, name, table))
        session.go(Front(), save.id)


class MakeCharacter(Command):
    """At a table of its own, from which the player brings it to the GM's."""

    game: str

    def run(self, session: Session) -> None:
        game = game_of(self.game)
        empty = Save(FORMAT, new_id(), self.game, _("My character"), game.presets()[0].table)
        unused = (
            save
            for save in session.tables.readable()
            if (save.game, save.deleted) == (self.game, False) and not save.card_names()
            if read_player(session.store, save.id) == Player(FORMAT, NO_CARD_YET)
        )
        save = next(unused, None) or new_table(session, empty)
        change_player(session.store, save.id, card=NO_CARD_YET)
        session.go(game.new_card, save.id)


class OpenTable(Command):
    table: str

    def run(self, session: Session) -> None:
        session.go(Front(), self.table)


class RenameTable(Command):
    table: str
    name: Name

    def run(self, session: Session) -> None:
        save = session.tables.open(self.table)
        if not self.name:
            raise Refusal("no_name", _("A table needs a name."))
        if self.name != save.name:
            change = Changed("", N_("Table name"), save.name, self.name)
            session.record(replace(save, name=self.name), [change])


class CopyTable(Command):
    table: str
    with_log: bool = False

    def run(self, session: Session) -> None:
        history = session.history(self.table)
        count_as_sent(session.store, history.save)
        log = history.log.lines() if self.with_log else ()
        copy = new_table(session, replace(history.save, id=new_id()), log)
        added = {copy.id: session.history(copy.id).log.last_step()}
        keep_import(session, Import(FORMAT, added, backed_up=session.settings.backed_up))
        session.go(Home())
        done = (
            _("Copied as “{name}”, with its log.")
            if self.with_log
            else _("Copied as “{name}”, without its log.")
        )
        session.message = Message(done.format(name=copy.name), offer=(_("Undo"), UndoImport()))


class DeleteTable(Command):
    """The table stays on the device, under "Deleted tables", until it is erased."""

    table: str

    def run(self, session: Session) -> None:
        save = session.tables.open(self.table)
        entry = TableDeleted(save.name)
        session.record(replace(save, deleted=True), [entry])
        if not isinstance(session.route.screen, Room):
            session.go(Home())
        text = entry.wording().title
        if session.store.problem() == "full":
            text += ". " + _("It takes up room until it is erased.")
        session.message = undoable(text, save.id)


class RestoreTable(Command):
    table: str

    def run(self, session: Session) -> None:
        save = session.tables.open(self.table)
        session.record(replace(save, deleted=False), [TableRestored(save.name)])
        session.go(Front(), save.id)


class EraseTable(Command):
    """The one thing that cannot be undone, so the one thing that asks."""

    table: str
    sure: bool = False

    def run(self, session: Session) -> None:
        if not self.sure:
            offer = (_("Erase"), replace(self, sure=True))
            session.message = Message(_("Erasing cannot be undone."), error=True, offer=offer)
            return
        session.tables.erase(self.table)
        if not isinstance(session.route.screen, Room):
            session.go(Home())
        session.message = Message(_("The table is erased."))


class UseSpare(Command):
    table: str

    def run(self, session: Session) -> None:
        spare = session.tables.spare(self.table)
        if spare is None:
            raise Refusal("no_spare", _("No good copy is left on this device."))
        session.tables.set_aside(self.table)
        session.tables.forget_changes(self.table)
        session.tables.put(spare)
        session.go(Front(), self.table)
        session.message = Message(_("The last good copy is back. The damaged text is kept too."))


class DownloadDamaged(Command):
    table: str
    set_aside: bool = False

    def run(self, session: Session) -> None:
        kept = session.store.read(DAMAGED + self.table) if self.set_aside else None
        text = kept or session.tables.text(self.table)
        offer_file(session, f"ashneon-damaged-{self.table}.txt", text, exact=True)
