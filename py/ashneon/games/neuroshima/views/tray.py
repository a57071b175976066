"""The dice tray: one character, one test."""

from itertools import islice

from msgspec.structs import replace

from ashneon.core.model import lookup, name_of
from ashneon.core.words import _
from ashneon.games.neuroshima import setups, sheet
from ashneon.games.neuroshima.entries import Tested
from ashneon.games.neuroshima.moves.rolls import RollTest
from ashneon.games.neuroshima.screens import Side, Tray
from ashneon.games.neuroshima.table import Table
from ashneon.games.neuroshima.views import choices
from ashneon.games.neuroshima.views.dice import ready_tray, rolled_tray
from ashneon.kit import tags as h
from ashneon.kit.game import Page, Scene
from ashneon.kit.layout import cached, section

_RECENT_ENTRIES = 30
_ladder = cached(choices.difficulty_ladder)


def picker_page(scene: Scene[Table], side: Side) -> Page:
    back = choices.changed(side, picking=False, search="")
    return Page(_("What to test"), choices.picker(scene, side), tab="dice", back=back)


def context(setup: setups.Setup) -> str:
    if setup.card is None or setup.attribute is None:
        return ""
    return f"{name_of(setup.card)} · {sheet.label(setup.attribute)} {setup.check.attribute}"


def _last_rolled(scene: Scene[Table], screen: Tray) -> str:
    card = lookup(scene.table.cards, screen.card)
    for entry in (record.entry for record in islice(scene.log(), _RECENT_ENTRIES)):
        if card and isinstance(entry, Tested) and entry.roll.who == name_of(card):
            return entry.roll.stat
    return Tray().stat


def tray_page(scene: Scene[Table], screen: Tray) -> Page:
    if not screen.stat:
        screen = replace(screen, stat=_last_rolled(scene, screen))
    if screen.picking:
        return picker_page(scene, screen)
    setup = setups.set_up(scene.table, screen, screen.goal, screen.combat)
    tested = scene.shown(Tested)
    goal = "" if screen.goal == "two" else _(choices.GOALS[screen.goal])
    felt = (
        rolled_tray(tested.roll, screen.result)
        if tested
        else ready_tray(setup.check, screen.faces, goal)
    )
    body = [
        choices.modes(scene, screen),
        choices.subject(scene, screen, setup),
        h.div(".ns-play")[
            h.div(".ns-felt")[felt],
            h.div(".stack")[
                choices.burden_chips(screen, setup),
                _ladder(choices.changed(screen), setup.check),
                section(
                    _("Options"),
                    choices.goal_chips(choices.changed(screen)),
                    choices.adjustments(screen, setup),
                ),
            ],
        ],
    ]
    title = choices.subject_label(setup) if setup.card else _("Dice")
    return Page(title, body, context(setup), choices.roll_bar(screen, RollTest), tab="dice")
