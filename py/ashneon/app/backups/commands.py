"""Files going out: backups and the log."""

from ashneon.core import dates
from ashneon.core.log import Record, wording_of
from ashneon.core.words import _, ngettext
from ashneon.play.secrets.players_log import players_log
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


def log_notices(log: TableLog) -> list[str]:
    """What the log lacks. Ask after reading it, which may find further damage."""
    dropped, damaged = log.dropped(), len(log.damaged())
    shortened = ngettext(
        "This is not the whole log: {count} older line was dropped.",
        "This is not the whole log: {count} older lines were dropped.",
        dropped,
    )
    damage = ngettext(
        "{count} page of the log was damaged, so lines may be missing. Backups keep its text.",
        "{count} pages of the log were damaged, so lines may be missing. Backups keep their text.",
        damaged,
    )
    notices = (shortened, dropped), (damage, damaged)
    return [notice.format(count=count) for notice, count in notices if count]


class ExportLog(Command):
    """The players' log, unless the `whole` is asked for."""

    table: str = ""
    whole: bool = False
    notes: bool = False

    def run(self, session: Session) -> None:
        history = session.history(self.table)
        records = list(history.log.records())
        heading = [history.save.name, *log_notices(history.log)]
        if self.whole:
            name, exported = "log", with_notes(records)
        else:
            name, exported = "players-log", players_log(records)
            heading.append(_("The players’ log. It leaves out the GM’s secrets."))
            if any(each.cast is None and each.entry.is_roll() for each in records):
                heading.append(_("What an earlier version logged is only in the whole log."))
        lines = [_line(record, self.notes) for record in exported]
        text = "\n".join([*filter(None, heading), "", *reversed(lines), ""])
        offer_file(session, f"ashneon-{name}-{dates.stamp(session.now())}.txt", text)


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
