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
from ashneon.games.neuroshima.effects.moves import StartEffects
from ashneon.games.neuroshima.effects.sources import GEAR
from ashneon.games.neuroshima.gear import changes
from ashneon.games.neuroshima.gear.catalogue import ammunition
from ashneon.games.neuroshima.gear.entries import Handled
from ashneon.games.neuroshima.gear.queries import same_name
from ashneon.games.neuroshima.health.drug_moves import TakeDrug
from ashneon.games.neuroshima.health.drugs import drug_of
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


def checked(gear: Gear) -> Gear:
    if isinstance(gear, ArmourPiece) and not gear.covers:
        raise Refusal("covers_nothing", _("Choose at least one place that it covers."))
    if isinstance(gear, Ranged) and gear.capacity and not gear.calibre.strip():
        raise Refusal("no_calibre", _("A weapon with a magazine needs a calibre."))
    return replace(gear, name=required_name(gear.name))


class Acquire(CardMove):
    """New things like this one. They are found or copied from paper, unless `paid` for."""

    gear: Gear
    count: Lot = 1
    paid: bool = False

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        if not self.paid:
            budgets.check_finished(card)
        gear = changes.as_new(checked(self.gear), self.count)
        cost = self.count * gear.price if self.paid else 0
        if cost > card.gambles:
            reason = _("It costs {cost}, and the purse holds {gambles}.")
            raise Refusal("too_few_gambles", reason.format(cost=cost, gambles=card.gambles))
        deed = Handled(logged_name(card), "added", gear.name, self.count, cost)
        entry = replace(deed, deed="bought") if self.paid else deed
        poorer = replace(card, gambles=card.gambles - cost)
        return repacked(table, poorer, changes.added(card.equipment, gear), entry)


class GearMove(CardMove):
    """A move on one line of a card's gear."""

    gear: str

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        waiting = table.fight.pending if table.fight else None
        # That shot's rounds leave the weapon when its hit lands.
        if (
            waiting
            and waiting.shot
            and (waiting.card, waiting.shot.choice.weapon) == (card.id, self.gear)
        ):
            raise Refusal("hit_waits", _("Apply or discard the hit first."))
        return self.handle(table, card, find(card.equipment, self.gear))

    def handle(self, table: Table, card: Card, gear: Gear) -> Outcome[Table]:
        raise NotImplementedError


class Sell(GearMove):
    """`price` is for one. The rounds in a gun stay with the seller. Creation has no profit."""

    count: Lot = 1
    price: Price = 0

    def handle(self, table: Table, card: Card, gear: Gear) -> Outcome[Table]:
        if self.price > gear.price:
            budgets.check_finished(card)
        equipment, earned = card.equipment, self.count * self.price
        if isinstance(gear, Ranged) and self.count == gear.count:
            equipment = emptied(table, equipment, gear)
        equipment, _sold = changes.taken(equipment, gear.id, self.count)
        richer = replace(card, gambles=GAMBLES.check(_("Gambles"), card.gambles + earned))
        entry = Handled(logged_name(card), "sold", gear.name, self.count, earned)
        return repacked(table, richer, equipment, entry)


class Give(GearMove):
    """A gun goes with the rounds that are in it."""

    to: str
    count: Lot = 1

    def handle(self, table: Table, card: Card, gear: Gear) -> Outcome[Table]:
        receiver = find(without(table.cards, card.id), self.to)
        for each in (card, receiver):
            budgets.check_finished(each)
        kept, gift = changes.taken(card.equipment, gear.id, self.count)
        table = repacked(table, receiver, changes.added(receiver.equipment, gift)).table
        other = logged_name(receiver)
        entry = Handled(logged_name(card), "given", gear.name, self.count, other=other)
        return repacked(table, card, kept, entry)


class UseOne(GearMove):
    """The line stays at 0, to be bought again."""

    def handle(self, table: Table, card: Card, gear: Gear) -> Outcome[Table]:
        if not gear.count:
            raise Refusal("too_few", _("{name}: none left.").format(name=gear.name))
        if drug_of(gear):
            return TakeDrug(card.id, card.id, gear.id).change(table, card)
        if any(each.lasts for each in gear.effects):
            return StartEffects(card.id, GEAR + gear.id).change(table, card)
        fewer = replace(gear, count=gear.count - 1)
        entry = Handled(logged_name(card), "used", gear.name, left=fewer.count)
        return repacked(table, card, swap(card.equipment, fewer), entry)


class SetCount(GearMove):
    count: Count

    def handle(self, table: Table, card: Card, gear: Gear) -> Outcome[Table]:
        budgets.check_finished(card)
        entry = Changed(logged_name(card), gear.name, gear.count, self.count, own=True)
        counted = replace(gear, count=self.count)
        change = changes.set_apart if self.count > gear.count else swap
        return repacked(table, card, change(card.equipment, counted), entry)


class RemoveGear(GearMove):
    def handle(self, table: Table, card: Card, gear: Gear) -> Outcome[Table]:
        entry = Handled(logged_name(card), "removed", gear.name, gear.count or 1)
        return repacked(table, card, without(card.equipment, gear.id), entry)


class EditGear(CardMove):
    """What it is. How many there are, and the state that it is in, stay as the card has them."""

    gear: Gear

    def change(self, table: Table, card: Card) -> Outcome[Table]:
        equipment, gear = card.equipment, checked(self.gear)
        old = find(equipment, gear.id)
        if isinstance(old, Ranged) and isinstance(gear, Ranged):
            fits = old.loaded <= gear.capacity and same_name(old.calibre, gear.calibre)
            equipment = equipment if fits else emptied(table, equipment, old)
        edited = changes.in_state_of(gear, find(equipment, gear.id))
        entry = Handled(logged_name(card), "changed", gear.name)
        return repacked(table, card, swap(equipment, edited), entry)
