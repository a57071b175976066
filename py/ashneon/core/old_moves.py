"""The outcome of a move that still names a screen."""

from typing import Any, Generic, NamedTuple

from ashneon.core import moves
from ashneon.core.dice import Dice
from ashneon.core.log import Entry
from ashneon.core.moves import T


class Outcome(NamedTuple, Generic[T]):
    table: T
    entries: tuple[Entry, ...]
    then: Any = None
    toast: bool = False


class OldMove(moves.Action, Generic[T]):
    def play(self, table: T, dice: Dice) -> Outcome[T]:
        raise NotImplementedError
