"""The order, from which the GM runs the whole fight."""

from msgspec.structs import replace

from ashneon.core.model import lookup
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.addresses import CardScreen
from ashneon.games.cyberpunk.character.weapon_widgets import pending_row
from ashneon.games.cyberpunk.character.widgets import name_and_health, side_and_state
from ashneon.games.cyberpunk.fight.addresses import (
    SCREENS,
    Attack,
    ChooseFighters,
    FightScreen,
    PlayerFight,
)
from ashneon.games.cyberpunk.fight.attack.screen import target_list
from ashneon.games.cyberpunk.fight.order.display_screen import TableDisplay
from ashneon.games.cyberpunk.fight.order.row_widgets import ORDER
from ashneon.games.cyberpunk.fight.seat.gm_widgets import arrivals
from ashneon.games.cyberpunk.health import widgets
from ashneon.games.cyberpunk.health.addresses import FirstAid
from ashneon.games.cyberpunk.health.condition_screen import NewCondition
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.fight import Fight, Fighter
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.addresses import Tray
from ashneon.games.cyberpunk.rolls.choices import likeliest_target
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Look, button, icon
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.markup import Node
from ashneon.play.conditions.widgets import condition_tags
from ashneon.play.fight.model import running
from ashneon.play.fight.moves import NextTurn
from ashneon.play.fight.order_screen import Offer, OrderPage
from ashneon.play.fight.order_widgets import actor_banner, cue_badge


@draws(FightScreen)
def draw(screen: FightScreen, scene: Scene[Table]) -> Page:
    if scene.mine:
        return PlayerFight().draw(scene)
    if scene.table.fight is None:
        return ChooseFighters().draw(scene)
    page = _PAGE.draw(screen, scene)
    slot = arrivals(scene)
    if slot is None:
        return replace(page, body=[pending_row(scene.table), page.body])
    left = not scene.table.arrived() and pending_row(scene.table)
    return replace(page, body=[left, page.body], actions=[slot, page.actions])


def _offer(scene: Scene[Table], screen: FightScreen, passing: Look, give: Node) -> Offer | None:
    table, fight = scene.table, running(scene.table.fight)
    actor = lookup(table.cards, fight.acting)
    if actor is None:
        return None
    if (actor.id in scene.live_cards and not fight.spent) or table.arrived():
        passing = "plain"
    buttons, dying = (
        _buttons(table, fight, actor, passing),
        widgets.stabilising_tray(scene, screen, actor),
    )
    if not scene.wide:
        return Offer(buttons, dying)
    who = name_and_health(actor, cue_badge("acting"), condition_tags(actor, "dice", fight))
    may_attack = actor.state == "up" and not table.waiting_hit()
    targets = may_attack and target_list(Attack(card=actor.id), scene)
    middle = [actor_banner(side_and_state(actor), who, give), dying, targets]
    target = likeliest_target(table, actor.id)
    return Offer(buttons, None, middle, target.id if target else "")


def _buttons(table: Table, fight: Fight, actor: Card, passing: Look) -> Node:
    # Passing over the stabilising roll spends a turn of dying, so that offers an undo.
    next_turn = Play(NextTurn(turn=fight.turn), FightScreen(), toast=fight.roll_due)
    if fight.roll_due:
        return [button(_("Next turn"), next_turn, key="n"), widgets.stabilise_button(actor, table)]
    return [
        actor.state == "up"
        and [
            button(_("First aid"), FirstAid(card=actor.id), key="f"),
            button(_("Attack"), Attack(card=actor.id), key="a"),
        ],
        button(_("Next turn"), next_turn, passing, key="n"),
    ]


def _controls(table: Table, fighter: Fighter) -> Node:
    card = table.card(fighter.card)
    dice = button([icon("dices"), _("Dice")], Tray(card=card.id))
    return [h.div(".thirds")[widgets.hurt_and_heal(card), dice], widgets.state_controls(card)]


_PAGE = OrderPage(
    view=ORDER,
    screens=SCREENS,
    card_screen=lambda card: CardScreen(card=card.id),
    condition_screen=NewCondition,
    display=TableDisplay().tab,
    stands=lambda table, card: card.state == "up",
    offer=_offer,
    controls=_controls,
)
