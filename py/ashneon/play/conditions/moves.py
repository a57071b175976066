"""Giving and ending conditions."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from ashneon.core.dice import Dice
from ashneon.core.log import Entry, logged_name
from ashneon.core.model import Id, Name, find, new_id, without
from ashneon.core.moves import Move, Outcome
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.play.conditions.entries import ConditionEnded, ConditionGiven
from ashneon.play.conditions.model import (
    END_OF_FIGHT,
    MAX_CONDITIONS,
    Change,
    Condition,
    Lasts,
    Rounds,
    Unit,
)
from ashneon.play.fight.contract import Fighting, FightTable
from ashneon.play.fight.model import TICKS


class GiveCondition(Move[FightTable]):
    """It replaces one of the same name. Outside a fight, rounds count from the next one's start."""

    card: Id
    name: Name
    change: Change
    unit: Unit
    lasts: Lasts
    rounds: Rounds = 1
    others: tuple[Id, ...] = ()
    """Who get the same."""

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        if self.others:
            each = (replace(self, card=card, others=()) for card in (self.card, *self.others))
            return give_to_each(table, each, dice)
        card = find(table.everyone, self.card)
        if not self.name:
            raise Refusal("no_name", _("Type a name first."))
        others = [each for each in card.conditions if each.name.casefold() != self.name.casefold()]
        if len(others) == MAX_CONDITIONS:
            reason = _("A card holds at most {limit} statuses.").format(limit=MAX_CONDITIONS)
            raise Refusal("too_many_conditions", reason)
        now = table.fight.ticks(card.id, after_turn=True) if table.fight else 0
        ends = {"rounds": now + self.rounds * TICKS, "fight": END_OF_FIGHT, "removed": 0}
        new = Condition(new_id(), self.name, self.change, ends[self.lasts])
        entry = ConditionGiven(
            logged_name(card), self.name, self.change, self.unit, self.lasts, self.rounds
        )
        return Outcome(table.with_conditions(card.id, (*others, new)), (entry,))


def give_to_each(table: Fighting, moves: Iterable[Move[Any]], dice: Dice) -> Outcome[Fighting]:
    entries: tuple[Entry, ...] = ()
    for move in moves:
        table, more, _card = move.play(table, dice)
        entries += more
    return Outcome(table, entries)


class EndCondition(Move[FightTable]):
    card: Id
    condition: Id

    def play(self, table: FightTable, dice: Dice) -> Outcome[FightTable]:
        card = find(table.everyone, self.card)
        entry = ConditionEnded(logged_name(card), find(card.conditions, self.condition).name)
        return Outcome(
            table.with_conditions(card.id, without(card.conditions, self.condition)), (entry,)
        )


def run_out(table: Fighting) -> tuple[Fighting, tuple[Entry, ...]]:
    """Call it whenever the turn has passed, and once the fight is over."""
    entries: list[Entry] = []
    for card in table.everyone:
        # Whoever has only stepped out can still come back to the turn that they left.
        if card.conditions and not (table.fight and card.id == table.fight.stepped_out):
            now = table.fight.ticks(card.id) if table.fight else END_OF_FIGHT
            over = [each for each in card.conditions if 0 < each.until <= now]
            entries += (ConditionEnded(logged_name(card), each.name) for each in over)
            left = tuple(each for each in card.conditions if each not in over)
            table = table.with_conditions(card.id, left) if over else table
    return table, tuple(entries)
