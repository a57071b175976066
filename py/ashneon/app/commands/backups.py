"""Files going out: backups and the log."""

from ashneon.app import dates
from ashneon.app.commands.base import Command
from ashneon.app.commands.files import offer_file
from ashneon.app.session import Message, Session
from ashneon.core.log import Record
from ashneon.core.words import _
from ashneon.storage.backup import write_backup


class BackUp(Command):
    def run(self, session: Session) -> None:
        now = session.now()
        name = f"ashneon-backup-{dates.stamp(now)}.json"
        text = write_backup(session.tables, now)
        offer_file(session, name, text, exact=True, then=ConfirmBackup(now))
        session.ask_to_persist()
        session.store.was_cleared = False


class ConfirmBackup(Command):
    """Only the user can know that the file is safe, so only this ends the reminder."""

    made: int

    def run(self, session: Session) -> None:
        session.configure(backed_up=self.made)
        session.message = Message(_("The backup is noted."))


class PutOffBackup(Command):
    def run(self, session: Session) -> None:
        session.configure(reminded=session.now())


class ExportLog(Command):
    def run(self, session: Session) -> None:
        lines = [_line(record) for record in session.history().log.records()]
        text = "\n".join([session.save.name, "", *reversed(lines), ""])
        offer_file(session, f"ashneon-log-{dates.stamp(session.now())}.txt", text)


def _line(record: Record) -> str:
    wording = record.entry.wording()
    parts = (
        f"{dates.date(record.at)} {dates.clock(record.at)}",
        record.undone and f"[{_('undone')}]",
        wording.headline,
        wording.detail and f"({' · '.join(wording.detail.splitlines())})",
    )
    return " ".join(" ".join(part for part in parts if part).split())
