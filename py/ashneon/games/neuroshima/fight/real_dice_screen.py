"""Entering real dice for any roll of a fight, one tap a face."""

from msgspec.structs import replace

from ashneon.core.moves import Action
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.checks.dice_widgets import unrolled_dice
from ashneon.games.neuroshima.fight.addresses import (
    BlastScreen,
    Encounters,
    FightScreen,
    NewEnemies,
    RealDiceScreen,
    Roll,
)
from ashneon.games.neuroshima.fight.area.moves import Explode
from ashneon.games.neuroshima.fight.order.moves import AddEnemies, StartEncounter
from ashneon.games.neuroshima.fight.real_dice_moves import APP_ROLLS
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import SIDES
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import button, icon
from ashneon.kit.game import Page, Scene, draws
from ashneon.kit.markup import Node
from ashneon.kit.tray import keypad, tray


@draws(RealDiceScreen)
def draw(screen: RealDiceScreen, scene: Scene[Table]) -> Page:
    move = screen.move
    try:
        wanted = move.wanted(scene.table) if move else None
    except Refusal:
        wanted = None
    if move is None or wanted is None:
        return FightScreen().draw(scene)
    faces = move.faces or ()
    left_to_app = _with(move, *(APP_ROLLS,) * (wanted.dice - len(wanted.faces)))
    erase = RealDiceScreen(move=replace(move, faces=_erased(faces)))
    body = tray(
        _("Dice tray"),
        0,
        h.h2(".ns-asked", aria_live="polite")[wanted.label],
        unrolled_dice(wanted.faces, wanted.dice),
    )
    actions = [
        face_keys(move),
        bool(faces) and button([icon("delete"), _("Erase a die")], erase),
        button(_("The app rolls these"), left_to_app, key="r"),
    ]
    return Page(_("My dice"), body, actions=actions, tab="fight", back=_way_back(screen))


def _way_back(screen: RealDiceScreen) -> Screen:
    match screen.move:
        case AddEnemies(block=block, count=count, entrance=entrance):
            return NewEnemies(block=block, count=count, entrance=entrance)
        case Explode(kind=kind, metres=metres):
            return BlastScreen(kind=kind, metres=metres)
        case StartEncounter(encounter=encounter):
            return Encounters(encounter=encounter)
    return screen._origin()


def _erased(faces: tuple[int, ...]) -> tuple[int, ...]:
    """Without the last face, and any that were left to the app after it."""
    kept = list(faces)
    while kept and kept.pop() == APP_ROLLS:
        pass
    return tuple(kept)


def _with(move: Roll, *faces: int) -> Action:
    entered = replace(move, faces=(*(move.faces or ()), *faces))
    return Play(entered, RealDiceScreen(move=entered))


def face_keys(move: Roll) -> Node:
    keys = ((face, _with(move, face)) for face in range(1, SIDES + 1))
    return keypad(_("The faces of your dice"), keys)


def roll_buttons(move: Roll, label: Node) -> list[Node]:
    """Real dice, and the app's. A move that cannot be made says why on either."""
    real = Play(replace(move, faces=()), RealDiceScreen(move=move))
    roll = Play(move, FightScreen())
    return [button(_("My dice"), real), button(label, roll, "primary", key="r")]
