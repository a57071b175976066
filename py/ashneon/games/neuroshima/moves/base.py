"""What the moves share."""

from collections.abc import Sized

from ashneon.core.dice import Dice
from ashneon.core.model import find
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.table import Table


class CardMove(Move[Table]):
    """A move on one card."""

    card: str

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return self.change(table, find(table.cards, self.card))

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        raise NotImplementedError


def check_space(items: Sized, limit: int) -> None:
    if len(items) >= limit:
        reason = _("This list is full: it holds at most {limit}.").format(limit=limit)
        raise Refusal("list_full", reason)


def required_name(name: str) -> str:
    if not name.strip():
        raise Refusal("no_name", _("Give it a name first."))
    return name.strip()
