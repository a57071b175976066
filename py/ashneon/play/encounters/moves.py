"""Preparing encounters."""

from collections.abc import Sequence
from typing import Annotated, Protocol, TypeVar

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Changed, Entry, as_key
from ashneon.core.model import (
    Id,
    Name,
    Named,
    Text,
    changed,
    find,
    free_name,
    new_id,
    swap,
    within,
    without,
)
from ashneon.core.moves import Move, Outcome, Table
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.play.encounters.entries import EncounterEvent
from ashneon.play.encounters.model import (
    GROUP_SIZE,
    MAX_ENCOUNTERS,
    MAX_ENEMIES,
    MAX_GROUPS,
    UNTITLED,
    B,
    Encounter,
    Group,
)


class PreparedTable(Table, Protocol):
    @property
    def encounters(self) -> Sequence[Encounter[Named]]: ...


Prepared = TypeVar("Prepared", bound=PreparedTable)


def beginning(encounter: Encounter[B]) -> Entry:
    if not encounter.groups:
        raise Refusal("empty_encounter", _("Add enemies to this encounter first."))
    return EncounterEvent("began", encounter.name or as_key(UNTITLED))


def _edited(table: Prepared, encounter: Encounter[Named]) -> Outcome[Prepared]:
    old = find(table.encounters, encounter.id)
    if encounter == old:
        return Outcome(table)
    if len(encounter.blocks()) > max(MAX_ENEMIES, len(old.blocks())):
        reason = _("An encounter holds at most {limit} enemies.").format(limit=MAX_ENEMIES)
        raise Refusal("too_many_enemies", reason)
    encounters = swap(table.encounters, encounter)
    return Outcome(changed(table, encounters=encounters), (Changed("", N_("Prepared encounters")),))


def add_group(table: Prepared, encounter_id: str, block: Named, count: int) -> Outcome[Prepared]:
    """More of a stat block that is there already join its group."""
    encounter = find(table.encounters, encounter_id)
    if same := next((group for group in encounter.groups if group.block == block), None):
        count = GROUP_SIZE.check(_("How many"), same.count + count)
        groups = swap(encounter.groups, replace(same, count=count))
    elif len(encounter.groups) == MAX_GROUPS:
        reason = _("An encounter holds at most {limit} groups.").format(limit=MAX_GROUPS)
        raise Refusal("too_many_groups", reason)
    else:
        groups = (*encounter.groups, Group(new_id(), block, count))
    return _edited(table, replace(encounter, groups=groups))


class AddEncounter(Move[PreparedTable]):
    """An empty one, or a copy."""

    like: Name = ""

    def play(self, table: PreparedTable, dice: Dice) -> Outcome[PreparedTable]:
        if len(table.encounters) >= MAX_ENCOUNTERS:
            reason = _("A table holds at most {limit} encounters.").format(limit=MAX_ENCOUNTERS)
            raise Refusal("too_many_encounters", reason)
        like = find(table.encounters, self.like) if self.like else Encounter("")
        name = free_name(like.name, {each.name for each in table.encounters})
        new = replace(like, id=new_id(), name=name)
        encounters = (*table.encounters, new)
        return Outcome(changed(table, encounters=encounters), (EncounterEvent("added"),), new.id)


class DescribeEncounter(Move[PreparedTable]):
    encounter: Id
    name: Name | None = None
    note: Text | None = None

    def play(self, table: PreparedTable, dice: Dice) -> Outcome[PreparedTable]:
        old = find(table.encounters, self.encounter)
        name = old.name if self.name is None else self.name
        note = old.note if self.note is None else self.note
        return _edited(table, replace(old, name=name, note=note))


class ResizeGroup(Move[PreparedTable]):
    """A count of 0 removes the group."""

    encounter: Id
    group: Id
    count: Annotated[int, within(Span(0, GROUP_SIZE.high))]

    def play(self, table: PreparedTable, dice: Dice) -> Outcome[PreparedTable]:
        encounter = find(table.encounters, self.encounter)
        group = replace(find(encounter.groups, self.group), count=self.count)
        groups = (
            swap(encounter.groups, group) if self.count else without(encounter.groups, group.id)
        )
        return _edited(table, replace(encounter, groups=groups))


class DeleteEncounter(Move[PreparedTable]):
    encounter: Id

    def play(self, table: PreparedTable, dice: Dice) -> Outcome[PreparedTable]:
        encounters = without(table.encounters, find(table.encounters, self.encounter).id)
        return Outcome(changed(table, encounters=encounters), (EncounterEvent("deleted"),))
