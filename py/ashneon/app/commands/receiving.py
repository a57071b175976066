"""Links and files coming in. Only `Accept` changes a table."""

from msgspec.structs import replace

from ashneon.app.commands.base import Command, stale_tap
from ashneon.app.commands.tables import DeleteTable, Received, new_table
from ashneon.app.commands.undo import undoable
from ashneon.app.incoming import Landing, arrived, landings, read_file
from ashneon.app.screens import Front, Home, Incoming
from ashneon.app.session import Message, Session
from ashneon.core.decoding import check_size
from ashneon.core.log import CardAdded
from ashneon.core.model import name_of, new_id
from ashneon.core.refusal import Refusal
from ashneon.core.words import _, ngettext
from ashneon.storage.backup import Backup
from ashneon.storage.excerpt import sharing_of
from ashneon.storage.exchanges import Exchanges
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

    def run(self, session: Session) -> None:
        screen = _preview(session)
        session.go(replace(screen, choices=screen.choices | {self.question: self.answer}))


class Accept(Command):
    card: str = ""
    """The character to go on with."""

    def run(self, session: Session) -> None:
        screen = _preview(session)
        content = arrived(session, screen)
        plan = landings(session, screen, content)
        tables = [_carry_out(session, each, backup=isinstance(content, Backup)) for each in plan]
        if isinstance(content, Backup):
            count = sum(landing.changes_something for landing in plan)
            done = ngettext("{count} table restored.", "{count} tables restored.", count)
            session.message = Message(done.format(count=count)) if count else None
            if len(plan) == len(session.tables.ids()) and not any(each.here for each in plan):
                # All that is on this device is in that file.
                session.configure(backed_up=content.made)
            session.go(Home())
        else:
            (landing,), (table,) = plan, tables
            Exchanges(session.store, table).remember(content.versions(received=True))
            card = content.content.cards[0].id if content.kind == "card" else self.card
            session.go(sharing_of(content.game).screen(card) if card else Front(), table)
            if landing.here is None:
                added = _("“{name}” is now on this device.").format(name=session.save.name)
                session.message = Message(added, offer=(_("Undo"), DeleteTable(table)))
            elif landing.changes_something:
                session.message = undoable(Received().wording().title)


def _preview(session: Session) -> Incoming:
    if not isinstance(session.route.screen, Incoming):
        raise stale_tap()
    return session.route.screen


def _carry_out(session: Session, landing: Landing, *, backup: bool) -> str:
    """Returns the id of the table that took it."""
    theirs, here, merge = landing.arrived.save, landing.here, landing.merge
    if here is None or merge is None:
        key = new_table(
            session, replace(theirs, id=_free_id(session, theirs.id)), landing.new_lines
        ).id
        if not backup:
            session.history(key).log.append(
                session.now(), [CardAdded(name_of(card)) for card in theirs.table.cards]
            )
        return key
    if landing.changes_something:
        mend = sharing_of(here.game).mend
        table = mend(merge.table, session.dice) if mend else merge.table
        names = tuple(
            card.name for card in table.cards if card.name and card not in here.table.cards
        )
        if landing.new_lines:
            session.history(here.id).log.extend(landing.new_lines)
        changed = replace(here, table=table, deleted=here.deleted and theirs.deleted)
        session.record(changed, [Received(names, backup)])
    return here.id


def _free_id(session: Session, wanted: str) -> str:
    """A table keeps its id where it can, so that later links find it."""
    try:
        session.tables.open(wanted)
    except Refusal as fault:
        if fault.code == "newer":
            return new_id()
        if fault.code != "no_table":
            session.tables.set_aside(wanted)
        return wanted
    return new_id()
