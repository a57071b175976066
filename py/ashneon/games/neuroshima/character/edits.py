"""What the moves share."""

from collections.abc import Sized

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import CardAdded, logged_name
from ashneon.core.model import check_room, find, lookup
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.table import Table

_UNWRITTEN, _UNWRITTEN_GMS = "+", "*"


def unwritten_card(card: str, gm: bool) -> Card:
    """A blank card that is not on the table yet, which a sign before its id tells its moves."""
    return Card((_UNWRITTEN_GMS if gm else _UNWRITTEN) + card)


class CardMove(Move[Table]):
    """A move on one card. An `unwritten_card` joins the table with its first change."""

    card: str

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        card = self.card.lstrip(_UNWRITTEN + _UNWRITTEN_GMS)
        if card == self.card or lookup(table.cards, card):
            return self.change(table, find(table.cards, card))
        check_room(len(table.cards) + 1)
        blank = Card(card, gm=self.card.startswith(_UNWRITTEN_GMS))
        outcome = self.change(replace(table, cards=(*table.cards, blank)), blank)
        written = find(outcome.table.cards, card)
        if written == blank:
            return Outcome(table)
        return Outcome(outcome.table, (CardAdded(logged_name(written)), *outcome.entries))

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        raise NotImplementedError


def full_words(limit: int) -> str:
    return _("This list is full: it holds at most {limit}.").format(limit=limit)


def check_length(length: int, limit: int) -> None:
    if length > limit:
        raise Refusal("list_full", full_words(limit))


def check_space(items: Sized, limit: int) -> None:
    """For one more."""
    check_length(len(items) + 1, limit)


def required_name(name: str) -> str:
    if not name.strip():
        raise Refusal("no_name", _("Give it a name first."))
    return name.strip()
