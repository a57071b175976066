"""Preparing encounters."""

from collections.abc import Collection
from typing import Annotated

from msgspec.structs import replace

from ashneon.core.decoding import convert
from ashneon.core.dice import Dice
from ashneon.core.log import Changed, as_key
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
from ashneon.core.moves import Move, Outcome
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
    Encounter,
    Entrance,
    Group,
    GroupSize,
)
from ashneon.play.enemies.moves import with_group
from ashneon.play.fight.contract import Fighting, FightTable, bystanders, rules_of
from ashneon.play.fight.model import running
from ashneon.play.fight.moves import Join


def start_encounter(
    table: Fighting, encounter_id: str, party: Collection[str], join: Join[Fighting]
) -> Outcome[Fighting]:
    """Its enemies and the `party` start a fight, or join one."""
    encounter = find(table.encounters, encounter_id)
    if not encounter.groups:
        raise Refusal("empty_encounter", _("Add enemies to this encounter first."))
    cards = [card for card in bystanders(table) if card.id in party]
    for group in encounter.groups:
        table, enemies = with_group(table, group.block, group.count, group.entrance)
        cards += enemies
    table, entries = join(table, cards)
    fight = running(table.fight)
    first, *later = dict.fromkeys(
        filter(None, (fight.encounter, *fight.reinforcements, encounter.id))
    )
    table = changed(table, fight=replace(fight, encounter=first, reinforcements=tuple(later)))
    return Outcome(table, (EncounterEvent("began", encounter.name or as_key(UNTITLED)), *entries))


def _edited(table: FightTable, encounter: Encounter[Named]) -> Outcome[FightTable]:
    old = find(table.encounters, encounter.id)
    if encounter == old:
        return Outcome(table)
    if len(encounter.blocks()) > max(MAX_ENEMIES, len(old.blocks())):
        reason = _("An encounter holds at most {limit} enemies.").format(limit=MAX_ENEMIES)
        raise Refusal("too_many_enemies", reason)
    encounters = swap(table.encounters, encounter)
    return Outcome(changed(table, encounters=encounters), (Changed("", N_("Prepared encounters")),))


class AddGroup(Move[FightTable]):
    """More of a stat block that is there already join its group."""

    encounter: Id
    block: object
    count: GroupSize = 1
    entrance: Entrance = Entrance()

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        encounter = find(table.encounters, self.encounter)
        block = convert(self.block, rules_of(table).block)
        alike = (g for g in encounter.groups if (g.block, g.entrance) == (block, self.entrance))
        if same := next(alike, None):
            count = GROUP_SIZE.check(_("How many"), same.count + self.count)
            groups = swap(encounter.groups, replace(same, count=count))
        elif len(encounter.groups) == MAX_GROUPS:
            reason = _("An encounter holds at most {limit} groups.").format(limit=MAX_GROUPS)
            raise Refusal("too_many_groups", reason)
        else:
            groups = (*encounter.groups, Group(new_id(), block, self.count, self.entrance))
        return _edited(table, replace(encounter, groups=groups))


class EditGroup(AddGroup, kw_only=True):
    """The template stays as it is. With `only_one`, so do the others of the group."""

    group: Id
    only_one: bool = False

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        encounter = find(table.encounters, self.encounter)
        old = find(encounter.groups, self.group)
        if self.only_one:
            table = ResizeGroup(encounter.id, old.id, old.count - 1).play(table, dice).table
            return AddGroup(encounter.id, self.block, 1, self.entrance).play(table, dice)
        new = Group(old.id, convert(self.block, rules_of(table).block), self.count, self.entrance)
        return _edited(table, replace(encounter, groups=swap(encounter.groups, new)))


class AddEncounter(Move[FightTable]):
    """An empty one, or a copy."""

    like: Name = ""

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        if len(table.encounters) >= MAX_ENCOUNTERS:
            reason = _("A table holds at most {limit} encounters.").format(limit=MAX_ENCOUNTERS)
            raise Refusal("too_many_encounters", reason)
        like = find(table.encounters, self.like) if self.like else Encounter("")
        name = free_name(like.name, {each.name for each in table.encounters})
        new = replace(like, id=new_id(), name=name)
        encounters = (*table.encounters, new)
        return Outcome(changed(table, encounters=encounters), (EncounterEvent("added"),), new.id)


class DescribeEncounter(Move[FightTable]):
    encounter: Id
    name: Name | None = None
    note: Text | None = None

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        old = find(table.encounters, self.encounter)
        name = old.name if self.name is None else self.name
        note = old.note if self.note is None else self.note
        return _edited(table, replace(old, name=name, note=note))


class ResizeGroup(Move[FightTable]):
    """A count of 0 removes the group."""

    encounter: Id
    group: Id
    count: Annotated[int, within(Span(0, GROUP_SIZE.high))]

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        encounter = find(table.encounters, self.encounter)
        group = replace(find(encounter.groups, self.group), count=self.count)
        groups = (
            swap(encounter.groups, group) if self.count else without(encounter.groups, group.id)
        )
        return _edited(table, replace(encounter, groups=groups))


class DeleteEncounter(Move[FightTable]):
    encounter: Id

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        encounters = without(table.encounters, find(table.encounters, self.encounter).id)
        return Outcome(changed(table, encounters=encounters), (EncounterEvent("deleted"),))
