"""Files going out: backups and the log."""

from ashneon.app import dates
from ashneon.app.commands.base import Command
from ashneon.app.session import Message, Session
from ashneon.app.wire import Effect
from ashneon.core.log import Record
from ashneon.core.words import _
from ashneon.storage.backup import write_backup


class BackUp(Command):
    def run(self, session: Session) -> None:
        now = session.now()
        name = f"ashneon-backup-{dates.stamp(now)}.json"
        session.effects.append(Effect("download", write_backup(session.tables, now), name))
        session.ask_to_persist()
        session.configure(backed_up=now)
        session.store.was_cleared = False
        session.message = Message(_("The backup is in your downloads: {file}").format(file=name))


class PutOffBackup(Command):
    def run(self, session: Session) -> None:
        session.configure(reminded=session.now())


class ExportLog(Command):
    def run(self, session: Session) -> None:
        lines = [_line(record) for record in session.history().log.records()]
        text = "\n".join([session.save.name, "", *reversed(lines), ""])
        session.effects.append(
            Effect("download", text, f"ashneon-log-{dates.stamp(session.now())}.txt")
        )


def _line(record: Record) -> str:
    wording = record.entry.wording()
    parts = (
        f"{dates.date(record.at)} {dates.clock(record.at)}",
        record.undone and f"[{_('undone')}]",
        wording.headline,
        wording.detail and f"({' · '.join(wording.detail.splitlines())})",
    )
    return " ".join(" ".join(part for part in parts if part).split())
