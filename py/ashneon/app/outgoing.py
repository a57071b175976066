"""The excerpt and the link that the Share screen offers."""

from typing import Any, NamedTuple
from urllib.parse import urlsplit

from ashneon.app.screens import Send
from ashneon.app.session import Session
from ashneon.core.model import lookup
from ashneon.storage.excerpt import Excerpt, make_excerpt, sharing_of
from ashneon.storage.exchanges import Exchanges
from ashneon.storage.loading import Kind


class Selection(NamedTuple):
    kind: Kind
    cards: list[Any]


def selection(session: Session, screen: Send) -> Selection:
    cards = session.save.table.cards
    sharing = sharing_of(session.save.game)
    last = lookup(cards, screen.card or session.card)
    if screen.what == "snapshot" and sharing.snapshot:
        return Selection("snapshot", [])
    if cards and (screen.what == "card" or (screen.what is None and last)):
        return Selection("card", [last or cards[0]])
    secret = sharing.secret or (lambda _card: False)
    return Selection(
        "table", [card for card in cards if secret(card) == (card.id in screen.flipped)]
    )


def outgoing_excerpt(session: Session, screen: Send) -> Excerpt:
    """It counts as sent from here on, since a link on show can be copied without a tap."""
    save = session.save
    kind, cards = selection(session, screen)
    # To the minute, so that the link does not change while it is being selected or scanned.
    made = session.now() // 60 * 60
    exchanges = Exchanges(session.store, save.id)
    excerpt = make_excerpt(
        save, kind, {card.id for card in cards}, made, exchanges, notes=screen.notes
    )
    exchanges.remember(excerpt.versions())
    return excerpt


def site(session: Session) -> str:
    return session.settings.public_address or session.device.address


def is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    return (
        host in ("localhost", "::1", "0.0.0.0")
        or host.startswith("127.")
        or host.endswith(".localhost")
    )
