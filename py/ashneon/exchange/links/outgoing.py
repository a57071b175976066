"""The excerpts and links that the Send screen and the codes offer."""

from typing import NamedTuple
from urllib.parse import urlsplit

from msgspec.structs import replace

from ashneon.core.model import Named, changed, lookup
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.exchange.codes.hand_in import Batch, receipts
from ashneon.exchange.links import link
from ashneon.exchange.links.excerpt import Excerpt, Party, empty_excerpt, filled
from ashneon.exchange.merge.marks import is_secret, key_of
from ashneon.exchange.view import PUBLIC, part_of, players_view
from ashneon.session.addresses import Send
from ashneon.session.session import Session
from ashneon.storage.device_id import device_id, has_unsent_changes
from ashneon.storage.loading import Kind, sharing_of
from ashneon.storage.player import read_player, unknown_to_gm
from ashneon.storage.save import Save, to_text


class Selection(NamedTuple):
    kind: Kind
    cards: list[Named]


def selection(session: Session, screen: Send) -> Selection:
    """A secret card goes only once it has been chosen on this screen."""
    cards = session.save.table.cards
    if screen.what == "snapshot" and sharing_of(session.save.game).snapshot:
        return Selection("snapshot", [])
    if screen.what == "ruleset" and sharing_of(session.save.game).rules:
        return Selection("ruleset", [])
    public = [card for card in cards if not is_secret(card)]
    last = lookup(cards, screen.card) or lookup(public, session.mine or session.card)
    if screen.what == "card" or (screen.what is None and last):
        return Selection("card", [last] if last else public[:1])
    return Selection(
        "table", [card for card in cards if is_secret(card) == (card.id in screen.flipped)]
    )


def outgoing_excerpt(session: Session, screen: Send) -> Excerpt:
    save, (kind, cards) = _sendable(session), selection(session, screen)
    # To the minute, so that the link does not change while it is being selected or scanned.
    made = session.now() // 60 * 60
    excerpt, ids = empty_excerpt(save, kind, made), [card.id for card in cards]
    if kind == "snapshot" and (snapshot := sharing_of(save.game).snapshot):
        return replace(excerpt, content=snapshot.take(save.table))
    if kind == "ruleset" and (rules := sharing_of(save.game).rules):
        return replace(excerpt, content=rules.take(save.table, screen.ruleset, screen.gm))
    if kind == "card" and not cards:
        raise Refusal("no_card", _("Choose the card to send."))
    player = read_player(session.store, save.id)
    if kind == "card" and player.card:
        ids = list(dict.fromkeys([*ids, *_news_for_gm(session)]))
        excerpt = replace(excerpt, lists=_has_changed_table(session))
    if screen.notes or screen.gm or any(map(is_secret, cards)):
        return filled(
            replace(excerpt, notes=screen.notes, gm=screen.gm), _own_notes(save, cards), ids
        )
    if kind == "table" and not screen.flipped and not player.has_gm:
        return replace(party_excerpt(session), made=made)
    return filled(excerpt, players_view(save).save, ids)


def party_excerpt(session: Session) -> Excerpt:
    save = _sendable(session)
    view, device = players_view(save), device_id(session.store, save)
    party = Party(view.order, *receipts(session.history().log), device.id, device.count)
    cards = [card.id for card in view.save.table.cards]
    return filled(replace(_as_last_played(session, "table"), party=party), view.save, cards)


def hand_in_excerpt(session: Session, rolls: Batch) -> Excerpt:
    """The phone's own card, and whatever else it has changed that the GM is not known to have."""
    view, news = players_view(_sendable(session)).save, _news_for_gm(session)
    excerpt = replace(
        _as_last_played(session, "card"),
        rolls=rolls.lines,
        receipt=rolls.receipt,
        lists=_has_changed_table(session),
    )
    return filled(excerpt, view, dict.fromkeys([session.mine, *news]))


def _has_changed_table(session: Session) -> bool:
    view = players_view(session.save).save
    return any(key.startswith(":") for key in unknown_to_gm(session.store, view))


def _news_for_gm(session: Session) -> list[str]:
    view = players_view(session.save).save
    return [key for key in unknown_to_gm(session.store, view) if lookup(view.table.cards, key)]


def _own_notes(save: Save, chosen: list[Named]) -> Save:
    """Cards that only go along with a chosen one keep their notes at home."""
    others = [card.id for card in save.table.cards if card not in chosen]
    bare = part_of(save, others, PUBLIC)
    cards = tuple(lookup(bare.table.cards, card.id) or card for card in save.table.cards)
    private = {key_of(card, "private") for card in others}
    marks = {key: each for key, each in save.marks.items() if key not in private}
    return replace(save, table=changed(save.table, cards=cards), marks=marks)


def _sendable(session: Session) -> Save:
    assert not has_unsent_changes(session.store, session.save), "this screen needs SENDS"
    return session.save


def _as_last_played(session: Session, kind: Kind) -> Excerpt:
    """Dated by the log, so that a code stays the same for as long as nothing is played."""
    return empty_excerpt(session.save, kind, session.history().log.last_played())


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
