"""The order, from which the GM runs the whole fight, and what the one who acts is offered."""

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.moves import Action
from ashneon.core.refusal import Refusal
from ashneon.core.text import percent
from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.character.addresses import CardScreen
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.actions.moves import Act
from ashneon.games.neuroshima.fight.addresses import (
    SCREENS,
    BlastScreen,
    ChooseFighters,
    EnemyScreen,
    FightScreen,
    MeleeScreen,
    OtherActions,
    PlayerFight,
    RealDiceScreen,
    Shoot,
)
from ashneon.games.neuroshima.fight.area.moves import Recover, recovery
from ashneon.games.neuroshima.fight.enemies.moves import RollBerserk
from ashneon.games.neuroshima.fight.entries import DEEDS
from ashneon.games.neuroshima.fight.hits.moves import EnterHit
from ashneon.games.neuroshima.fight.hits.widgets import hits_page
from ashneon.games.neuroshima.fight.melee import bouts, widgets
from ashneon.games.neuroshima.fight.melee.moves import EndMelee, RollMelee
from ashneon.games.neuroshima.fight.order.display_screen import TableDisplay
from ashneon.games.neuroshima.fight.order.moves import BreakOff, SetOut
from ashneon.games.neuroshima.fight.order.row_widgets import ORDER
from ashneon.games.neuroshima.fight.real_dice_screen import face_keys, roll_buttons
from ashneon.games.neuroshima.fight.seat.gm_widgets import arrivals, held_page
from ashneon.games.neuroshima.fight.shooting import shots
from ashneon.games.neuroshima.fight.shooting.moves import RollShot
from ashneon.games.neuroshima.fight.shooting.screen import shot_targets
from ashneon.games.neuroshima.fight.simple import widgets as simple
from ashneon.games.neuroshima.fight.widgets import (
    Glance,
    glance,
    last_result,
    person,
    segments_words,
    target_lists,
    unfolded,
    who,
)
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.health.addresses import Wounds
from ashneon.games.neuroshima.health.condition_screen import NewCondition
from ashneon.games.neuroshima.health.wounds import total_penalty
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.enemies import Enemy, nature_of
from ashneon.games.neuroshima.model.fight import Fighter
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.model.table import Table, cards_in_play
from ashneon.games.neuroshima.rules import odds
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Look, button, small_print, switch
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node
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
    if scene.table.fight.pending:
        return hits_page(scene, screen)
    if screen.held and scene.table.fight.held:
        return held_page(scene)
    page = _PAGE.draw(screen, scene)
    body = h.div(".stack.ns-fight")[page.body]
    return replace(
        page, body=body, actions=[last_result(scene, screen.result), arrivals(scene), page.actions]
    )


def _offer(scene: Scene[Table], screen: FightScreen, usual: Look, give: Node) -> Offer | None:
    table, fight = scene.table, running(scene.table.fight)
    actor = fight.fighter(fight.acting)
    if fight.held or fight.acting in scene.live_cards:
        usual = "plain"
    if actor is None or not fighters.is_able(table, actor):
        go_on = button(_("Continue"), _then(NextTurn().now(table)), "primary", key="n")
        return Offer(go_on) if fighters.able(table) else None
    if fight.simple:
        choices, buttons = simple.turn(table, actor, _likeliest_target(table, actor), usual)
    else:
        choices, buttons = _turn(table, actor, usual)
    if recover := _recovery(table, actor):
        choices = [recover, choices]
    under_row = bool(choices) and h.div(".stack.controls.ns-offer")[choices]
    if not scene.wide:
        return Offer(buttons, under_row)
    seen = glance(table, table.card(actor.card), actor)
    banner = actor_banner(seen.look, who(seen, cue_badge("acting")), give)
    middle = [h.div[banner, under_row], not fight.simple and _targets(table, actor)]
    return Offer(buttons, None, middle, _likeliest_target(table, actor))


def _recovery(table: Table, fighter: Fighter) -> Node:
    found = None if fighter.task else recovery(table, fighter)
    if found is None:
        return None
    status, setup = found
    words = _("Get over it: {status}").format(status=status.name.lower())
    label = [words, small_print(f"{stats.label(setup.stat)} {percent(odds.chance(setup.check))}")]
    return h.div(".ns-again")[roll_buttons(Recover(fighter.card).now(table), label)]


def _likeliest_target(table: Table, fighter: Fighter) -> str:
    others = [each.card for each in fighters.standing_opponents(table, fighter.card)]
    last = (fighter.foe, *(each.target for each in (fighter.shot, fighter.attack) if each))
    if remembered := next((card for card in last if card in others), ""):
        return remembered
    hostile = isinstance(table.card(fighter.card), Enemy)
    return next((card for card in others if isinstance(table.card(card), Enemy) != hostile), "")


