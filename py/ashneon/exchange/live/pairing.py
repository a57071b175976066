"""From two codes to a line: the phone shows an offer, and the GM's device shows the answer."""

from typing import Literal

import msgspec

from ashneon.core.model import find, lookup, name_of, new_id
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.exchange.live import handshake
from ashneon.exchange.live.handshake import Caller, Endpoint, Envelope
from ashneon.exchange.live.line import Line, Peer, drop
from ashneon.exchange.merge.marks import is_secret
from ashneon.kit.game import GameScreen
from ashneon.session.addresses import Front, Pair, PartyCode, Scanner
from ashneon.session.routes import parse
from ashneon.session.session import Message, Session
from ashneon.session.wire import Effect
from ashneon.storage.player import NO_CARD_YET, read_player

# After this a screen names the likely cause, though both ends go on trying.
PATIENCE_SECONDS = 8
# An older offer may name a network that the phone has left.
OFFER_SECONDS = 120
MAX_PHONES = 12

Fault = Literal["", "browser", "no_network", "silence", "release", "table", "card", "full"]
REFUSALS: tuple[Fault, ...] = ("table", "card", "full")


class Attempt(msgspec.Struct):
    """A pairing that has no line yet, at either end."""

    table: str
    name: str
    since: int
    """When it began or, on a phone, when the answer was read."""
    seen: int = 0
    """On the GM's device, when the offer was last in view."""
    code: str = ""
    ours: Endpoint | None = None
    theirs: Endpoint | None = None
    fault: Fault = ""
    their_release: str = ""


class Pairing:
    def __init__(self) -> None:
        self.attempts: dict[str, Attempt] = {}
        """By peer, the one to show last. A phone has one at most."""

    def latest(self, table: str) -> Attempt | None:
        return next(
            (each for each in reversed(self.attempts.values()) if each.table == table), None
        )


def should_pair(session: Session, table: str, *, joining: bool) -> bool:
    """After the GM's code. A phone that has always got by with codes is left to them."""
    player = read_player(session.store, table)
    wanted = player.card not in ("", NO_CARD_YET) and (joining or player.paired)
    return bool(wanted) and session.device.can_connect and not session.state(Line).live(table)


def offer(session: Session) -> None:
    """Once the camera is on, since a browser hides its addresses until then."""
    table, screen = session.route
    if not isinstance(screen, Pair) or not session.mine or session.state(Line).live(table):
        return
    attempt = session.state(Pairing).latest(table)
    if attempt and not attempt.fault and session.now() - attempt.since < OFFER_SECONDS:
        return
    give_up(session)
    key, name = new_id(), name_of(find(session.save.table.cards, session.mine))
    session.state(Line).peers[key] = Peer(table, session.mine, is_gm=False)
    session.state(Pairing).attempts[key] = Attempt(table, name, session.now())
    session.effects.append(Effect("offer", name=key))


def give_up(session: Session) -> None:
    for key in list(session.state(Pairing).attempts):
        _forget(session, key)


def hang_up(session: Session, card: str | None = None) -> None:
    """Every line of the open table, or those of one character."""
    for key, peer in session.state(Line).at(session.route.table).items():
        if card in (None, peer.card):
            _forget(session, key)


def _forget(session: Session, key: str) -> None:
    session.state(Pairing).attempts.pop(key, None)
    if key in session.state(Line).peers:
        drop(session, key)


def described(session: Session, key: str, peer: Peer, description: str) -> None:
    attempt, release = session.state(Pairing).attempts.get(key), session.device.version
    if attempt is None:
        return
    try:
        ours = attempt.ours = handshake.endpoint_of(description)
    except Refusal:
        attempt.fault = "browser"
        return
    if not ours.addresses:
        attempt.fault = "no_network"
    elif peer.is_gm:
        attempt.code = handshake.answer_code(key, release, ours)
    else:
        caller = Caller(peer.table, peer.card, attempt.name)
        attempt.code = handshake.offer_code(key, release, caller, ours)


def scanned(session: Session, text: str) -> None:
    """Other people's codes come into view all the time at a table, and are passed over."""
    envelope, table = handshake.open_envelope(text), session.route.table
    if envelope.role != "offer":
        _take_answer(session, envelope)
    elif table and not session.is_player:
        _take_offer(session, envelope)


def _take_offer(session: Session, envelope: Envelope) -> None:
    attempts, peers = session.state(Pairing).attempts, session.state(Line).peers
    key, now = envelope.peer, session.now()
    if key in peers and key not in attempts:
        return  # its line has just opened
    attempt = attempts.pop(key, None) or _answer(session, envelope)
    attempt.seen, attempts[key] = now, attempt
    for old in list(attempts)[:-MAX_PHONES]:
        _forget(session, old)
    if not isinstance(session.route.screen, PartyCode | Scanner):
        session.go(Scanner())


