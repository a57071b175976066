"""The dice tray: one character, one test."""

from itertools import islice

from msgspec.structs import replace

from ashneon.core.model import lookup
from ashneon.core.words import _
from ashneon.games.neuroshima.checks import choices, form_widgets
from ashneon.games.neuroshima.checks.addresses import Tray
from ashneon.games.neuroshima.checks.dice_widgets import ready_tray, rolled_tray
from ashneon.games.neuroshima.checks.entries import Roll, Tested
from ashneon.games.neuroshima.checks.moves import RollTest
from ashneon.games.neuroshima.health.condition_screen import NewCondition
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.table import Table
from ashneon.kit import tags as h
from ashneon.kit.actions import Play
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.layout import cached, section
from ashneon.kit.markup import Node
from ashneon.play.conditions.screen import condition_offer
from ashneon.play.secrets.widgets import (
    has_unmet,
    secret_toggle,
)

_RECENT_ENTRIES = 30
_ladder = cached(form_widgets.difficulty_ladder)


@draws(Tray)
def draw(asked: Tray, scene: Scene[Table]) -> Page:
    screen = replace(asked, stat=asked.stat or _last_rolled(scene, asked))
    if screen.picking:
        return form_widgets.picker_page(scene, screen)
    setup = choices.set_up(scene.table, screen.choice(), screen.goal, screen.combat)
    tested = scene.shown(Tested)
    goal = "" if screen.goal == "two" else _(form_widgets.GOALS[screen.goal])
    dice_tray = (
        rolled_tray(tested.roll, screen.result, _offer(screen, setup.card, tested.roll))
        if tested
        else ready_tray(setup.check, screen.faces, goal)
    )
    body = [
        form_widgets.modes(scene, screen),
        form_widgets.subject(scene, screen, setup),
        h.div(".ns-play")[
            h.div(".ns-tray-pane")[dice_tray],
            h.div(".stack")[
                form_widgets.penalty_chips(screen, setup),
                _ladder(form_widgets.with_choice(screen), setup.check),
                section(
                    _("Options"),
                    form_widgets.goal_chips(form_widgets.with_choice(screen)),
                    form_widgets.adjustments(screen, setup),
                ),
            ],
        ],
    ]
    title = form_widgets.subject_label(setup) if setup.card else _("Dice")
    return Page(
        title,
        body,
        form_widgets.context(setup),
        form_widgets.roll_bar(
            screen, roll_test, secret_toggle(scene, screen, setup.card), check=setup.check
        ),
        tab="dice",
        secret=screen.secret or has_unmet(scene, [setup.card]),
    )


def _offer(screen: Tray, card: Card | None, roll: Roll) -> Node:
    """A disaster is this game's botch."""
    if card is None or not roll.is_disaster:
        return None
    return condition_offer(card, NewCondition(source=screen), roll.verdict)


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
