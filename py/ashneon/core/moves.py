"""A move is a table, the game's own values and dice in, and a table with log entries out."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from ashneon.core.dice import Dice
from ashneon.core.kinds import Tagged
from ashneon.core.log import Entry, Record
from ashneon.core.model import Named


class Table(Protocol):
    """What shared code knows of a game's table, which is a `Model`."""

    @property
    def cards(self) -> Sequence[Named]: ...

    def check(self, since: Self | None = None) -> None:
        """Raise a `Refusal` for duplicate ids, references to nothing and the like.

        It runs on every load and before every save, so keep it quick. `since` is the table before
        a change, whose cards are known to be sound.
        """


T = TypeVar("T", bound=Table)


class Action(Tagged, tag=True):
    """What a tap carries. Unless it is stored, its tag is its class's name."""


class Outcome(NamedTuple, Generic[T]):
    """The first entry names the step for undo. No entries and an equal table: nothing happened."""

    table: T
    entries: tuple[Entry, ...] = ()
    new_card: str = ""
    """The id of the first card that the move made."""


class Move(Action, Generic[T]):
    def play(self, table: T, dice: Dice) -> Outcome[T]:
        """A move that cannot be made raises a `Refusal`."""
        raise NotImplementedError

    def reading(self, table: T, log: Iterable[Record]) -> Self:
        """The app asks this first, so that a move can take what it needs from the log."""
        return self
