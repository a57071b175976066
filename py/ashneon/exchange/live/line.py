"""This window's lines. The page holds the connections: see static/js/line/."""

import msgspec

from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.session.session import Session
from ashneon.session.wire import Effect

# In bytes of UTF-8. static/js/line/link.js refuses more.
MAX_MESSAGE = 2_000_000


class Peer(msgspec.Struct):
    """One pairing of a phone with the GM's device. It outlasts any one connection."""

    table: str
    card: str
    """The phone's character, as its pairing code named it. The GM may not have that card yet."""
    is_gm: bool
    """Whether this end is the GM's."""
    up: bool = False
    heard: int = 0
    """When it last opened, spoke or fell silent; 0 while it is being paired."""
    lost: int = 0
    """When this end last noticed that it was down, which may be long after, on waking."""
    name: str = ""
    """The character's, on the GM's device, as it was at pairing."""


class Line:
    def __init__(self) -> None:
        self.peers: dict[str, Peer] = {}

    def at(self, table: str) -> dict[str, Peer]:
        return {key: peer for key, peer in self.peers.items() if peer.table == table}

    def live(self, table: str) -> dict[str, Peer]:
        return {key: peer for key, peer in self.at(table).items() if peer.up}


def send(session: Session, peer: str, text: str) -> None:
    """Texts arrive whole and in order. A loss is always followed by a closing at both ends."""
    if len(text) > MAX_MESSAGE // 4 and len(text.encode()) > MAX_MESSAGE:
        raise Refusal("too_large", _("This is too large to send live. Send a file instead."))
    session.effects.append(Effect("send", text, peer))


def drop(session: Session, peer: str) -> None:
    """For good, with its spares. What was sent before still goes, and the other end is told."""
    session.state(Line).peers.pop(peer, None)
    session.effects.append(Effect("drop", name=peer))
