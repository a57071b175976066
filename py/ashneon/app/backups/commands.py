"""Files going out: backups and the log."""

from ashneon.core import dates
from ashneon.core.log import Record, wording_of
from ashneon.core.words import _, ngettext
from ashneon.play.sessions.entries import with_notes
from ashneon.session.command import Command
from ashneon.session.files import offer_file
from ashneon.session.session import Message, Session
from ashneon.storage.backup import write_backup
from ashneon.storage.log import TableLog


class BackUp(Command):
    def run(self, session: Session) -> None:
        now = session.now()
        name = f"ashneon-backup-{dates.stamp(now)}.json"
        text = write_backup(session.tables, now)
        offer_file(session, name, text, exact=True, confirm=ConfirmBackup(now))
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


def partial_notice(log: TableLog) -> str:
    notice = ngettext(
        "This is not the whole log: {count} older line was dropped.",
        "This is not the whole log: {count} older lines were dropped.",
        log.dropped(),
    )
    return notice.format(count=log.dropped()) if log.dropped() else ""


class ExportLog(Command):
    table: str = ""
    notes: bool = False

    def run(self, session: Session) -> None:
        history = session.history(self.table)
        lines = [_line(record, self.notes) for record in with_notes(history.log.records())]
        heading = filter(None, (history.save.name, partial_notice(history.log)))
        text = "\n".join([*heading, "", *reversed(lines), ""])
        offer_file(session, f"ashneon-log-{dates.stamp(session.now())}.txt", text)


def _line(record: Record, notes: bool) -> str:
    wording = wording_of(record.entry)
    parts = (
        f"{dates.date(record.at)} {dates.clock(record.at)}",
        record.undone and f"[{_('undone')}]",
        wording.headline,
        wording.detail and f"({' · '.join(wording.detail.splitlines())})",
        notes and record.note and f"[{_('Note')}: {record.note}]",
    )
    return " ".join(" ".join(part for part in parts if part).split())
