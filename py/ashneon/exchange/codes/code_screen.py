"""QR codes on show: the party's, a phone's hand-in, and any link's."""

from msgspec.structs import replace

from ashneon.core.model import LINE_LENGTH, find, name_of
from ashneon.core.moves import Action
from ashneon.core.refusal import Refusal
from ashneon.core.words import _, ngettext
from ashneon.exchange.codes import parts
from ashneon.exchange.codes.camera_widgets import camera, camera_fault, picture
from ashneon.exchange.codes.commands import OpenScanner, ShowPartyCode
from ashneon.exchange.codes.hand_in import batch, standing
from ashneon.exchange.codes.pair_screen import answer, go_live
from ashneon.exchange.codes.parts import Collector
from ashneon.exchange.codes.scanner_screen import handed_in, progress
from ashneon.exchange.codes.whose_screen import whose
from ashneon.exchange.links.choice_widgets import length_warning, what_to_send
from ashneon.exchange.links.commands import SaveNews, SetPublicAddress
from ashneon.exchange.links.excerpt import Excerpt
from ashneon.exchange.links.outgoing import (
    hand_in_excerpt,
    is_loopback,
    link_to,
    party_excerpt,
    payload_of,
    site,
)
from ashneon.exchange.live.standing_widgets import who_is_there
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, icon_button, switch
from ashneon.kit.fields import text_field
from ashneon.kit.game import Page
from ashneon.kit.layout import note
from ashneon.kit.markup import Node
from ashneon.session.addresses import HandIn, PartyCode
from ashneon.session.command import Ask, Return
from ashneon.session.session import Session
from ashneon.session.wire import Effect
from ashneon.storage.player import read_player

QR_LIMIT = 2_953
QR_COMFORT = 1_000
# An answer hides the table's code, which the next player is waiting for.
ANSWER_SECONDS = 12


def _in_parts(session: Session, payload: str) -> list[str]:
    """What fits in one part is an ordinary link, which any camera app opens."""
    pieces = parts.split(payload)
    if len(pieces) == 1:
        return [link_to(session, payload)]
    return [f"{site(session)}#/scan/{piece}" for piece in pieces]


def code(session: Session, label: str, payload: str, still: bool, toggle: Action) -> Node:
    try:
        texts = _in_parts(session, payload)
    except Refusal as fault:
        return note(str(fault), warning=True)
    whole = link_to(session, payload)
    can_stand = len(texts) > 1 and len(whole.encode()) <= QR_LIMIT
    in_turn = ngettext(
        "{count} part, shown in turn. Keep the app’s scanner on it.",
        "{count} parts, shown in turn. Keep the app’s scanner on it.",
        len(texts),
    )
    advice = len(texts) > 1 and in_turn.format(count=len(texts))
    if still and can_stand:
        texts = [whole]
        dense = _("This code is dense. If it will not scan, show it in parts.")
        advice = len(whole) > QR_COMFORT and dense
    return h.div(".stack.code")[
        picture(label, texts),
        advice and h.small(".dim")[advice],
        can_stand
        and switch(_("One still code"), still, toggle, _("For a picture or a camera app")),
    ]


def public_address(session: Session) -> Node:
    address = session.settings.public_address
    if not address and not is_loopback(session.device.address):
        return None
    warning = _(
        "The app is running on localhost, so other phones cannot open this link. "
        "Give the address where the players find the app."
    )
    return h.div(".stack")[
        is_loopback(site(session)) and note(warning, warning=True),
        text_field(
            _("Public address"),
            SetPublicAddress(address),
            "address",
            limit=LINE_LENGTH,
            example="https://",
        ),
    ]


def _offer(
    session: Session, label: str, excerpt: Excerpt, screen: PartyCode | HandIn
) -> tuple[Node, Node]:
    """The code, and for the action bar the ways to pass it on without a camera."""
    as_file = button([icon("download"), _("Save as a file")], SaveNews())
    try:
        payload = payload_of(excerpt)
    except Refusal as fault:
        return note(str(fault), warning=True), as_file
    toggle = replace(screen, still=not screen.still)
    link, can_share = link_to(session, payload), session.device.can_share
    effect = Effect("share", link, session.save.name) if can_share else Effect("copy", link)
    too_long = length_warning(link)
    return code(session, label, payload, screen.still, toggle), [
        too_long and [h.div(".whole-row")[too_long], as_file],
        button(_("Share the link") if can_share else _("Copy link"), Ask(effect), "primary"),
    ]


