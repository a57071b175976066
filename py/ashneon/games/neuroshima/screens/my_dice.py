"""Entering real dice for any roll of a fight, one tap a face."""

from msgspec.structs import replace

from ashneon.core.moves import Action, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima import screens
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.moves.blows import EnterHit, RollWoundTest
from ashneon.games.neuroshima.moves.encounters import StartEncounter
from ashneon.games.neuroshima.moves.enemies import AddEnemies, RollAggression, RollBerserk
from ashneon.games.neuroshima.moves.initiative import RollInitiative
from ashneon.games.neuroshima.moves.melee import CloseIn, Flee, RollMelee
from ashneon.games.neuroshima.moves.real_dice import APP_ROLLS
from ashneon.games.neuroshima.moves.shooting import RollShot
from ashneon.games.neuroshima.moves.strikes import StrikeAside, StrikeFromFlank
from ashneon.games.neuroshima.rules.check import SIDES
from ashneon.games.neuroshima.screens.widgets.dice import unrolled_dice
from ashneon.kit import tags as h
from ashneon.kit.actions import Play, Screen
from ashneon.kit.controls import button, icon
from ashneon.kit.game import GameScreen, Page, Scene
from ashneon.kit.markup import Node
from ashneon.kit.tray import keypad, tray

Roll = (
    RollInitiative
    | AddEnemies
    | StartEncounter
    | RollShot
    | CloseIn
    | RollMelee
    | Flee
    | StrikeAside
    | StrikeFromFlank
    | EnterHit
    | RollWoundTest
    | RollAggression
    | RollBerserk
)


class MyDice(GameScreen[Table], tag="faces"):
    """Each key plays the `move` with one more face, and it takes effect once it has them all."""

    move: Roll | None = None

    def after(self, outcome: Outcome[Table]) -> Screen:
        return self._origin() if outcome.entries else self

    def _origin(self) -> Screen:
        if isinstance(self.move, RollAggression):
            return screens.EnemyScreen(enemy=self.move.card)
        return screens.FightScreen()

    def draw(self, scene: Scene[Table]) -> Page:
        move = self.move
        try:
            wanted = move.wanted(scene.table) if move else None
        except Refusal:
            wanted = None
        if move is None or wanted is None:
            return screens.FightScreen().draw(scene)
        faces = move.faces or ()
        left_to_app = _with(move, *(APP_ROLLS,) * (wanted.dice - len(wanted.faces)))
        erase = MyDice(move=replace(move, faces=_erased(faces)))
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
        return Page(_("My dice"), body, actions=actions, tab="fight", back=self._way_back())

    def _way_back(self) -> Screen:
        match self.move:
            case AddEnemies(block=block, count=count):
                return screens.NewEnemies(block=block, count=count)
            case StartEncounter(encounter=encounter):
                return screens.Encounters(encounter=encounter)
        return self._origin()


def _erased(faces: tuple[int, ...]) -> tuple[int, ...]:
    """Without the last face, and any that were left to the app after it."""
    kept = list(faces)
    while kept and kept.pop() == APP_ROLLS:
        pass
    return tuple(kept)


def _with(move: Roll, *faces: int) -> Action:
    entered = replace(move, faces=(*(move.faces or ()), *faces))
    return Play(entered, MyDice(move=entered))


def face_keys(move: Roll) -> Node:
    keys = ((face, _with(move, face)) for face in range(1, SIDES + 1))
    return keypad(_("The faces of your dice"), keys)


def roll_buttons(move: Roll, label: Node) -> list[Node]:
    """Real dice, and the app's. A move that cannot be made says why on either."""
    real = Play(replace(move, faces=()), MyDice(move=move))
    roll = Play(move, screens.FightScreen())
    return [button(_("My dice"), real), button(label, roll, "primary", key="r")]
