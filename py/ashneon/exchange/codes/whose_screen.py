"""The choice of whose phone this is."""

from ashneon.core.model import name_of
from ashneon.core.words import _
from ashneon.exchange.codes.commands import OpenScanner, SetMine
from ashneon.exchange.merge.marks import is_secret
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, row
from ashneon.kit.game import Page
from ashneon.kit.layout import note
from ashneon.play.cards.widgets import monogram
from ashneon.session.addresses import Whose
from ashneon.session.command import Return
from ashneon.session.session import Session
from ashneon.storage.loading import sharing_of


def whose(session: Session, _screen: Whose | None = None) -> Page:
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
        session.is_player
        and not mine
        and note(
            _("Your character is no longer at this table. Scan the GM’s code, or pick another."),
            warning=True,
        ),
        h.p(".lead")[lead],
        h.div(".ready-made")[rows] if rows else note(_("The table has no characters yet.")),
        row(icon("crown"), _("None of these"), _("I am the GM, or have no card yet"), SetMine()),
    ]
    if session.is_player and not mine:
        scan = button([icon("scan-line"), _("Scan a code")], OpenScanner(), "primary")
        return Page(_("Pick your character"), body, actions=scan)
    return Page(_("Pick your character"), body, tab="table", back=Return())
