"""A fight on a player's phone: one roll, which is sent to the GM or else called out."""

from msgspec.structs import replace

from ashneon.core.log import Entry, in_words, logged_name, worded
from ashneon.core.model import lookup
from ashneon.core.moves import Action
from ashneon.core.text import dotted
from ashneon.core.words import _, pgettext
from ashneon.games.neuroshima.character.widgets import danger_note
from ashneon.games.neuroshima.checks.dice_widgets import plain_dice
from ashneon.games.neuroshima.checks.entries import FightDice
from ashneon.games.neuroshima.fight import fighters
from ashneon.games.neuroshima.fight.addresses import OtherActions, PlayerFight
from ashneon.games.neuroshima.fight.entries import (
    DEEDS,
    MeleeRolled,
    Noted,
    ShotRolled,
    Struck,
    faces_words,
)
from ashneon.games.neuroshima.fight.melee import bouts
from ashneon.games.neuroshima.fight.order.display_screen import order_view
from ashneon.games.neuroshima.fight.order.public_order import PublicOrder
from ashneon.games.neuroshima.fight.seat import moves, news
from ashneon.games.neuroshima.fight.seat import offer_widgets as offers
from ashneon.games.neuroshima.fight.seat.asked import Asked
from ashneon.games.neuroshima.fight.seat.own_fight import OwnFight, own_fight
from ashneon.games.neuroshima.fight.simple import attacks
from ashneon.games.neuroshima.fight.widgets import (
    CONDITIONS,
    doing_words,
    entry_line,
    health_words,
    weapon_words,
)
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.model.gear import Ranged
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import SIDES
from ashneon.games.neuroshima.rules.combat import SEGMENTS
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, button, chips, icon
from ashneon.kit.game import Page, Prompt, Scene, draws
from ashneon.kit.markup import Node
from ashneon.kit.tray import keypad, tray, verdict, working
from ashneon.play.conditions.widgets import condition_tags
from ashneon.play.fight.call_widgets import result_to_call
from ashneon.play.fight.model import running
from ashneon.play.seat.model import Target
from ashneon.play.seat.widgets import old_card_note, seat_page

MAX_NEWS = 3


def _asked_words(order: PublicOrder, asked: Asked | None) -> str:
    match asked:
        case Asked("action"):
            return dotted(_("Your turn"), order.segment and f"{_('Segment')} {order.segment}")
        case Asked("melee"):
            return _("Roll your melee dice")
        case Asked("pain"):
            return _("You are hit: roll against the pain")
        case Asked("defence", attacker=place) if 0 < place <= len(order.order):
            return _("{name} attacks you. Defend!").format(name=order.order[place - 1].name)
        case Asked("defence"):
            return _("Asked to defend")
    return ""


def seat_prompt(scene: Scene[Table]) -> Prompt | None:
    order: PublicOrder = scene.seat.order or PublicOrder()
    asked = next((each for each in order.asked if each.fighter.card == scene.mine), None)
    words = _asked_words(order, asked)
    return Prompt(words, PlayerFight(), f"{order.turn} {words}") if words else None


@draws(PlayerFight)
def draw(chosen: PlayerFight, scene: Scene[Table]) -> Page:
    seat = scene.seat
    own = own_fight(scene.table, scene.mine, seat.order, is_live=seat.live)
    is_waiting = own.due == "waiting"
    if is_waiting:
        own = own._replace(asked=None, turn="")
    weapon = _weapon(own, chosen)
    screen = replace(chosen, result=0, sent=False, target=_target(own, chosen))
    offer = _offer(own, screen, weapon)
    body = [
        _state(own),
        _choices(own, screen, weapon),
        h.div(".seat-tray")[_tray(scene, own, chosen, offer.tray)],
        danger_note(own.card),
        h.div(".stack.ns-choices")[offer.choices],
    ]
    asked = _asked_words(seat.order, own.asked) if own.asked else ""
    order = seat.order and order_view(seat.order)
    waiting = h.p(".seat-actions.dim")[_("Your roll is on the GM’s screen.")]
    actions = waiting if is_waiting else _actions(own, screen, offer)
    return seat_page(scene, own.card, asked, body, actions, order)


def _weapon(own: OwnFight, screen: PlayerFight) -> attacks.Weapon:
    if own.due in ("melee", "defence"):
        return bouts.blade(own.card)
    weapons, aimed = queries.weapons(own.card.equipment), own.fighter.shot
    if aimed and own.fighter.turn.prepared and screen.weapon is None:
        return lookup(weapons, aimed.weapon)
    if screen.weapon == "" or (screen.weapon and lookup(weapons, screen.weapon)):
        return lookup(weapons, screen.weapon)
    return lookup(weapons, attacks.usual_choice(own.card, own.fighter, "").weapon)


def _target(own: OwnFight, screen: PlayerFight) -> Target:
    fighter, foes = own.fighter, own.foes()
    standing = [each.card for each in fighters.standing_opponents(own.table, own.card.id)]
    last = [each.target for each in (fighter.shot, fighter.attack) if each and each.target in foes]
    # Places shift as fighters join or are revealed.
    named = [key for key, each in own.targets.items() if each.name == screen.target.name]
    chosen = [key for key in named if own.targets[key] == screen.target] or named
    likely = (*chosen, fighter.foe, *last)
    return own.target(next((each for each in likely if each in standing), foes[0]))


