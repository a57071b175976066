"""The dice tray: any attribute with any skill, or a bare number of dice."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.model import Name, lookup, name_of, within
from ashneon.core.words import _
from ashneon.games.cyberpunk import screens
from ashneon.games.cyberpunk.model.choices import recipe_for
from ashneon.games.cyberpunk.model.entries import Penalised, Rolled, judged
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Recipe
from ashneon.games.cyberpunk.moves.rolls import RollPool
from ashneon.games.cyberpunk.rules.odds import success_chance
from ashneon.games.cyberpunk.rules.pool import DIFFICULTY
from ashneon.games.cyberpunk.screens.widgets import rolling
from ashneon.games.cyberpunk.screens.widgets.dice import botch_offer
from ashneon.games.cyberpunk.screens.widgets.party import party_first
from ashneon.games.cyberpunk.screens.widgets.rolling import PoolScreen
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.controls import Option, chips
from ashneon.kit.fields import Choice, select, stepper
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import cached
from ashneon.kit.markup import Node
from ashneon.kit.tray import ladder, rung

RUNGS = 5


class Tray(PoolScreen, tag="dice"):
    skill: Name = ""
    difficulty: Annotated[int, within(DIFFICULTY)] = 1

    def roll(self) -> Play:
        return self.play(RollPool(self.pool(), self.skill, self.difficulty))

    def draw(self, scene: Scene[Table]) -> Page:
        table = scene.table
        card = lookup(table.cards, self.card)
        recipe = recipe_for(table, self.pool(), self.skill)
        dice_tray: Node
        if rolled := scene.shown(Rolled) or scene.shown(Penalised):
            verdict = judged(rolled.throw, self.difficulty)
            dice_tray = rolling.rolled_tray(rolled.throw, self.result, self.difficulty, verdict)
            giving = screens.NewCondition(source=self)
            dice_tray = [dice_tray, botch_offer(card, rolled.throw, giving)]
        else:
            dice_tray = rolling.waiting_tray(recipe, self, self.difficulty)
        traits = (
            card is not None
            and h.div(".pair.traits")[
                rolling.attribute_field(table, card, self, self.skill),
                select(
                    _("Skill"),
                    self.fresh(),
                    "skill",
                    [
                        Choice("", _("No skill")),
                        *rolling.level_choices(card, "skills", table.skills),
                    ],
                ),
            ]
        )
        return Page(
            title=recipe.name,
            context=recipe.roller or _("No card"),
            tab="dice",
            body=[
                _rollers(table, self),
                dice_tray,
                rolling.my_dice(recipe, self),
                h.div(".columns")[
                    h.div(".stack")[traits, rolling.size_fields(table, card, recipe, self)],
                    _difficulties(recipe, replace(self, result=0)),
                ],
            ],
            actions=rolling.roll_buttons(recipe, self),
        )


def _rollers(table: Table, screen: Tray) -> Node:
    """The party, and an enemy only while it is the one rolling."""
    names = {c.id: name_of(c) for c in party_first(table) if not c.enemy or c.id == screen.card}
    chosen = screen.card if screen.card in names else ""
    options = [
        Option(name, replace(screen.fresh(), card=card), card == chosen)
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
