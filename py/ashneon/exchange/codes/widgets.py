"""What players' phones add to other screens."""

from msgspec.structs import replace

from ashneon.core.model import find, lookup, name_of
from ashneon.core.words import _
from ashneon.exchange.codes import code_screen
from ashneon.exchange.codes.commands import OpenScanner, SetMine
from ashneon.exchange.codes.whose_screen import whose
from ashneon.exchange.merge.marks import is_secret
from ashneon.kit import tags as h
from ashneon.kit.actions import Screen
from ashneon.kit.controls import button, icon, row
from ashneon.kit.game import Page
from ashneon.kit.markup import Node
from ashneon.session.addresses import HandIn, PartyCode, Send, Whose
from ashneon.session.session import Session
from ashneon.storage.player import read_player


def phone_buttons(is_player: bool) -> Node:
    return h.div(".halves.no-print")[
        button([icon("qr-code"), _("Send")], HandIn() if is_player else PartyCode()),
        button([icon("scan-line"), _("Receive")], OpenScanner()),
    ]


def send_from(session: Session, page: Page) -> Screen:
    """What Send starts on: a player's news for the GM, the order, a player's card, or the table."""
    if session.mine and read_player(session.store, session.route.table).news:
        return HandIn()
    if page.shares_snapshot:
        return Send(what="snapshot")
    # The GM is nearly always on some card, and a link to that alone would bring no player in.
    card = session.mine and lookup(session.save.table.cards, page.character or session.mine)
    return Send(what="card", card=card.id) if card and not is_secret(card) else PartyCode()


def whose_row(session: Session) -> Node:
    mine = session.mine
    hint = (
        name_of(find(session.save.table.cards, mine))
        if mine
        else ""
        if session.is_player
        else _("The GM’s")
    )
    return row(icon("smartphone"), _("Whose device is this?"), hint, Whose())


def with_phones(session: Session, page: Page) -> Page:
    """A game's page with the parts that it asked the app for."""
    if session.is_player and not session.mine:
        return page if page.makes_card else whose(session)
    below: Node = None
    if page.character and not session.mine:
        card = lookup(session.save.table.cards, page.character)
        claim = [icon("smartphone"), _("This is my character")]
        below = card and not is_secret(card) and button(claim, SetMine(card.id), "quiet")
    if page.party_code:
        below = code_screen.on_display(session)
    return replace(page, body=[page.body, below]) if below else page
