"""Taking back a whole restore, or a table that came by a link."""

from ashneon.core.model import Id, Model
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.session.addresses import Home
from ashneon.session.command import Command
from ashneon.session.session import Message, Session
from ashneon.storage.loading import load_if_valid
from ashneon.storage.log_lines import Moment
from ashneon.storage.store import PREFIX

IMPORT = f"{PREFIX}import"


class Import(Model):
    """The tables that it `added` or `merged` into, each with the last step of its log."""

    format: int
    added: dict[Id, int] = {}  # noqa: RUF012
    merged: dict[Id, int] = {}  # noqa: RUF012 (msgspec copies both)
    backed_up: Moment = 0
    backup: bool = False


def keep_import(session: Session, made: Import) -> None:
    session.store.keep(IMPORT, made)


def undoable_import(session: Session) -> Import | None:
    """The last one, for as long as no change stands on top of it."""
    made = load_if_valid(session.store.read(IMPORT), Import)
    if made is None:
        return None
    try:
        for table, step in made.added.items():
            if session.history(table).log.last_step() != step:
                return None
        for table, step in made.merged.items():
            if [each.number for each in session.history(table).steps.past[-1:]] != [step]:
                return None
    except Refusal:
        return None
    return made


class UndoImport(Command):
    def run(self, session: Session) -> None:
        made = undoable_import(session)
        if made is None:
            reason = _("A table has changed since then. Undo its changes from inside it.")
            raise Refusal("changed_since", reason)
        for table in made.added:
            session.tables.erase(table)
        for table in made.merged:
            session.history(table).undo()
        session.store.write(IMPORT, None)
        session.configure(backed_up=min(made.backed_up, session.settings.backed_up))
        session.go(Home())
        session.message = Message(_("Your tables are as they were before."))
