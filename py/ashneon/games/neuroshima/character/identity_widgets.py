"""Who a character is: the fields that the editor, the guide and the paper form share."""

from ashneon.core.text import alphabetical
from ashneon.core.words import _
from ashneon.games.neuroshima.character.moves import SetSpecialisation, SetText
from ashneon.games.neuroshima.character.widgets import text_line
from ashneon.games.neuroshima.lists.moves import ChooseProfession
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import ORIGINS, SPECIALISATIONS
from ashneon.kit.controls import Option, chips
from ashneon.kit.fields import Choice, select, text_field
from ashneon.kit.markup import Node


def origin_fields(card: Card) -> Node:
    known = card.origin if card.origin in ORIGINS else ""
    origins = [
        Choice("", _("Another")),
        *(Choice(key, _(each.name)) for key, each in ORIGINS.items()),
    ]
    return [
        select(_("Origin"), SetText(card.id, "origin", known), "text", origins),
        not known and text_field(_("Own origin"), SetText(card.id, "origin", card.origin), "text"),
    ]


def profession_fields(table: Table, card: Card) -> Node:
    """The table's list is offered only where it has one."""
    listed = sorted(table.professions, key=lambda each: alphabetical(each.name))
    chosen = next((each.id for each in listed if each.name == card.profession), "")
    choices = [Choice("", _("Choose…")), *(Choice(each.id, each.name) for each in listed)]
    move = ChooseProfession(card.id, chosen)
    return [
        text_line(card, "profession"),
        bool(listed) and select(_("The table’s professions"), move, "profession", choices),
    ]


def specialisation_chips(card: Card) -> Node:
    options = (
        Option(
            _(name),
            SetSpecialisation(card.id, None if key == card.specialisation else key),
            key == card.specialisation,
        )
        for key, name in SPECIALISATIONS.items()
    )
    return chips(_("Specialisation"), options)
