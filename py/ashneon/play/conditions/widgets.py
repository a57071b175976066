"""Showing conditions."""

from typing import Any

from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, icon_button
from ashneon.kit.markup import Markup, Node
from ashneon.play.conditions.model import Bearer, Unit, change_words, time_left
from ashneon.play.conditions.moves import EndCondition
from ashneon.play.fight.model import TurnOrder


def condition_tags(card: Bearer, unit: Unit, fight: TurnOrder[Any] | None = None) -> Markup:
    """Under a name. With the `fight`, each says how long it has left."""
    if not card.conditions:
        return Markup()
    tags = [
        h.span(".tag")[
            " ".join(filter(None, (each.name, change_words(each.change, unit)))),
            fight is not None and [" ", h.small[time_left(each, card.id, fight)]],
        ]
        for each in card.conditions
    ]
    return h.span(".tags")[tags]


def condition_list(card: Bearer, unit: Unit, fight: TurnOrder[Any] | None) -> Node:
    """Each with a button that ends it."""
    rows = []
    for each in card.conditions:
        terms = change_words(each.change, unit), time_left(each, card.id, fight)
        end = Play(EndCondition(card.id, each.id), toast=True)
        rows.append(
            h.li[
                h.span[h.b[each.name], " ", h.small[", ".join(filter(None, terms))]],
                icon_button(icon("x"), _("Remove {name}").format(name=each.name), end),
            ]
        )
    return bool(rows) and h.ul(".conditions", aria_label=_("Statuses"))[rows]


def condition_button(screen: Action, key: str = "") -> Markup:
    return button([icon("tag"), _("Status")], screen, key=key)
