"""A shot on the GM's screen: its target, and then its form."""

from fractions import Fraction

from msgspec.structs import replace

from ashneon.core.model import lookup, name_of
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.actions.moves import Act
from ashneon.games.neuroshima.fight.actions.widgets import draw_buttons, remedy_buttons
from ashneon.games.neuroshima.fight.addresses import EnemyScreen, FightScreen, Shoot
from ashneon.games.neuroshima.fight.order.row_widgets import ORDER
from ashneon.games.neuroshima.fight.real_dice_screen import face_keys, roll_buttons
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.shooting.form_widgets import ShotForm, odds_figure, shot_odds
from ashneon.games.neuroshima.fight.shooting.moves import Aim, RollShot
from ashneon.games.neuroshima.fight.shooting.shots import Shooter
from ashneon.games.neuroshima.fight.widgets import (
    Glance,
    person,
    target_lists,
    turn_page,
    unfolded,
)
from ashneon.games.neuroshima.gear.addresses import GearList
from ashneon.games.neuroshima.model.enemies import Enemy
from ashneon.games.neuroshima.model.fight import Fighter
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, icon, small_print
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import cached, empty, note
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray

# With more targets than this, a second button for each would double the time to draw them.
CROWD = 12


@draws(Shoot)
def draw(screen: Shoot, scene: Scene[Table]) -> Page:
    table = scene.table
    try:
        shooter = Shooter(table, fighters.disengaged(table, screen.card))
    except Refusal:
        return FightScreen().draw(scene)
    fight, choice = shooter.fight, screen.choice
    if choice is None and (target := fight.fighter(screen.target)):
        choice = shooter.remembered(target)
    weapon = lookup(shooter.weapons, choice.weapon) if choice else None
    if choice is None or weapon is None or not fight.fighter(choice.target):
        body = shot_targets(shooter) if shooter.weapons else _unarmed(shooter)
        return turn_page(table, _("Shoot at whom?"), body)
    form = ShotForm(
        shooter,
        choice,
        weapon,
        screen.unfolded or scene.wide,
        lambda chosen, opened: Shoot(card=screen.card, choice=chosen, unfolded=opened),
    )
    title = _("Shot at {name}").format(name=name_of(table.card(choice.target)))
    result, actions = _prospect(form)
    others = [not scene.wide and form.fold(), form.unfolded and form.other_choices()]
    body = _panes(result, form.usual_choices(), others, scene.wide)
    page = replace(turn_page(table, title, body, actions), back=Shoot(card=screen.card))
    return ORDER.with_target(scene, page, choice.target)


def _panes(result: Node, usual: Node, others: Node, wide: bool) -> Node:
    """On a laptop the usual choices go under the tray, so that the others need no scrolling."""
    column = h.div(".stack.ns-choices")
    return h.div(".ns-play")[
        h.div(".ns-tray-pane")[column[result, usual] if wide else result],
        column[not wide and usual, others],
    ]


def _unarmed(shooter: Shooter) -> Node:
    card = shooter.card
    gear = GearList(card=card.id)
    to = EnemyScreen(enemy=card.id) if isinstance(card, Enemy) else gear
    advice = _("{name} carries nothing to shoot or throw.").format(name=name_of(card))
    return empty(icon("crosshair"), _("No weapon"), advice, button(_("Add a weapon"), to))


def shot_targets(shooter: Shooter) -> Node:
    table, card = shooter.table, shooter.card.id
    targets = fighters.opponents_first(table, card)

    def row(target: Fighter, seen: Glance, key: str) -> Node:
        choice = shooter.remembered(target)
        chance = shooter.like_chance(choice, target, seen.card.value)
        return _target_row(seen, card, key, chance, choice.metres, len(targets) > CROWD)

    if targets:
        return target_lists(table, targets, row)
    return note(_("Nobody else is in the fight."))


@cached
def _target_row(
    seen: Glance, card: str, key: str, chance: Fraction | None, metres: int, in_crowd: bool
) -> Node:
    shoot = Shoot(card=card, target=seen.card.value.id)
    odds = h.span(".ns-odds")[h.b[odds_figure(chance)], small_print(f"{metres} m")]
    target = person(seen, shoot, key, odds)
    return (
        target if in_crowd else h.div(".ns-target")[target, unfolded(replace(shoot, unfolded=True))]
    )


def _prospect(form: ShotForm) -> tuple[Node, Node]:
    """The tray and the action bar."""
    shooter, card = form.shooter, form.shooter.card.id
    try:
        plan = shooter.plan(form.choice)
    except Refusal as refusal:
        delay, actions = _remedies(shooter, form.weapon)
        reason = note([str(refusal), delay and f" {delay}"], warning=True)
        return tray(_("Dice tray"), 0, reason), actions
    if plan.lead:
        aim = Play(Aim(card, form.choice).now(shooter.table), FightScreen())
        return shot_odds(plan), button(form.preparing(plan), aim, "primary", key="r")
    move = RollShot(card, form.choice).now(shooter.table)
    real, by_app = roll_buttons(move, _("Roll {count}d20").format(count=plan.attempt.dice))
    return shot_odds(plan), [face_keys(move) if shooter.fighter.real_dice else real, by_app]


def _remedies(shooter: Shooter, weapon: Ranged) -> tuple[str, Node]:
    """Why the remedy cannot be begun now, if so, and the action bar."""
    table, card = shooter.table, shooter.card.id
    deed = shots.remedy(shooter.card, shooter.fighter, weapon)
    if deed == "draw":
        return draw_buttons(table, card, weapon.id)
    return remedy_buttons(table, Act(card, deed, weapon.id) if deed else None)
