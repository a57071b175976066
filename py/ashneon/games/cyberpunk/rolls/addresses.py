"""What this subject's screens keep in the address."""

from typing import Annotated, Literal, Self

from msgspec.structs import replace

from ashneon.core.model import Name, within
from ashneon.core.moves import Action
from ashneon.games.cyberpunk.model.table import Table
from ashneon.games.cyberpunk.model.throws import Count, Extra
from ashneon.games.cyberpunk.rolls.choices import PoolChoice, PoolSize, RealDiceEntry, RealFaces
from ashneon.games.cyberpunk.rolls.entries import TestCalled
from ashneon.games.cyberpunk.rolls.moves import AnswerTest, RollOpposed, RollPool
from ashneon.games.cyberpunk.rules.pool import DIFFICULTY
from ashneon.kit.actions import Play, Screen
from ashneon.kit.game import GameScreen
from ashneon.play.fight.model import CardOrNone
from ashneon.play.seat.calls import Answer


class PoolScreen(GameScreen[Table], tag=False):
    """The base of screens on which someone builds a pool."""

    card: CardOrNone = ""
    attribute: Name = ""
    extra: Extra = 0
    dice: PoolSize = 6
    keep_sixes: bool = False
    mine: RealDiceEntry = ""
    faces: RealFaces = ""
    successes: Count = 0
    ones: Count = 0

    def pool(self) -> PoolChoice:
        return PoolChoice(*(getattr(self, field) for field in PoolChoice.__struct_fields__))

    def fresh(self) -> Self:
        """For controls that change the pool: the last roll no longer belongs to it."""
        return replace(self, result=0, faces="")

    def play(self, move: Action) -> Play:
        """The move, then the same choices, ready for the next roll."""
        return Play(move, replace(self.fresh(), successes=0, ones=0))

    def roll(self) -> Play:
        raise NotImplementedError


class Tray(PoolScreen, tag="dice"):
    skill: Name = ""
    difficulty: Annotated[int, within(DIFFICULTY)] = 1
    secret: bool = False
    same_pool: bool = False
    """A rung brings only its difficulty, since a size typed just before its tap may remove it."""

    def following(self, shown: Screen) -> Screen:
        if not self.same_pool:
            return self
        pool = shown if isinstance(shown, Tray) else self
        return replace(pool, difficulty=self.difficulty, same_pool=False, result=0)

    def rolls_in_secret(self) -> bool:
        return self.secret

    def roll(self) -> Play:
        return self.play(RollPool(self.pool(), self.skill, self.difficulty))


class AskedTest(PoolScreen, tag="asked"):
    """Where a phone rolls the GM's open call, which the screen fills in as it is drawn."""

    test: TestCalled | None = None

    def roll(self) -> Play:
        assert self.test
        answer = Answer(self.test.call.id, self.card)
        return Play(AnswerTest(self.test, (answer,), self.pool()), AskedTest())


class TwoPools(PoolScreen, tag=False):
    """The `guard_` fields are the pool of the `target`."""

    target: CardOrNone = ""
    guard_skill: Name = ""
    guard_attribute: Name = ""
    guard_extra: Extra = 0
    guard_dice: PoolSize = 6
    guard_keep_sixes: bool = False
    guard_mine: Literal["", "counts"] = ""
    guard_successes: Count = 0
    guard_ones: Count = 0

    def guard_pool(self) -> PoolChoice:
        fields = ("attribute", "extra", "dice", "keep_sixes", "mine", "successes", "ones")
        return PoolChoice(self.target, **{name: getattr(self, f"guard_{name}") for name in fields})


class OpposedTray(TwoPools, tag="opposed"):
    skill: Name = ""
    secret: bool = False

    def rolls_in_secret(self) -> bool:
        return self.secret

    def roll(self) -> Play:
        return Play(
            RollOpposed(self.pool(), self.guard_pool(), self.skill, self.guard_skill), self.fresh()
        )
