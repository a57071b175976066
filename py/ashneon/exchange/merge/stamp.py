"""Marks what a change touched by comparing before and after. Moves need not know of marks."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from ashneon.core.model import changed, swap
from ashneon.exchange.merge.marks import (
    NAME,
    NO_MARKS,
    NO_TALLY,
    Copy,
    Marks,
    TableName,
    Tally,
    Unit,
    all_units,
    blank,
    deleted_cards,
    is_secret,
    order_of,
    units_of,
)
from ashneon.exchange.merge.shapes import (
    KEY_ONLY,
    PLACE,
    REORDERED,
    REWORDED,
    AmountShape,
    Children,
    Listing,
    Shape,
    amounts_in,
    below,
    changed_amounts,
    fields_within,
    runs,
    walk,
    whole_shape,
)
from ashneon.exchange.merge.tallies import Cause, counted, partner_of, pruned, refitted

MAX_DELETED = 500


def stamp(
    before: Copy,
    name: str,
    table: Any,
    change: str,
    cause: Cause = "move",
    actors: Collection[str] = (),
) -> Copy:
    """After an undo, the amounts in `table` may lie past their limits, and are put within them.

    `actors` are cards that took part in the move even if it left them as they were, like a medic.
    """
    marks = dict(before.marks)
    gone = {card.id: card for card in before.table.cards}
    touched = {*actors, *_with_changed_amounts(gone, table.cards)}

    def stamped(old: Any, new: Any) -> Any:
        for unit in units_of(new) if old is not new and old != new else ():
            if old is not None and _is_untouched(unit, old):
                continue
            stamper = _Stamper(marks.get(unit.key, NO_MARKS), change)
            if old is None and unit.reach == "always":
                stamper.add_card()
            else:
                partner = partner_of(unit.key, touched)
                new = stamper.count(unit.shape, old or blank(new), new, cause, partner)
                stamper.compare_unit(unit._replace(holder=new), old or blank(new))
            if stamper.touched:
                marks[unit.key] = stamper.result()
        return new

    stamped(TableName(before.name), TableName(name))
    table = stamped(before.table, table)
    for card in table.cards:
        if (fitting := stamped(gone.pop(card.id, None), card)) is not card:
            table = changed(table, cards=swap(table.cards, fitting))
    for card in gone.values():
        forget_card(marks, card, _Stamper(marks.get(card.id, NO_MARKS), change).result().version)
    after = Copy(name, table, marks)
    if gone:
        # Enemies come and go by the hundred, and seldom travel, so they are forgotten first.
        deleted = sorted(deleted_cards(after), key=lambda key: not marks[key].secret)
        for key in deleted[:-MAX_DELETED]:
            del marks[key]
    return after


def _is_untouched(unit: Unit, before: object) -> bool:
    """A move keeps whatever it leaves alone as the very same object."""
    names = ("name",) if unit.key == NAME else fields_within(unit.holder.__class__, unit.reach)
    return all(getattr(before, name) is getattr(unit.holder, name) for name in names)


def _with_changed_amounts(before: Mapping[str, Any], cards: Sequence[Any]) -> list[str]:
    """The ids of such cards, if the change touched more than one card at all."""
    pairs = [(before[new.id], new) for new in cards if before.get(new.id, new) is not new]
    if len(pairs) < 2:
        return []
    return [new.id for old, new in pairs if any(changed_amounts(whole_shape(new), old, new))]


def forget_card(marks: dict[str, Marks], card: Any, version: dict[str, int]) -> None:
    """Keep only a deleted card's version, so that an old link cannot bring it back."""
    for unit in units_of(card):
        marks.pop(unit.key, None)
    marks[card.id] = Marks(version, secret=is_secret(card))


def rewind(
    before: Copy, copy: Copy, earlier: Mapping[str, Marks | None], change: str, *, exact: bool
) -> dict[str, Marks]:
    """The marks after undoing a merge. `before` is the table until now, and `copy` the undone one.

    The marks go back to `earlier`, so the same link can be merged again. But what this device
    changed during or after the merge may have been sent to others, so taking that back is marked
    as a new change. After an `exact` restore, so is every item that the undo brings back.
    """
    marks = dict(before.marks)
    units, left = ({unit.key: unit for unit in all_units(each)} for each in (copy, before))
    device = order_of(change)[1]
    for key, then in earlier.items():
        now = marks.pop(key, NO_MARKS)
        seen = (then or NO_MARKS).version.get(device, -1)
        changed_here = now.version.get(device, -1) > seen
        if changed_here and key in units:
            again = {
                path
                for path, mark in now.paths.items()
                if any(by == device and n > seen for n, by in map(order_of, mark.split()))
            }
            if exact:
                again |= _paths_of(units[key]) - _paths_of(left.get(key))
            then = then or NO_MARKS
            tallies = {
                path: _renewed(tally, now.tallies.get(path, NO_TALLY), change)
                for path, tally in then.tallies.items()
            }
            stamper = _Stamper(replace(then, tallies=tallies), change, again)
            if "" in again:
                stamper.add_card()
            stamper.compare_unit(units[key], units[key].holder)
            marks[key] = stamper.result()
        elif then and changed_here:  # a card that is deleted again
            marks[key] = replace(then, version=_Stamper(then, change).result().version)
        elif then:
            marks[key] = then
    return marks


