"""The order and the last roll, as players may see them."""

from collections.abc import Sequence

from ashneon.core.log import Entry, worded
from ashneon.core.words import N_, _
from ashneon.games.cyberpunk.character.entries import Noted
from ashneon.games.cyberpunk.character.widgets import track
from ashneon.games.cyberpunk.fight.addresses import FightScreen
from ashneon.games.cyberpunk.fight.order.public_order import (
    HealthWord,
    PublicFighter,
    PublicOrder,
    public_order,
)
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import damage_words
from ashneon.games.cyberpunk.rolls.dice_widgets import die, thrown_dice
from ashneon.games.cyberpunk.rolls.entries import (
    Attacked,
    DyingTurn,
    GameEntry,
    Struck,
    state_words,
)
from ashneon.kit import tags as h
from ashneon.kit.actions import Screen
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node
from ashneon.play.fight.display_widgets import DisplayScreen, PublicRoll, display_order, display_row
from ashneon.play.fight.model import round_words

_WOUNDS = {"unhurt": N_("Unhurt"), "hurt": N_("Hurt"), "badly_hurt": N_("Badly hurt")}


class TableDisplay(DisplayScreen[Table], tag="display"):
    def order(self, table: Table) -> Node:
        return order_view(public_order(table)) if table.fight else None

    def gm_screen(self) -> Screen:
        return FightScreen()

    def public_roll(self, step: Sequence[Entry], later: Sequence[Entry]) -> PublicRoll | None:
        entry = step[0]
        if isinstance(entry, Attacked):
            return _attack(entry, later)
        dice: Node
        if isinstance(entry, GameEntry) and entry.throws():
            throw = entry.throws()[0]
            dice = not throw.veiled and thrown_dice(throw)
        elif isinstance(entry, DyingTurn) and entry.face:
            dice = h.div(".dice-pool.few", role="img", aria_label=entry.face)[die(entry.face)]
        else:
            return None
        title, words, _working, tone = worded(entry)
        verdict, _dot, aside = words.partition(" · ")
        return PublicRoll(title, dice, verdict, tone, aside)


def _attack(entry: Attacked, later: Sequence[Entry]) -> PublicRoll:
    """With the damage as the GM let it stand."""
    exchange = entry.exchange
    sides = [
        h.div[
            h.p[h.b[throw.recipe.roller], " ", h.span[throw.tally()]],
            bool(throw.faces) and thrown_dice(throw),
        ]
        for throw in exchange.sides
    ]
    verdict, tone = exchange.verdict(), worded(entry).tone
    for each in later:
        if isinstance(each, Struck) and each.is_from(exchange):
            if each.damage != each.rolled:
                verdict = damage_words(each.damage) if each.damage else _("No damage")
            break
        if isinstance(each, Noted) and each.event == "attack_discarded":
            verdict, tone = worded(each).title, "plain"
            break
    return PublicRoll(exchange.title(), h.div(".sides")[sides], verdict, tone, exchange.effect)


def order_view(public: PublicOrder) -> Node:
    named = {fighter.cue: fighter.name for fighter in public.order}
    return display_order(round_words(public.round), named, map(_row, public.order))


def _condition_words(condition: HealthWord, turns_left: int) -> str:
    match condition:
        case "dying" | "stable" | "dead":
            return state_words(condition, turns_left)
    return _(_WOUNDS[condition])


@cached
def _row(fighter: PublicFighter) -> Node:
    condition = fighter.condition
    boxes = bool(fighter.boxes) and track(fighter.damage, fighter.boxes)
    words = h.span(class_=f"badge {condition}")[_condition_words(condition, fighter.turns_left)]
    badge = (not boxes or condition not in _WOUNDS) and words
    return display_row(
        fighter.name,
        fighter.score,
        fighter.cue,
        condition,
        boxes,
        badge,
        conditions=fighter.conditions,
    )