def _offer(own: OwnFight, screen: PlayerFight, weapon: attacks.Weapon) -> offers.Offer:
    if own.asked and own.asked.pain:
        return offers.pain(own, screen, own.asked.pain)
    if own.due == "defence":
        return offers.defence(own, screen)
    if own.due and (task := own.fighter.task):
        busy = working(_("Say whom you treat, and roll it from their card."))
        return offers.Offer(tray(_("Dice tray"), 0, verdict(_(DEEDS[task.deed]), "plain"), busy))
    lacks_target = own.due == "action" and not screen.target.place
    if running(own.table.fight).simple:
        offer = offers.simple_attack(own, screen, weapon)
        return offers.no_target() if lacks_target and offer.roll else offer
    if lacks_target:
        return offers.no_target()
    if isinstance(weapon, Ranged):
        return offers.shot(own, screen, weapon)
    return (offers.closing if own.due == "action" else offers.melee_dice)(own, screen, weapon)


def _state(own: OwnFight) -> Node:
    card = own.card
    words = dotted(
        _(CONDITIONS[fighters.condition(card)]),
        health_words(card),
        doing_words(own.table, own.fighter),
    )
    return h.div(".seat-health", role="group", aria_label=_("Health"), tabindex=0)[
        h.span[words], condition_tags(card, "percent")
    ]


def _choices(own: OwnFight, screen: PlayerFight, weapon: attacks.Weapon) -> Node:
    """They keep their height whatever is asked, so that the tray stays in its place."""
    fresh = replace(screen, faces=(), switched=())
    weapons = [
        Option(weapon_words(each), replace(fresh, weapon=each.id if each else ""), each == weapon)
        for each in attacks.weapons(own.card)
    ]
    everyone = fighters.standing_opponents(own.table, own.card.id)
    foes = [each for each in own.foes() if each in own.targets]
    shown = foes if foes and not screen.unfolded else [each.card for each in everyone]
    targets = [
        Option(
            [icon("crosshair"), each.name],
            replace(fresh, target=each, shot=None),
            each == screen.target,
        )
        for key, each in own.targets.items()
        if key in shown or each == screen.target
    ]
    is_free = own.due in ("", "action")
    return h.div(".seat-choices")[
        chips(_("Weapon"), (each for each in weapons if is_free or each.chosen), strip=True),
        bool(own.targets)
        and chips(pgettext("of an attack", "Target"), targets if is_free else (), strip=True),
    ]


def _tray(scene: Scene[Table], own: OwnFight, screen: PlayerFight, prospect: Node) -> Node:
    seat, rolled, who = scene.seat, scene.shown(FightDice), logged_name(own.card)
    # A roll that the GM has answered is not to be called out again once the line is lost.
    latest = news.latest(scene.log(), who) if seat.order and (seat.live or screen.sent) else []
    lines = [entry_line(each, False) for each in latest[:MAX_NEWS]] if seat.live else []
    is_over = screen.sent and seat.live and not seat.order
    is_old = rolled and screen.sent and latest and not news.answers(latest, scene.log(), rolled)
    if rolled is None or is_over or is_old or (own.due and not seat.waiting):
        return [prospect, old_card_note(seat), bool(lines) and h.div(".ns-last")[lines]]
    dice = plain_dice(rolled.faces)
    if not (screen.sent and (seat.live or latest)):
        return tray(_("Dice tray"), screen.result, result_to_call(rolled.call, rolled.deed), dice)
    answer = _answer(latest, who) if latest else working(_("Sent to the GM"))
    return tray(_("Dice tray"), screen.result, dice, answer)


def _answer(latest: list[Entry], who: str) -> Node:
    first, *rest = latest
    title, words, _detail, tone = worded(first)
    if isinstance(first, MeleeRolled):
        foes = (f"{each.who}: {faces_words(each.faces)}" for each in first.sides if each.who != who)
        return working(*map(in_words, foes), _("Sent to the GM"))
    if isinstance(first, Noted):
        title, words = words, title
    elif isinstance(first, ShotRolled | Struck) and first.whom == who and tone == "good":
        tone = "bad"
    after = [worded(each).headline for each in rest[:MAX_NEWS]]
    return [verdict(words, tone), working(title, *after, "…" if rest[MAX_NEWS:] else "")]


def _actions(own: OwnFight, screen: PlayerFight, offer: offers.Offer) -> Node:
    card, simple = own.card.id, running(own.table.fight).simple
    wait = button(_("Wait"), offers.send(moves.SendWait(card=card, turn=own.turn), screen), key="n")
    other = (
        wait if simple or own.fighter.task else button(_("Other"), OtherActions(card=card), key="o")
    )
    first = own.due == "action" and other
    roll = offer.roll
    if roll is None:
        return [first, offer.button]
    then = replace(
        screen, faces=(), switched=(), charge=0, segments=SEGMENTS, sent=bool(roll.sends)
    )
    # On a line the GM's device remembers the range. Aiming is for one roll.
    then = replace(then, shot=replace(then.shot, aim=0) if then.shot and not own.due else None)
    by_app = Play(roll, replace(then, real_dice=False))
    label = _("Roll {count}d20").format(count=roll.count)
    # Out of turn, a roll is only a number to call out, and must not look like the thing to do.
    rolling = button(label, by_app, "plain" if own.targets and not own.due else "primary", key="r")
    if not (screen.real_dice and roll.sends):
        real = button(_("My dice"), replace(screen, real_dice=True))
        return [first, bool(roll.sends) and real, rolling]

    def key(face: int) -> Action:
        faces = (*screen.faces, face)
        if roll.shot or len(faces) >= roll.count:
            return Play(replace(roll, faces=faces[-roll.count :]), then)
        return replace(screen, faces=faces)

    keys = keypad(_("The faces of your dice"), ((face, key(face)) for face in range(1, SIDES + 1)))
    erase = button([icon("delete"), _("Erase a die")], replace(screen, faces=screen.faces[:-1]))
    lowest = roll.shot and roll.count > 1 and h.small(".dim")[_("Tap the lowest die.")]
    return [lowest, keys, erase if screen.faces else first, rolling]
