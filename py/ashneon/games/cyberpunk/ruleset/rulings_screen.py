"""The table's rulings, and what they do to the odds."""

from functools import partial

from msgspec.structs import replace

from ashneon.core.model import name_of
from ashneon.core.text import decimal, percent
from ashneon.core.words import _
from ashneon.games.cyberpunk.model.ruleset import SHEET
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.rolls.dice_widgets import figures_table
from ashneon.games.cyberpunk.rules.odds import botch_chance, mean_successes, success_chance
from ashneon.games.cyberpunk.ruleset.addresses import RulingsScreen
from ashneon.games.cyberpunk.ruleset.moves import GiveUsualBoxes, SetRulings, with_other_boxes
from ashneon.games.cyberpunk.ruleset.widgets import editing_page, ruling_fields
from ashneon.kit.actions import Play
from ashneon.kit.controls import button, switch
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import note, section
from ashneon.kit.markup import Node

SAMPLE_POOLS = (3, 6, 9, 12)


@draws(RulingsScreen)
def draw(screen: RulingsScreen, scene: Scene[Table]) -> Page:
    table, key = scene.table, screen.ruleset
    rulings = table.rules_of(key).rulings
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
    choose = partial(SetRulings, ruleset=key)
    body = [
        ruling_fields(rulings, choose, "rulings", further=False),
        not key and _boxes_offer(table),
        switch(
            _("More rulings"),
            screen.further,
            replace(screen, further=not screen.further),
            _("Health, armour, wounds, stabilising and points"),
        ),
        screen.further and ruling_fields(rulings, choose, "rulings", further=True),
        screen.further
        and rulings.armour != "none"
        and note(_("Each card’s armour is set in its editor, and each enemy’s in its stat block.")),
        section(_("The odds at this table"), figures_table(headings, odds)),
    ]
    return editing_page(table, key, _("Rulings"), body)


def _boxes_offer(table: Table) -> Node:
    cards = with_other_boxes(table) if table.rulings.boxes != SHEET.rulings.boxes else []
    label = _("Give that many to {names}").format(names=", ".join(map(name_of, cards)))
    return bool(cards) and button(label, Play(GiveUsualBoxes(), toast=True))
