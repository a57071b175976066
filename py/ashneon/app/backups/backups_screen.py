"""Backups, and what else keeps tables safe on a device."""

from ashneon.app.backups.commands import BackUp, PutOffBackup
from ashneon.app.backups.reminders import REMINDER, play_at_risk
from ashneon.app.tables.commands import DownloadDamaged
from ashneon.core import dates
from ashneon.core.words import N_, _
from ashneon.exchange.preview.restore_commands import UndoImport, undoable_import
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, row
from ashneon.kit.fields import file_button
from ashneon.kit.game import Page
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.session.addresses import Backups, Room
from ashneon.session.command import Ask, Return
from ashneon.session.session import Session
from ashneon.session.wire import Device, Effect
from ashneon.storage.tables import DAMAGED

OFFLINE_STATES = {
    "unavailable": N_("Offline use is not available here"),
    "caching": N_("Saving the app for offline use…"),
    "ready": N_("Ready for offline use"),
    "update": N_("A new version is ready"),
    "failed": N_("The offline copy is incomplete; try Repair"),
}


def backups(session: Session, _screen: Backups) -> Page:
    damaged = [
        row(
            icon("download"),
            _("Download the damaged text"),
            key.removeprefix(DAMAGED),
            DownloadDamaged(key.removeprefix(DAMAGED), set_aside=True),
        )
        for key in session.store.under(DAMAGED)
    ]
    restored = undoable_import(session)
    body = [
        h.div(".panel.backup-age")[icon("hard-drive-download"), h.h2[backup_age(session)]],
        h.p[
            _(
                "Your tables live only in this browser. A backup is one file with all of them and "
                "their logs: keep it somewhere else, or use it to move to another device."
            )
        ],
        _storage_promise(session.device),
        session.device.may_be_cleared and _seven_days(),
        h.div(".rows")[
            bool(restored and restored.backup)
            and row(icon("undo-2"), _("Undo the last restore"), "", UndoImport()),
            row(icon("hard-drive"), _("Make room"), _("Erase tables or shorten logs"), Room()),
        ],
        damaged and section(_("Set aside"), damaged),
    ]
    actions = [file_button(_("Restore from a file")), button(_("Back up now"), BackUp(), "primary")]
    return Page(_("Backup"), body, actions=actions, back=Return())


def backup_age(session: Session) -> str:
    moment = session.settings.backed_up
    if not moment:
        return _("No backup yet")
    return _("Last backup: {age}").format(age=dates.age(moment, session.now()))


def offline_line(session: Session) -> str:
    return _(OFFLINE_STATES[session.device.offline])


def reminder(session: Session) -> Node:
    if not play_at_risk(session):
        return None
    return h.div(".banner")[
        h.p[_(REMINDER)],
        button(_("Back up now"), BackUp()),
        button(_("Later"), PutOffBackup(), "quiet"),
    ]


def seven_day_warning(device: Device) -> Node:
    hint = _("Safari may clear your tables after a week away")
    return device.may_be_cleared and row(icon("smartphone"), _("Install the app"), hint, Backups())


def _storage_promise(device: Device) -> Node:
    if device.persistent is None:
        return None
    if device.persistent:
        return note(_("The browser has promised to keep this storage when space runs low."))
    return h.div(".stack")[
        note(_("When space runs low, the browser may clear this storage.")),
        button(
            [icon("shield-check"), _("Ask the browser to keep it")],
            Ask(Effect("persist", name="aloud")),
        ),
    ]


def _seven_days() -> Node:
    return section(
        _("On an iPhone or iPad"),
        note(
            _(
                "Safari clears a site’s data after seven days of browsing without a visit to it. "
                "An app on the home screen is spared."
            ),
            warning=True,
        ),
        h.ol(".steps")[
            h.li[_("Make a backup here.")],
            h.li[_("In Safari, tap Share, then Add to Home Screen.")],
            h.li[_("Open the app from its icon and restore the backup: it has its own storage.")],
            h.li[_("Links still open in Safari, so paste them into “Join a table” in the app.")],
        ],
    )
