"""What players' phones add to other screens, and the choice of whose phone this is."""

from msgspec.structs import replace

from ashneon.app.commands.device import Return
from ashneon.app.commands.player import OpenScanner, SetMine
from ashneon.app.screens import HandIn, PartyCode, Whose
from ashneon.app.session import Session
from ashneon.core.model import find, lookup, name_of
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, row
from ashneon.kit.game import Page
from ashneon.kit.layout import cached, note
from ashneon.kit.markup import Node
from ashneon.kit.roster import monogram
from ashneon.sync.marks import is_secret


@cached
def phone_buttons(is_player: bool) -> Node:
    show = (_("Hand in"), HandIn()) if is_player else (_("Code for phones"), PartyCode())
    return h.div(".halves.no-print")[
        button([icon("scan-line"), _("Scan a code")], OpenScanner()),
        button([icon("qr-code"), show[0]], show[1]),
    ]


def scan_row() -> Node:
    return row(icon("scan-line"), _("Scan a code"), _("Join the GM’s table"), OpenScanner())


def whose_row(session: Session) -> Node:
    mine = session.mine
    hint = name_of(find(session.save.table.cards, mine)) if mine else _("The GM’s")
    return row(icon("smartphone"), _("Whose device is this?"), hint, Whose())


def with_phones(session: Session, page: Page) -> Page:
    """A game's page with the parts that it asked the app for."""
    above: Node = None
    below: Node = None
    if page.character or page.order_from_gm:
        above = bool(session.mine) and phone_buttons(True)
    if page.character and not session.mine:
        card = lookup(session.save.table.cards, page.character)
        claim = [icon("smartphone"), _("This is my character")]
        below = card and not is_secret(card) and button(claim, SetMine(card.id), "quiet")
    if page.order_from_gm or page.party_code:
        from ashneon.app.views import codes  # with the rest of sharing, which few starts need

        below = codes.on_display(session) if page.party_code else codes.order_from_gm(session)
    return replace(page, body=[above, page.body, below]) if above or below else page


def whose(session: Session, _screen: Whose | None = None) -> Page:
    from ashneon.storage.excerpt import sharing_of

    save, mine = session.save, session.mine
    summary = sharing_of(save.game).summary
    rows = [
        row(
            icon("check") if card.id == mine else monogram(name_of(card)),
            name_of(card),
            summary(card),
            SetMine(card.id),
        )
        for card in save.table.cards
        if not is_secret(card)
    ]
    lead = _("A player’s phone opens on their card, and rolls only their side of a fight.")
    body = [
        h.p(".lead")[lead],
        h.div(".ready-made")[rows] if rows else note(_("The table has no characters yet.")),
        row(icon("crown"), _("None of these"), _("I am the GM, or have no card yet"), SetMine()),
    ]
    return Page(_("Pick your character"), body, tab="table", back=Return())
