"""What the moves share."""

from collections.abc import Sized

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry
from ashneon.core.model import find, swap
from ashneon.core.old_moves import OldMove, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.table import Card, Table
from ashneon.kit.actions import Screen


class NeuroshimaMove(OldMove[Table]):
    pass


class CardMove(NeuroshimaMove):
    """A move on one card."""

    card: str

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        return self.change(table, find(table.cards, self.card))

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        raise NotImplementedError


def saved(
    table: Table, card: Card, *entries: Entry, then: Screen | None = None, toast: bool = False
) -> Outcome[Table]:
    """The table with the changed card; nothing is logged when nothing changed."""
    if card == find(table.cards, card.id):
        return Outcome(table, (), then)
    return Outcome(replace(table, cards=swap(table.cards, card)), entries, then, toast)


def check_space(items: Sized, limit: int) -> None:
    if len(items) >= limit:
        reason = _("This list is full: it holds at most {limit}.").format(limit=limit)
        raise Refusal("list_full", reason)


def required_name(name: str) -> str:
    if not name.strip():
        raise Refusal("no_name", _("Give it a name first."))
    return name.strip()
