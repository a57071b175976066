"""A fight on a player's phone: one pool, which is sent to the GM or else called out."""

from typing import NamedTuple

from msgspec.structs import replace

from ashneon.core.log import logged_name
from ashneon.core.model import lookup, name_of
from ashneon.core.moves import Action
from ashneon.core.text import dotted
from ashneon.core.words import _, pgettext
from ashneon.games.cyberpunk.character.addresses import CardScreen
from ashneon.games.cyberpunk.character.widgets import boxes_words, state_badge, track
from ashneon.games.cyberpunk.fight.addresses import PlayerFight
from ashneon.games.cyberpunk.fight.order.display_screen import order_view
from ashneon.games.cyberpunk.fight.order.public_order import AskedDefence, PublicOrder
from ashneon.games.cyberpunk.fight.seat import tray_widgets as trays
from ashneon.games.cyberpunk.fight.seat.moves import RollDieToCall, SendStabilising
from ashneon.games.cyberpunk.fight.seat.outcome import Latest, latest
from ashneon.games.cyberpunk.health.addresses import FirstAid
from ashneon.games.cyberpunk.health.moves import Stabilise, not_their_turn
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.ruleset import SHEET
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Recipe, dice_words
from ashneon.games.cyberpunk.rolls import pool_widgets
from ashneon.games.cyberpunk.rolls.choices import cannot_attack, side_recipe, strongest
from ashneon.games.cyberpunk.rolls.entries import DieRolled, DyingTurn, SideRolled
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips, fold, icon, switch
from ashneon.kit.game import Page, Prompt, Scene, draws
from ashneon.kit.layout import note
from ashneon.kit.markup import Node
from ashneon.play.conditions.widgets import condition_tags
from ashneon.play.fight.call_widgets import sized
from ashneon.play.seat.model import Target, is_turn_of
from ashneon.play.seat.widgets import old_card_note, seat_page


class _Now(NamedTuple):
    """How the fight stands for this player. All is empty unless the phone is live."""

    order: PublicOrder
    is_mine: bool
    due: str
    defence: AskedDefence | None

    def words(self) -> str:
        if self.defence:
            return _("{name} attacks you. Defend!").format(name=self.defence.attacker)
        if self.due == "stabilising":
            return _("Your turn: roll to stabilise")
        return _("Your turn") if self.due else ""


def _now(scene: Scene[Table], card: str) -> _Now:
    order: PublicOrder = (scene.seat.live and scene.seat.order) or PublicOrder()
    is_mine = card == scene.mine and is_turn_of(order.turn, card)
    asked = order.defence if order.defence and order.defence.card == card == scene.mine else None
    return _Now(order, is_mine, order.due if is_mine else "", asked)


def seat_prompt(scene: Scene[Table]) -> Prompt | None:
    now = _now(scene, scene.mine)
    words = now.words()
    return Prompt(words, PlayerFight(), f"{now.order.turn} {words}") if words else None


@draws(PlayerFight)
def draw(asked: PlayerFight, scene: Scene[Table]) -> Page:
    table = scene.table
    card = lookup(table.cards, asked.card) or table.card(scene.mine)
    now = _now(scene, card.id)
    screen = _filled(asked, table, card, now)
    last = latest(scene.log(), logged_name(card)) if scene.seat.order else None
    ready = replace(screen, answered=last.id if last else "")
    attack, defence = _attacking(ready, now), _defending(ready, table, card, now)
    current = defence if now.defence or (screen.defending and not now.due) else attack
    recipe = _recipe(table, current)
    stabilises = card.state == "dying" and not now.defence
    down = _("You are down; the GM may allow it anyway.")
    body = [
        _health(card),
        not stabilises and _choices(table, card, screen.fresh(), defence.defence, now),
        h.div(".seat-tray")[_tray(scene, asked, current, last, now)],
        _real_dice(scene, card, current, now) if screen.mine else None,
        card.state != "up" and not stabilises and note(down, warning=True),
        _adjustments(table, card, screen, current, defence.defence, now),
    ]
    buttons = [_roll_button(table, defence, chosen=bool(now.defence))]
    if card.state == "dying":
        buttons.append(_stabilise_button(scene, card, now))
    else:
        buttons.append(_roll_button(table, attack, chosen=not now.defence and _may_act(now)))
    actions: Node = h.div(".seat-actions")[buttons]
    if screen.mine and not stabilises:
        actions = pool_widgets.roll_buttons(recipe, current)
    order = scene.seat.order and order_view(scene.seat.order)
    return seat_page(scene, card, now.words(), body, actions, order)


