"""From what the page reports of its lines to the protocol."""

from ashneon.exchange.live import protocol
from ashneon.exchange.live.line import Line
from ashneon.session.session import Session
from ashneon.session.wire import (
    LineClosed,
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
    peer = session.state(Line).peers.get(event.peer)
    if peer is None:
        return False  # it was dropped while this event waited
    peer.heard = session.now()
    match event:
        case LineOpened():
            peer.up = True
            protocol.opened(session, event.peer)
        case LineReceived(key, text):
            return protocol.received(session, key, text)
        case LineOversized(key):
            return protocol.oversized(session, key)
        case LineClosed():
            peer.up = False
            protocol.closed(session, event.peer)
    return True
