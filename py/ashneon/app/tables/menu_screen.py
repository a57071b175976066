"""What can be done with a table as a whole, from inside it and from the home screen."""

from ashneon.app.backups.backups_screen import backup_age, offline_line, seven_day_warning
from ashneon.app.tables.commands import (
    CopyTable,
    DeleteTable,
    DownloadDamaged,
    EraseTable,
    OpenTable,
    RenameTable,
    RestoreTable,
    UseSpare,
)
from ashneon.app.tables.home_screen import languages
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.exchange.codes.widgets import phone_buttons, whose_row
from ashneon.exchange.live.seat import with_seat
from ashneon.games import GAMES
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, row, switch, window_row
from ashneon.kit.fields import text_field
from ashneon.kit.game import Page, Tab
from ashneon.kit.layout import empty, section
from ashneon.kit.markup import Node
from ashneon.session.addresses import About, Backups, Home, Manage, TableMenu
from ashneon.session.session import Session
from ashneon.storage.save import Save

GROUPS = {"play": N_("In play"), "rules": N_("Rules"), "prepare": N_("Before play")}


def table_menu(session: Session, screen: TableMenu) -> Page:
    scene = with_seat(session, session.scene())
    pages = session.game.pages(scene)
    is_player = session.is_player
    shown = [page for page in pages if screen.gm_tools or not (page.for_gm and is_player)]
    groups = (
        (_(title), [_page_row(page) for page in shown if page.group == group])
        for group, title in GROUPS.items()
    )
    invitation = _("To get the players in, tap Send and let them scan the code.")
    body = [
        phone_buttons(is_player),
        not (is_player or scene.live_cards) and h.small(".dim")[invitation],
        [section(title, h.div(".rows.menu")[rows]) for title, rows in groups if rows],
        section(
            _("This table"),
            _name(session.save),
            whose_row(session),
            is_player
            and switch(
                _("The GM’s tools"), screen.gm_tools, TableMenu(gm_tools=not screen.gm_tools)
            ),
            _copy_or_delete(session.save),
        ),
        section(
            _("This device"),
            seven_day_warning(session.device),
            row(icon("hard-drive-download"), _("Backup"), backup_age(session), Backups()),
            row(icon("info"), _("About"), offline_line(session), About()),
            languages(),
        ),
    ]
    return Page(_("Table"), body, tab="table")


def _page_row(page: Tab) -> Node:
    if page.window:
        return window_row(page.icon, page.label, _("In a second window"), page.window)
    return row(page.icon, page.label, "", page.screen)


def manage(session: Session, screen: Manage) -> Page:
    if screen.public:
        title, advice = _("Table display"), _("This table is no longer open on this device.")
        curtain = empty(icon("monitor-off"), _("The display is closed"), advice)
        return Page(title, [h.h1(".sr-only")[title], curtain], bare=True)
    try:
        save = session.tables.open(screen.table)
    except Refusal as fault:
        if fault.code == "no_table":
            raise
        return _unreadable(session, screen.table, fault)
    body: Node
    if save.deleted:
        advice = _("It stays on this device, whole, and takes up room until you erase it.")
        body = empty(icon("trash-2"), _("This table is deleted"), advice, _erase(save.id))
        action = button(_("Bring it back"), RestoreTable(save.id), "primary")
    else:
        body = [_name(save), _copy_or_delete(save)]
        action = button(_("Open"), OpenTable(save.id), "primary")
    return Page(save.name, body, GAMES[save.game].name, action, back=Home())


def _unreadable(session: Session, table: str, fault: Refusal) -> Page:
    """A save from a newer version is left exactly as it is."""
    damaged = fault.code != "newer"
    spare = session.tables.spare(table) if damaged else None
    if spare:
        advice = _("A good copy of “{name}” is still on this device.").format(name=spare.name)
    elif damaged:
        advice = _("No good copy is left on this device. A backup file can bring the table back.")
    else:
        advice = _("The save is left untouched.")
    body = empty(
        icon("triangle-alert"),
        _("This table cannot be opened"),
        advice,
        h.p(role="alert")[str(fault)],
        button([icon("download"), _("Download the saved text")], DownloadDamaged(table)),
        damaged and _erase(table),
    )
    actions = bool(spare) and button(_("Use the last good copy"), UseSpare(table), "primary")
    return Page(
        _("Damaged save") if damaged else _("Newer save"), body, actions=actions, back=Home()
    )


def _name(save: Save) -> Node:
    return text_field(_("Table name"), RenameTable(save.id, save.name), "name")


def _copy_or_delete(save: Save) -> Node:
    return [
        h.div(".cluster")[
            button([icon("copy"), _("Copy table")], CopyTable(save.id)),
            button(
                [icon("scroll-text"), _("Copy with the log")], CopyTable(save.id, with_log=True)
            ),
            button([icon("trash-2"), _("Delete table")], DeleteTable(save.id), "danger"),
        ],
        h.small(".dim")[_("A plain copy has the cards, rulings and lists, and starts a new log.")],
    ]


def _erase(table: str) -> Node:
    return button(_("Erase for good"), EraseTable(table), "danger")
