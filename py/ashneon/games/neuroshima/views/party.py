"""The whole party at a glance, for the GM."""

from collections.abc import Sequence

from ashneon.core.model import name_of
from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima import ledger, sheet
from ashneon.games.neuroshima.entries import xp_label
from ashneon.games.neuroshima.rules.character import ATTRIBUTES
from ashneon.games.neuroshima.rules.wounds import danger
from ashneon.games.neuroshima.screens import Awards, Cards, Group, Party
from ashneon.games.neuroshima.table import Card, Table
from ashneon.games.neuroshima.views.parts import no_cards, on_page, pager, wounds_label
from ashneon.kit import tags as h
from ashneon.kit.actions import encode_action
from ashneon.kit.controls import button, icon
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node, fill

_ATTRIBUTE = '<span title="{name}"><small>{letters}</small> <b>{level}</b> </span>'
_MEMBER = (
    '<button class="ns-member" type="button" data-do="{action}">'
    "<span><strong>{name}</strong> <span>{xp}</span> </span>"
    '<span>{attributes}</span><small class="{tone}">{wounds}</small></button>'
)


def party_page(scene: Scene[Table], screen: Party) -> Page:
    actions = bool(scene.table.cards) and [
        button(_("End the session"), Awards()),
        button(_("Group test"), Group(), "primary"),
    ]
    cards = scene.table.cards
    body = [pager(len(cards), screen), _members(on_page(cards, screen.page))]
    return Page(_("Party"), body, actions=actions, tab="table")


def party_panel(scene: Scene[Table]) -> Node:
    return [h.h2[_("Party")], _members(scene.table.cards)]


def _members(cards: Sequence[Card]) -> Node:
    if not cards:
        advice = _("Every card’s attributes, wounds and experience will be here.")
        return no_cards(icon("users"), advice)
    return h.div(".ns-party")[
        [
            _member(card.id, name_of(card), card.attributes, _health(card), ledger.balance(card))
            for card in cards
        ]
    ]


def _health(card: Card) -> str:
    if not card.wounds:
        return ""
    grave = danger(wound.grade for wound in card.wounds) != "none"
    return wounds_label(card) + (" · " + _("mortal danger") if grave else "")


@cached
def _member(card: str, name: str, levels: tuple[int, ...], wounds: str, xp: int) -> Node:
    short = pgettext("the five attributes, shortened", "Bld Agi Cha Per Clv").split()
    attributes: list[Node] = [
        fill(_ATTRIBUTE, name=sheet.label(attribute), letters=letters, level=level)
        for attribute, letters, level in zip(ATTRIBUTES, short, levels, strict=True)
    ]
    return fill(
        _MEMBER,
        action=encode_action(Cards(card=card)),
        name=name,
        xp=xp_label(xp),
        attributes=attributes,
        tone="bad" if wounds else "dim",
        wounds=wounds or _("No wounds"),
    )
