"""What takes up the storage, and the two ways to free it: erasing a table and shortening a log."""

from ashneon.app.backups.commands import BackUp, ExportLog
from ashneon.app.backups.room_commands import KEPT_LINES, ShortenLog
from ashneon.app.tables.commands import DeleteTable, EraseTable
from ashneon.core.words import _, ngettext
from ashneon.games import GAMES
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon
from ashneon.kit.game import Page
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.session.addresses import Room
from ashneon.session.command import Return
from ashneon.session.session import Session
from ashneon.storage.log import TableLog
from ashneon.storage.save import Save


def room(session: Session, screen: Room) -> Page:
    sizes = session.tables.sizes()
    saves = sorted(session.tables.readable(), key=lambda save: (not save.deleted, -sizes[save.id]))
    body = [
        h.p[_("The browser keeps about 5 MB. A deleted table takes up room until it is erased.")],
        [_table(session, save, sizes[save.id], screen) for save in saves],
    ]
    return Page(_("Make room"), body, actions=button(_("Back up now"), BackUp()), back=Return())


def _table(session: Session, save: Save, size: int, screen: Room) -> Node:
    log = TableLog(session.store, save.id, save.game)
    spare = log.spare_lines(KEPT_LINES)
    lines = ngettext("{count} line in the log", "{count} lines in the log", log.length())
    about = [
        GAMES[save.game].name,
        _("deleted") if save.deleted else lines.format(count=log.length()),
    ]
    choices: Node
    if save.deleted:
        choices = button(_("Erase for good"), EraseTable(save.id), "danger")
    elif spare and screen.shortening == save.id:
        choices = _shortening(save, spare)
    else:
        choices = h.div(".cluster")[
            bool(spare) and button(_("Shorten the log"), Room(shortening=save.id)),
            button([icon("trash-2"), _("Delete table")], DeleteTable(save.id)),
        ]
    return section(
        save.name,
        h.p(".dim")[" · ".join(about)],
        choices,
        aside=h.small[_("{size} kB").format(size=-(-size // 1000))],
    )


def _shortening(save: Save, spare: int) -> Node:
    warning = ngettext(
        "The oldest {count} line will go, and so will the undo steps. This cannot be undone, "
        "so save the log first.",
        "The oldest {count} lines will go, and so will the undo steps. This cannot be undone, "
        "so save the log first.",
        spare,
    )
    return [
        note(warning.format(count=spare), warning=True),
        h.div(".cluster")[
            button(
                [icon("download"), _("Export the log as text")],
                ExportLog(table=save.id, whole=True),
            ),
            button(_("Drop the old lines"), ShortenLog(save.id, spare), "danger"),
        ],
    ]
