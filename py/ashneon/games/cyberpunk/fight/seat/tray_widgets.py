"""The tray of a player's seat: the chances before a roll, and what became of it after."""

from ashneon.core.log import worded
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.games.cyberpunk.fight.addresses import PlayerFight
from ashneon.games.cyberpunk.fight.seat.outcome import Latest
from ashneon.games.cyberpunk.health.widgets import survival_words
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Recipe
from ashneon.games.cyberpunk.rolls import pool_widgets
from ashneon.games.cyberpunk.rolls.dice_widgets import (
    botch_words,
    chart,
    die,
    thrown_dice,
    unbroken,
)
from ashneon.games.cyberpunk.rolls.entries import DieRolled, DyingTurn, SideRolled
from ashneon.games.cyberpunk.rules.odds import counted_chances
from ashneon.kit import tags as h
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray, verdict, working
from ashneon.play.fight.call_widgets import result_to_call


@cached
def _chart(recipe: Recipe) -> Node:
    caption = [_("Successes"), h.b[botch_words(recipe)]]
    return chart(caption, counted_chances(recipe.dice, recipe.ruling))


def chances(recipe: Recipe, side: PlayerFight, remarks: Node) -> Node:
    """Of the player's own pool alone: a chance to hit would give the other side's away."""
    shown = pool_widgets.entered_dice(recipe, side) if side.mine == "faces" else _chart(recipe)
    return tray(_("Dice tray"), 0, shown, working(unbroken(recipe.working())), remarks)


def last_line(last: Latest) -> Node:
    words, _tone, remark = last.verdict()
    line = _("Last: {what}").format(what=dotted(worded(last.entry).title, words, remark))
    return h.small(".dim")[line]


def _rolled(rolled: SideRolled, result: int, top: Node, *lines: Node) -> Node:
    throw = rolled.throw
    own = lines or (h.b[rolled.deed()], unbroken(throw.recipe.working()))
    return tray(_("Dice tray"), result, top, thrown_dice(throw), working(*own))


def to_call(rolled: SideRolled, result: int) -> Node:
    return _rolled(rolled, result, pool_widgets.throw_to_call(rolled.throw))


def on_its_way(rolled: SideRolled, result: int) -> Node:
    return _rolled(rolled, result, verdict(rolled.throw.tally(), "plain", _("Sent to the GM")))


def answered(rolled: SideRolled, last: Latest, result: int) -> Node:
    words, tone, remark = last.verdict()
    if rolled.weapon is None and tone != "plain":
        tone = "bad" if tone == "good" else "good"
    sides = (f"{each.recipe.roller}: {each.tally()}" for each in last.entry.throws())
    title = h.b[worded(last.entry).title]
    return _rolled(rolled, result, verdict(words, tone, remark), title, dotted(*sides))


def dying(table: Table, card: Card, remarks: Node) -> Node:
    return tray(_("Stabilising roll"), 0, working(survival_words(table, card)), remarks)


def die_to_call(rolled: DieRolled, result: int) -> Node:
    return tray(_("Stabilising roll"), result, result_to_call(rolled.face, _("Stabilising roll")))


def stabilised(turn: DyingTurn) -> Node:
    _title, words, detail, tone = worded(turn)
    face = h.span(role="img", aria_label=turn.face)[die(turn.face, turn.needed)]
    parts = h.div(".stabilising")[face, verdict(words, tone)]
    return tray(_("Stabilising roll"), turn.turns_left + 1, parts, working(detail))
