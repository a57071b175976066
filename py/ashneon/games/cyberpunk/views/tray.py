"""The dice tray: any attribute with any skill, or a bare number of dice."""

from msgspec.structs import replace

from ashneon.core.model import lookup
from ashneon.core.words import _
from ashneon.games.cyberpunk.entries import Penalised, Rolled, judged
from ashneon.games.cyberpunk.moves.rolls import RollPool
from ashneon.games.cyberpunk.pools import recipe_for
from ashneon.games.cyberpunk.rules.odds import success_chance
from ashneon.games.cyberpunk.rules.pool import DIFFICULTY
from ashneon.games.cyberpunk.screens import Tray
from ashneon.games.cyberpunk.table import Table
from ashneon.games.cyberpunk.throws import Recipe
from ashneon.games.cyberpunk.views import hand
from ashneon.games.cyberpunk.views.parts import party_first
from ashneon.kit import tags as h
from ashneon.kit.controls import Option, chips
from ashneon.kit.fields import Choice, select, stepper
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node
from ashneon.kit.tray import ladder, rung

RUNGS = 5


def tray_page(scene: Scene[Table], screen: Tray) -> Page:
    table = scene.table
    card = lookup(table.cards, screen.card)
    recipe = recipe_for(table, screen, screen.skill)
    if rolled := scene.shown(Rolled) or scene.shown(Penalised):
        verdict = judged(rolled.throw, screen.difficulty)
        felt = hand.rolled_felt(rolled.throw, screen.result, screen.difficulty, verdict)
    else:
        felt = hand.waiting_felt(recipe, screen, screen.difficulty)
    traits = (
        card is not None
        and h.div(".pair.traits")[
            hand.attribute_field(table, card, screen, screen.skill),
            select(
                _("Skill"),
                hand.fresh(screen),
                "skill",
                [Choice("", _("No skill")), *hand.level_choices(card, "skills", table.skills)],
            ),
        ]
    )
    return Page(
        title=recipe.name,
        context=recipe.who or _("No card"),
        tab="dice",
        body=[
            _rollers(table, screen),
            felt,
            hand.my_dice(recipe, screen, RollPool),
            h.div(".columns")[
                h.div(".stack")[traits, hand.size_fields(table, card, recipe, screen)],
                _difficulties(recipe, replace(screen, result=0)),
            ],
        ],
        actions=hand.roll_buttons(recipe, screen, RollPool),
    )


def _rollers(table: Table, screen: Tray) -> Node:
    """The party, and an enemy only while it is the one rolling."""
    names = {c.id: c.label for c in party_first(table) if not c.enemy or c.id == screen.card}
    chosen = screen.card if screen.card in names else ""
    options = [
        Option(name, replace(hand.fresh(screen), card=card), card == chosen)
        for card, name in ({"": _("No card")} | names).items()
    ]
    return bool(names) and chips(_("Who rolls"), options, strip=True)


@cached
def _difficulties(recipe: Recipe, screen: Tray) -> Node:
    # A large pool passes the first few difficulties alike, so its ladder takes longer steps.
    step = max(1, recipe.dice // 8)
    rungs = [
        rung(
            _("Difficulty {number}").format(number=needed),
            success_chance(recipe.dice, needed, recipe.ruling),
            replace(screen, difficulty=needed),
            needed == screen.difficulty,
        )
        for needed in range(1, RUNGS * step + 1, step)
    ]
    return h.div(".stack")[
        ladder(_("Chance at each difficulty"), rungs),
        stepper(_("Difficulty"), screen, "difficulty", DIFFICULTY, hint=_("successes needed")),
    ]
