"""The order, from which the GM runs the whole fight."""

from msgspec.structs import replace

from ashneon.core.model import lookup, name_of
from ashneon.core.moves import Action
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.addresses import CardScreen
from ashneon.games.cyberpunk.character.weapon_widgets import pending_row
from ashneon.games.cyberpunk.character.widgets import name_and_health, side_and_state
from ashneon.games.cyberpunk.fight.addresses import (
    Attack,
    ChooseFighters,
    FightScreen,
    NewEnemies,
    PlayerFight,
)
from ashneon.games.cyberpunk.fight.attack.screen import target_list
from ashneon.games.cyberpunk.fight.order.display_screen import TableDisplay
from ashneon.games.cyberpunk.fight.order.moves import (
    EndFight,
    GiveTurn,
    NextTurn,
    SetScore,
    Shift,
    Withdraw,
)
from ashneon.games.cyberpunk.fight.order.row_widgets import (
    order_rows,
    side_fighter,
    side_order,
    with_target,
)
from ashneon.games.cyberpunk.health import widgets
from ashneon.games.cyberpunk.health.addresses import FirstAid
from ashneon.games.cyberpunk.health.condition_screen import NewCondition
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.fight import SCORE, Fight
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.addresses import Tray
from ashneon.games.cyberpunk.rolls.choices import likeliest_target
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Look, button, icon
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.markup import Node, fragment
from ashneon.play.conditions.widgets import condition_button, condition_list, condition_tags
from ashneon.play.encounters.widgets import encounter_note
from ashneon.play.fight.model import round_words
from ashneon.play.fight.order_widgets import (
    actor_banner,
    cue_badge,
    defeat_offer,
    fight_body,
    fighter_controls,
)


@draws(FightScreen)
def draw(screen: FightScreen, scene: Scene[Table]) -> Page:
    table, fight = scene.table, scene.table.fight
    if scene.mine:
        return PlayerFight().draw(scene)
    if fight is None:
        return ChooseFighters().draw(scene)
    actor, end = lookup(table.cards, fight.acting), Play(EndFight(), FightScreen(), toast=True)
    opened = table.card(screen.open) if fight.fighter(screen.open) else None
    controls = _controls(table, fight, opened, not scene.wide) if opened else None
    dying = widgets.stabilising_tray(scene, screen, actor) if actor else None
    defeat = actor is not None and _defeat(table, fight, end)
    page = Page(
        title=round_words(fight.round),
        tab="fight",
        awake=True,
        shares_snapshot=True,
        body=None,
        actions=[defeat, _turn_actions(fight, actor, end, "plain" if defeat else "primary")],
    )
    rows: list[Node] = []
    action = None
    if scene.wide:
        action = _action(scene, actor, dying, keyed=opened is None) if actor else None
    else:
        below = {fight.acting: fragment(dying)}
        if opened:
            below[opened.id] = fragment(below.get(opened.id), controls)
        rows = order_rows(table, fight, screen.open, below)
    rest = fight_body(
        rows,
        acting=actor is not None,
        add_enemies=NewEnemies(),
        add_fighters=ChooseFighters(),
        display=TableDisplay().tab(scene),
        end=None if defeat else end,
    )
    note = encounter_note(table, fight.encounter)
    if not scene.wide:
        return replace(page, body=[pending_row(table), rest, note])
    page = _with_sides(page, table, fight, opened, controls)
    order = page.order or side_order(table, fight)
    body = [pending_row(table), note, action or rest]
    return replace(page, body=body, order=[order, rest if action else None])


def _action(scene: Scene[Table], actor: Card, dying: Node, *, keyed: bool) -> Node:
    """A wide screen has room for the attack's first step."""
    give = condition_button(NewCondition(card=actor.id), "c" if keyed else "")
    who = name_and_health(
        actor, cue_badge("acting"), condition_tags(actor, "dice", scene.table.fight)
    )
    may_attack = actor.state == "up" and not scene.table.waiting_hit()
    return [
        actor_banner(side_and_state(actor), who, give),
        dying,
        may_attack and target_list(Attack(card=actor.id), scene),
    ]


def _with_sides(
    page: Page, table: Table, fight: Fight, opened: Card | None, controls: Node
) -> Page:
    if opened:
        panel = side_fighter(table, _("Chosen fighter"), opened, controls)
        return replace(page, order=side_order(table, fight, opened.id), target=panel)
    return with_target(page, table, likeliest_target(table, fight.acting))


def _defeat(table: Table, fight: Fight, end: Action) -> Node:
    party = (card for card in table.cards if not card.enemy)
    enemies = (card for card in table.cards if card.enemy)
    return defeat_offer(fight, party, enemies, lambda card: card.state == "up", end)


def _turn_actions(fight: Fight, actor: Card | None, end: Action, passing: Look) -> Node:
    if actor is None:
        return button(_("End the fight"), end, "primary", key="e")
    # Passing over the stabilising roll spends a turn of dying, so that offers an undo.
    next_turn = Play(NextTurn(), FightScreen(), toast=fight.roll_due)
    if fight.roll_due:
        return [button(_("Next turn"), next_turn, key="n"), widgets.stabilise_button(actor)]
    return [
        actor.state == "up"
        and [
            button(_("First aid"), FirstAid(card=actor.id), key="f"),
            button(_("Attack"), Attack(card=actor.id), key="a"),
        ],
        button(_("Next turn"), next_turn, passing, key="n"),
    ]


def _controls(table: Table, fight: Fight, card: Card, listed: bool) -> Node:
    fighter = fight.order[fight.position(card)]
    may_act = card.id in fight.ready(table.able())
    dice = button([icon("dices"), _("Dice")], Tray(card=card.id))
    return fighter_controls(
        name_of(card),
        stepper(_("Initiative"), SetScore(card.id, fighter.score), "score", SCORE),
        h.div(".thirds")[widgets.hurt_and_heal(card), dice],
        widgets.state_controls(card),
        listed and condition_list(card, "dice", fight),
        condition_button(NewCondition(card=card.id), "c"),
        shift=lambda by: Shift(card.id, by),
        card=CardScreen(card=card.id),
        act_now=Play(GiveTurn(card.id), FightScreen()) if may_act else None,
        leave=Play(Withdraw(card.id), FightScreen(), toast=True),
    )
