"""Conditions: a name, a change to every roll, and a duration that runs out by itself.

A duration counts the bearer's own turns, from the next one. It is stored as the tick at which it
ends, so a card does not change while it runs.
"""

from math import ceil
from typing import Annotated, Any, Literal, Protocol

from ashneon.core.model import Id, Model, Name, Named, at_most, within
from ashneon.core.span import Span
from ashneon.core.text import signed
from ashneon.core.words import _, ngettext
from ashneon.play.fight.model import ROUND, TICKS, TurnOrder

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


def time_left(condition: Condition, card: str, fight: TurnOrder[Any] | None) -> str:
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
