"""Moves that take the app's dice or real ones, however many they turn out to need."""

from typing import Annotated, NamedTuple

from msgspec.structs import replace

from ashneon.core.dice import Dice, RealDice, throw
from ashneon.core.model import MAX_CARDS, at_most, name_of, within
from ashneon.core.moves import Outcome
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.checks.choices import Setup
from ashneon.games.neuroshima.checks.entries import Roll
from ashneon.games.neuroshima.checks.rolls import rolled
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.check import DICE, SIDES, Check, dice_to_reroll
from ashneon.play.fight.moves import TurnMove

APP_ROLLS = 0
"""In place of a face: a die that is left to the app."""
MAX_FACES = 10 * DICE * MAX_CARDS

RealFaces = Annotated[
    tuple[Annotated[int, within(Span(APP_ROLLS, SIDES))], ...], at_most(MAX_FACES)
]


class Wanted(NamedTuple):
    """A throw that real dice have not completed. `label` says whose it is and what for."""

    label: str
    dice: int
    faces: tuple[int, ...]


class _TooFewFaces(Exception):
    def __init__(self, wanted: Wanted) -> None:
        self.wanted = wanted


class Roller:
    """Throws with real dice's `faces`, or the app's dice. `real` says which the last throw had."""

    def __init__(self, dice: Dice, faces: tuple[int, ...] | None = None) -> None:
        self.real = False
        self._dice, self._faces, self._mixed = dice, faces, False

    @property
    def takes_faces(self) -> bool:
        return self._faces is not None

    def throw(self, count: int, label: str) -> tuple[int, ...]:
        self.real = False
        if self._faces is None:
            return throw(self._dice, count, SIDES)
        faces, self._faces = self._faces[:count], self._faces[count:]
        if len(faces) < count:
            raise _TooFewFaces(Wanted(label, count, faces))
        self.real = APP_ROLLS not in faces
        self._mixed |= not self.real
        return tuple(face or self._dice.roll(SIDES) for face in faces)

    def follow_up(self, count: int, label: str) -> tuple[int, ...]:
        """A throw that earlier faces call for. If the app rolled any, it rolls this too."""
        return throw(self._dice, count, SIDES) if self._mixed else self.throw(count, label)

    def test(self, check: Check, label: str, *, open_test: bool = False) -> tuple[int, ...]:
        """Three faces, and after them those of the reroll, if they call for one."""
        faces = self.throw(DICE, label)
        more = dice_to_reroll(check, faces, open_test=open_test)
        again = _("A reroll: {name}").format(name=label)
        return faces + self.follow_up(more, again) if more else faces

    def tested(self, card: Card, setup: Setup, *, open_test: bool = False) -> Roll:
        """The card's test, as the log keeps it."""
        label = f"{stats.label(setup.stat)}: {name_of(card)}"
        faces = self.test(setup.check, label, open_test=open_test)
        return replace(rolled(setup, RealDice(()), faces, open_test), real_dice=self.real)

    def lowest_of(self, count: int, label: str) -> tuple[int, ...]:
        """Where only the lowest die counts, it is the only one to enter."""
        if self._faces is None:
            return self.throw(count, label)
        lowest = self.throw(1, label)
        return lowest if self.real else lowest + throw(self._dice, count - 1, SIDES)


class RollingMove(TurnMove[Table], kw_only=True):
    """`faces` are real dice, in the order asked for. Until they are enough, nothing happens.

    A roll that belongs to no turn, such as initiative, names none.
    """

    faces: RealFaces | None = None

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        self.check_turn(table)
        try:
            return self.roll(table, Roller(dice, self.faces))
        except _TooFewFaces:
            return Outcome(table)

    def roll(self, table: Table, roller: Roller) -> Outcome[Table]:
        raise NotImplementedError

    def wanted(self, table: Table) -> Wanted | None:
        """The throw that comes next. It plays the move on dummy dice and drops the outcome."""
        self.check_turn(table)
        try:
            self.roll(table, Roller(RealDice([SIDES // 2] * MAX_FACES), self.faces or ()))
        except _TooFewFaces as short:
            return short.wanted
        return None
