"""The excerpt and the link that the Share screen offers."""

from typing import NamedTuple
from urllib.parse import urlsplit

from ashneon.app.screens import Send
from ashneon.app.session import Session
from ashneon.core.model import Named, lookup
from ashneon.storage.device_id import has_unsent_changes
from ashneon.storage.excerpt import Excerpt, make_excerpt, sharing_of
from ashneon.storage.loading import Kind
from ashneon.sync.marks import is_secret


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


def site(session: Session) -> str:
    return session.settings.public_address or session.device.address


def is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    return (
        host in ("localhost", "::1", "0.0.0.0")
        or host.startswith("127.")
        or host.endswith(".localhost")
    )
