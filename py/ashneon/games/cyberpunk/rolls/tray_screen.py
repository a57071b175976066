"""The dice tray: any attribute with any skill, or a bare number of dice."""

from msgspec.structs import replace

from ashneon.core.model import lookup
from ashneon.core.words import _
from ashneon.games.cyberpunk.character.widgets import party_first
from ashneon.games.cyberpunk.health.condition_screen import NewCondition
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Recipe
from ashneon.games.cyberpunk.rolls import pool_widgets
from ashneon.games.cyberpunk.rolls.addresses import OpposedTray, Tray
from ashneon.games.cyberpunk.rolls.call_screen import CallForm
from ashneon.games.cyberpunk.rolls.choices import recipe_for
from ashneon.games.cyberpunk.rolls.dice_widgets import botch_offer
from ashneon.games.cyberpunk.rolls.entries import Penalised, Rolled, judged
from ashneon.games.cyberpunk.rules.odds import success_chance
from ashneon.games.cyberpunk.rules.pool import DIFFICULTY
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, button, chips
from ashneon.kit.fields import stepper
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node
from ashneon.kit.tray import ladder, rung
from ashneon.play.secrets.widgets import (
    has_unmet,
    marked_name,
    secret_toggle,
)

RUNGS = 5


@draws(Tray)
def draw(screen: Tray, scene: Scene[Table]) -> Page:
    table = scene.table
    card = lookup(table.cards, screen.card)
    recipe = recipe_for(table, screen.pool(), screen.skill)
    dice_tray: Node
    if rolled := scene.shown(Rolled) or scene.shown(Penalised):
        verdict = judged(rolled.throw, screen.difficulty)
        dice_tray = pool_widgets.rolled_tray(
            rolled.throw, screen.result, screen.difficulty, verdict
        )
        giving = NewCondition(source=screen)
        dice_tray = [dice_tray, botch_offer(card, rolled.throw, giving)]
    else:
        dice_tray = pool_widgets.waiting_tray(recipe, screen, screen.difficulty)
    traits = (
        card is not None
        and h.div(".pair.traits")[
            pool_widgets.attribute_field(table, card, screen, screen.skill),
            pool_widgets.skill_field(table, card, screen),
        ]
    )
    return Page(
        title=recipe.name,
        context=recipe.roller or _("No card"),
        tab="dice",
        body=[
            _rollers(table, screen),
            dice_tray,
            pool_widgets.real_dice(recipe, screen),
            h.div(".columns")[
                h.div(".stack")[traits, pool_widgets.size_fields(table, card, recipe, screen)],
                _difficulties(recipe, replace(screen, result=0)),
            ],
            CallForm(
                attribute=screen.attribute, skill=screen.skill, difficulty=screen.difficulty
            ).offer(scene),
            button(_("Opposed roll"), _opposed(screen), "quiet"),
        ],
        actions=[secret_toggle(scene, screen, card), pool_widgets.roll_buttons(recipe, screen)],
        secret=screen.secret or has_unmet(scene, [card]),
    )


def _opposed(screen: Tray) -> OpposedTray:
    kept = ("card", "attribute", "skill", "extra", "dice", "secret")
    return OpposedTray(guard_skill=screen.skill, **{name: getattr(screen, name) for name in kept})


def _rollers(table: Table, screen: Tray) -> Node:
    """The party, and one of the GM's cards only while it is the one rolling."""
    names = {
        c.id: marked_name(c) for c in party_first(table) if not c.secret or c.id == screen.card
    }
    chosen, fresh = screen.card if screen.card in names else "", screen.fresh()
    options = [
        Option(name, replace(fresh, card=card), card == chosen)
        for card, name in ({"": _("No card")} | names).items()
    ]
    return bool(names) and chips(_("Who rolls"), options, strip=True)


@cached
def _difficulties(recipe: Recipe, screen: Tray) -> Node:
    # A large pool passes the first few difficulties alike, so its ladder takes longer steps.
    step = max(1, recipe.dice // 8)
    # The id keeps the rung under a finger from being redrawn as another number.
    rungs = [
        rung(
            _("Difficulty {number}").format(number=needed),
            success_chance(recipe.dice, needed, recipe.ruling),
            Tray(difficulty=needed, same_pool=True),
            needed == screen.difficulty,
            id=f"difficulty-{needed}",
        )
        for needed in range(1, RUNGS * step + 1, step)
    ]
    return h.div(".stack")[
        ladder(_("Chance at each difficulty"), rungs),
        stepper(_("Difficulty"), screen, "difficulty", DIFFICULTY, hint=_("successes needed")),
    ]
