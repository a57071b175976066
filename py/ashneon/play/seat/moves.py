"""The only moves that a phone can have played on the GM's device, and the end of a call."""

from typing import ClassVar

from ashneon.core.dice import Dice
from ashneon.core.model import Id
from ashneon.core.moves import Move, Outcome
from ashneon.play.fight.contract import Fighting, FightTable
from ashneon.play.fight.moves import TurnMove
from ashneon.play.seat.calls import CallClosed


class Request(TurnMove[Fighting], kw_only=True):
    """Tapped on a player's phone, it is sent. The GM's device plays it as a step of its own.

    It is outside input. The line has checked that `card` is the phone's own, that the `turn` has
    not passed and that it is no repeat. Its `play` must refuse whatever else that character may
    not do, in words that give away no secret, and must leave any harm for the GM to apply.
    """

    OF_A_TURN: ClassVar[bool] = True
    """False for one that may come at any time, such as the answer to a call for a test."""

    card: Id


class SeatRoll(Move[Fighting]):
    """A roll that a phone makes itself. On a line, its faces then go to the GM's device."""

    def request(self, outcome: Outcome[Fighting]) -> Request[Fighting] | None:
        raise NotImplementedError


class CloseCall(Move[FightTable]):
    call: Id

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        return Outcome(table, (CallClosed(self.call),))
