"""The dice tray: one character, one test."""

from itertools import islice

from msgspec.structs import replace

from ashneon.core.model import lookup
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model import choices
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.choices import Goal
from ashneon.games.neuroshima.model.roll_entries import Roll, Tested
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.rolls import RollTest
from ashneon.games.neuroshima.screens.widgets import roll_form
from ashneon.games.neuroshima.screens.widgets.dice import ready_tray, rolled_tray
from ashneon.games.neuroshima.screens.widgets.side import Side
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.conditions import condition_offer
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.layout import cached, section
from ashneon.kit.markup import Node

_RECENT_ENTRIES = 30
_ladder = cached(roll_form.difficulty_ladder)


class Tray(Side, GameScreen[Table], tag="dice"):
    """Without a `stat`, it opens on what the card last rolled."""

    goal: Goal = "two"
    combat: bool = False

    def draw(self, scene: Scene[Table]) -> Page:
        screen = replace(self, stat=self.stat or _last_rolled(scene, self))
        if screen.picking:
            return roll_form.picker_page(scene, screen)
        setup = choices.set_up(scene.table, screen.choice(), screen.goal, screen.combat)
        tested = scene.shown(Tested)
        goal = "" if screen.goal == "two" else _(roll_form.GOALS[screen.goal])
        dice_tray = (
            rolled_tray(tested.roll, screen.result, _offer(screen, setup.card, tested.roll))
            if tested
            else ready_tray(setup.check, screen.faces, goal)
        )
        body = [
            roll_form.modes(scene, screen),
            roll_form.subject(scene, screen, setup),
            h.div(".ns-play")[
                h.div(".ns-tray-pane")[dice_tray],
                h.div(".stack")[
                    roll_form.penalty_chips(screen, setup),
                    _ladder(roll_form.with_choice(screen), setup.check),
                    section(
                        _("Options"),
                        roll_form.goal_chips(roll_form.with_choice(screen)),
                        roll_form.adjustments(screen, setup),
                    ),
                ],
            ],
        ]
        title = roll_form.subject_label(setup) if setup.card else _("Dice")
        return Page(
            title, body, roll_form.context(setup), roll_form.roll_bar(screen, roll_test), tab="dice"
        )


def _offer(screen: Tray, card: Card | None, roll: Roll) -> Node:
    """A disaster is this game's botch."""
    if card is None or not roll.is_disaster:
        return None
    return condition_offer(card, screens.NewCondition(source=screen), roll.verdict)


def roll_test(screen: Tray) -> Play:
    # What was left out was left out of one roll.
    then = replace(screen, result=0, faces=(), left_out=())
    return Play(RollTest(screen.choice(), screen.goal, screen.combat), then)


def _last_rolled(scene: Scene[Table], screen: Tray) -> str:
    card = lookup(scene.table.cards, screen.card)
    for entry in (record.entry for record in islice(scene.log(), _RECENT_ENTRIES)):
        if card and isinstance(entry, Tested) and entry.roll.is_by(card):
            return entry.roll.stat
    return Tray().stat
