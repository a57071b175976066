"""The order's rows, and what the one who acts is offered."""

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.moves import Action
from ashneon.core.refusal import Refusal
from ashneon.core.text import percent
from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima.character.addresses import CardScreen
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.actions.moves import Act
from ashneon.games.neuroshima.fight.addresses import (
    ChooseFighters,
    EnemyScreen,
    FightScreen,
    MeleeScreen,
    NewEnemies,
    OtherActions,
    RealDiceScreen,
    Shoot,
)
from ashneon.games.neuroshima.fight.enemies.moves import RollBerserk
from ashneon.games.neuroshima.fight.entries import DEEDS
from ashneon.games.neuroshima.fight.hits.moves import EnterHit
from ashneon.games.neuroshima.fight.melee import bouts, widgets
from ashneon.games.neuroshima.fight.melee.moves import EndMelee, RollMelee
from ashneon.games.neuroshima.fight.order.display_screen import TableDisplay
from ashneon.games.neuroshima.fight.order.moves import (
    BreakOff,
    EndFight,
    GiveTurn,
    NextTurn,
    SetOut,
    SetScore,
    Shift,
    Withdraw,
)
from ashneon.games.neuroshima.fight.order.row_widgets import (
    order_rows,
    side_fighter,
    side_order,
    with_target,
)
from ashneon.games.neuroshima.fight.real_dice_screen import face_keys, roll_buttons
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.shooting.moves import RollShot
from ashneon.games.neuroshima.fight.shooting.screen import shot_targets
from ashneon.games.neuroshima.fight.widgets import (
    by_side,
    glance,
    last_result,
    look_of,
    moment_words,
    person,
    segments_words,
    who,
)
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.health.addresses import Wounds
from ashneon.games.neuroshima.health.condition_screen import NewCondition
from ashneon.games.neuroshima.health.wounds import total_penalty
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import Enemy, nature_of
from ashneon.games.neuroshima.model.fight import SCORE, Fighter
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.model.table import Table, cards_in_play
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Look, button, small_print, switch
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
from ashneon.play.conditions.widgets import condition_button, condition_list
from ashneon.play.encounters.widgets import encounter_note
from ashneon.play.fight.model import running
from ashneon.play.fight.order_widgets import (
    actor_banner,
    cue_badge,
    defeat_offer,
    fight_body,
    fighter_controls,
)


def order_page(scene: Scene[Table], screen: "FightScreen") -> Page:
    table, fight = scene.table, running(scene.table.fight)
    able = fighters.able(table)
    end = Play(EndFight(), FightScreen(), toast=True)
    actor = fight.fighter(fight.acting)
    defeat = bool(able) and defeat_offer(
        fight, table.cards, table.enemies, lambda card: card.id in able, end
    )
    if actor and actor.card in able:
        offer, actions = _turn(table, actor, "plain" if defeat else "primary")
    elif able:
        offer, actions = (
            None,
            button(_("Continue"), _then(NextTurn(fight.acting)), "primary", key="n"),
        )
    else:
        offer, actions = None, button(_("End the fight"), end, "primary", key="e")
    opened = fight.fighter(screen.open)
    controls = _controls(table, opened, fight.ready(able), not scene.wide) if opened else None
    below: dict[str, Node] = {
        fight.acting: bool(offer) and h.div(".stack.controls.ns-offer")[offer]
    }
    if opened:
        below[opened.card] = [below.get(opened.card), controls]
    rest = fight_body(
        [] if scene.wide else order_rows(table, screen.open, below),
        acting=bool(able),
        add_enemies=NewEnemies(),
        add_fighters=ChooseFighters(),
        display=TableDisplay().tab(scene),
        end=None if defeat else end,
    )
    note = encounter_note(table, fight.encounter)
    page = Page(
        title=moment_words(fight.round, fight.segment),
        tab="fight",
        awake=True,
        shares_snapshot=True,
        body=h.div(".stack.ns-fight")[rest, note],
        actions=[last_result(scene), defeat, actions],
    )
    if not scene.wide:
        return page
    if opened:
        panel = side_fighter(table, _("Chosen fighter"), opened, controls)
        page = replace(page, order=side_order(table, opened.card), target=panel)
    elif actor:
        page = with_target(scene, page, _likeliest_target(table, actor))
    if actor is None or actor.card not in able:
        return page
    action = h.div(".stack.ns-fight")[note, _action(table, actor, offer, keyed=opened is None)]
    return replace(page, body=action, order=[page.order or side_order(table), rest])


def _likeliest_target(table: Table, fighter: Fighter) -> str:
    others = [each.card for each in fighters.opponents_first(table, fighter.card) if not each.out]
    last = (fighter.foe, fighter.shot.target if fighter.shot else "")
    if remembered := next((card for card in last if card in others), ""):
        return remembered
    hostile = isinstance(table.card(fighter.card), Enemy)
    return next((card for card in others if isinstance(table.card(card), Enemy) != hostile), "")


def _action(table: Table, fighter: Fighter, offer: Node, *, keyed: bool) -> Node:
    """A wide screen has room for the attack's first step."""
    card = table.card(fighter.card)
    give = condition_button(NewCondition(card=card.id), "c" if keyed else "")
    targets: Node = None
    if not (fighter.task or fighters.foe_of(table, fighter)):
        if _shoots(card):
            targets = section(_("Shoot at whom?"), shot_targets(shots.Shooter(table, fighter)))
        else:
            foes = (each for each in fighters.opponents_first(table, card.id) if not each.out)
            rows = {
                foe.card: person(table, foe, MeleeScreen(card=card.id, foe=foe.card), None, place)
                for place, foe in enumerate(foes, 1)
            }
            targets = bool(rows) and section(_("Close in"), by_side(table, rows))
    look = look_of(card, fighters.condition(card, fighter.out))
    banner = actor_banner(look, who(glance(table, fighter), cue_badge("acting")), give)
    return [h.div[banner, bool(offer) and h.div(".stack.controls.ns-offer")[offer]], targets]


