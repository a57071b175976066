"""The way out of guided creation, which is always the player's own choice."""

from ashneon.core.model import name_of
from ashneon.core.words import _
from ashneon.games.neuroshima.character.addresses import CardScreen, Editor
from ashneon.games.neuroshima.creation.addresses import Guide
from ashneon.games.neuroshima.creation.moves import FinishCreation
from ashneon.games.neuroshima.model.card import Card
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon
from ashneon.kit.game import Page
from ashneon.kit.layout import empty
from ashneon.kit.markup import Node


def skip_button(then: "Editor") -> Node:
    skip = Play(FinishCreation(then.card, freely=True), then)
    return button(_("Skip the guide and edit freely"), skip)


def still_creating(card: Card, wanted: "Editor") -> Page:
    """What stands in for a screen of free edits."""
    advice = _("Editing freely ends creation, with its budgets and limits.")
    resume = button(_("Continue creating"), Guide(card=card.id), "primary")
    body = empty(icon("signpost"), _("Not finished yet"), advice, resume, skip_button(wanted))
    back = CardScreen(card=card.id)
    return Page(_("Edit the card"), body, name_of(card), tab="cards", back=back)
