"""Conditions: a name, a change to every roll, and a duration that runs out by itself.

A duration counts the bearer's own turns, from the next one. It is stored as the tick at which it
ends, so a card does not change while it runs.
"""

from collections.abc import Sequence
from math import ceil
from typing import Annotated, Literal, Protocol, Self, TypeVar

from ashneon.core.dice import Dice
from ashneon.core.log import Entry, Wording, logged_name
from ashneon.core.model import (
    Id,
    Model,
    Name,
    Named,
    at_most,
    find,
    new_id,
    within,
    without,
)
from ashneon.core.moves import Move, Outcome, Table
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.text import signed
from ashneon.core.turn_order import ROUND, TICKS
from ashneon.core.words import _, ngettext

CHANGE = Span(-240, 240)
ROUNDS = Span(1, 99)
MAX_CONDITIONS = 8
END_OF_FIGHT = (ROUND.high + ROUNDS.high + 1) * TICKS

Change = Annotated[int, within(CHANGE)]
Rounds = Annotated[int, within(ROUNDS)]
Unit = Literal["dice", "percent"]
Lasts = Literal["rounds", "fight", "removed"]


class Condition(Model):
    id: Id
    name: Name
    change: Change = 0
    """Dice, or a percentage of penalty, as the game has it."""
    until: Annotated[int, within(Span(0, END_OF_FIGHT))] = 0
    """0 for one that stays until it is removed."""


Conditions = Annotated[tuple[Condition, ...], at_most(MAX_CONDITIONS)]


class Bearer(Named, Protocol):
    @property
    def conditions(self) -> tuple[Condition, ...]: ...


class Clock(Protocol):
    def ticks(self, card: str, *, after_turn: bool = False) -> int: ...


class FightingTable(Table, Protocol):
    @property
    def everyone(self) -> Sequence[Bearer]: ...

    @property
    def fight(self) -> Clock | None: ...

    def with_conditions(self, card: str, conditions: tuple[Condition, ...]) -> Self: ...


Fighting = TypeVar("Fighting", bound=FightingTable)


def change_words(change: int, unit: Unit) -> str:
    if not change:
        return ""
    if unit == "percent":
        return f"{signed(change)}%"
    return ngettext("{change} die", "{change} dice", abs(change)).format(change=signed(change))


def duration_words(lasts: Lasts, rounds: int) -> str:
    if lasts != "rounds":
        return _("to the end of the fight") if lasts == "fight" else _("until removed")
    if not rounds:
        return _("ends with this turn")
    return ngettext("{count} round", "{count} rounds", rounds).format(count=rounds)


def time_left(condition: Condition, card: str, fight: Clock | None) -> str:
    if condition.until in (0, END_OF_FIGHT):
        return duration_words("fight" if condition.until else "removed", 0)
    if fight is None:
        return _("runs out in the fight")
    left = condition.until - fight.ticks(card, after_turn=True)
    return duration_words("rounds", max(0, ceil(left / TICKS)))


def end_words(condition: Condition) -> str:
    """For a card that is seen apart from its fight."""
    if condition.until in (0, END_OF_FIGHT):
        return time_left(condition, "", None)
    return _("ends in round {number}").format(number=ceil(condition.until / TICKS))


class ConditionGiven(Entry, tag="ConditionGiven"):
    who: Name
    name: Name
    change: Change
    unit: Unit
    lasts: Lasts
    rounds: Rounds = 1

    def wording(self) -> Wording:
        terms = change_words(self.change, self.unit), duration_words(self.lasts, self.rounds)
        return Wording(self.who, self.name, ", ".join(filter(None, terms)))


class ConditionEnded(Entry, tag="ConditionEnded"):
    who: Name
    name: Name

    def wording(self) -> Wording:
        return Wording(f"{self.who} · {self.name}", _("over"))


class GiveCondition(Move[FightingTable]):
    """It replaces one of the same name. Outside a fight, rounds count from the next one's start."""

    card: Id
    name: Name
    change: Change
    unit: Unit
    lasts: Lasts
    rounds: Rounds = 1

    def play(self, table: FightingTable, dice: Dice) -> Outcome[FightingTable]:
        card = find(table.everyone, self.card)
        if not self.name:
            raise Refusal("no_name", _("Type a name first."))
        others = [each for each in card.conditions if each.name.casefold() != self.name.casefold()]
        if len(others) == MAX_CONDITIONS:
            reason = _("A card holds at most {limit} conditions.").format(limit=MAX_CONDITIONS)
            raise Refusal("too_many_conditions", reason)
        now = table.fight.ticks(card.id, after_turn=True) if table.fight else 0
        ends = {"rounds": now + self.rounds * TICKS, "fight": END_OF_FIGHT, "removed": 0}
        new = Condition(new_id(), self.name, self.change, ends[self.lasts])
        entry = ConditionGiven(
            logged_name(card), self.name, self.change, self.unit, self.lasts, self.rounds
        )
        return Outcome(table.with_conditions(card.id, (*others, new)), (entry,))


class EndCondition(Move[FightingTable]):
    card: Id
    condition: Id

    def play(self, table: FightingTable, dice: Dice) -> Outcome[FightingTable]:
        card = find(table.everyone, self.card)
        entry = ConditionEnded(logged_name(card), find(card.conditions, self.condition).name)
        return Outcome(
            table.with_conditions(card.id, without(card.conditions, self.condition)), (entry,)
        )


def run_out(table: Fighting) -> tuple[Fighting, tuple[Entry, ...]]:
    """Call it whenever the turn has passed, and once the fight is over."""
    entries: list[Entry] = []
    for card in table.everyone:
        if card.conditions:
            now = table.fight.ticks(card.id) if table.fight else END_OF_FIGHT
            over = [each for each in card.conditions if 0 < each.until <= now]
            entries += (ConditionEnded(logged_name(card), each.name) for each in over)
            left = tuple(each for each in card.conditions if each not in over)
            table = table.with_conditions(card.id, left) if over else table
    return table, tuple(entries)
