"""A phone's way to the GM, live or by codes, and the answer that the GM's screens show it."""

from ashneon.core.words import _
from ashneon.exchange.codes.camera_widgets import camera, camera_fault, picture
from ashneon.exchange.codes.commands import OpenScanner
from ashneon.exchange.codes.whose_screen import whose
from ashneon.exchange.live.line import Line
from ashneon.exchange.live.pairing import PATIENCE_SECONDS, Attempt, Pairing, explain
from ashneon.exchange.live.pairing_commands import Disconnect, PairAgain, PutAnswerAway
from ashneon.exchange.live.phone_end import live_conversation
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon
from ashneon.kit.game import Page
from ashneon.kit.layout import empty, note
from ashneon.kit.markup import Node
from ashneon.session.addresses import Front, HandIn, Pair
from ashneon.session.session import Session


def pair(session: Session, _screen: Pair) -> Page:
    if not session.mine:
        return whose(session)
    title, table = _("Connect"), session.route.table
    if live_conversation(session):
        advice = _("Changes travel by themselves. After a lock, this phone comes back on its own.")
        leave = button(_("Disconnect"), Disconnect(), "quiet")
        return Page(title, empty(icon("wifi"), _("Live with the GM"), advice, leave), back=Front())
    attempt = session.state(Pairing).latest(table)
    if session.state(Line).live(table):  # but the GM's news has not come, or was refused
        body: Node = [
            h.p(".lead", role="status", data_redraw_in=1)[_("Connecting…")],
            button(_("Disconnect"), Disconnect(), "quiet"),
        ]
    elif not session.device.can_connect:
        body = _no_line(_why_not(session))
    elif attempt is None or not (attempt.fault or attempt.theirs):
        body = _offer(session, attempt)
    elif not attempt.fault and (left := _patience(session, attempt)):
        body = h.p(".lead", role="status", data_redraw_in=left)[_("Connecting…")]
    else:
        cause = h.p(role="alert")[explain(attempt, session.device.version)]
        body = _no_line([cause, button(_("Try again"), PairAgain())])
    actions = [
        button([icon("scan-line"), _("Receive")], OpenScanner()),
        button([icon("qr-code"), _("Send")], HandIn()),
    ]
    return Page(title, body, actions=actions, back=Front(), awake=True)


def go_live(session: Session) -> Node:
    can_pair = session.route.table and session.mine and session.device.can_connect
    return (
        can_pair and not live_conversation(session) and button([icon("wifi"), _("Go live")], Pair())
    )


def _patience(session: Session, attempt: Attempt) -> int:
    return max(0, attempt.since + PATIENCE_SECONDS - session.now())


def _why_not(session: Session) -> Node:
    plain_http = _("Pairing needs the camera, which needs an address that starts with https://.")
    browser = _("This browser cannot make direct connections.")
    return h.p(role="alert")[browser if session.device.secure else plain_http]


def _no_line(cause: Node) -> Node:
    advice = _("Nothing is lost. Receive the GM’s code for news, and send yours. Links work too.")
    return h.div(".empty")[icon("wifi-off"), h.h2[_("Not live")], cause, h.p[advice]]


def _offer(session: Session, attempt: Attempt | None) -> Node:
    lens = camera(session, _no_line(camera_fault(session)), front=True, small=True)
    if session.device.camera_fault:
        return lens
    left = _patience(session, attempt) if attempt else PATIENCE_SECONDS
    advice = _("Turn this screen to the GM’s code, a forearm away, and hold it there.")
    two_steps = _("Or in two steps: let the GM scan this, then tap Receive for the answer.")
    unanswered = _(
        "No answer yet. If the GM has no camera or is far away, go on with codes and links."
    )
    return [
        picture(_("Code to pair"), [attempt.code]) if attempt and attempt.code else h.div(".qr"),
        h.div(".beside-camera", id="beside-camera")[lens, h.p[advice]],
        h.small(".dim", data_redraw_in=left or None)[two_steps],
        not left and note(unanswered),
    ]


def answer(session: Session, seconds: int) -> Node:
    """For the phone last seen, until its line opens or it has been out of view for `seconds`."""
    attempt = session.state(Pairing).latest(session.route.table)
    shown_for = attempt.seen + seconds - session.now() if attempt else 0
    if attempt is None or shown_for <= 0:
        return None
    cause, left = explain(attempt, session.device.version), _patience(session, attempt)
    if attempt.fault:
        words = h.p(".note.warning", role="alert")[attempt.name and f"{attempt.name}: ", cause]
    elif left:
        reading = _("{name}, let your phone read this answer.").format(name=attempt.name)
        words = h.p(role="status")[reading]
    else:
        late = _("{name} is not connected yet. If the phone has read this answer: {cause}")
        words = note(late.format(name=attempt.name, cause=cause), warning=True)
    return h.div(".stack.code", data_redraw_in=min(shown_for, left or shown_for))[
        picture(_("Answer to a phone"), [attempt.code])
        if attempt.code
        else not attempt.fault and h.div(".qr"),
        words,
        button(_("Next phone"), PutAnswerAway(), "quiet"),
    ]
