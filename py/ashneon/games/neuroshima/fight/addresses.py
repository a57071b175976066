"""What this subject's screens keep in the address."""

from typing import Annotated

from ashneon.core.model import Name, within
from ashneon.core.moves import Outcome
from ashneon.core.span import Span
from ashneon.games.neuroshima.fight.enemies.encounter_moves import StartEncounter
from ashneon.games.neuroshima.fight.enemies.moves import AddEnemies, RollAggression, RollBerserk
from ashneon.games.neuroshima.fight.hits.moves import EnterHit, RollWoundTest
from ashneon.games.neuroshima.fight.melee.moves import CloseIn, Flee, RollMelee
from ashneon.games.neuroshima.fight.melee.strike_moves import StrikeAside, StrikeFromFlank
from ashneon.games.neuroshima.fight.order.initiative_moves import Opening, RollInitiative
from ashneon.games.neuroshima.fight.shooting.moves import RollShot
from ashneon.games.neuroshima.model.enemies import StatBlock
from ashneon.games.neuroshima.model.fight import Charge, ShotChoice
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.combat import AIMS, SEGMENTS
from ashneon.kit.actions import Screen
from ashneon.kit.game import GameScreen
from ashneon.play.encounters.model import GroupSize
from ashneon.play.fight.model import CardOrNone
from ashneon.play.fight.picker_widgets import FighterPicker


class OtherActions(GameScreen[Table], tag="act"):
    card: str = ""


class EnemyScreen(GameScreen[Table], tag="enemy"):
    """Without an `enemy`, the first one."""

    enemy: str = ""


class ChooseFighters(FighterPicker[Table], tag="muster"):
    opening: Opening = Opening()


class NewEnemies(GameScreen[Table], tag="enemies"):
    """The `template` of that name, or a draft `block`. `picker` keeps the choices made there."""

    template: str = ""
    block: StatBlock | None = None
    count: GroupSize = 1
    picker: ChooseFighters | None = None
    encounter: Name = ""
    """The prepared encounter that they are for, if they are not to appear at once."""


class MeleeScreen(GameScreen[Table], tag="melee"):
    """`first` and `second` pick among the legal plays and the answers to them; −1 is the best."""

    card: str = ""
    foe: CardOrNone = ""
    weapon: CardOrNone | None = None
    charge: Charge = 0
    first: int = -1
    second: int = -1


class FightScreen(GameScreen[Table], tag="fight"):
    """`open` is the fighter whose controls show, and `hit` the waiting hit being changed."""

    open: CardOrNone = ""
    hit: int = -1


class PlayerFight(GameScreen[Table], tag="my-side"):
    aim: Annotated[int, within(AIMS)] = 0
    segments: Annotated[int, within(Span(1, SEGMENTS))] = SEGMENTS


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


class RealDiceScreen(GameScreen[Table], tag="faces"):
    """Each key plays the `move` with one more face, and it takes effect once it has them all."""

    move: Roll | None = None

    def after(self, outcome: Outcome[Table]) -> Screen:
        return self._origin() if outcome.entries else self

    def _origin(self) -> Screen:
        if isinstance(self.move, RollAggression):
            return EnemyScreen(enemy=self.move.card)
        return FightScreen()


class Shoot(GameScreen[Table], tag="shoot"):
    """Without a `choice`, the list of targets."""

    card: str = ""
    choice: ShotChoice | None = None
