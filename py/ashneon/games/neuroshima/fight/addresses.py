"""What this subject's screens keep in the address."""

from typing import Annotated, Literal

from ashneon.core.model import within
from ashneon.core.moves import Outcome
from ashneon.core.span import Span
from ashneon.games.neuroshima.fight.area.moves import Distances, Explode, Recover, Victims
from ashneon.games.neuroshima.fight.area.throws import landed
from ashneon.games.neuroshima.fight.enemies.moves import RollAggression, RollBerserk
from ashneon.games.neuroshima.fight.hits.moves import EnterHit, RollWoundTest
from ashneon.games.neuroshima.fight.melee.moves import CloseIn, Flee, RollMelee
from ashneon.games.neuroshima.fight.melee.strike_moves import StrikeAside, StrikeFromFlank
from ashneon.games.neuroshima.fight.order.initiative_moves import Opening
from ashneon.games.neuroshima.fight.order.moves import AddEnemies, RollInitiative, StartEncounter
from ashneon.games.neuroshima.fight.shooting.moves import RollShot
from ashneon.games.neuroshima.fight.simple.moves import RollAttack
from ashneon.games.neuroshima.model.card import GAMBLES
from ashneon.games.neuroshima.model.enemies import StatBlock
from ashneon.games.neuroshima.model.fight import AttackChoice, Charge, Faces, ShotChoice, Switched
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.blast import GrenadeKind
from ashneon.games.neuroshima.rules.combat import SEGMENTS
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.kit.actions import Screen
from ashneon.kit.game import GameScreen
from ashneon.play.fight.addresses import (
    AfterScreen,
    EncountersScreen,
    EnemyForm,
    FighterPicker,
    FightScreens,
    OrderScreen,
    SeveralScreen,
)
from ashneon.play.fight.model import CardOrNone
from ashneon.play.seat.model import Target


class OtherActions(GameScreen[Table], tag="act"):
    card: str = ""


class Handling(GameScreen[Table], tag="handle"):
    """A weapon is drawn or loaded from the Equipment screen, or from a melee's manoeuvres."""

    card: str = ""
    weapon: CardOrNone = ""
    deed: Literal["draw", "reload", "unload"] = "draw"
    in_melee: bool = False


class EnemyScreen(GameScreen[Table], tag="enemy"):
    """Without an `enemy`, the first one."""

    enemy: str = ""
    unfolded: bool = False


class ChooseFighters(FighterPicker[Table], tag="muster"):
    opening: Opening = Opening()


class NewEnemies(EnemyForm[Table], tag="enemies"):
    """The `template` of that name, or a draft `block`."""

    template: str = ""
    block: StatBlock | None = None
    picker: ChooseFighters | None = None


class MeleeScreen(GameScreen[Table], tag="melee"):
    """`first` and `second` pick among the legal plays and the answers to them; −1 is the best."""

    card: str = ""
    foe: CardOrNone = ""
    weapon: CardOrNone | None = None
    charge: Charge = 0
    first: int = -1
    second: int = -1
    unfolded: bool = False


class FightScreen(OrderScreen[Table], tag="fight"):
    hit: int = -1
    """The waiting hit that is being changed."""
    held: bool = False
    """The held attack is open."""

    def after(self, outcome: Outcome[Table]) -> Screen:
        return _blast_after(outcome) or self


class BlastScreen(GameScreen[Table], tag="blast"):
    kind: GrenadeKind = "offensive"
    metres: Distances = {}  # noqa: RUF012 (msgspec copies it)


class Suppression(GameScreen[Table], tag="suppress"):
    card: str = ""
    victims: Victims = ()


def _blast_after(outcome: Outcome[Table]) -> BlastScreen | None:
    grenade = landed(outcome)
    return BlastScreen(kind=grenade.kind, metres=grenade.metres) if grenade else None


class Encounters(EncountersScreen[Table], tag="encounters"):
    pass


class Several(SeveralScreen[Table], tag="several"):
    pass


class AfterFight(AfterScreen[Table], tag="after"):
    gambles: Annotated[int, within(GAMBLES)] = 0
    """Those that were found."""


SCREENS = FightScreens(FightScreen, ChooseFighters, NewEnemies, Encounters, Several, AfterFight)


class PlayerFight(GameScreen[Table], tag="my-side"):
    """Whatever is None, or is no longer there, is the usual. `sent` is of the last roll."""

    weapon: CardOrNone | None = None
    target: Target = Target()
    shot: ShotChoice | None = None
    difficulty: Difficulty | None = None
    switched: Switched = ()
    charge: Charge = 0
    segments: Annotated[int, within(Span(1, SEGMENTS))] = SEGMENTS
    """Of melee, when no line says how many are left."""
    unfolded: bool = False
    real_dice: bool = False
    faces: Faces = ()
    sent: bool = False


Roll = (
    RollInitiative
    | AddEnemies
    | StartEncounter
    | RollShot
    | RollAttack
    | CloseIn
    | RollMelee
    | Flee
    | StrikeAside
    | StrikeFromFlank
    | EnterHit
    | RollWoundTest
    | RollAggression
    | RollBerserk
    | Explode
    | Recover
)


class RealDiceScreen(GameScreen[Table], tag="faces"):
    """Each key plays the `move` with one more face, and it takes effect once it has them all."""

    move: Roll | None = None

    def after(self, outcome: Outcome[Table]) -> Screen:
        return (_blast_after(outcome) or self._origin()) if outcome.entries else self

    def _origin(self) -> Screen:
        if isinstance(self.move, RollAggression):
            return EnemyScreen(enemy=self.move.card)
        return FightScreen()


class Shoot(GameScreen[Table], tag="shoot"):
    """With a `target` alone, the usual shot at it. With no `choice` either, the list of targets."""

    card: str = ""
    choice: ShotChoice | None = None
    target: CardOrNone = ""
    unfolded: bool = False


class AttackScreen(GameScreen[Table], tag="strike"):
    """In a simple fight."""

    card: str = ""
    choice: AttackChoice = AttackChoice()
