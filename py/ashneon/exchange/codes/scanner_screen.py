"""Receive: a code, a link or a file. The page puts the camera in: see static/js/page/camera.js."""

import itertools

from ashneon.core import dates
from ashneon.core.decoding import MAX_BYTES
from ashneon.core.log import in_words, worded
from ashneon.core.words import _
from ashneon.exchange.codes.camera_widgets import camera, camera_fault
from ashneon.exchange.codes.commands import OpenScanner
from ashneon.exchange.codes.hand_in import hand_ins
from ashneon.exchange.codes.pair_screen import answer, go_live
from ashneon.exchange.codes.parts import Collector
from ashneon.exchange.live.presence import EVENING_SECONDS
from ashneon.exchange.live.standing_widgets import who_is_there
from ashneon.exchange.preview.commands import OpenLink
from ashneon.kit import tags as h
from ashneon.kit.actions import encode_action
from ashneon.kit.controls import button, icon
from ashneon.kit.fields import file_button
from ashneon.kit.game import Page
from ashneon.kit.layout import empty, facts, note, section
from ashneon.kit.markup import Node
from ashneon.session.addresses import PartyCode, Paste, Scan, Scanner
from ashneon.session.command import Return
from ashneon.session.session import Session

HAND_INS_SHOWN = 8
# Long enough to turn the device round, and for the player to open their scanner.
ANSWER_SECONDS = 60


def scanner(session: Session, screen: Scan | Scanner | Paste) -> Page:
    """`Paste` is the same without the camera."""
    fault, is_inside = session.device.camera_fault, bool(session.route.table)
    is_gm, films = is_inside and not session.is_player, not isinstance(screen, Paste)
    advice = _("Let each player hold up their code.") if is_gm else _("Point it at the GM’s code.")
    elsewhere = _("If Ash & Neon is on your home screen, scan from there: it keeps its own tables.")
    shown = is_gm and answer(session, ANSWER_SECONDS)
    caught = session.state(Collector).progress()
    body = [
        shown,
        films and camera(session, _no_camera(session), small=bool(shown)),
        films and not shown and progress(caught, "" if fault else advice),
        _link_box(),
        is_gm and who_is_there(session),
        is_gm and handed_in(session),
        not is_inside and session.device.may_be_cleared and note(elsewhere),
    ]
    actions = [
        file_button(_("File or picture"), several=True),
        not films and button(_("Use the camera"), OpenScanner()),
        is_gm and button([icon("qr-code"), _("Send")], PartyCode()),
        go_live(session),
    ]
    title = _("Receive") if is_inside or not films else _("Join a table")
    return Page(
        title, body, actions=actions, back=Return(), awake=films and not fault, topic="scanner"
    )


def _link_box() -> Node:
    label = _("Paste a link here")
    box = h.textarea(
        name="text",
        rows=1,
        aria_label=label,
        placeholder=label,
        data_do=encode_action(OpenLink()),
        data_limit=MAX_BYTES,
        data_live="paste",
        autocapitalize="off",
        spellcheck="false",
    )
    return h.div(".field.link-box", id="link-box")[box, button(_("Open the link"), OpenLink())]


def _no_camera(session: Session) -> Node:
    return empty(
        icon("camera-off"),
        _("No camera"),
        _(
            "A picture, a link or a file will do as well. "
            "So will a camera app, if the code is set to “One still code”."
        ),
        camera_fault(session),
    )


def progress(caught: list[bool], advice: str) -> Node:
    counted = _("Parts caught: {count} of {total}").format(count=sum(caught), total=len(caught))
    return h.div(".scan-progress")[
        h.p(role="status")[counted if caught else advice],
        h.div(aria_hidden="true")[[h.i(class_=each and "caught") for each in caught]],
    ]


def handed_in(session: Session) -> Node:
    """Read from the log, so that the list outlasts a reload and follows an undo."""
    taken = [
        ([h.small[dates.clock(at)], " ", h.strong[in_words(entry.who)]], worded(entry).verdict)
        for at, entry in itertools.islice(hand_ins(session.history().log), HAND_INS_SHOWN)
        if session.now() - at < EVENING_SECONDS
    ]
    return taken and section(_("Received"), facts(taken))