def in_place_of_attack(scene: Scene[Table], attacker: str, target: str, weapon: int) -> Page:
    card = lookup(scene.table.cards, attacker) or lookup(scene.table.cards, target)
    page = PlayerFight(card=card.id if card else "", weapon=weapon).draw(scene)
    return replace(page, back=CardScreen(card=card.id if card else scene.mine))


def _may_act(now: _Now) -> bool:
    return bool(now.due) or not now.order.order


def _targets(card: Card, order: PublicOrder) -> dict[Target, bool]:
    """Each with whether it is a usual one: standing, and not of the party."""
    return {
        Target(each.name, place): not each.boxes and each.condition not in ("dying", "stable")
        for place, each in enumerate(order.order, 1)
        if each.condition != "dead" and not (each.boxes and each.name == name_of(card))
    }


def _filled(asked: PlayerFight, table: Table, card: Card, now: _Now) -> PlayerFight:
    """With the usual in place of whatever is not chosen, or is no longer there."""
    arms, targets = card.arms, _targets(card, now.order)
    usable = [index for index, arm in enumerate(arms) if not cannot_attack(table, arm)]
    last = now.order.weapon if now.is_mine and now.order.weapon in usable else (*usable, 0)[0]
    offered = [each for each, usual in targets.items() if usual or asked.adjusting]
    wishes = (
        (each for each in offered if each == asked.target),
        (each for each in offered if each.name == asked.target.name),
        (each for each in offered if now.is_mine and each.place == now.order.target),
        (each for each in offered if targets[each]),
    )
    target = next((each for wish in wishes for each in wish), Target())
    weapon = asked.weapon if 0 <= asked.weapon < len(arms) else last
    return replace(asked, card=card.id, weapon=weapon, target=target)


def _attacking(screen: PlayerFight, now: _Now) -> PlayerFight:
    is_sent = now.due == "action" and screen.target.place
    return replace(screen, defending=False, turn=now.order.turn if is_sent else "")


def _defending(screen: PlayerFight, table: Table, card: Card, now: _Now) -> PlayerFight:
    asked = now.defence
    skills = asked.skills if asked and asked.skills else table.rulings.every_defence()
    usual = strongest(table, card, skills) if asked else skills[0]
    return replace(
        screen,
        defending=True,
        defence=screen.defence if screen.defence in skills else usual,
        turn=now.order.turn if asked else "",
        given=asked.extra if asked else 0,
    )


def _recipe(table: Table, side: PlayerFight) -> Recipe:
    return side_recipe(table, side.pool(), side.weapon, side.defence if side.defending else "")[0]


def _roll_button(table: Table, side: PlayerFight, *, chosen: bool) -> Node:
    label, key = (_("Defend"), "d") if side.defending else (_("Attack"), "r")
    whom = side.target.name if side.turn and not side.defending else ""
    hint = dotted(dice_words(_recipe(table, side).dice), whom)
    return button(sized(label, hint), side.roll(), "primary" if chosen else "plain", key=key)


def _stabilising(scene: Scene[Table], card: Card, now: _Now, face: int = 0) -> Action:
    if now.order.order:
        return SendStabilising(face, card=card.id, turn=now.order.turn)
    # With no fight at the GM's, the card is the player's to change.
    return Stabilise(card.id, face) if scene.seat.live or face else RollDieToCall(card.id)


def _stabilise_button(scene: Scene[Table], card: Card, now: _Now) -> Node:
    if now.order.order and now.due != "stabilising":
        return h.small(".dim")[str(not_their_turn())]
    return button(_("Roll to stabilise"), _stabilising(scene, card, now), "primary", key="r")


def _health(card: Card) -> Node:
    return h.div(".seat-health", role="group", aria_label=_("Health"), tabindex=0)[
        track(card.damage, card.boxes),
        h.small(".dim", aria_hidden="true")[boxes_words(card.damage, card.boxes)],
        state_badge(card.state, card.turns_left),
        condition_tags(card, "dice"),
    ]


