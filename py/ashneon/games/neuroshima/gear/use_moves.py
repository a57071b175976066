"""Putting things to use: in hand, worn, carried, loaded, jammed and repaired."""

from typing import Annotated, Literal

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, as_key, logged_name
from ashneon.core.model import find, name_of, swap, within
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.checks import choices
from ashneon.games.neuroshima.checks.choices import SideChoice
from ashneon.games.neuroshima.checks.entries import Tested
from ashneon.games.neuroshima.checks.rolls import rolled, spent
from ashneon.games.neuroshima.gear import changes, queries
from ashneon.games.neuroshima.gear.entries import Deed, Handled
from ashneon.games.neuroshima.gear.trade_moves import GearMove, emptied, repacked
from ashneon.games.neuroshima.model.card import Card
from ashneon.games.neuroshima.model.gear import (
    COUNTS,
    MAGAZINES,
    ArmourPiece,
    Durability,
    Gear,
    Ranged,
)
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.firearms import JAMS, JamState
from ashneon.games.neuroshima.rules.wounds import PLACES, Place

WORKING = N_("In working order")


def _not_for(gear: Gear) -> Refusal:
    return Refusal("wrong_thing", _("That cannot be done with “{name}”.").format(name=gear.name))


def _gun(gear: Gear) -> Ranged:
    if not isinstance(gear, Ranged):
        raise _not_for(gear)
    return gear


def _owner(card: Card, gear: Gear) -> str:
    return f"{logged_name(card)} · {gear.name}"


def takes_time(table: Table, card: str, *, drawing: bool = False) -> bool:
    """Whether loading a weapon, or `drawing` one, costs the card a part of a fight."""
    fight = table.fight
    return bool(fight and fight.fighter(card) and not (drawing and fight.simple))


def _check_free(table: Table, card: Card, *, drawing: bool = False) -> None:
    if takes_time(table, card.id, drawing=drawing):
        reason = _("{name} is in a fight, where this takes time, unless the GM waives it.")
        raise Refusal("takes_time", reason.format(name=name_of(card)))


class Ready(GearMove):
    """Take a weapon in hand, in place of any other, or put armour on; or the reverse."""

    on: bool = True

    def handle(self, table: Table, card: Card, gear: Gear) -> Outcome[Table]:
        deed: Deed
        if not self.on:
            deed = "taken_off" if isinstance(gear, ArmourPiece) else "put_away"
            changed = swap(card.equipment, changes.put_away(gear))
        elif not gear.count:
            raise Refusal("too_few", _("{name}: none left.").format(name=gear.name))
        elif isinstance(gear, ArmourPiece):
            deed, changed = "worn", swap(card.equipment, replace(gear, worn=True, stowed=False))
        else:
            _check_free(table, card, drawing=True)
            deed, changed = "held", changes.holding(card.equipment, gear.id)
        return repacked(table, card, changed, Handled(logged_name(card), deed, gear.name))


class Stow(GearMove):
    stowed: bool = True

    def handle(self, table: Table, card: Card, gear: Gear) -> Outcome[Table]:
        moved = replace(changes.put_away(gear) if self.stowed else gear, stowed=self.stowed)
        entry = Handled(logged_name(card), "stowed" if self.stowed else "carried", gear.name)
        return repacked(table, card, swap(card.equipment, moved), entry)


class Reload(GearMove):
    """With time to spare, so a gun that loads by the round is filled too."""

    waived: bool = False

    def handle(self, table: Table, card: Card, gear: Gear) -> Outcome[Table]:
        if not self.waived:
            _check_free(table, card)
        changed = changes.reloaded(card.equipment, _gun(gear))
        left = COUNTS.clamp(queries.rounds(changed, _gun(gear).calibre))
        entry = Handled(logged_name(card), "reloaded", gear.name, left=left)
        return repacked(table, card, changed, entry)


class Unload(GearMove):
    waived: bool = False

    def handle(self, table: Table, card: Card, gear: Gear) -> Outcome[Table]:
        if not self.waived:
            _check_free(table, card)
        entry = Handled(logged_name(card), "unloaded", gear.name)
        return repacked(table, card, emptied(table, card.equipment, _gun(gear)), entry)


class SetLoaded(GearMove):
    """For shots fired at the table. The carried rounds do not change."""

    loaded: Annotated[int, within(MAGAZINES)]

    def handle(self, table: Table, card: Card, gear: Gear) -> Outcome[Table]:
        gun = _gun(gear)
        loaded = Span(0, gun.capacity).check(_("Rounds loaded"), self.loaded)
        entry = Changed(_owner(card, gun), N_("Rounds loaded"), gun.loaded, loaded)
        return repacked(table, card, swap(card.equipment, replace(gun, loaded=loaded)), entry)


class SetJam(GearMove):
    jammed: JamState | Literal[""] = ""

    def handle(self, table: Table, card: Card, gear: Gear) -> Outcome[Table]:
        gun = _gun(gear)
        states = (
            as_key(JAMS[each].name if each else WORKING) for each in (gun.jammed, self.jammed)
        )
        before, after = states
        entry = Changed(logged_name(card), gun.name, before, after, own=True)
        changed = changes.set_apart(card.equipment, replace(gun, jammed=self.jammed))
        return repacked(table, card, changed, entry)


class RollRepair(Move[Table]):
    smith: SideChoice
    owner: str
    gear: str

    def play(self, table: Table, dice: Dice) -> Outcome[Table]:
        gun = find(find(table.cards, self.owner).equipment, self.gear)
        setup = choices.repair(table, self.smith, gun)
        roll = rolled(setup, dice, self.smith.faces, open_test=False)
        table = spent(table, setup, roll)
        mended = SetJam(self.owner, gun.id).play(table, dice) if roll.passed else Outcome(table)
        return Outcome(mended.table, (*mended.entries, Tested(roll)))


class SetDurability(GearMove):
    place: Place
    left: Durability

    def handle(self, table: Table, card: Card, gear: Gear) -> Outcome[Table]:
        if not isinstance(gear, ArmourPiece) or self.place not in gear.covers:
            raise _not_for(gear)
        plate = gear.covers[self.place]
        wear = plate.durability - Span(0, plate.durability).check(_("Durability"), self.left)
        worn = replace(gear, covers=gear.covers | {self.place: replace(plate, wear=wear)})
        entry = Changed(_owner(card, gear), PLACES[self.place], plate.left, self.left)
        return repacked(table, card, changes.set_apart(card.equipment, worn), entry)
