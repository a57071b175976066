"""Keeps the messages of a line in order, and refuses those that cannot be taken.

A hook's flag says whether the screen must be drawn again. What it writes is saved when it
returns. If it raises, its writes and effects are dropped and the user is told.
"""

from ashneon.core.model import lookup, name_of
from ashneon.core.refusal import Refusal
from ashneon.core.words import N_, _
from ashneon.exchange.live import gm_end, phone_end
from ashneon.exchange.live.conversation import Conversation, Round, conversations
from ashneon.exchange.live.line import drop
from ashneon.exchange.live.messages import Envelope, Hello, Refused, read_envelope
from ashneon.session.session import Message, Session
from ashneon.storage.player import read_player

MAX_IN_A_SECOND = 40
RETRY_SECONDS = 2, 5, 15, 60
"""After one refusal, two in a row, and so on."""

GAP = "gap"
CAUSES = {
    "too_large": N_("It is too large to send live. Send a file instead."),
    "too_often": N_("Too many messages came at once."),
    "no_room": N_("The storage is full."),
}


def opened(session: Session, peer: str) -> None:
    """At both ends, after pairing and each time that the line comes back."""
    talk = conversations(session)[peer]
    if not talk.peer.is_gm:
        phone_end.begin_round(session, talk)


def closed(session: Session, peer: str) -> None:
    """The line fell silent, or the other end dropped it. Not called for this end's own `drop`."""
    if talk := conversations(session).get(peer):
        talk.round.open = False


def oversized(session: Session, peer: str) -> bool:
    """A message past the limit was thrown away unread."""
    return _refuse(
        session, conversations(session)[peer], Refusal("too_large", _(CAUSES["too_large"]))
    )


def received(session: Session, peer: str, text: str) -> bool:
    talk, now = conversations(session)[peer], session.now()
    talk.second, talk.in_that_second = now, talk.in_that_second + 1 if talk.second == now else 1
    if talk.peer.is_gm and talk.in_that_second > MAX_IN_A_SECOND:
        too_often = Refusal("too_often", _(CAUSES["too_often"]))
        return talk.in_that_second == MAX_IN_A_SECOND + 1 and _refuse(session, talk, too_often)
    try:
        envelope = read_envelope(text, session.device.version)
        if envelope is None:
            return _part(session, talk)
        redraw = _follow(session, talk, envelope)
        # Only here is it found out that the storage has no room, and the other end must hear that.
        if session.store.must_fit:
            session.store.commit(retry=False)
    except Refusal as fault:
        session.store.begin()
        session.effects.clear()
        return _refuse(session, talk, fault)
    return redraw


def _follow(session: Session, talk: Conversation, envelope: Envelope) -> bool:
    body, is_gm = envelope.body, talk.peer.is_gm
    if is_gm and envelope.round > talk.round.number:
        talk.round = Round(envelope.round)
    round = talk.round
    if envelope.round != round.number or round.refused:
        return False  # it is late
    if isinstance(body, Refused):
        return _take_refusal(session, talk, body)
    if envelope.number <= round.received:
        return False  # it is repeated
    in_turn = envelope.number == round.received + 1 and (round.open or envelope.number == 1)
    if not in_turn or (is_gm and isinstance(body, Hello) == round.open):
        was_open, round.open = round.open, False
        if is_gm:
            talk.say(session, Refused(GAP))
        else:
            phone_end.begin_round(session, talk)
        return was_open
    round.received += 1
    hear = gm_end.hear if is_gm else phone_end.hear
    return hear(session, talk, body)


def _refuse(session: Session, talk: Conversation, fault: Refusal) -> bool:
    talk.say(session, Refused(fault.code, str(fault)))
    _end_round(session, talk)
    told = (
        _("A message from {name}’s phone was refused. {cause}").format(
            name=_name(session, talk), cause=fault
        )
        if talk.peer.is_gm
        else _("News from the GM could not be taken. {cause}").format(cause=fault)
    )
    session.message = Message(told, error=True)
    return True


def _take_refusal(session: Session, talk: Conversation, refused: Refused) -> bool:
    if refused.code == GAP and not talk.peer.is_gm:
        phone_end.begin_round(session, talk)
        return True
    _end_round(session, talk)
    cause = _(CAUSES[refused.code]) if refused.code in CAUSES else refused.reason
    told = (
        _("{name}’s phone could not take the news. {cause}").format(
            name=_name(session, talk), cause=cause
        )
        if talk.peer.is_gm
        else _(
            "The GM’s device could not take this phone’s changes, which are safe here. {cause}"
        ).format(cause=cause)
    )
    session.message = Message(told, error=True)
    return True


def _end_round(session: Session, talk: Conversation) -> None:
    talk.round.open, talk.round.refused = False, True
    if not talk.peer.is_gm:
        talk.retry_at = session.now() + RETRY_SECONDS[min(talk.refusals, len(RETRY_SECONDS) - 1)]
        talk.refusals += 1


def _part(session: Session, talk: Conversation) -> bool:
    """Whatever is sent tells the other end of this one's release."""
    talk.say(session, Refused("release"))
    drop(session, talk.key)
    advice = _("The two devices run different versions of the app. Update both, then join again.")
    session.message = Message(advice, error=True)
    return True


def _name(session: Session, talk: Conversation) -> str:
    card = lookup(session.tables.open(talk.peer.table).table.cards, talk.peer.card)
    return name_of(card) if card else _("Unnamed")


def flush(session: Session) -> bool:
    """After every event has been saved and painted, another window's too, while a line is up."""
    redraw = False
    phones: dict[str, list[Conversation]] = {}
    for talk in conversations(session).values():
        peer = talk.peer
        if not peer.up:
            continue
        # A pairing is for one character at one table.
        if not session.tables.playable(peer.table) or (
            not peer.is_gm and read_player(session.store, peer.table).card != peer.card
        ):
            drop(session, talk.key)
            redraw = True
        elif talk.round.open and peer.is_gm:
            phones.setdefault(peer.table, []).append(talk)
        elif talk.round.open:
            phone_end.tell(session, talk)
        elif not peer.is_gm and talk.retry_at <= session.now():
            phone_end.begin_round(session, talk)
    for talks in phones.values():
        gm_end.tell(session, talks)
    return redraw
