"""One pool against another, outside a fight."""

from msgspec.structs import replace

from ashneon.core.model import lookup, name_of
from ashneon.core.text import percent
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.widgets import party_first
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Recipe, Throw
from ashneon.games.cyberpunk.rolls import pool_widgets
from ashneon.games.cyberpunk.rolls.addresses import OpposedTray, Tray
from ashneon.games.cyberpunk.rolls.choices import before_rolling, recipe_for
from ashneon.games.cyberpunk.rolls.dice_widgets import thrown_dice, unbroken
from ashneon.games.cyberpunk.rolls.entries import Opposed, opposed_names
from ashneon.games.cyberpunk.rules.odds import contest_chances
from ashneon.kit import tags as h
from ashneon.kit.controls import button, switch
from ashneon.kit.fields import Choice, select
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray, verdict, working
from ashneon.play.secrets.widgets import has_unmet, secret_toggle


@draws(OpposedTray)
def draw(screen: OpposedTray, scene: Scene[Table]) -> Page:
    table = scene.table
    choices = screen.pool(), screen.guard_pool()
    cards = [lookup(table.cards, choice.card) for choice in choices]
    first = recipe_for(table, choices[0], screen.skill)
    second = recipe_for(table, choices[1], screen.guard_skill)
    if rolled := scene.shown(Opposed):
        top = _result(rolled, screen.result)
    else:
        top = _odds(*map(before_rolling, (first, second), choices))
    sides = [_side(table, screen, first, ""), _side(table, screen, second, "guard_")]
    both_real = screen.mine and screen.guard_mine
    return Page(
        title=_("Opposed roll"),
        tab="dice",
        back=Tray(card=screen.card, skill=screen.skill),
        body=[top, h.div(".columns")[sides]],
        actions=[
            secret_toggle(scene, screen, cards[0]),
            button(
                _("Count it") if both_real else _("Roll both"), screen.roll(), "primary", key="r"
            ),
        ],
        secret=screen.secret or has_unmet(scene, cards),
    )


def _odds(first: Throw, second: Throw) -> Node:
    wins, tie, loses = contest_chances(first.chances(), second.chances())
    one, other = opposed_names(first.recipe, second.recipe)
    text = _("{name} wins")
    return tray(
        _("Dice tray"),
        0,
        verdict(percent(wins), "plain", text.format(name=one)),
        working(f"{_('Tie')} {percent(tie)} · {text.format(name=other)} {percent(loses)}"),
    )


def _result(rolled: Opposed, result: int) -> Node:
    sides = [
        [
            h.header(".thrown")[
                h.h2[name],
                h.b(".bad")[_("Botch")] if throw.pool.botched else h.b(".good")[throw.tally()],
            ],
            thrown_dice(throw),
        ]
        for name, throw in zip(rolled.names(), rolled.throws(), strict=True)
    ]
    return tray(_("Dice tray"), result, verdict(rolled.verdict(), "plain"), sides)


def _side(table: Table, shown: OpposedTray, recipe: Recipe, side: str) -> Node:
    """`side` is the prefix of its fields on the screen."""
    screen, field = shown.fresh(), "target" if side else "card"
    role = _("Opponent") if side else _("Challenger")
    card, skill = lookup(table.cards, getattr(screen, field)), getattr(screen, f"{side}skill")
    real_dice = bool(getattr(screen, f"{side}mine"))
    people = [Choice(each.id, name_of(each)) for each in party_first(table)]
    return h.section(".panel.stack.pool", aria_label=role)[
        select(role, screen, field, [Choice("", _("No card")), *people]),
        card is not None
        and h.div(".pair.traits")[
            pool_widgets.attribute_field(table, card, screen, skill, side),
            pool_widgets.skill_field(table, card, screen, side),
        ],
        (card is not None or not real_dice or recipe.botch == "half")
        and [
            pool_widgets.size_fields(table, card, recipe, screen, side),
            card is not None and h.small[unbroken(recipe.working())],
        ],
        switch(
            _("Type result"),
            real_dice,
            replace(screen, **{f"{side}mine": "" if real_dice else "counts"}),
        ),
        real_dice and pool_widgets.count_fields(recipe, screen, side),
    ]
