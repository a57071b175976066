"""The order, from which the GM runs the whole fight."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from ashneon.core.model import Model, find, lookup, name_of
from ashneon.core.moves import Action
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import Look, button, icon, labelled_button, switch
from ashneon.kit.fields import stepper, text_field
from ashneon.kit.game import Page, Scene, Tab
from ashneon.kit.layout import note
from ashneon.kit.markup import Node
from ashneon.play.conditions.model import Bearer
from ashneon.play.conditions.screen import ConditionScreen
from ashneon.play.conditions.widgets import condition_button, condition_list
from ashneon.play.enemies.hiding import is_hidden
from ashneon.play.enemies.moves import Disguise
from ashneon.play.fight.addresses import FightScreens, OrderScreen
from ashneon.play.fight.contract import Fighting, FightTable, rules_of
from ashneon.play.fight.model import running
from ashneon.play.fight.moves import EndFight, GiveTurn, SetScore, Shift, Withdraw
from ashneon.play.fight.order_widgets import OrderView, order_list


class Offer(NamedTuple):
    """What the one who acts can do."""

    buttons: Node
    under_row: Node = None
    middle: Node = None
    """On a wide screen, the middle column, which has room for an attack's first step."""
    target: str = ""
    """On a wide screen, whom an attack is likeliest to be for."""


class OrderPage(Model, Generic[Fighting]):
    """What a game brings to the page."""

    view: OrderView[Fighting]
    screens: FightScreens
    card_screen: Callable[[Any], Screen]
    condition_screen: type[ConditionScreen[Fighting]]
    display: Callable[[Scene[Fighting]], Tab]
    stands: Callable[[Fighting, Any], bool]
    """Whether a card still fights. A side of which none does is defeated."""
    offer: Callable[[Scene[Fighting], Any, Look, Node], Offer | None]
    """From the screen, the look of the likeliest button, and for a wide screen the button that
    gives the actor a condition. None if nobody can act.
    """
    controls: Callable[[Fighting, Any], Node]
    """The game's own, for the opened fighter."""

    def draw(self, screen: OrderScreen[Fighting], scene: Scene[Fighting]) -> Page:
        table, fight, view = scene.table, running(scene.table.fight), self.view
        opened = find(table.everyone, screen.open) if fight.fighter(screen.open) else None
        controls = opened is not None and self._controls(scene, opened)
        give = scene.wide and condition_button(
            self.condition_screen(card=fight.acting), "" if opened else "c"
        )
        defeat = self._defeat(table)
        offer = self.offer(scene, screen, "plain" if defeat else "primary", give)
        end = Play(EndFight(), self.screens.after(), toast=True)
        finish = bool(defeat or not offer) and button(_("End the fight"), end, "primary", key="e")
        below = {fight.acting: offer.under_row if offer else None}
        below[screen.open] = [below.get(screen.open), controls]
        hidden = [card for card in table.everyone if is_hidden(card) and fight.fighter(card.id)]
        below |= {card.id: [_reveal(card), below.get(card.id)] for card in hidden}
        rows = [] if scene.wide else view.rows(table, screen.open, below)
        warning = _("Nobody can act. Add or heal someone, or end the fight.")
        rest = [
            not offer and note(warning, warning=True),
            bool(rows) and order_list(rows),
            scene.wide and [_reveal(card, named=True) for card in hidden],
            self._buttons(scene, None if finish else end),
        ]
        defeated = defeat and h.div(".defeat")[h.strong[defeat], finish]
        actions: Node = [defeated, offer.buttons] if offer else finish
        body, title = [rest, _encounter_note(table)], view.heading(fight)
        page = Page(title, body, actions=actions, tab="fight", awake=True, shares_snapshot=True)
        if scene.wide and opened:
            panel = view.panel(table, _("Chosen fighter"), opened, controls)
            page = replace(page, order=view.side_order(table, opened.id), target=panel)
        elif offer:
            page = view.with_target(scene, page, offer.target)
        if not (offer and offer.middle):
            return page
        order = [page.order or view.side_order(table), rest]
        return replace(page, body=[_encounter_note(table), offer.middle], order=order)

    def _defeat(self, table: Fighting) -> str:
        """Turns go on once a side is down, since the dying may need them."""
        fighting, is_enemy = set(running(table.fight).ids()), rules_of(table).is_enemy
        for enemy, words in (
            (False, _("The whole party is down.")),
            (True, _("Every enemy is down.")),
        ):
            side = [
                each for each in table.everyone if each.id in fighting and is_enemy(each) == enemy
            ]
            if side and not any(self.stands(table, card) for card in side):
                return words
        return ""

    def _buttons(self, scene: Scene[Fighting], end: Action | None) -> Node:
        display = self.display(scene)
        label = [display.icon, display.label]
        return h.div(".halves")[
            button([icon("skull"), _("Add enemies")], self.screens.enemies()),
            button([icon("user-plus"), _("Add to the fight")], self.screens.picker()),
            h.a(".button", href=display.window, target="_blank")[label]
            if display.window
            else button(label, display.screen),
            end is not None and button([icon("flag"), _("End the fight")], end, "danger", key="e"),
        ]

    def _controls(self, scene: Scene[Fighting], card: Bearer) -> Node:
        table, fight, order = scene.table, running(scene.table.fight), self.screens.order()
        fighter = fight.order[fight.position(card)]
        may_act = card.id in fight.ready(rules_of(table).able(table))
        return h.div(".stack.controls", role="group", aria_label=name_of(card))[
            # These move the row, so a hasty second tap must find nothing that hurts in their place.
            h.div(".thirds")[
                button([icon("arrow-up"), _("Earlier")], Shift(card.id, -1)),
                button([icon("arrow-down"), _("Later")], Shift(card.id, 1)),
                button([icon("id-card"), _("Card")], self.card_screen(card)),
            ],
            stepper(_("Initiative"), SetScore(card.id, fighter.score), "score", fight.SCORES),
            self.controls(table, fighter),
            not scene.wide and condition_list(card, self.view.unit, fight),
            h.div(".halves")[
                condition_button(self.condition_screen(card=card.id), "c"),
                button(
                    [icon("users"), _("Several at once")], self.screens.several(cards=(card.id,))
                ),
            ],
            rules_of(table).is_enemy(card) and _disguise(card),
            h.div(".cluster")[
                may_act and button(_("Act now"), Play(GiveTurn(card.id), order)),
                button(_("Take out of the fight"), Play(Withdraw(card.id), order, True), "danger"),
            ],
        ]


def _reveal(card: Any, *, named: bool = False) -> Node:
    label = _("Reveal {name}").format(name=name_of(card))
    show = Play(Disguise(card.id, False, card.cover_name), toast=True)
    return h.div(".secret")[
        icon("eye-off"),
        h.span[dotted(named and name_of(card), _("Hidden from the players"))],
        labelled_button(_("Reveal"), label, show),
    ]


def _disguise(card: Any) -> Node:
    same = Disguise(card.id, card.hidden, card.cover_name)
    return [
        switch(_("Hidden from the players"), card.hidden, replace(same, hidden=not card.hidden)),
        text_field(_("Cover name"), same, "cover_name", example=_("What the players see")),
    ]


def _encounter_note(table: FightTable) -> Node:
    fight = running(table.fight)
    encounters = (lookup(table.encounters, key) for key in (fight.encounter, *fight.reinforcements))
    return [
        h.p(".gm-note")[each.name and [h.b[each.name], " · "], each.note]
        for each in encounters
        if each and each.note
    ]
