"""The table's rulings, and what they do to the odds."""

from ashneon.core.text import decimal, percent
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.dice_widgets import figures_table
from ashneon.games.cyberpunk.rules.odds import botch_chance, mean_successes, success_chance
from ashneon.games.cyberpunk.ruleset.addresses import RulingsScreen
from ashneon.games.cyberpunk.ruleset.moves import SetRulings
from ashneon.games.cyberpunk.ruleset.widgets import ruling_fields
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import section

SAMPLE_POOLS = (3, 6, 9, 12)


@draws(RulingsScreen)
def draw(screen: RulingsScreen, scene: Scene[Table]) -> Page:
    rulings = scene.table.rulings
    ruling = rulings.pool
    odds = [
        [
            str(dice),
            decimal(mean_successes(dice, ruling)),
            percent(success_chance(dice, 3, ruling)),
            percent(botch_chance(dice, ruling)),
        ]
        for dice in SAMPLE_POOLS
    ]
    headings = [
        _("Pool"),
        _("Mean successes"),
        _("Difficulty {number}").format(number=3),
        _("Botch"),
    ]
    return Page(
        title=_("Rulings"),
        tab="table",
        body=[
            ruling_fields(rulings, SetRulings, "rulings", further=False),
            section(_("The odds at this table"), figures_table(headings, odds)),
        ],
    )
