"""The log, as a tab and as a wide screen's side panel."""

import itertools
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from ashneon.app.backups.commands import ExportLog, log_notices
from ashneon.app.tables.secret_rolls import secret_line
from ashneon.core import dates
from ashneon.core.log import Changed, Record, Wording, worded
from ashneon.core.model import LINE_LENGTH
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import Explain
from ashneon.kit.controls import Option, button, chips, icon, icon_button, small_print, tap
from ashneon.kit.fields import form, text_field
from ashneon.kit.game import Page
from ashneon.kit.layout import cached, empty, note
from ashneon.kit.markup import Node
from ashneon.play.secrets.players_log import with_secrets
from ashneon.play.sessions.entries import with_notes
from ashneon.play.sessions.moves import NoteLine
from ashneon.session.addresses import LOG_BATCH, Log
from ashneon.session.session import Session

RECENT = 12


def log(session: Session, screen: Log) -> Page:
    kept = session.history().log
    records = _folded(kept.records())
    if screen.rolls_only:
        records = (record for record in records if record.entry.is_roll())
    if screen.notes_only:
        records = (record for record in records if record.note)
    shown = list(itertools.islice(records, screen.length))
    filters = [
        Option(_("Everything"), Log(), not (screen.rolls_only or screen.notes_only)),
        Option(_("Rolls"), Log(rolls_only=True), screen.rolls_only),
        Option(_("Notes"), Log(notes_only=True), screen.notes_only),
    ]
    ending: Node
    if not shown and screen.notes_only:
        ending = empty(icon("pencil"), _("No notes yet"), _("Tap the pencil beside any line."))
    elif not shown:
        ending = empty(
            icon("dices"), _("No rolls yet"), _("Roll from a card or from the dice tray.")
        )
    elif next(records, None):
        ending = button(_("Show older"), replace(screen, length=screen.length + 2 * LOG_BATCH))
    else:
        ending = None
    label = (
        _("Export the log with the notes")
        if screen.notes_only
        else _("Export the whole log, with secrets")
    )
    body = [
        h.div(".log-tools")[
            chips(_("Show"), filters),
            icon_button(
                icon("download"), _("Export the log as text, for the players"), ExportLog()
            ),
        ],
        [note(notice) for notice in log_notices(kept)],
        _days(shown, replace(screen, result=0)),
        ending,
        bool(shown)
        and button([icon("download"), label], ExportLog(whole=True, notes=screen.notes_only)),
    ]
    return Page(_("Log"), body, tab="log")


def recent(session: Session) -> Node:
    records = itertools.islice(_folded(session.history().log.records()), RECENT)
    return [h.h2[_("Log")], _list(records, Log())]


def _folded(records: Iterable[Record]) -> Iterator[Record]:
    """Five taps on a stepper read as one change, and as none if they lead back."""
    for _field, group in itertools.groupby(with_notes(with_secrets(records)), _run_key):
        newest, *older = group
        if older and isinstance(first := older[-1].entry, Changed):
            newest = newest._replace(entry=replace(newest.entry, before=first.before))
            if first.before is not None and first.before == getattr(newest.entry, "after", None):
                continue
        yield newest


def _run_key(record: Record) -> object:
    entry = record.entry
    if isinstance(entry, Changed) and not record.note:
        return entry.subject, entry.field, record.undone, record.at // 3600
    return object()


def _days(records: list[Record], screen: Log) -> Node:
    return [
        h.section(".log-day")[h.h2[day], _list(group, screen)]
        for day, group in itertools.groupby(records, lambda record: dates.date(record.at))
    ]


def _list(records: Iterable[Record], screen: Log) -> Node:
    closed = replace(screen, noting="")
    return h.ol(".log")[
        [
            _noting(each, closed)
            if each.id == screen.noting
            else _line(
                worded(each.entry),
                each.at,
                each.undone,
                each.id,
                each.note,
                each.line if each.secret else "",
                each.entry.is_roll(),
                closed,
            )
            for each in records
        ]
    ]


def _words(wording: Wording, at: int, undone: bool, explained: str = "") -> Node:
    """`explained` is the id of a record that opens into its why."""
    title, verdict, detail, tone = wording
    words = h.span[title], " ", h.b(class_=tone)[verdict], small_print(detail)
    struck = undone and [h.s[words], " ", h.span(".badge.dim")[_("undone")]]
    line = tap("explained", Explain(record=explained))[words] if explained else h.p[words]
    return h.time[dates.clock(at)], " ", struck or line


@cached
def _line(
    wording: Wording,
    at: int,
    undone: bool,
    key: str,
    noted: str,
    secret: str,
    is_roll: bool,
    screen: Log,
) -> Node:
    """`secret` is the line of a roll that can be shown."""
    label = _("Change the note") if noted else _("Add a note")
    return h.li[
        _words(wording, at, undone, key if is_roll else ""),
        secret and secret_line(secret),
        noted and h.p(".gm-note")[noted],
        icon_button(icon("pencil"), label, replace(screen, noting=key)),
    ]


def _noting(record: Record, closed: Log) -> Node:
    move = NoteLine(record.id, record.note, before=record.note)
    field = text_field(_("Note"), move, "text", limit=LINE_LENGTH)
    return h.li(id="noting", aria_current="true", data_focus=True)[
        _words(worded(record.entry), record.at, record.undone),
        form(closed, field, button(_("Done"), closed)),
    ]
