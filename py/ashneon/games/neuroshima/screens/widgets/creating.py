"""The way out of guided creation, which is always the player's own choice."""

from ashneon.core.model import name_of
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.moves.creation import FinishCreation
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon
from ashneon.kit.game import Page
from ashneon.kit.layout import empty
from ashneon.kit.markup import Node


def skip_button(then: "screens.Editor") -> Node:
    skip = Play(FinishCreation(then.card, freely=True), then)
    return button(_("Skip the guide and edit freely"), skip)


def still_creating(card: Card, wanted: "screens.Editor") -> Page:
    """What stands in for a screen of free edits."""
    advice = _("Editing freely ends creation, with its budgets and limits.")
    resume = button(_("Continue creating"), screens.Guide(card=card.id), "primary")
    body = empty(icon("signpost"), _("Not finished yet"), advice, resume, skip_button(wanted))
    back = screens.CardScreen(card=card.id)
    return Page(_("Edit the card"), body, name_of(card), tab="cards", back=back)
