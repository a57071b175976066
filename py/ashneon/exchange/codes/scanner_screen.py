"""The scanner. The page puts the camera into it: see static/js/page/camera.js."""

import itertools

from msgspec.structs import replace

from ashneon.core import dates
from ashneon.core.log import in_words, worded
from ashneon.core.words import N_, _
from ashneon.exchange.codes.hand_in import hand_ins
from ashneon.exchange.codes.parts import Collector
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, icon_button, row
from ashneon.kit.fields import file_button
from ashneon.kit.game import Page
from ashneon.kit.layout import empty, facts, note, section
from ashneon.kit.markup import Node
from ashneon.session.addresses import PartyCode, Paste, Scan, Scanner
from ashneon.session.command import Ask, Return
from ashneon.session.session import Session
from ashneon.session.wire import CameraFault, Effect

HAND_INS_SHOWN = 8
EVENING_SECONDS = 12 * 3600

FAULTS: dict[CameraFault, str] = {
    "refused": N_("The browser may not use the camera. Allow it in this site’s settings."),
    "missing": N_("The browser finds no camera on this device."),
    "busy": N_("The camera will not start. Another app may be using it."),
    "insecure": N_("Browsers give the camera only to an address that starts with https://."),
    "no_reader": N_("The scanner could not be downloaded. Check the connection."),
}


def scanner(session: Session, screen: Scan | Scanner) -> Page:
    fault = session.device.camera_fault
    is_gm = bool(session.route.table) and not session.is_player
    advice = _("Let each player hold up their code.") if is_gm else _("Point it at the GM’s code.")
    elsewhere = _("If Ash & Neon is on your home screen, scan from there: it keeps its own tables.")
    body = [
        h.div(class_="camera", data_camera="user" if screen.front else "environment")[
            _fault(fault) if fault else _viewfinder(screen)
        ],
        _progress(session.state(Collector).progress(), "" if fault else advice),
        is_gm and _hand_ins(session),
        not session.route.table and session.device.may_be_cleared and note(elsewhere),
        row(
            icon("link"), _("Open a link"), _("Or a file, where there is no code to scan"), Paste()
        ),
    ]
    actions = [
        file_button(_("From a picture"), pictures=True),
        is_gm and button(_("Code for phones"), PartyCode()),
    ]
    return Page(_("Scan a code"), body, actions=actions, back=Return(), awake=not fault)


def _viewfinder(screen: Scan | Scanner) -> Node:
    turn = replace(screen, front=not screen.front)
    return [
        h.video(id="viewfinder", playsinline=True, muted=True, aria_hidden="true"),
        icon_button(icon("switch-camera"), _("Use the other camera"), turn),
    ]


def _fault(fault: CameraFault) -> Node:
    return empty(
        icon("camera-off"),
        _("No camera"),
        _(
            "A picture, a link or a file will do as well. "
            "So will a camera app, if the code is set to “One still code”."
        ),
        h.p(role="alert")[_(FAULTS[fault])],
        fault != "insecure" and button(_("Try again"), Ask(Effect("camera"))),
    )


def _progress(caught: list[bool], advice: str) -> Node:
    counted = _("Parts caught: {count} of {total}").format(count=sum(caught), total=len(caught))
    return h.div(".scan-progress")[
        h.p(role="status")[counted if caught else advice],
        h.div(aria_hidden="true")[[h.i(class_=each and "caught") for each in caught]],
    ]


def _hand_ins(session: Session) -> Node:
    """Read from the log, so that the list outlasts a reload and follows an undo."""
    taken = [
        ([h.small[dates.clock(at)], " ", h.strong[in_words(entry.who)]], worded(entry).verdict)
        for at, entry in itertools.islice(hand_ins(session.history().log), HAND_INS_SHOWN)
        if session.now() - at < EVENING_SECONDS
    ]
    return taken and section(_("Handed in"), facts(taken))
