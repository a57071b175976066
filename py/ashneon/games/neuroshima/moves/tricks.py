"""Typing tricks in, and putting them on cards by hand."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.edits import edit_card
from ashneon.core.model import Name, name_of, swap
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.model.card import MAX_CARD_TRICKS, Card, Trick
from ashneon.games.neuroshima.model.entries import Listed
from ashneon.games.neuroshima.model.table import MAX_TABLE_TRICKS, Table
from ashneon.games.neuroshima.model.tricks import requirement_obstacle
from ashneon.games.neuroshima.moves.base import CardMove, check_space, required_name

Purpose = Literal["edit", "create", "buy"]
"""Where a trick or an ability is typed in: the editor, the guide, or the experience screen."""


def named(tricks: Iterable[Trick], name: str) -> Trick:
    for trick in tricks:
        if trick.name == name:
            return trick
    raise Refusal("gone", _("That is no longer on this table."))


def other_than(tricks: Iterable[Trick], name: str) -> tuple[Trick, ...]:
    return tuple(trick for trick in tricks if trick.name != name)


def with_trick(card: Card, trick: Trick) -> Card:
    return replace(card, tricks=_put(card.tricks, trick, "", MAX_CARD_TRICKS))


def check_confirmed(trick: Trick, confirmed: bool) -> None:
    if trick.condition and not confirmed:
        reason = _("First confirm the condition: {condition}").format(condition=trick.condition)
        raise Refusal("unconfirmed", reason)


def _put(tricks: tuple[Trick, ...], trick: Trick, was: str, limit: int) -> tuple[Trick, ...]:
    """The list with `trick` in the place of the one called `was`, or else at the end."""
    names = [each.name for each in tricks]
    if trick.name != was and trick.name in names:
        reason = _("There is already a trick called “{name}”.").format(name=trick.name)
        raise Refusal("name_taken", reason)
    if was in names:
        return tuple(trick if each.name == was else each for each in tricks)
    check_space(tricks, limit)
    return (*tricks, trick)


class SaveTrick(CardMove):
    """The table keeps it. It also goes on the card in the editor, or as a free first trick."""

    trick: Trick
    was: Name = ""
    purpose: Purpose = "edit"

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        trick = replace(self.trick, name=required_name(self.trick.name))
        table = replace(table, tricks=_put(table.tricks, trick, self.was, MAX_TABLE_TRICKS))
        owned = any(each.name == self.was for each in card.tricks)
        qualified = not trick.condition and not requirement_obstacle(card, trick)
        first = self.purpose == "create" and not card.tricks and qualified
        on_card = owned or first or (self.purpose == "edit" and not self.was)
        if on_card:
            card = replace(card, tricks=_put(card.tricks, trick, self.was, MAX_CARD_TRICKS))
            table = replace(table, cards=swap(table.cards, card))
        entry = Listed(name_of(card) if on_card else "", "trick", trick.name)
        return Outcome(table, (entry,))


class GiveTrick(CardMove):
    name: Name

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        changed = with_trick(card, named(table.tricks, self.name))
        return edit_card(table, changed, Listed(name_of(card), "trick", self.name))


class RemoveTrick(CardMove):
    name: Name

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        changed = replace(card, tricks=other_than(card.tricks, self.name))
        entry = Listed(name_of(card), "trick", self.name, removed=True)
        return edit_card(table, changed, entry)


class ForgetTrick(Move[Table]):
    """Off the table's list; cards keep their copies."""

    name: Name

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        entry = Listed("", "trick", named(table.tricks, self.name).name, removed=True)
        table = replace(table, tricks=other_than(table.tricks, self.name))
        return Outcome(table, (entry,))
