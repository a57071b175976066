"""Typing tricks in, and putting them on cards by hand."""

from collections.abc import Iterable

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.model import Name, find, name_of, swap
from ashneon.core.old_moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima import sheet
from ashneon.games.neuroshima.entries import Listed
from ashneon.games.neuroshima.moves.base import (
    CardMove,
    NeuroshimaMove,
    check_space,
    required_name,
    saved,
)
from ashneon.games.neuroshima.screens import TrickForm, tricks_screen
from ashneon.games.neuroshima.table import MAX_CARD_TRICKS, MAX_TABLE_TRICKS, Card, Table, Trick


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


class SaveTrick(NeuroshimaMove):
    """The table keeps it. It also goes on the card in the editor, or as a free first trick."""

    form: TrickForm

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        form = self.form
        card = find(table.cards, form.card)
        trick = Trick(required_name(form.name), form.effect, form.requires, form.condition)
        table = replace(table, tricks=_put(table.tricks, trick, form.was, MAX_TABLE_TRICKS))
        owned = any(each.name == form.was for each in card.tricks)
        qualified = not trick.condition and not sheet.requirement_obstacle(card, trick)
        first = form.errand == "create" and not card.tricks and qualified
        on_card = owned or first or (form.errand == "edit" and not form.was)
        if on_card:
            card = replace(card, tricks=_put(card.tricks, trick, form.was, MAX_CARD_TRICKS))
            table = replace(table, cards=swap(table.cards, card))
        entry = Listed(name_of(card) if on_card else "", "trick", trick.name)
        return Outcome(table, (entry,), tricks_screen(card.id, form.errand))


class GiveTrick(CardMove):
    name: Name

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        changed = with_trick(card, named(table.tricks, self.name))
        return saved(table, changed, Listed(name_of(card), "trick", self.name))


class RemoveTrick(CardMove):
    name: Name

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        changed = replace(card, tricks=other_than(card.tricks, self.name))
        entry = Listed(name_of(card), "trick", self.name, removed=True)
        return saved(table, changed, entry, toast=True)


class ForgetTrick(NeuroshimaMove):
    """Off the table's list; cards keep their copies."""

    name: Name

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        entry = Listed("", "trick", named(table.tricks, self.name).name, removed=True)
        table = replace(table, tricks=other_than(table.tricks, self.name))
        return Outcome(table, (entry,), toast=True)
