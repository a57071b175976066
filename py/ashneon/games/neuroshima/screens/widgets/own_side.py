"""An opposed test on a player's phone: one side, whose score is called out to the GM."""

from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import choices
from ashneon.games.neuroshima.model.roll_entries import SideTested, score_word
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.rolls import RollMySide
from ashneon.games.neuroshima.rules import opposed
from ashneon.games.neuroshima.screens.widgets import roll_form
from ashneon.games.neuroshima.screens.widgets.dice import result_working, rolled_dice, unrolled_dice
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.called import result_to_call, waiting_to_call
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import section
from ashneon.kit.markup import Node
from ashneon.kit.tray import tray


def own_side(scene: Scene[Table], screen: "screens.Versus") -> Page:
    setup = choices.set_up(scene.table, screen.choice(), combat=screen.combat)
    tested = scene.shown(SideTested)
    waiting = waiting_to_call(bool(screen.faces) and unrolled_dice(screen.faces))
    body = [
        roll_form.modes(scene, screen),
        roll_form.subject(scene, screen, setup),
        h.div(".ns-play")[
            h.div(".ns-tray-pane")[_tray(tested, screen.result) if tested else waiting],
            h.div(".stack")[
                roll_form.penalty_chips(screen, setup),
                roll_form.difficulty_ladder(screen, setup.check),
                section(_("Options"), roll_form.adjustments(screen, setup)),
            ],
        ],
    ]
    actions = roll_form.roll_bar(
        screen, lambda side: Play(RollMySide(side.choice(), side.combat), side)
    )
    return Page(_("My side"), body, roll_form.context(setup), actions, tab="dice")


def _tray(tested: SideTested, step: int) -> Node:
    result = tested.roll.working()
    return tray(
        _("Dice tray"),
        step,
        result_to_call(score_word(opposed.score(result)), tested.roll.score),
        rolled_dice(result, small=True),
        result_working(result),
    )
