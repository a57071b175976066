"""Who has been on a line, kept in storage so that a page knows after a reload what it has lost."""

from ashneon.exchange.live.conversation import conversations
from ashneon.exchange.live.line import Peer
from ashneon.session.session import Session
from ashneon.storage.player import MAX_PAIRED, change_player, read_player

EVENING_SECONDS = 12 * 3600
# A busy line notes the time no more often than this.
NOTE_SECONDS = 60


def note_heard(session: Session, peer: Peer) -> None:
    paired = read_player(session.store, peer.table).paired
    is_due = not peer.up or peer.heard - paired.get(peer.card, 0) >= NOTE_SECONDS
    if is_due and session.tables.playable(peer.table):
        latest = sorted((paired | {peer.card: peer.heard}).items(), key=lambda each: each[1])
        change_player(session.store, peer.table, paired=dict(latest[-MAX_PAIRED:]))


def note_silence(session: Session, key: str, peer: Peer) -> None:
    """The GM's news held for as long as the line did, if nothing was missed on it."""
    note_heard(session, peer)
    in_step = not peer.is_gm and conversations(session)[key].round.open
    if in_step and 0 < read_player(session.store, peer.table).news < peer.heard:
        change_player(session.store, peer.table, news=peer.heard)


def tonight(session: Session) -> dict[str, int]:
    """When each character's phone was last heard, if that was this evening."""
    paired = read_player(session.store, session.route.table).paired
    return {card: at for card, at in paired.items() if session.now() - at < EVENING_SECONDS}


def forget(session: Session, card: str | None = None) -> None:
    table = session.route.table
    if paired := read_player(session.store, table).paired:
        kept = {key: at for key, at in paired.items() if card not in (None, key)}
        change_player(session.store, table, paired=kept)
