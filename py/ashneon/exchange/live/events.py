"""From what the page reports of its lines to the pairing and the protocol."""

from ashneon.exchange.live import pairing, presence, protocol
from ashneon.exchange.live.line import Line, Peer
from ashneon.session.session import Session
from ashneon.session.wire import (
    CameraStarted,
    LineClosed,
    LineDescribed,
    LineEvent,
    LineOpened,
    LineOversized,
    LineReceived,
    Painted,
)


def hear(session: Session, event: LineEvent) -> bool:
    """Whether the screen must be drawn again."""
    if isinstance(event, Painted):
        return protocol.flush(session)
    if isinstance(event, CameraStarted):
        pairing.offer(session)
        return True
    peer = session.state(Line).peers.get(event.peer)
    if peer is None:
        return False  # it was dropped while this event waited
    match event:
        case LineDescribed(key, description):
            pairing.described(session, key, peer, description)
        case LineOpened(key):
            is_new = not peer.heard
            peer.up, peer.heard = True, session.now()
            if is_new:
                pairing.opened(session, key, peer)
            presence.note_heard(session, peer)
            protocol.opened(session, key)
        case LineReceived(key, text):
            peer.heard = session.now()
            presence.note_heard(session, peer)
            return protocol.received(session, key, text)
        case LineOversized(key):
            return protocol.oversized(session, key)
        case LineClosed():
            _close(session, peer, event)
    return True


def _close(session: Session, peer: Peer, event: LineClosed) -> None:
    if peer.up:
        peer.up, peer.heard = False, max(peer.heard, session.now() - event.silence)
        peer.lost = session.now()
        presence.note_silence(session, event.peer, peer)
    if peer.heard:
        protocol.closed(session, event.peer)
    else:
        pairing.failed(session, event.peer)
    if event.for_good:
        session.state(Line).peers.pop(event.peer, None)
