"""Phones' rolls on the GM's screen: waiting for them, and applying them."""

from msgspec.structs import replace

from ashneon.core.log import worded
from ashneon.core.model import name_of
from ashneon.core.moves import Action
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.cyberpunk.fight.addresses import Attack, FightScreen
from ashneon.games.cyberpunk.fight.attack.moves import ApplyAndPass, ApplyDamage
from ashneon.games.cyberpunk.fight.seat.moves import (
    AskDefence,
    DefendHere,
    WithdrawChallenge,
    usual_defence,
)
from ashneon.games.cyberpunk.model.fight import Challenge, Pending
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import attack_words, damage_words
from ashneon.games.cyberpunk.rolls import pool_widgets
from ashneon.games.cyberpunk.rolls.dice_widgets import unbroken
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import button, icon, row
from ashneon.kit.game import Page, Prompt, Scene
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray, working
from ashneon.play.fight.call_widgets import called_keys, sized
from ashneon.play.fight.model import running
from ashneon.play.seat.widgets import arrival_slot, waiting_for


def is_for_phone(scene: Scene[Table], screen: Attack) -> bool:
    """Whether the target's phone can be asked to defend."""
    fight = scene.table.fight
    if fight is None or screen.target not in scene.live_cards or screen.guard_mine:
        return False
    return bool(fight.fighter(screen.card) and fight.fighter(screen.target))


def ask_phone(screen: Attack) -> Action:
    return Play(AskDefence(screen.choice()), screen)


def deal_and_pass(
    table: Table, pending: Pending, damage: int, then: Screen
) -> tuple[Node, Action] | None:
    """A button's label and action, if the attack was made on the attacker's own turn."""
    fight = table.fight
    if not (fight and fight.acting and fight.acting == pending.attacker):
        return None
    deal = sized(_("Deal {number}").format(number=damage), _("and pass the turn"))
    return deal if damage else _("Next turn"), Play(
        ApplyAndPass(damage, turn=fight.turn), then, True
    )


def _title(table: Table, challenge: Challenge) -> str:
    return attack_words(challenge.attack.recipe, usual_defence(table, challenge))


def arrival_prompt(table: Table) -> Prompt | None:
    if pending := table.arrived():
        return Prompt(f"{pending.exchange.title()}: {pending.verdict()}", Attack())
    challenge = table.challenge
    return Prompt(_title(table, challenge), Attack()) if challenge else None


def _score(pending: Pending) -> str:
    exchange = pending.exchange
    attack, defence = (side.pool.counted for side in exchange.sides)
    extra = exchange.attack.recipe.extra
    return dotted(
        f"{pending.verdict()} ({attack}:{defence})",
        exchange.effect,
        extra and f"{_('Extra dice')} {extra:+}",
        exchange.weapon.label,
    )


def arrivals(scene: Scene[Table]) -> Node:
    """For the order's action bar. It is there before anything arrives, and so moves nothing."""
    table, fight = scene.table, running(scene.table.fight)
    if challenge := table.challenge:
        hint = _("Waiting for the defence")
        return arrival_slot(row(None, _title(table, challenge), hint, Attack()))
    if pending := table.arrived():
        exchange, damage = pending.exchange, pending.damage
        words = _("Apply {damage}").format(damage=damage_words(damage))
        apply = words if damage else _("No damage"), Play(ApplyDamage(damage), toast=True)
        deal = deal_and_pass(table, pending, damage, FightScreen()) or apply
        if not damage and deal is not apply:
            deal = sized(_("No damage"), _("and pass the turn")), deal[1]
        return arrival_slot(
            row(None, exchange.title(), _score(pending), Attack()),
            button(*deal, "primary", key="d"),
        )
    if fight.acting not in scene.live_cards:
        return None
    if not fight.spent:
        return arrival_slot(waiting_for(name_of(table.card(fight.acting))))
    last = next((each.entry for each in scene.log() if not each.undone), None)
    return arrival_slot(h.p[worded(last).headline if last else ""])


def challenge_page(scene: Scene[Table], screen: Attack, challenge: Challenge) -> Page:
    """The action bar stays empty, since the damage's buttons are about to appear there."""
    table, attack = scene.table, challenge.attack
    defence = usual_defence(table, challenge)
    name = name_of(table.card(challenge.target))
    if attack.sent:
        withdraw = button(_("Discard the attack"), Play(WithdrawChallenge(), FightScreen(), True))
    else:
        again = replace(screen, card=challenge.attacker, target=challenge.target)
        withdraw = button(_("Change the attack"), Play(WithdrawChallenge(), again), key="x")
    sides = working(
        h.b[attack.recipe.roller],
        attack.tally() if attack.sent or attack.typed else unbroken(attack.recipe.working()),
        h.b[name],
        unbroken(defence.working()),
    )
    keys = pool_widgets.calls(defence, lambda called: Play(DefendHere(called), screen))
    roll = button([icon("dices"), _("Roll it here")], Play(DefendHere(), screen), key="r")
    is_live = challenge.target in scene.live_cards
    return Page(
        title=challenge.weapon.label,
        context=_title(table, challenge),
        body=[
            tray(_("Dice tray"), 0, sides),
            h.div(".halves")[withdraw, roll],
            called_keys(name, keys),
        ],
        actions=arrival_slot(waiting_for(name) if is_live else h.p[_("No phone is live")]),
    )
