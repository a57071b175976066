"""Questions that a merge left open. They are kept in the marks, so they travel with the cards."""

import contextlib
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from ashneon.core.decoding import convert
from ashneon.core.model import changed, derived_id, swap, without
from ashneon.core.refusal import Refusal
from ashneon.exchange.merge.marks import (
    NAME,
    NO_MARKS,
    Conflict,
    Copy,
    Correction,
    Marks,
    Unit,
    all_units,
    blank,
    order_of,
)
from ashneon.exchange.merge.reapply import reapplied
from ashneon.exchange.merge.shapes import Found, Listing, Shape, amounts_in
from ashneon.exchange.merge.stamp import stamp
from ashneon.exchange.merge.tallies import corrected, fitted

Choice = Literal["kept", "other", "both"]
"""What stands for now; the alternative; and for "totals", both changes."""


class Doubt(NamedTuple):
    """An amount that two changes touched."""

    unit: str
    path: str
    found: Found
    key: str
    """That of its correction."""
    changes: tuple[int, int]
    """What each of the two added."""


class OpenQuestion(NamedTuple):
    key: str
    """The same on every device."""
    holder: str
    """A card's id, "" for the table or `NAME`."""
    topic: Literal["value", "deletion", "twice", "totals"]
    doubts: tuple[Doubt, ...] = ()

    @property
    def choices(self) -> tuple[Choice, ...]:
        return ("kept", "other", "both") if self.topic == "totals" else ("kept", "other")


def with_conflicts(marks: Marks, shape: Shape, kept: Any, other: Any) -> Marks:
    """With a conflict for each field in which two outcomes of a merge differ."""
    conflicts, others = dict(marks.conflicts), shape.split(other)
    for name, (kind, value) in shape.split(kept).items():
        if value != others[name][1]:
            fields = _without_shared(kind, value, others[name][1])
            one, two = (
                msgspec.to_builtins(shape.join(blank(kept), {name: each})) for each in fields
            )
            conflicts.setdefault(_key(one, two), Conflict("value", one, two))
    return replace(marks, conflicts=conflicts)


def with_deletion(marks: Marks, deleted: Marks) -> Marks:
    """For a card that is kept although one side has deleted it."""
    key = _key("deletion", deleted.version)
    return replace(marks, conflicts={key: Conflict("deletion")} | marks.conflicts)


def _without_shared(shape: Shape, one: Any, other: Any) -> tuple[Any, Any]:
    if not shape.keyed or isinstance(shape, Listing):
        return one, other
    ours, others = shape.split(one), shape.split(other)
    first, second = (
        shape.join(one, {key: child[1] for key, child in own.items() if rest.get(key) != child})
        for own, rest in ((ours, others), (others, ours))
    )
    return first, second


def _key(*parts: object) -> str:
    return derived_id(parts) + derived_id(parts[::-1])


def open_questions(copy: Copy) -> list[OpenQuestion]:
    """Without those that later changes have made pointless."""
    questions: dict[str, OpenQuestion] = {}
    for unit in all_units(copy):
        marks = copy.marks.get(unit.key, NO_MARKS)
        holder = NAME if unit.key == NAME else getattr(unit.holder, "id", "")
        for key, conflict in marks.conflicts.items():
            if conflict.topic and (
                conflict.topic == "deletion" or _with_other(unit, conflict) != unit.holder
            ):
                key = _key(unit.key, key)
                questions[key] = OpenQuestion(key, holder, conflict.topic)
        for question in _doubts(unit, marks, holder):
            first = questions.get(question.key, question._replace(doubts=()))
            questions[question.key] = first._replace(doubts=first.doubts + question.doubts)
    return list(questions.values())


def _doubts(unit: Unit, marks: Marks, holder: str) -> Iterator[OpenQuestion]:
    for path, tally in marks.tallies.items():
        for key, each in tally.corrections.items():
            if each.doubt and (found := amounts_in(unit.shape, unit.holder).get(path)):
                topic, earlier, later = each.doubt
                name = _key(key, each.rival, "" if topic == "twice" else unit.key + path)
                doubt = Doubt(unit.key, path, found, key, (earlier, later))
                yield OpenQuestion(name, holder, topic, (doubt,))


def _with_other(unit: Unit, conflict: Conflict) -> Any:
    with contextlib.suppress(Refusal):
        kept, other = (convert(each, type(unit.holder)) for each in (conflict.kept, conflict.other))
        return reapplied(unit.shape, unit.holder, kept, other)
    return unit.holder


def answered(copy: Copy, question: OpenQuestion, choice: Choice, change: str) -> Copy:
    """The answer is this device's `change`."""
    for doubt in question.doubts:
        copy = _corrected(copy, doubt, choice, change)
    for unit in all_units(copy):
        for key, conflict in copy.marks.get(unit.key, NO_MARKS).conflicts.items():
            if _key(unit.key, key) == question.key:
                marks = _touched(copy.marks[unit.key], change)
                marks = replace(marks, conflicts=marks.conflicts | {key: Conflict()})
                copy = copy._replace(marks=copy.marks | {unit.key: marks})
                return copy if choice == "kept" else _overruled(copy, unit, conflict, change)
    return copy


def _overruled(copy: Copy, unit: Unit, conflict: Conflict, change: str) -> Copy:
    if conflict.topic == "deletion":
        table = changed(copy.table, cards=without(copy.table.cards, unit.key))
        return stamp(copy, copy.name, table, change)
    other = _with_holder(copy, unit, _with_other(unit, conflict))
    return stamp(copy, other.name, other.table, change, "undo")


def _corrected(copy: Copy, doubt: Doubt, choice: Choice, change: str) -> Copy:
    unit = next(each for each in all_units(copy) if each.key == doubt.unit)
    marks = _touched(copy.marks[unit.key], change)
    tally = marks.tallies[doubt.path]
    old, (earlier, later) = tally.corrections[doubt.key], doubt.changes
    other = -later if old.amount in (0, -earlier) else -earlier
    amount = {"kept": old.amount, "other": other, "both": 0}[choice]
    tallies = marks.tallies | {
        doubt.path: corrected(tally, doubt.key, Correction(change, amount, old.rival))
    }
    total = doubt.found.value + tally.excess + amount - old.amount
    holder, tallies = fitted(unit.shape, unit.holder, tallies, {doubt.path: total})
    marked = copy._replace(marks=copy.marks | {unit.key: replace(marks, tallies=tallies)})
    return _with_holder(marked, unit, holder)


def _touched(marks: Marks, change: str) -> Marks:
    count, device = order_of(change)
    return replace(marks, version=marks.version | {device: count})


def _with_holder(copy: Copy, unit: Unit, holder: Any) -> Copy:
    if unit.key == NAME:
        return copy._replace(name=holder.name)
    if hasattr(holder, "cards"):
        return copy._replace(table=holder)
    return copy._replace(table=changed(copy.table, cards=swap(copy.table.cards, holder)))
