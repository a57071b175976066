"""An opposed test on a player's phone: one side, whose score is called out to the GM."""

from ashneon.core.words import _
from ashneon.games.neuroshima.checks import choices, form_widgets
from ashneon.games.neuroshima.checks.addresses import OpposedTest
from ashneon.games.neuroshima.checks.dice_widgets import (
    reroll_prompt,
    result_working,
    rolled_dice,
    unrolled_dice,
)
from ashneon.games.neuroshima.checks.moves import RollToCall
from ashneon.games.neuroshima.checks.opposed_entries import SideTested, score_word
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules import opposed
from ashneon.games.neuroshima.rules.check import DICE
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray
from ashneon.play.fight.call_widgets import result_to_call, waiting_to_call


def own_side(scene: Scene[Table], screen: OpposedTest) -> Page:
    setup = choices.set_up(scene.table, screen.choice(), combat=screen.combat)
    tested = scene.shown(SideTested)
    waiting = waiting_to_call(
        bool(screen.faces)
        and [unrolled_dice(screen.faces[:DICE]), reroll_prompt(setup.check, screen.faces)]
    )
    body = [
        form_widgets.modes(scene, screen),
        form_widgets.subject(scene, screen, setup),
        h.div(".ns-play")[
            h.div(".ns-tray-pane")[_tray(tested, screen.result) if tested else waiting],
            h.div(".stack")[
                form_widgets.penalty_chips(screen, setup),
                form_widgets.difficulty_ladder(screen, setup.check),
                section(_("Options"), form_widgets.adjustments(screen, setup)),
            ],
        ],
    ]
    actions = form_widgets.roll_bar(
        screen, lambda side: Play(RollToCall(side.choice(), side.combat), side), check=setup.check
    )
    return Page(_("My side"), body, form_widgets.context(setup), actions, tab="dice")


def _tray(tested: SideTested, step: int) -> Node:
    result = tested.roll.working()
    return tray(
        _("Dice tray"),
        step,
        result_to_call(score_word(opposed.score(result)), tested.roll.score),
        rolled_dice(result, small=True),
        result_working(result, tested.roll.influences),
    )
