"""Dice, and charts of what they may do."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from math import ceil

from ashneon.core.model import LINE_LENGTH
from ashneon.core.text import percent
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.card import Card
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Recipe, Throw
from ashneon.games.cyberpunk.rolls.moves import NotePenalty
from ashneon.games.cyberpunk.rules.health import STABILISES
from ashneon.games.cyberpunk.rules.odds import botch_chance
from ashneon.games.cyberpunk.rules.pool import POOL
from ashneon.kit import tags as h
from ashneon.kit.fields import text_field
from ashneon.kit.layout import note
from ashneon.kit.markup import Markup, Node
from ashneon.play.conditions.screen import ConditionScreen, condition_offer

FEWEST_BARS = 6
MAX_BARS = 9
TALLEST_BAR_PX = 64
LAST_BAR_CHANCE = 0.04


@cache
def die(face: int, success: int = STABILISES, *, ones_count: bool = True) -> Markup:
    """The pips are drawn by the style sheet; face 0 is a die not yet thrown."""
    look = " hit" if face >= success else " one" if face == 1 and ones_count else ""
    return h.i(class_=f"die d6 f{face:d}{look}")[None]


def pool_dice(recipe: Recipe, faces: Sequence[int] = (), rerolls: Sequence[int] = ()) -> Markup:
    """A whole pool, blank where a die is still to come."""
    botches = recipe.botch != "none"
    blanks = [0] * (recipe.dice - len(faces))
    count = recipe.dice + len(rerolls)
    size = "few" if count <= 6 else "some" if count <= 12 else "many" if count <= 27 else "heap"
    label = ", ".join(map(str, faces)) or recipe.working()
    if rerolls:
        again = ", ".join(str(face) for face in rerolls if face)
        label = _("{faces}; sixes again: {rerolls}").format(faces=label, rerolls=again)
    rerolled = (
        die(face, recipe.success, ones_count=botches and recipe.ones_count) for face in rerolls
    )
    return h.div(class_=f"dice-pool {size}", role="img", aria_label=label)[
        [die(face, recipe.success, ones_count=botches) for face in (*faces, *blanks)],
        bool(rerolls) and h.span(".rerolls")[h.small[_("sixes again")], rerolled],
    ]


def botch_words(recipe: Recipe) -> str:
    return _("botch {chance}").format(chance=percent(botch_chance(recipe.dice, recipe.ruling)))


def unbroken(working: str) -> str:
    """A line may break between the terms of a sum, but not inside one."""
    return re.sub(" (?![+−=→·])", "\xa0", working)


def thrown_dice(throw: Throw) -> Node:
    if not throw.faces:
        return h.div(".dice-pool.few.counted", aria_hidden="true")[
            die(throw.recipe.success, throw.recipe.success),
            h.b[f"×{throw.successes}"],
            die(1),
            h.b[f"×{throw.ones}"],
        ]
    return pool_dice(throw.recipe, sorted(throw.faces, reverse=True), throw.rerolls)


def penalty_field(throw: Throw) -> Node:
    return throw.pool.botched and text_field(
        _("The GM’s penalty"),
        NotePenalty(throw, throw.penalty),
        "penalty",
        limit=LINE_LENGTH,
        example=_("What goes wrong?"),
    )


def botch_offer(card: Card | None, throw: Throw, giving: ConditionScreen[Table]) -> Node:
    if card is None or not throw.pool.botched:
        return None
    return condition_offer(card, giving, throw.penalty or _("Botch"))


def pool_limit(recipe: Recipe) -> Node:
    return recipe.asked != recipe.dice and note(
        _("A pool is {low} to {high} dice.").format(low=POOL.low, high=POOL.high)
    )


def _bars(chances: Sequence[float]) -> list[range]:
    """The amounts under each bar: 0 alone, then as few together as keeps the chart to one row."""
    last, rest = len(chances) - 1, chances[-1]
    while last >= FEWEST_BARS and rest < LAST_BAR_CHANCE:
        last -= 1
        rest += chances[last]
    step = max(1, ceil((last - 1) / (MAX_BARS - 2)))
    starts = [0, *range(1, last + 1, step), len(chances)]
    return [range(start, stop) for start, stop in pairwise(starts)]


def chart(caption: Node, chances: Sequence[float], marked: int | None = None) -> Node:
    """The last bar gathers the unlikely rest. A certainty needs no chart."""
    if max(chances) == 1:
        return None
    bars = {amounts: sum(chances[amounts.start : amounts.stop]) for amounts in _bars(chances)}
    tallest = max(bars.values())
    items: list[Node] = []
    for amounts, chance in bars.items():
        upwards = "+" if amounts.stop == len(chances) else f"–{amounts[-1]}"
        items.append(
            h.li(class_=marked in amounts and "marked")[
                percent(chance),
                h.svg(aria_hidden="true", height=max(1, round(TALLEST_BAR_PX * chance / tallest))),
                h.b[amounts.start, len(amounts) > 1 and upwards],
            ]
        )
    return h.figure(".chart")[
        h.figcaption[caption], h.ol(class_=marked is not None and "past")[items]
    ]


def figures_table(headings: list[str], rows: Iterable[Sequence[Node]]) -> Markup:
    return h.table(".figures")[
        h.thead[h.tr[[h.th(scope="col")[heading] for heading in headings]]],
        h.tbody[[h.tr[[h.td[cell] for cell in row]] for row in rows]],
    ]
