"""Harm or a status for several fighters, in one step."""

from typing import Any

from msgspec.structs import replace

from ashneon.core.model import find, name_of
from ashneon.core.words import _
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.game import Page
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.play.conditions.screen import ConditionScreen
from ashneon.play.conditions.widgets import condition_button
from ashneon.play.fight.addresses import FightScreens, SeveralScreen
from ashneon.play.fight.contract import Fighting
from ashneon.play.fight.model import running
from ashneon.play.fight.moves import HurtSeveral
from ashneon.play.secrets.model import SIDES


def several_page(
    screen: SeveralScreen[Fighting],
    table: Fighting,
    screens: FightScreens,
    condition_screen: type[ConditionScreen[Fighting]],
    harm: Node,
    verb: str,
) -> Page:
    """`harm` is the game's control for the screen's field, and `verb` the button that deals it."""
    cards: list[Any] = [find(table.everyone, key) for key in running(table.fight).ids()]
    chosen = tuple(card.id for card in cards if card.id in screen.cards)

    def toggled(*keys: str) -> SeveralScreen[Fighting]:
        everyone = set(chosen).issuperset(keys)
        after = set(chosen).difference(keys) if everyone else set(chosen).union(keys)
        return replace(screen, cards=tuple(sorted(after)))

    sides = []
    for side, title in SIDES.items():
        members = [card for card in cards if card.side == side]
        options = (Option(name_of(each), toggled(each.id), each.id in chosen) for each in members)
        whole = button(_("All"), toggled(*(each.id for each in members)), "quiet")
        sides.append(bool(members) and section(_(title), chips(_(title), options), aside=whole))
    hurt = Play(HurtSeveral(chosen, screen.harm), screens.order(), toast=True)
    actions = [
        bool(chosen) and condition_button(condition_screen(card=chosen[0], others=chosen[1:])),
        button(verb, hurt, "primary", key="a"),
    ]
    return Page(
        _("Several at once"), [sides, harm], actions=actions, tab="fight", back=screens.order()
    )
