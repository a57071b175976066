"""Getting things, parting with them, and changing what they are."""

from typing import Annotated

from msgspec.structs import replace

from ashneon.core.log import Changed, Entry, logged_name
from ashneon.core.model import find, swap, within, without
from ashneon.core.moves import Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.character.edits import CardMove, required_name
from ashneon.games.neuroshima.creation import budgets
from ashneon.games.neuroshima.gear import changes
from ashneon.games.neuroshima.gear.catalogue import ammunition
from ashneon.games.neuroshima.gear.entries import Handled
from ashneon.games.neuroshima.gear.queries import same_name
from ashneon.games.neuroshima.model.card import GAMBLES, Card
from ashneon.games.neuroshima.model.gear import (
    COUNTS,
    ArmourPiece,
    Count,
    Equipment,
    Gear,
    Price,
    Ranged,
)
from ashneon.games.neuroshima.model.table import Table
from ashneon.play.cards.edits import edit_card

LOTS = Span(1, COUNTS.high)
Lot = Annotated[int, within(LOTS)]


def repacked(table: Table, card: Card, equipment: Equipment, *entries: Entry) -> Outcome[Table]:
    return edit_card(table, replace(card, equipment=equipment), *entries)


def emptied(table: Table, equipment: Equipment, weapon: Ranged) -> Equipment:
    return changes.unloaded(equipment, weapon, ammunition(table, weapon.calibre))


def checked(thing: Gear) -> Gear:
    if isinstance(thing, ArmourPiece) and not thing.covers:
        raise Refusal("covers_nothing", _("Choose at least one place that it covers."))
    if isinstance(thing, Ranged) and thing.capacity and not thing.calibre.strip():
        raise Refusal("no_calibre", _("A weapon with a magazine needs a calibre."))
    return replace(thing, name=required_name(thing.name))


class Acquire(CardMove):
    """New things like this one. They are found or copied from paper, unless `paid` for."""

    thing: Gear
    count: Lot = 1
    paid: bool = False

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        if not self.paid:
            budgets.check_finished(card)
        thing = changes.as_new(checked(self.thing), self.count)
        cost = self.count * thing.price if self.paid else 0
        if cost > card.gambles:
            reason = _("It costs {cost}, and the purse holds {gambles}.")
            raise Refusal("too_few_gambles", reason.format(cost=cost, gambles=card.gambles))
        deed = Handled(logged_name(card), "added", thing.name, self.count, cost)
        entry = replace(deed, deed="bought") if self.paid else deed
        poorer = replace(card, gambles=card.gambles - cost)
        return repacked(table, poorer, changes.added(card.equipment, thing), entry)


class ThingMove(CardMove):
    """A move on one line of a card's gear."""

    thing: str

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        return self.handle(table, card, find(card.equipment, self.thing))

    def handle(self, table: Table, card: Card, thing: Gear) -> Outcome[Table]:
        raise NotImplementedError


class Sell(ThingMove):
    """`price` is for one. The rounds in a gun stay with the seller. Creation has no profit."""

    count: Lot = 1
    price: Price = 0

    def handle(self, table: Table, card: Card, thing: Gear) -> Outcome[Table]:
        if self.price > thing.price:
            budgets.check_finished(card)
        equipment, earned = card.equipment, self.count * self.price
        if isinstance(thing, Ranged) and self.count == thing.count:
            equipment = emptied(table, equipment, thing)
        equipment, _sold = changes.taken(equipment, thing.id, self.count)
        richer = replace(card, gambles=GAMBLES.check(_("Gambles"), card.gambles + earned))
        entry = Handled(logged_name(card), "sold", thing.name, self.count, earned)
        return repacked(table, richer, equipment, entry)


class Give(ThingMove):
    """A gun goes with the rounds that are in it."""

    to: str
    count: Lot = 1

    def handle(self, table: Table, card: Card, thing: Gear) -> Outcome[Table]:
        receiver = find(without(table.cards, card.id), self.to)
        for each in (card, receiver):
            budgets.check_finished(each)
        kept, gift = changes.taken(card.equipment, thing.id, self.count)
        table = repacked(table, receiver, changes.added(receiver.equipment, gift)).table
        other = logged_name(receiver)
        entry = Handled(logged_name(card), "given", thing.name, self.count, other=other)
        return repacked(table, card, kept, entry)


class UseOne(ThingMove):
    """The line stays at 0, to be bought again."""

    def handle(self, table: Table, card: Card, thing: Gear) -> Outcome[Table]:
        if not thing.count:
            raise Refusal("too_few", _("{name}: none left.").format(name=thing.name))
        fewer = replace(thing, count=thing.count - 1)
        entry = Handled(logged_name(card), "used", thing.name, left=fewer.count)
        return repacked(table, card, swap(card.equipment, fewer), entry)


class SetCount(ThingMove):
    count: Count

    def handle(self, table: Table, card: Card, thing: Gear) -> Outcome[Table]:
        budgets.check_finished(card)
        entry = Changed(logged_name(card), thing.name, thing.count, self.count, own=True)
        return repacked(table, card, swap(card.equipment, replace(thing, count=self.count)), entry)


class RemoveThing(ThingMove):
    def handle(self, table: Table, card: Card, thing: Gear) -> Outcome[Table]:
        entry = Handled(logged_name(card), "removed", thing.name, thing.count or 1)
        return repacked(table, card, without(card.equipment, thing.id), entry)


class EditThing(CardMove):
    """What it is. How many there are, and the state that it is in, stay as the card has them."""

    thing: Gear

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        equipment, thing = card.equipment, checked(self.thing)
        old = find(equipment, thing.id)
        if isinstance(old, Ranged) and isinstance(thing, Ranged):
            fits = old.loaded <= thing.capacity and same_name(old.calibre, thing.calibre)
            equipment = equipment if fits else emptied(table, equipment, old)
        edited = changes.in_state_of(thing, find(equipment, thing.id))
        entry = Handled(logged_name(card), "changed", thing.name)
        return repacked(table, card, swap(equipment, edited), entry)
