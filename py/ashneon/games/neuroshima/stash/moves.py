"""Goods and gambles between the stash, the characters and the fallen."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import logged_name
from ashneon.core.model import Id, Name, find, new_id, within
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.creation import budgets
from ashneon.games.neuroshima.gear import changes
from ashneon.games.neuroshima.gear.catalogue import as_offered
from ashneon.games.neuroshima.gear.trade_moves import GearMove, Lot
from ashneon.games.neuroshima.health.wounds import mortal_danger
from ashneon.games.neuroshima.model.card import GAMBLES, Card
from ashneon.games.neuroshima.model.gear import ArmourPiece, Gear
from ashneon.games.neuroshima.model.table import Table, cards_in_play
from ashneon.games.neuroshima.stash.entries import Shared

STASH = ""
"""In place of a card's id."""
Gambles = Annotated[int, within(GAMBLES)]


def _given(table: Table, to: str, gear: Gear, *, found: bool = False) -> Outcome[Table]:
    if to == STASH:
        entry = Shared("", gear.name, gear.count, found)
        return Outcome(replace(table, stash=changes.added(table.stash, gear)), (entry,))
    card = find(table.cards, to)
    budgets.check_finished(card)
    richer = replace(card, equipment=changes.added(card.equipment, gear))
    return Outcome(
        table.with_card(richer), (Shared(logged_name(card), gear.name, gear.count, found),)
    )


class PutInStash(GearMove):
    count: Lot = 1

    def handle(self, table: Table, card: Card, gear: Gear) -> Outcome[Table]:
        budgets.check_finished(card)
        kept, given = changes.taken(card.equipment, gear.id, self.count)
        return _given(table.with_card(replace(card, equipment=kept)), STASH, given)


class TakeFromStash(Move[Table]):
    gear: Id
    to: Id
    count: Lot = 1

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        kept, taken = changes.taken(table.stash, self.gear, self.count)
        return _given(replace(table, stash=kept), self.to, taken)


class TakeLoot(Move[Table]):
    enemy: Id
    gear: Id
    to: Name = STASH

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        enemy = find(table.enemies, self.enemy)
        kept, taken = changes.taken(
            enemy.equipment, self.gear, find(enemy.equipment, self.gear).count
        )
        table = table.with_card(replace(enemy, equipment=kept))
        return _given(table, self.to, _as_owned(table, taken), found=True)


def _as_owned(table: Table, gear: Gear) -> Gear:
    """A stat block's gear has no weight, price or penalty. A character's has."""
    gear = replace(gear, id=new_id())
    if gear.grams:
        return gear
    if isinstance(gear, ArmourPiece) and gear.penalty == 0:
        gear = replace(gear, penalty=None)
    known = as_offered(table, gear)
    return replace(gear, grams=known.grams, price=gear.price or known.price)


def _paid(table: Table, to: str, amount: int) -> Table:
    holder = table if to == STASH else find(table.cards, to)
    if holder.gambles + amount < 0:
        reason = _("It costs {cost}, and the purse holds {gambles}.")
        raise Refusal("too_few_gambles", reason.format(cost=-amount, gambles=holder.gambles))
    gambles = GAMBLES.check(_("Gambles"), holder.gambles + amount)
    if isinstance(holder, Table):
        return replace(table, gambles=gambles)
    budgets.check_finished(holder)
    return table.with_card(replace(holder, gambles=gambles))


def _check_some(amount: int) -> None:
    if not amount:
        raise Refusal("no_gambles", _("Say how many gambles first."))


class PassGambles(Move[Table]):
    """With no `source`, they were found."""

    amount: Gambles
    to: Name = STASH
    source: Name | None = None

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        _check_some(self.amount)
        if self.source is not None:
            table = _paid(table, self.source, -self.amount)
        who = self.to and logged_name(table.card(self.to))
        entry = Shared(who, "", self.amount, found=self.source is None)
        return Outcome(_paid(table, self.to, self.amount), (entry,))


class SplitGambles(Move[Table]):
    """Evenly among the living. What does not divide goes to the stash, or stays there."""

    amount: Gambles
    found: bool = False

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        _check_some(self.amount)
        party = [card for card in cards_in_play(table) if mortal_danger(card) != "dead"]
        if not party:
            raise Refusal("nobody", _("Choose at least one character."))
        share, rest = divmod(self.amount, len(party))
        table = _paid(table, STASH, rest if self.found else rest - self.amount)
        for card in party:
            table = _paid(table, card.id, share)
        entries = [Shared(logged_name(card), "", share, self.found) for card in party if share]
        if rest and self.found:
            entries.append(Shared("", "", rest, found=True))
        return Outcome(table, tuple(entries))
