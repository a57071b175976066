"""Marks what a change touched by comparing before and after. Moves need not know of marks."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec.structs import replace

from ashneon.exchange.merge.marks import (
    NO_MARKS,
    Copy,
    Marks,
    TableName,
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
    REWORDED,
    WHOLE,
    Children,
    Listing,
    Shape,
    below,
    runs,
    walk,
)

MAX_DELETED = 500


def stamp(before: Copy, name: str, table: Any, change: str) -> Copy:
    marks = dict(before.marks)
    pairs: list[tuple[Any, Any]] = [
        (TableName(before.name), TableName(name)),
        (before.table, table),
    ]
    gone = {card.id: card for card in before.table.cards}
    pairs += [(gone.pop(card.id, None), card) for card in table.cards]
    for old, new in pairs:
        if old is new or old == new:
            continue
        for unit in units_of(new):
            stamper = _Stamper(marks.get(unit.key, NO_MARKS), change)
            if old is None and unit.reach == "always":
                stamper.add("", "")
            else:
                stamper.compare_unit(unit, old or blank(new))
            if stamper.touched:
                marks[unit.key] = stamper.result()
    for card in gone.values():
        forget_card(marks, card, _Stamper(marks.get(card.id, NO_MARKS), change).result().version)
    after = Copy(name, table, marks)
    if gone:
        # Enemies come and go by the hundred, and seldom travel, so they are forgotten first.
        deleted = sorted(deleted_cards(after), key=lambda key: not marks[key].secret)
        for key in deleted[:-MAX_DELETED]:
            del marks[key]
    return after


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
            stamper = _Stamper(then or NO_MARKS, change, again)
            if "" in again:
                stamper.add("", "")
            stamper.compare_unit(units[key], units[key].holder)
            marks[key] = stamper.result()
        elif then and changed_here:  # a card that is deleted again
            marks[key] = replace(then, version=_Stamper(then, change).result().version)
        elif then:
            marks[key] = then
    return marks


def _paths_of(unit: Unit | None) -> set[str]:
    return {path for path, _pattern in walk(unit.shape, unit.holder)} if unit else set()


class _Stamper:
    """`again` holds paths to mark even if they are unchanged."""

    def __init__(self, marks: Marks, change: str, again: Collection[str] = ()) -> None:
        self._version, self._paths = marks.version, dict(marks.paths)
        self._change, self._again = change, again
        self.touched = False

    def result(self) -> Marks:
        count, device = order_of(self._change)
        return Marks(self._version | {device: count}, self._paths)

    def add(self, path: str, above: str) -> None:
        self._remove(path)
        self._mark(path, above)

    def compare_unit(self, unit: Unit, before: object) -> None:
        self._compare(unit.shape, "", before, unit.holder, "")

    def _compare(self, shape: Shape, path: str, before: object, after: object, above: str) -> None:
        if shape is WHOLE:
            if before != after or path in self._again:
                self._mark(path, above)
            return
        mark = self._paths.get(path, above)
        old, new = shape.split(before), shape.split(after)
        for key, (kind, value) in new.items():
            was = old.get(key)
            if was == (kind, value) and not self._again:
                continue
            inner = below(path, key)
            if was is None or was[0] is not kind or (shape.keyed and inner in self._again):
                self.add(inner, mark)
            else:
                self._compare(kind, inner, was[1], value, mark)
        if isinstance(shape, Listing):
            self._note_rewordings(path, old, new, mark)
        for key in old.keys() - new.keys():
            self._remove(below(path, key))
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
        staying = (key for key in old if key in new)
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

    def _remove(self, path: str) -> None:
        self.touched = True
        inside = f"{path}/"
        for each in [each for each in self._paths if each == path or each.startswith(inside)]:
            del self._paths[each]
