"""Typing tricks in, and putting them on cards by hand."""

from typing import Literal

from msgspec.structs import replace

from ashneon.core.log import logged_name
from ashneon.core.model import Name, find, lookup, swap, without
from ashneon.core.moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.character.edits import CardMove, check_space, required_name
from ashneon.games.neuroshima.character.entries import Listed
from ashneon.games.neuroshima.creation import budgets
from ashneon.games.neuroshima.model.card import MAX_CARD_TRICKS, Card, Trick
from ashneon.games.neuroshima.model.table import MAX_TABLE_TRICKS, Table
from ashneon.games.neuroshima.tricks.requirements import (
    as_new,
    namesake,
    requirement_obstacle,
    with_id,
    with_shared_effects,
)
from ashneon.play.cards.edits import edit_card

Purpose = Literal["edit", "create", "buy"]
"""Where a trick or an ability is typed in: the editor, the guide, or the experience screen."""


def with_trick(card: Card, trick: Trick) -> Card:
    return replace(card, tricks=_put(card.tricks, trick, None, MAX_CARD_TRICKS))


def check_confirmed(trick: Trick, confirmed: bool) -> None:
    if trick.condition and not confirmed:
        reason = _("First confirm the condition: {condition}").format(condition=trick.condition)
        raise Refusal("unconfirmed", reason)


def _put(
    tricks: tuple[Trick, ...], trick: Trick, old: Trick | None, limit: int
) -> tuple[Trick, ...]:
    """The list with `trick` in the place of `old`, or else at the end."""
    if old:
        trick = with_id(trick, old.id)
    if taken := namesake((each for each in tricks if each != old), trick):
        reason = _("There is already a trick called “{name}”.").format(name=taken.name)
        raise Refusal("name_taken", reason)
    if old:
        return swap(tricks, trick)
    check_space(tricks, limit)
    return (*tricks, trick)


class SaveTrick(CardMove):
    """The table keeps it. It also goes on the card in the editor, or as a free first trick.

    `was` is the id of the trick that it replaces.
    """

    trick: Trick
    was: Name = ""
    purpose: Purpose = "edit"

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        if self.purpose == "edit":
            budgets.check_finished(card)
        trick = replace(self.trick, name=required_name(self.trick.name))
        owned = lookup(card.tricks, self.was)
        listed = namesake(table.tricks, owned) if owned else lookup(table.tricks, self.was)
        old = owned or listed
        trick = with_id(trick, old.id) if old else as_new(trick, table.tricks + card.tricks)
        # Every phone gets the table's list.
        private = card.gm and bool(owned or not self.was)
        if not private:
            table = replace(table, tricks=_put(table.tricks, trick, listed, MAX_TABLE_TRICKS))
            table = with_shared_effects(table, listed, trick)
        qualified = not trick.condition and not requirement_obstacle(card, trick)
        first = self.purpose == "create" and not card.tricks and qualified
        on_card = owned or first or private or (self.purpose == "edit" and not self.was)
        if on_card:
            card = replace(card, tricks=_put(card.tricks, trick, owned, MAX_CARD_TRICKS))
            table = replace(table, cards=swap(table.cards, card))
        entry = Listed(logged_name(card) if on_card else "", "trick", trick.name)
        return Outcome(table, (entry,))


class GiveTrick(CardMove):
    trick: Name

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        budgets.check_finished(card)
        trick = find(table.tricks, self.trick)
        return edit_card(
            table, with_trick(card, trick), Listed(logged_name(card), "trick", trick.name)
        )


class RemoveTrick(CardMove):
    trick: Name

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        entry = Listed(logged_name(card), "trick", find(card.tricks, self.trick).name, removed=True)
        return edit_card(table, replace(card, tricks=without(card.tricks, self.trick)), entry)
