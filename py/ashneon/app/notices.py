"""Messages, which last until the next tap, and banners, which last as long as their cause."""

from ashneon.app.backups.commands import BackUp
from ashneon.app.device.commands import Dismiss, PutOffUpdate
from ashneon.core.words import N_, _
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, icon_button
from ashneon.kit.markup import Node
from ashneon.session.addresses import Room
from ashneon.session.command import Ask
from ashneon.session.session import Session
from ashneon.session.wire import Effect

PROBLEMS = {
    "full": N_("This browser’s storage is full. New changes last only until this page closes."),
    "blocked": N_("This browser blocks storage. Your tables last only until this page closes."),
    "cleared": N_("This browser’s storage was cleared. Your tables were put back from memory."),
}


def message(session: Session, serial: int) -> Node:
    if session.message is None:
        return None
    text, error, offer, details, choices, steps, lasting = session.message
    kind = "error" if error else "asking" if choices or lasting else "fading"
    return h.div(id=f"message-{serial}", class_=f"message {kind}")[
        h.div[
            h.p(role="alert" if error else None)[text],
            bool(steps) and h.ol[[h.li[step] for step in steps]],
            details and h.textarea(readonly=True, rows=5, aria_label=_("Details"))[details],
            details
            and session.device.can_copy
            and button(_("Copy details"), Ask(Effect("copy", details))),
            bool(choices) and h.div(".cluster")[[button(*choice) for choice in choices]],
        ],
        offer and button(*offer, "quiet"),
        icon_button(icon("x"), _("Dismiss"), Dismiss()),
    ]


def banners(session: Session) -> Node:
    problem = session.store.problem()
    update = session.device.offline == "update" and not session.update_put_off
    if not problem and not update:
        return None
    return h.section(id="banners", class_="banners", aria_label=_("Notices"))[
        problem
        and h.div(".banner.error")[
            h.p(role="alert")[_(PROBLEMS[problem])],
            button(_("Back up now"), BackUp()),
            problem == "full" and button(_("Make room"), Room()),
        ],
        # Updating reloads the page, which would lose whatever lives only in memory.
        not problem
        and h.div(".banner")[
            h.p[_("A new version is ready.")],
            button(_("Update"), Ask(Effect("update"))),
            button(_("Later"), PutOffUpdate(), "quiet"),
        ],
    ]


def display_banner(session: Session) -> Node:
    """No buttons, since players are watching. It may be another window that cannot save."""
    store, warning = session.store, ""
    if store.problem() in ("full", "blocked"):
        warning = _(PROBLEMS[store.problem()])
    elif store.is_behind():
        warning = _("This browser’s storage is full, so the display may be out of date.")
    return (
        warning
        and h.section(id="banners", class_="banners", aria_label=_("Notices"))[
            h.div(".banner.error")[h.p(role="alert")[warning]]
        ]
    )
