"""Links and files coming in. Only `Accept` changes a table."""

from msgspec.structs import replace

from ashneon.app.commands.base import Command, stale_tap
from ashneon.app.commands.imports import Import, UndoImport, keep_import
from ashneon.app.commands.tables import Received, add_table
from ashneon.app.commands.undo import undoable
from ashneon.app.incoming import Plan, arrived, plans, read_file
from ashneon.app.screens import Front, Home, Incoming
from ashneon.app.session import Message, Session
from ashneon.core.decoding import check_size
from ashneon.core.log import CardAdded, logged_name
from ashneon.core.model import lookup, new_id
from ashneon.core.refusal import Refusal
from ashneon.core.words import _, ngettext
from ashneon.storage.backup import Backup
from ashneon.storage.excerpt import Excerpt, sharing_of
from ashneon.storage.loading import FORMAT
from ashneon.sync.link import find_payload


def preview_file(session: Session, size: int, text: str) -> None:
    check_size(size)
    read_file(text)
    session.file = text
    session.go(Incoming())


class OpenLink(Command):
    text: str = ""

    def run(self, session: Session) -> None:
        if self.text.lstrip().startswith("{"):  # a file's text, copied where none could be saved
            preview_file(session, len(self.text.encode()), self.text)
        else:
            session.go(Incoming(payload=find_payload(self.text)))


class Choose(Command):
    """An answer in the preview. A button that carried the screen would carry the whole link."""

    question: str
    answer: str
    overrides: tuple[str, ...] = ()
    """Earlier answers that give way to it."""

    def run(self, session: Session) -> None:
        screen = _preview(session)
        kept = {key: answer for key, answer in screen.choices.items() if key not in self.overrides}
        session.go(replace(screen, choices=kept | {self.question: self.answer}))


class Accept(Command):
    card: str = ""
    """The character to go on with."""

    def run(self, session: Session) -> None:
        screen = _preview(session)
        content = arrived(session, screen)
        planned = plans(session, content, screen.choices, session.dice)
        if isinstance(content.source, Backup):
            _restore(session, content.source, planned)
        else:
            self._take(session, content.source, planned[0])

    def _take(self, session: Session, excerpt: Excerpt, plan: Plan) -> None:
        table, step = carry_out(session, plan, backup=False)
        wanted = plan.sent.save.table.cards[0].id if excerpt.kind == "card" else self.card
        card = lookup(session.tables.open(table).table.cards, wanted)
        session.go(sharing_of(excerpt.game).screen(card.id) if card else Front(), table)
        if plan.merge is None:
            keep_import(
                session, Import(FORMAT, added={table: step}, backed_up=session.settings.backed_up)
            )
            added = _("“{name}” is now on this device.").format(name=plan.name)
            session.message = Message(added, offer=(_("Undo"), UndoImport()))
        elif step:
            session.message = undoable(Received().wording().title)


def _preview(session: Session) -> Incoming:
    if not isinstance(session.route.screen, Incoming):
        raise stale_tap()
    return session.route.screen


def _restore(session: Session, backup: Backup, planned: list[Plan]) -> None:
    added, merged = {}, {}
    for plan in planned:
        table, step = carry_out(session, plan, backup=True)
        if plan.merge is None:
            added[table] = step
        elif step:
            merged[table] = step
    if count := len(added) + len(merged):
        keep_import(session, Import(FORMAT, added, merged, session.settings.backed_up, backup=True))
        done = ngettext("{count} table restored.", "{count} tables restored.", count)
        session.message = Message(done.format(count=count), offer=(_("Undo"), UndoImport()))
    else:
        session.message = Message(_("There was nothing new in the backup."))
    if len(added) == len(session.tables.ids()):
        # All that is on this device is in that file.
        session.configure(backed_up=backup.made)
    session.go(Home())


def carry_out(session: Session, plan: Plan, *, backup: bool) -> tuple[str, int]:
    """Returns the table that took it, and its last step, or 0 if there was nothing new."""
    sent, merge = plan.sent, plan.merge
    session.store.must_fit |= plan.changes_something
    if merge is None:
        save = replace(sent.save, id=_free_id(session, sent.save.id), name=plan.name)
        add_table(session, sent._replace(save=save))
        history = session.history(save.id)
        if not backup and save.table.cards:
            history.note([CardAdded(logged_name(card)) for card in save.table.cards], session.now())
        return save.id, history.log.last_step()
    before = merge.before.table.cards
    names = tuple(card.name for card in merge.after.table.cards if card.name and card not in before)
    familiar = session.familiar_steps(merge.before.id)
    step = merge.store(session.tables, Received(names, backup), session.now())
    familiar.add(step)
    return merge.before.id, step


def _free_id(session: Session, wanted: str) -> str:
    """A table keeps its id where it can, so that later links find it."""
    try:
        session.tables.open(wanted)
    except Refusal as fault:
        if fault.code == "newer":
            return new_id()
        if fault.code != "no_table":
            session.tables.set_aside(wanted)
            session.tables.forget_changes(wanted)
        return wanted
    return new_id()
