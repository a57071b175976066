"""A line for each member of the party."""

from collections.abc import Sequence

from ashneon.core.model import name_of
from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.addresses import CardScreen
from ashneon.games.neuroshima.character.entries import xp_label
from ashneon.games.neuroshima.character.widgets import no_cards, wounds_label
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.health.wounds import mortal_danger
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.kit import tags as h
from ashneon.kit.controls import icon, tap
from ashneon.kit.game import Scene
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node


def party_panel(scene: Scene[Table]) -> Node:
    return [h.h2[_("Party")], member_list(scene.table.cards)]


def member_list(cards: Sequence[Card]) -> Node:
    if not cards:
        advice = _("Every card’s attributes, wounds and experience will be here.")
        return no_cards(icon("users"), advice)
    party, gms = ([card for card in cards if card.gm == gm] for gm in (False, True))
    return _members(party), bool(gms) and [h.h2[_("The GM’s characters")], _members(gms)]


def _members(cards: Sequence[Card]) -> Node:
    return h.div(".ns-party")[
        [
            _member(card.id, name_of(card), card.attributes, _health(card), ledger.balance(card))
            for card in cards
        ]
    ]


def _health(card: Card) -> str:
    if not card.wounds:
        return ""
    grave = mortal_danger(card) != "none"
    return wounds_label(card) + (" · " + _("mortal danger") if grave else "")


@cached
def _member(card: str, name: str, levels: tuple[int, ...], wounds: str, xp: int) -> Node:
    short = pgettext("the five attributes, shortened", "Bld Agi Cha Per Clv").split()
    attributes: list[Node] = [
        h.span(title=stats.label(attribute))[h.small[letters], " ", h.b[level], " "]
        for attribute, letters, level in zip(ATTRIBUTES, short, levels, strict=True)
    ]
    return tap("ns-member", CardScreen(card=card))[
        h.span[h.strong[name], " ", h.span[xp_label(xp)], " "],
        h.span[attributes],
        h.small(".bad" if wounds else ".dim")[wounds or _("No wounds")],
    ]