def _shoots(card: Card) -> bool:
    guns = (each for each in queries.weapons(card.equipment) if isinstance(each, Ranged))
    return any(shots.is_serviceable(card, gun) for gun in guns) and not bouts.blade(card)


def _then(move: Action, toast: bool = False) -> Play:
    return Play(move, FightScreen(), toast)


def _turn(table: Table, fighter: Fighter, usual: Look) -> tuple[Node, Node]:
    """What goes under the fighter's row, and in the bar, where the likeliest tap looks `usual`."""
    card = fighter.card
    if fighter.task:
        patient = max(cards_in_play(table), key=total_penalty, default=None)
        wounds = Wounds(card=patient.id) if patient else None
        treat = wounds is not None and button(_("First aid"), wounds, key="f")
        return None, [treat, button(_("Continue"), _then(NextTurn(card)), usual, key="n")]
    other = button(_("Other"), OtherActions(card=card), key="o")
    if fighters.partner(table, fighter) or fighters.flanked(table, fighter):
        if bouts.has_dice(table, fighter):
            offer = widgets.offer(table, fighter)
            choose = button(_("Other dice"), MeleeScreen(card=card), key="o")
            return offer.view, [choose, offer.buttons]
        declare = button(_("Manoeuvres"), MeleeScreen(card=card), key="m")
        wait = button(_("Wait"), _then(NextTurn(card)), key="n")
        leave = not fighters.partner(table, fighter) and other
        return (
            [widgets.standing(table, fighter), h.div(".cluster")[declare, leave, wait]],
            roll_buttons(RollMelee(card), _("Roll melee")),
        )
    shoots = _shoots(table.card(card))
    melee, shoot = MeleeScreen(card=card), Shoot(card=card)
    try:
        again, likeliest = _next_shot(table, fighter, shoots), "a" if shoots else "m"
    except Refusal as refusal:
        again, likeliest = note(str(refusal)), "n" if shoots else "m"
    choices: list[tuple[str, Action, str]] = [
        (_("Wait"), _then(NextTurn(card)), "n"),
        (pgettext("kind of fight", "Melee"), melee, "m"),
        (_("Shoot"), shoot, "a"),
    ]
    buttons = [
        button(label, action, usual if key == likeliest else "plain", key=key)
        for label, action, key in choices
    ]
    return again, [other, buttons]


def _next_shot(table: Table, fighter: Fighter, shoots: bool) -> Node:
    """The last shot again, the one that was aimed, or what the weapon needs first.

    It refuses if neither a shot nor what it needs can be begun in this round.
    """
    card, fight = table.card(fighter.card), running(table.fight)
    weapon = shots.usual_weapon(card, fighter)
    if weapon is None:
        return None
    deed = shots.remedy(card, fighter, weapon)
    # Whoever holds a blade has chosen it.
    if deed and not (deed == "draw" and bouts.blade(card)):
        act = Act(card.id, deed, weapon.id)
        time = segments_words(act.checked(table))
        label = [_(DEEDS[deed]), small_print(f"{weapon.name} · {time}")]
        return button(label, _then(act), "primary", key="w")
    if shoots:
        shots.check_time(table, fighter, weapon)
    target = fight.fighter(fighter.shot.target) if fighter.shot else None
    if target is None or not fighters.is_able(table, target):
        return None
    shooter = shots.Shooter(table, fighter)
    choice = shooter.remembered(target)
    chance = shooter.chance(choice)
    if chance is None or shooter.plan(choice).lead:
        return None
    words = _("Fire at {name}") if fighter.turn.prepared else _("Again at {name}")
    name = words.format(name=name_of(table.card(target.card)))
    move = RollShot(card.id, choice)
    return [
        h.div(".ns-again")[roll_buttons(move, [name, " ", h.b[percent(chance)]])],
        fighter.real_dice and face_keys(move),
    ]


def _controls(table: Table, fighter: Fighter, ready: list[str], listed: bool) -> Node:
    card = table.card(fighter.card)
    enemy, out = isinstance(card, Enemy), SetOut(card.id, not fighter.out)
    task, in_melee = fighter.task, fighter.foe or fighters.attackers(table, card.id)
    may_rage = nature_of(card).kind == "person" and not bouts.is_berserk(card, fighter)
    extras = [
        button(_("Enter a hit"), _then(EnterHit(card.id))),
        button(_("A hit, with my die"), RealDiceScreen(move=EnterHit(card.id))),
        may_rage and button(_("Berserk test"), RealDiceScreen(move=RollBerserk(card.id))),
        task is not None
        and not task.landed
        and button(_("Break off the action"), BreakOff(card.id)),
        bool(in_melee) and button(_("Part from the melee"), EndMelee(card.id)),
    ]
    return fighter_controls(
        name_of(card),
        stepper(_("Initiative"), SetScore(card.id, fighter.score), "score", SCORE),
        h.div(".halves")[extras],
        switch(_("Out of action"), fighter.out, out),
        listed and condition_list(card, "percent", table.fight),
        condition_button(NewCondition(card=card.id), "c"),
        shift=lambda by: Shift(card.id, by),
        card=EnemyScreen(enemy=card.id) if enemy else CardScreen(card=card.id),
        act_now=_then(GiveTurn(card.id)) if card.id in ready else None,
        leave=_then(Withdraw(card.id), toast=True),
    )
