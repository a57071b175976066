"""The choice of whose phone this is."""

from ashneon.core.words import _
from ashneon.exchange.codes.commands import OpenScanner, SetMine
from ashneon.exchange.preview.join_widgets import character_choice
from ashneon.kit.controls import button, icon
from ashneon.kit.game import Page
from ashneon.kit.layout import note
from ashneon.session.addresses import Whose
from ashneon.session.command import Return
from ashneon.session.session import Session
from ashneon.storage.player import NO_CARD_YET, read_player


def whose(session: Session, _screen: Whose | None = None) -> Page:
    save, mine = session.save, session.mine
    is_cardless = session.is_player and not mine
    is_lost = is_cardless and read_player(session.store, save.id).card != NO_CARD_YET
    lost = _("Your character is no longer at this table. Scan the GM’s code, or pick another.")
    body = [
        is_lost and note(lost, warning=True),
        character_choice(session, save, save.table.cards, SetMine, mine),
    ]
    title = _("Pick your character")
    if not is_cardless:
        return Page(title, body, tab="table", back=Return(), topic="whose")
    receive = button([icon("scan-line"), _("Receive")], OpenScanner(), "primary")
    return Page(title, body, actions=is_lost and receive, topic="whose")