def _renewed(tally: Tally, replaced: Tally, change: str) -> Tally:
    """What this device puts back must be news to those who saw it taken away."""
    count, device = order_of(change)
    subtotals, own = dict(tally.subtotals), tally.subtotals.get(device)
    if own and own != replaced.subtotals.get(device):
        subtotals[device] = replace(own, count=count)
    corrections = {
        key: replace(each, by=change)
        for key, each in tally.corrections.items()
        if order_of(each.by)[1] == device and each != replaced.corrections.get(key)
    }
    return replace(tally, subtotals=subtotals, corrections=tally.corrections | corrections)


def _paths_of(unit: Unit | None) -> set[str]:
    return {path for path, _pattern in walk(unit.shape, unit.holder)} if unit else set()


class _Stamper:
    """`again` holds paths to mark even if they are unchanged."""

    def __init__(self, marks: Marks, change: str, again: Collection[str] = ()) -> None:
        self._marks, self._paths, self._tallies = marks, dict(marks.paths), marks.tallies
        self._change, self._again = change, again
        self.touched = False

    def result(self) -> Marks:
        count, device = order_of(self._change)
        version = self._marks.version | {device: count}
        return Marks(version, self._paths, tallies=self._tallies, conflicts=self._marks.conflicts)

    def count(self, shape: Shape, before: Any, after: Any, cause: Cause, partner: int) -> Any:
        """Tally the amounts that changed. Returns `after`, within its limits."""
        # Nobody has seen a card that this very change made, so its amounts are still its start.
        is_new = self._paths.get("") == self._change and not self._tallies
        changes = list(changed_amounts(shape, before, after)) if shape.has_amounts else []
        if is_new or not changes:
            return after
        self.touched = True
        self._tallies = counted(self._tallies, changes, self._change, cause, partner)
        if cause == "undo":
            after, self._tallies = refitted(shape, before, after, self._tallies)
        elif any(each.new is None for each in changes):
            self._tallies = pruned(self._tallies, amounts_in(shape, after))
        return after

    def add_card(self) -> None:
        self._paths = {}
        self._mark("", "")

    def compare_unit(self, unit: Unit, before: object) -> None:
        self._compare(unit.shape, "", before, unit.holder, "")

    def _compare(self, shape: Shape, path: str, before: object, after: object, above: str) -> None:
        if not shape.has_parts:
            self.touched |= before != after
            is_tallied = isinstance(shape, AmountShape) or shape is KEY_ONLY
            if (before != after and not is_tallied) or path in self._again:
                self._mark(path, above)
            return
        mark = self._paths.get(path, above)
        old, new = shape.split(before), shape.split(after)
        added = set()
        for key, (kind, value) in new.items():
            was = old.get(key)
            if was == (kind, value) and not self._again:
                continue
            inner = below(path, key)
            if was is None or was[0] is not kind or (shape.keyed and inner in self._again):
                added.add(inner)
            else:
                self._compare(kind, inner, was[1], value, mark)
        if added:
            self._remove(path, added)
            for inner in sorted(added):
                self._mark(inner, mark)
        if isinstance(shape, Listing):
            self._note_rewordings(path, old, new, mark)
        if removed := old.keys() - new.keys():
            self._remove(path, {below(path, key) for key in removed})
        if shape.ordered:
            self._place(path, old, new, mark)

    def _note_rewordings(self, path: str, old: Children, new: Children, above: str) -> None:
        def counts(item: str) -> bool:
            """Editing an item that no other device has seen yet is no rewording."""
            is_new = self._paths.get(item, above) == self._change
            return not is_new or below(item, REWORDED) in self._paths

        removed = runs(old, new)
        for anchor, added in runs(new, old).items():
            if any(counts(below(path, key)) for key in removed.get(anchor, ())):
                self._paths |= {below(below(path, key), REWORDED): "" for key in added}

    def _place(self, path: str, old: Children, new: Children, above: str) -> None:
        """Items sort by the marks of their places, so all that follow a moved one are marked."""
        flag = f"{path}/{REORDERED}"
        order = [key for key in old if key in new]
        if order != [key for key in new if key in old] or flag in self._again:
            self._paths[flag] = self._change
        staying = iter(order)
        moved = False
        for key, child in new.items():
            moved = (
                moved or next(staying, None) != key or (child[0] is KEY_ONLY and child != old[key])
            )
            if moved or self._again:
                item = below(path, key)
                place = below(item, PLACE)
                moved = moved or item in self._again or place in self._again
                if moved:
                    self._mark(place, self._paths.get(item, above))

    def _mark(self, path: str, above: str) -> None:
        self.touched = True
        if above == self._change:
            self._paths.pop(path, None)
        else:
            self._paths[path] = self._change

    def _remove(self, parent: str, children: set[str]) -> None:
        """Drop the marks at and below these paths, in one pass however many they are."""
        self.touched = True
        depth = parent.count("/") + 2
        self._paths = {
            path: mark
            for path, mark in self._paths.items()
            if "/".join(path.split("/", depth)[:depth]) not in children
        }