def _answer(session: Session, envelope: Envelope) -> Attempt:
    table, key, release = session.route.table, envelope.peer, session.device.version
    attempt = Attempt(table, "", session.now(), their_release=envelope.release)
    if envelope.release != release:
        attempt.fault = "release"
    else:
        caller, attempt.theirs = handshake.read_offer(envelope)
        card = lookup(session.save.table.cards, caller.card)
        attempt.name = name_of(card) if card and not is_secret(card) else caller.name
        if caller.table != table:
            attempt.fault = "table"
        elif card and is_secret(card):
            attempt.fault = "card"
        elif len(session.state(Line).live(table)) >= MAX_PHONES:
            attempt.fault = "full"
        else:
            session.state(Line).peers[key] = Peer(table, caller.card, is_gm=True, name=attempt.name)
            session.effects.append(Effect("answer", attempt.theirs.description(), key))
    if attempt.fault:
        attempt.code = handshake.refusal_code(key, release, attempt.fault)
    return attempt


def _take_answer(session: Session, envelope: Envelope) -> None:
    key = envelope.peer
    attempt, peer = session.state(Pairing).attempts.get(key), session.state(Line).peers.get(key)
    if attempt is None or peer is None or peer.is_gm or attempt.theirs:
        return
    attempt.their_release = envelope.release
    if envelope.release != session.device.version:
        attempt.fault = "release"
    elif reason := next((each for each in REFUSALS if envelope.body == (each,)), None):
        attempt.fault = reason
    else:
        attempt.theirs, attempt.since = handshake.read_answer(envelope), session.now()
        session.effects.append(Effect("accept", attempt.theirs.description(), key))
    if attempt.fault:
        drop(session, key)
    session.deed = "change"
    session.go(Pair(), attempt.table)


def opened(session: Session, key: str, peer: Peer) -> None:
    """The phone takes the place of its earlier self, and goes back to the game."""
    attempts = session.state(Pairing).attempts
    attempts.pop(key, None)
    for old, other in session.state(Line).at(peer.table).items():
        # Another phone may be pairing as the same character, but the GM's end cannot tell.
        if old != key and not (peer.is_gm and (other.up or other.card != peer.card)):
            _forget(session, old)
    table, screen = session.route
    if table != peer.table:
        return
    if peer.is_gm and isinstance(screen, PartyCode | Scanner):
        session.message = Message(_("{name} is live.").format(name=peer.name))
    elif not peer.is_gm and isinstance(screen, Pair):
        earlier = next(session.trail.earlier(), "")
        is_back = parse(earlier).table == table and session.reopen(earlier)
        if not is_back or not isinstance(session.route.screen, GameScreen):
            session.go(Front())
        session.message = Message(_("This phone is live. Changes now travel by themselves."))


def failed(session: Session, key: str) -> None:
    if attempt := session.state(Pairing).attempts.get(key):
        attempt.fault, attempt.code = "silence" if attempt.ours else "browser", ""


def explain(attempt: Attempt, release: str) -> str:
    """Why there is no line or, failing a known fault, the likely cause."""
    match attempt.fault:
        case "browser":
            return _("This browser cannot make direct connections.")
        case "no_network":
            return _("This device is on no network. Join the table’s Wi-Fi or a phone’s hotspot.")
        case "release":
            return _(
                "The other device has version {theirs}, and this one {ours}. Open the app on both "
                "while online, tap Update where it is offered, and pair again."
            ).format(theirs=attempt.their_release, ours=release)
        case "table":
            return _(
                "The phone is at another table than the GM’s. It must scan the GM’s code first."
            )
        case "card":
            return _("That character is not a player’s. The phone must scan the GM’s code again.")
        case "full":
            return _("A table takes up to {count} live phones.").format(count=MAX_PHONES)
    if attempt.ours and attempt.theirs and _are_apart(attempt.ours, attempt.theirs):
        return _(
            "The two devices seem to be on different networks. Put both on one Wi-Fi or hotspot."
        )
    return _(
        "This network seems to keep its devices apart, as guest Wi-Fi does, or a firewall or VPN "
        "is in the way. A phone’s hotspot usually works."
    )


def _are_apart(ours: Endpoint, theirs: Endpoint) -> bool:
    """A guess from the first three numbers of their IPv4 addresses, where both show some."""
    here, there = (
        {host.rpartition(".")[0] for host in end.hosts if host.count(".") == 3}
        for end in (ours, theirs)
    )
    return bool(here and there and not here & there)
