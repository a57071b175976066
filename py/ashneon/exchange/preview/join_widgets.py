"""Whom to play at a table that this phone joins, whether by a code or by a link."""

from collections.abc import Callable, Sequence

from ashneon.core.model import Named, lookup, name_of
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.exchange.merge.marks import is_secret
from ashneon.exchange.preview.own_cards import cards_at_home
from ashneon.kit import tags as h
from ashneon.kit.controls import icon, row
from ashneon.kit.layout import note
from ashneon.kit.markup import Node
from ashneon.play.cards.widgets import monogram
from ashneon.session.session import Session
from ashneon.storage.loading import model_of
from ashneon.storage.player import NO_CARD_YET
from ashneon.storage.save import Save


def character_choice(
    session: Session,
    save: Save,
    cards: Sequence[Named],
    pick: Callable[[str], Action],
    mine: str = "",
) -> Node:
    """`pick` takes a card's id, `NO_CARD_YET` to make one, or nothing for the GM's own device."""
    summary = model_of(save.game).summary

    def choice(card: Named, hint: str) -> Node:
        picture = icon("check") if card.id == mine else monogram(name_of(card))
        return row(picture, name_of(card), hint, pick(card.id))

    at_home = (
        choice(card, _("Bring the one made on this phone"))
        for card in cards_at_home(session, save.game, save.id)
        if not lookup(cards, card.id)
    )
    rows = [*at_home, *(choice(card, summary(card)) for card in cards if not is_secret(card))]
    return [
        h.div(".ready-made")[rows] if rows else note(_("The table has no characters yet.")),
        h.div(".rows")[
            row(icon("user-plus"), _("Make a character"), _("Here and now"), pick(NO_CARD_YET)),
            row(icon("crown"), _("I am the GM"), _("Add the table, with no character"), pick("")),
        ],
    ]
