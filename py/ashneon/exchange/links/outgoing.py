"""The excerpts and links that the Share screen and the codes offer."""

import contextlib
from typing import NamedTuple
from urllib.parse import urlsplit

from msgspec.structs import replace

from ashneon.core.model import Named, lookup
from ashneon.core.refusal import Refusal
from ashneon.exchange.codes.hand_in import Batch, receipts
from ashneon.exchange.links import link
from ashneon.exchange.links.excerpt import Excerpt, Party, make_excerpt
from ashneon.exchange.merge.marks import is_secret
from ashneon.session.addresses import Send
from ashneon.session.session import Session
from ashneon.storage.device_id import has_unsent_changes
from ashneon.storage.loading import Kind, sharing_of
from ashneon.storage.save import to_text


class Selection(NamedTuple):
    kind: Kind
    cards: list[Named]


def selection(session: Session, screen: Send) -> Selection:
    cards = session.save.table.cards
    sharing = sharing_of(session.save.game)
    last = lookup(cards, screen.card or session.card)
    if screen.what == "snapshot" and sharing.snapshot:
        return Selection("snapshot", [])
    if cards and (screen.what == "card" or (screen.what is None and last)):
        return Selection("card", [last or cards[0]])
    return Selection(
        "table", [card for card in cards if is_secret(card) == (card.id in screen.flipped)]
    )


def outgoing_excerpt(session: Session, screen: Send) -> Excerpt:
    save = session.save
    assert not has_unsent_changes(session.store, save), "this screen needs SENDS"
    kind, cards = selection(session, screen)
    # To the minute, so that the link does not change while it is being selected or scanned.
    made = session.now() // 60 * 60
    return make_excerpt(
        save, kind, {card.id for card in cards}, made, notes=screen.notes, gm=screen.gm
    )


def party_excerpt(session: Session) -> Excerpt:
    save, order = session.save, None
    if snapshot := sharing_of(save.game).snapshot:
        with contextlib.suppress(Refusal):  # there is no fight
            order = snapshot.take(save.table)
    cards = {card.id for card in save.table.cards if not is_secret(card)}
    party = Party(order, receipts(session.history().log))
    return replace(_as_last_played(session, "table", cards), party=party)


def hand_in_excerpt(session: Session, rolls: Batch) -> Excerpt:
    excerpt = _as_last_played(session, "card", {session.mine})
    return replace(excerpt, rolls=rolls.lines, receipt=rolls.receipt)


def _as_last_played(session: Session, kind: Kind, cards: set[str]) -> Excerpt:
    """Dated by the log, so that a code stays the same for as long as nothing is played."""
    save = session.save
    assert not has_unsent_changes(session.store, save), "this screen needs SENDS"
    return make_excerpt(save, kind, cards, session.history().log.last_played(), notes=False)


def payload_of(excerpt: Excerpt) -> str:
    return link.encode(to_text(excerpt).encode())


def link_to(session: Session, payload: str) -> str:
    return f"{site(session)}#/share/{payload}"


def site(session: Session) -> str:
    return session.settings.public_address or session.device.address


def is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    return (
        host in ("localhost", "::1", "0.0.0.0")
        or host.startswith("127.")
        or host.endswith(".localhost")
    )