def _tray(
    scene: Scene[Table], asked: PlayerFight, current: PlayerFight, last: Latest | None, now: _Now
) -> Node:
    seat, rolled, card = scene.seat, scene.shown(SideRolled), scene.table.card(current.card)
    # Something new is asked, which the last turn's roll has no bearing on.
    is_past = bool(now.words()) and asked.turn != now.order.turn
    if rolled and asked.turn and last and last.id != asked.answered and last.is_of(rolled.throw):
        if not is_past:
            return trays.answered(rolled, last, asked.result)
    elif rolled and (not asked.turn or not seat.live) and not is_past:
        return trays.to_call(rolled, asked.result)
    elif rolled and not is_past:
        if seat.waiting or (now.is_mine and now.order.defence and not now.defence):
            return trays.on_its_way(rolled, asked.result)
        if now.words():  # the GM's device refused it, or it was undone there
            return trays.to_call(rolled, asked.result)
    if die := scene.shown(DieRolled):
        return trays.die_to_call(die, asked.result)
    turn = scene.shown(DyingTurn) or (last and now.is_mine and not now.due and last.entry)
    if isinstance(turn, DyingTurn) and turn.face:
        return trays.stabilised(turn)
    remarks = [old_card_note(seat), seat.live and last and trays.last_line(last)]
    if card.state == "dying" and not now.defence:
        return trays.dying(scene.table, card, remarks)
    return trays.chances(_recipe(scene.table, current), current, remarks)


def _real_dice(scene: Scene[Table], card: Card, current: PlayerFight, now: _Now) -> Node:
    if card.state == "dying" and not now.defence:
        needed = scene.table.rulings.stabilises
        is_due = now.due == "stabilising" or (scene.seat.live and not now.order.order)
        return is_due and pool_widgets.face_keys(
            lambda face: _stabilising(scene, card, now, face), needed
        )
    sides = [
        Option(label, replace(current.fresh(), defending=defends), defends == current.defending)
        for label, defends in ((_("Attack"), False), (_("Defend"), True))
    ]
    return [
        pool_widgets.real_dice(_recipe(scene.table, current), current),
        not now.words() and chips(_("What you roll"), sides),
    ]


def _defences(table: Table, card: Card, screen: PlayerFight, chosen: str, now: _Now) -> Node:
    skills = [
        Option(
            pool_widgets.skill_words(table, card, skill),
            replace(screen, defence=skill, defending=True),
            skill == chosen,
        )
        for skill in (now.defence.skills if now.defence else table.rulings.every_defence())
    ]
    words = _("Defend with") if now.defence else _defence_words(table, chosen)
    return [h.small(".dim")[words], chips(_("Defence"), skills, strip=True)]


def _aims(now: _Now) -> bool:
    return bool(now.order.order) and not now.defence


def _choices(table: Table, card: Card, screen: PlayerFight, defence: str, now: _Now) -> Node:
    """Two rows whatever is asked, so that the tray below stays in its place."""
    attack = replace(screen, defending=False)
    weapons = [
        Option(weapon.label, replace(attack, weapon=index), index == screen.weapon)
        for index, weapon in enumerate(card.arms)
    ]
    targets = [
        Option(each.name, replace(attack, target=each), each == screen.target)
        for each, usual in _targets(card, now.order).items()
        if usual or screen.adjusting
    ]
    whom = pgettext("of an attack", "Target")
    return h.div(".seat-choices")[
        h.small(".dim")[_("Attack with")],
        chips(_("Weapon"), weapons, strip=True),
        [h.small(".dim")[whom], chips(whom, targets, strip=True)]
        if _aims(now)
        else _defences(table, card, screen, defence, now),
    ]


def _adjustments(
    table: Table, card: Card, screen: PlayerFight, current: PlayerFight, defence: str, now: _Now
) -> Node:
    state = dotted(
        screen.mine and _("My dice"),
        screen.extra and f"{_('Extra dice')} {screen.extra:+}",
        screen.attribute and table.rules.name_of("attributes", screen.attribute),
    )
    hint = state or _("My dice, extra dice, other targets, first aid")
    toggle = replace(screen, adjusting=not screen.adjusting)
    line = fold(_("Adjust"), hint, screen.adjusting, toggle)
    if not screen.adjusting:
        return line
    skill = defence if current.defending else card.arms[screen.weapon].skill
    other_dice = replace(screen.fresh(), mine="" if screen.mine else "faces")
    return h.div(".stack")[
        line,
        switch(_("My dice"), bool(screen.mine), other_dice),
        pool_widgets.size_fields(table, card, _recipe(table, current), screen),
        pool_widgets.attribute_field(table, card, screen, skill),
        _aims(now) and _defences(table, card, screen.fresh(), defence, now),
        card.state == "up" and button([icon("heart-plus"), _("First aid")], FirstAid(card=card.id)),
    ]


def _defence_words(table: Table, skill: str) -> str:
    if table.rulings.attacks == SHEET.rulings.attacks:
        return _("Defend with (only Dodge against a shot)")
    met = (
        each for each in table.rules.attack_skills() if skill in table.rulings.defences(each.key)
    )
    return _("Defend with (this one stops: {attacks})").format(
        attacks=", ".join(each.label for each in met)
    )