def party_code(session: Session, screen: PartyCode) -> Page:
    label = _("Code for phones")
    shown, as_link = _offer(session, label, party_excerpt(session), screen)
    holds = _("Every player’s card, the rulings and the order. No notes, and no enemy’s card.")
    scan = button([icon("scan-line"), _("Receive")], OpenScanner())
    if session.is_player:
        body = [shown, note(holds), public_address(session)]
    else:
        beside = [_listening(session), who_is_there(session), handed_in(session), note(holds)]
        body = [
            h.div(".code-and-camera")[
                h.div(id="shown")[answer(session, ANSWER_SECONDS) or shown],
                h.div(".stack", id="beside")[beside, public_address(session)],
            ]
        ]
    chosen = what_to_send(session, "" if session.mine else "news")
    return Page(_("Send"), [chosen, body], actions=[as_link, scan], back=Return(), awake=True)


def _listening(session: Session) -> Node:
    """The camera on the screen's own side, which takes pairings and hand-ins."""
    by_codes = _("Without a camera here, phones cannot go live. They can still scan this code.")
    without = h.div(".stack")[camera_fault(session), h.p[by_codes]]
    lens = camera(session, without, front=True, small=True)
    if session.device.camera_fault:
        return lens
    advice = _("Each player scans this, picks a character, and turns their phone to this screen.")
    return h.div(".beside-camera")[lens, progress(session.state(Collector).progress(), advice)]


def hand_in(session: Session, screen: HandIn) -> Page:
    if not session.mine:
        return whose(session)
    delivered = read_player(session.store, session.route.table).delivered
    rolls = batch(session.history().log, delivered, screen.up_to)
    name = name_of(find(session.save.table.cards, session.mine))
    excerpt = hand_in_excerpt(session, rolls)
    shown, as_link = _offer(session, _("Code for the GM"), excerpt, screen)
    others = ", ".join(map(name_of, excerpt.content.cards[1:]))
    holds = ngettext(
        "Show this to the GM’s scanner: {name}’s card and {count} roll, without notes.",
        "Show this to the GM’s scanner: {name}’s card and {count} rolls, without notes.",
        standing(rolls.lines),
    )
    pages = session.game.pages(session.scene())
    waiting = _("There are more rolls than one code holds. Send the earlier ones next.")
    body = [
        what_to_send(session, "news"),
        shown,
        note(holds.format(name=name, count=standing(rolls.lines))),
        others and note(_("It also holds this phone’s changes to: {names}.").format(names=others)),
        rolls.earlier > delivered and note(waiting, warning=True),
        h.div(".cluster")[
            [button([tab.icon, tab.label], tab.screen) for tab in pages if tab.handed_in],
            go_live(session),
            bool(rolls.earlier)
            and button(_("Earlier rolls"), replace(screen, up_to=rolls.earlier), "quiet"),
            bool(screen.up_to) and button(_("Latest rolls"), replace(screen, up_to=0), "quiet"),
        ],
    ]
    actions = [as_link, button([icon("scan-line"), _("Receive")], OpenScanner())]
    return Page(_("Send"), body, name, actions, back=Return(), awake=True)


def on_display(session: Session) -> Node:
    label = _("Code for phones")
    if not session.settings.code_on_display:
        return h.div(".display-code")[icon_button(icon("qr-code"), label, ShowPartyCode(True))]
    try:
        shown = picture(label, _in_parts(session, payload_of(party_excerpt(session))))
    except Refusal as fault:
        shown = note(str(fault), warning=True)
    return h.div(".display-code.open")[
        shown,
        h.p[_("Scan it to join, or to catch up.")],
        button(_("Hide the code"), ShowPartyCode(False), "quiet"),
    ]