def _targets(table: Table, fighter: Fighter) -> Node:
    if (
        fighter.task
        or fighters.foe_of(table, fighter)
        or fighters.is_suppressed(table, fighter.card)
    ):
        return None
    if _shoots(table.card(fighter.card)):
        return section(_("Shoot at whom?"), shot_targets(shots.Shooter(table, fighter)))
    foes = fighters.standing_opponents(table, fighter.card)

    def row(foe: Fighter, seen: Glance, key: str) -> Node:
        return person(seen, MeleeScreen(card=fighter.card, foe=foe.card), key)

    return bool(foes) and section(_("Close in"), target_lists(table, foes, row))


def _shoots(card: Card) -> bool:
    guns = (each for each in queries.weapons(card.equipment) if isinstance(each, Ranged))
    return any(shots.is_serviceable(card, gun) for gun in guns) and not bouts.blade(card)


def _then(move: Action) -> Play:
    return Play(move, FightScreen())


def _turn(table: Table, fighter: Fighter, usual: Look) -> tuple[Node, Node]:
    """What goes under the fighter's row, and in the bar, where the likeliest tap looks `usual`."""
    card, passing = fighter.card, _then(NextTurn().now(table))
    if fighter.task:
        patient = max(cards_in_play(table), key=total_penalty, default=None)
        wounds = Wounds(card=patient.id) if patient else None
        treat = wounds is not None and button(_("First aid"), wounds, key="f")
        return None, [treat, button(_("Continue"), passing, usual, key="n")]
    other = button(_("Other"), OtherActions(card=card), key="o")
    if fighters.partner(table, fighter) or fighters.flanked(table, fighter):
        if bouts.has_dice(table, fighter):
            offer = widgets.offer(table, fighter)
            choose = button(_("Other dice"), MeleeScreen(card=card), key="o")
            return offer.view, [choose, offer.buttons]
        declare = button(_("Manoeuvres"), MeleeScreen(card=card), key="m")
        wait = button(_("Wait"), passing, key="n")
        leave = not fighters.partner(table, fighter) and other
        return (
            [
                widgets.standing(table, fighter),
                h.div(".cluster")[
                    declare, unfolded(MeleeScreen(card=card, unfolded=True)), leave, wait
                ],
            ],
            roll_buttons(RollMelee(card).now(table), _("Roll melee")),
        )
    if fighters.is_suppressed(table, card):
        crawl = button(_(DEEDS["crawl"]), _then(Act(card, "crawl").now(table)))
        return None, [crawl, button(_("Wait"), passing, usual, key="n")]
    shoots = _shoots(table.card(card))
    melee, shoot = MeleeScreen(card=card), Shoot(card=card)
    try:
        again, likeliest = _next_shot(table, fighter, shoots), "a" if shoots else "m"
    except Refusal as refusal:
        again, likeliest = note(str(refusal)), "n" if shoots else "m"
    choices: list[tuple[str, Action, str]] = [
        (_("Wait"), passing, "n"),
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
    # Someone who holds a blade is not offered to draw a gun, nor anyone a knife to throw.
    if deed and not (deed == "draw" and (bouts.blade(card) or shots.is_thrown(weapon))):
        act = Act(card.id, deed, weapon.id).now(table)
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
    try:
        plan = shooter.plan(choice)
    except Refusal:
        return None
    if plan.lead:
        return None
    words = _("Fire at {name}") if fighter.turn.prepared else _("Again at {name}")
    name = words.format(name=name_of(table.card(target.card)))
    move = RollShot(card.id, choice).now(table)
    return [
        h.div(".ns-again")[roll_buttons(move, [name, " ", h.b[percent(plan.chance)]])],
        fighter.real_dice and face_keys(move),
    ]


def _controls(table: Table, fighter: Fighter) -> Node:
    card = table.card(fighter.card)
    out = SetOut(card.id, not fighter.out)
    task, in_melee = fighter.task, fighter.foe or fighters.attackers(table, card.id)
    may_rage = nature_of(card).kind == "person" and not bouts.is_berserk(card, fighter)
    extras = [
        button(_("Enter a hit"), _then(EnterHit(card.id))),
        button(_("A hit, with my die"), RealDiceScreen(move=EnterHit(card.id))),
        isinstance(card, Enemy)
        and button(_("Stat block"), EnemyScreen(enemy=card.id, unfolded=True)),
        button(_("Blast"), BlastScreen(metres={card.id: 0})),
        may_rage
        and not running(table.fight).simple
        and button(_("Berserk test"), RealDiceScreen(move=RollBerserk(card.id))),
        task is not None
        and not task.landed
        and button(_("Break off the action"), BreakOff(card.id)),
        bool(in_melee) and button(_("Part from the melee"), EndMelee(card.id)),
    ]
    return [h.div(".halves")[extras], switch(_("Out of action"), fighter.out, out)]


_PAGE = OrderPage(
    view=ORDER,
    screens=SCREENS,
    card_screen=lambda card: (
        EnemyScreen(enemy=card.id) if isinstance(card, Enemy) else CardScreen(card=card.id)
    ),
    condition_screen=NewCondition,
    display=TableDisplay().tab,
    stands=lambda table, card: fighters.is_able(table, fighters.fighter_of(table, card.id)),
    offer=_offer,
    controls=_controls,
)
