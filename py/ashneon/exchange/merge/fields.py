"""Merges the fields that share one `Marks`, path by path. It names no game.

A change that only one side holds stands, unless the other side has seen it: then that side has
replaced it. Where changes of both sides stand and their values differ, the user is asked.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from ashneon.exchange.merge.amounts import AmountMerger, Answer, Excess, Overlap
from ashneon.exchange.merge.marks import NO_TALLY, Conflict, Marks, Tally, order_of
from ashneon.exchange.merge.shapes import (
    KEY_ONLY,
    PLACE,
    REORDERED,
    REWORDED,
    WHOLE,
    Children,
    Listing,
    Shape,
    below,
    runs,
    walk,
)

Fate = Literal["stays", "removed", "disputed", "some_left"]
"""Of an item that one side lacks. With "some_left", that side removed less than there is."""

MAX_ANSWERED = 8
"""How many answered conflicts are remembered, so that a late copy does not open them again."""


class Side(NamedTuple):
    value: Any
    marks: Marks
    mark: str = ""
    """That of the path being merged."""

    def at(self, path: str, value: object = None) -> "Side":
        return Side(value, self.marks, self.marks.paths.get(path, self.mark))


class Rewording(NamedTuple):
    """What each side has at one place in a text."""

    field: str
    mine: str
    theirs: str


class Asker(NamedTuple):
    conflict: Callable[[str, Answer], Answer]
    """It gets a path, and the answer that both sides would take if nobody were asked."""
    rewording: Callable[[str, Answer, Rewording], Answer]
    overlap: Callable[[Overlap], Answer | None]
    leaves_open: bool
    """Whether its answers only stand in until the user gives one."""


class Merger:
    """An answer to a conflict is marked with `change`.

    With `no_history`, their marks prove nothing, so every difference is a conflict. With
    `private`, so is the replacement of anything that I have written.
    """

    def __init__(
        self,
        mine: Marks,
        theirs: Marks,
        change: str,
        asker: Asker,
        *,
        no_history: bool = False,
        private: bool = False,
    ) -> None:
        self._mine, self._theirs = mine, theirs
        self._change, self._asker = change, asker
        self._no_history, self._private = no_history, private
        self._version = mine.version_with(theirs)
        self._paths: dict[str, str] = {}
        self._sums: dict[str, int] = {}
        self._tallies: dict[str, Tally] = {}
        self.excesses: list[Excess] = []

    @property
    def marks(self) -> Marks:
        conflicts = _conflicts(self._mine.conflicts, self._theirs.conflicts)
        return Marks(self._version, self._paths, tallies=self._tallies, conflicts=conflicts)

    def merge(self, shape: Shape, mine: object, theirs: object) -> Any:
        """Fields outside `shape` are mine."""
        amounts = AmountMerger(
            shape, (mine, theirs), (self._mine, self._theirs), self._asker.overlap, self._new_change
        )
        if not self._no_history:
            amounts.add_up()
        self._sums = amounts.sums
        ours, others = Side(None, self._mine).at("", mine), Side(None, self._theirs).at("", theirs)
        mark = self._set("", _spell(*_standing(ours, others)) or ours.mark, "")
        merged = amounts.finish(self._parts(shape, "", ours, others, mark))
        self._tallies, self.excesses = amounts.tallies, amounts.excesses
        return merged

    def fate_of_card(self, shape: Shape, card: object, *, mine: bool) -> Fate:
        """Of a card that one side has, and the other has deleted."""
        holder, other = (self._mine, self._theirs) if mine else (self._theirs, self._mine)
        return self._fate(shape, "", Side(None, holder).at("", card), other)

    def keep_card(self, shape: Shape, card: object, *, mine: bool, anew: bool) -> None:
        holder, other = (self._mine, self._theirs) if mine else (self._theirs, self._mine)
        self._keep(shape, "", Side(None, holder).at("", card), other, "", anew=anew)
        self._tallies = holder.tallies

    def _parts(self, shape: Shape, path: str, mine: Side, theirs: Side, above: str) -> Any:
        if not shape.has_parts:
            return self._whole(path, mine, theirs, above)
        if shape.keyed:
            return self._items(shape, path, mine, theirs, above)
        others = shape.split(theirs.value)
        children = {}
        for key, (kind, value) in shape.split(mine.value).items():
            inner = below(path, key)
            sides = mine.at(inner, value), theirs.at(inner, others[key][1])
            children[key] = self._parts(kind, inner, *sides, above)
        return shape.join(mine.value, children)

    def _whole(self, path: str, mine: Side, theirs: Side, above: str) -> Any:
        ours, others = _standing(mine, theirs)
        if mine.value == theirs.value or path in self._sums:
            self._set(path, _spell(ours, others) or mine.mark, above)
            return mine.value
        changed_here = bool(ours or _tallied(path, self._mine, self._theirs))
        changed_there = bool(others or _tallied(path, self._theirs, self._mine))
        guarded = self._private and others and mine.value
        if changed_here != changed_there and not (self._no_history or guarded):
            kept = mine if changed_here else theirs
            self._set(path, _spell(ours, others) or kept.mark, above)
            return kept.value
        is_later = not guarded and _latest(theirs.mark) > _latest(mine.mark)
        answer = self._asker.conflict(path, "theirs" if is_later else "mine")
        if self._asker.leaves_open and ours and others and not guarded:
            # No new change is made, so an answer given on any device replaces this value.
            self._set(path, _spell(ours, []) if answer == "mine" else _spell([], others), above)
        else:
            self._set(path, self._new_change(), above)
        if answer == "both" and isinstance(mine.value, str):
            return f"{mine.value}\n\n{theirs.value}".strip()
        return theirs.value if answer == "theirs" else mine.value

    def _items(self, shape: Shape, path: str, mine: Side, theirs: Side, above: str) -> Any:
        ours, others = shape.split(mine.value), shape.split(theirs.value)
        ranks = [{key: rank for rank, key in enumerate(side)} for side in (ours, others)]
        values, places = {}, {}
        for key in ours | others:
            inner = below(path, key)
            kinds = [side[key][0] for side in (ours, others) if key in side]
            sides = {
                number: side.at(inner, children[key][1])
                for number, (side, children) in enumerate([(mine, ours), (theirs, others)])
                if key in children
            }
            if len(sides) == 2:
                kind = kinds[0] if kinds[0] is kinds[1] else WHOLE
                kept = self._on_both_sides(kind, inner, sides[0], sides[1], above, shape.ordered)
            else:
                ((number, side),) = sides.items()
                kept = self._on_one_side(kinds[0], inner, side, above, mine=number == 0)
            if kept is not None:
                values[key], place, number = kept
                places[key] = (_latest(place), number, ranks[number][key])
        keys = sorted(values, key=places.__getitem__) if shape.ordered else list(values)
        if isinstance(shape, Listing):
            values = {key: gap for key, (_kind, gap) in (others | ours).items()} | values
        if shape.ordered:
            keys = self._ordered(shape, path, keys, (ours, others), above)
        merged = shape.join(mine.value, {key: values[key] for key in keys})
        if shape.ordered and list(shape.split(merged)) != keys:
            self._start_over(shape, path, merged, above)
        return merged

    def _ordered(
        self,
        shape: Shape,
        path: str,
        keys: list[str],
        children: tuple[Children, Children],
        above: str,
    ) -> list[str]:
        """`keys` are in the order of their places. That is not enough for a text, nor where one
        side has reordered a list: there each new item stays behind the one that it followed.
        """
        flag = f"{path}/{REORDERED}"
        reordered = _standing(*(Side(None, each).at(flag) for each in (self._mine, self._theirs)))
        self._set(flag, _spell(*reordered), "")
        only_one = [side for side, own in enumerate(reordered) if {*own} - {*reordered[1 - side]}]
        if not (isinstance(shape, Listing) or only_one):
            return keys
        ranks, sides = (
            {key: rank for rank, key in enumerate(keys)},
            [list(each) for each in children],
        )
        common = set(keys).intersection(*sides)
        order = sides[only_one[0]] if len(only_one) == 1 else keys
        anchors = [key for key in order if key in common]
        ours, others = (_runs_by_anchor(side, common, anchors) for side in sides)
        woven: list[str] = []
        for anchor in (None, *anchors):
            gaps = ours.get(anchor, []), others.get(anchor, [])
            run = self._between(path, gaps, ranks, above, partial(_wording, children, anchor))
            woven += run if anchor is None else [anchor, *run]
        is_new_order = woven != keys
        for key in woven:
            item = below(path, key)
            if key in ranks and self._is_reworded(path, key):
                self._paths[below(item, REWORDED)] = ""
            if is_new_order:
                self._paths.pop(below(item, PLACE), None)
                self._set(below(item, PLACE), self._new_change(), self._paths.get(item, above))
        return woven

    def _between(
        self,
        path: str,
        gaps: tuple[list[str], list[str]],
        ranks: dict[str, int],
        above: str,
        wording: Callable[[int, list[str]], str],
    ) -> list[str]:
        """What stands between two items that both sides have. Two rewordings of it conflict."""
        mine, theirs = ([key for key in gap if key in ranks] for gap in gaps)
        run = sorted(mine + theirs, key=ranks.__getitem__)
        if not all(any(self._is_reworded(path, key) for key in side) for side in (mine, theirs)):
            return run
        if mine != gaps[0] and theirs != gaps[1]:
            # Each side still has a thing that the other replaced, so they reworded neighbours.
            places = {key: place for gap in gaps for place, key in enumerate(gap)}
            return sorted(run, key=places.__getitem__)
        flag = below(below(path, mine[0]), REWORDED)
        sides = Rewording(path.split("/")[1], wording(0, gaps[0]), wording(1, gaps[1]))
        answer = self._asker.rewording(flag, "mine" if gaps[0] > gaps[1] else "theirs", sides)
        for item in (below(path, key) for key in run):
            self._paths.pop(item, None)
            self._paths.pop(below(item, PLACE), None)
        run = {"mine": gaps[0], "theirs": gaps[1], "both": run}[answer]
        for key in run:
            self._set(below(path, key), self._new_change(), above)
        return run

    def _is_reworded(self, path: str, key: str) -> bool:
        flag = below(below(path, key), REWORDED)
        return flag in self._mine.paths or flag in self._theirs.paths

    def _on_both_sides(
        self, shape: Shape, path: str, mine: Side, theirs: Side, above: str, ordered: bool
    ) -> tuple[Any, str, int] | None:
        """The item's value, the mark of its place, and the side that the place is from."""
        standing = _spell(*_standing(mine, theirs))
        if not standing and self._size(shape, path) is not None:
            standing = self._new_change() if mine.mark or theirs.mark else ""
        elif not standing and mine.mark and theirs.mark:
            # It was added on two devices, and each side has seen the other's removed.
            fates = (
                self._fate(shape, path, *pair)
                for pair in ((mine, theirs.marks), (theirs, mine.marks))
            )
            if all(fate == "removed" for fate in fates):
                return None
            standing = self._new_change()
        mark = self._set(path, standing, above)
        place, number = "", 0
        if ordered:
            inner = below(path, PLACE)
            ours, others = mine.at(inner), theirs.at(inner)
            place = self._set(inner, _spell(*_standing(ours, others)) or ours.mark, mark)
            latest = max(place.split(), key=order_of, default="")
            number = int(bool(latest) and latest not in ours.mark.split())
        if shape is KEY_ONLY:
            return (theirs if number else mine).value, place, number
        return self._parts(shape, path, mine, theirs, mark), place, number

    def _on_one_side(
        self, shape: Shape, path: str, side: Side, above: str, *, mine: bool
    ) -> tuple[Any, str, int] | None:
        other = self._theirs if mine else self._mine
        fate = self._fate(shape, path, side, other)
        if fate == "removed" and not (mine and self._private):
            return None
        keep: Answer = "mine" if mine else "theirs"
        is_asked = fate not in ("stays", "some_left")
        if is_asked and self._asker.conflict(path, keep) not in (keep, "both"):
            return None
        mark = self._keep(shape, path, side, other, above, anew=fate != "stays")
        place = below(path, PLACE)
        if fate == "stays":
            mark = self._set(
                place, _unseen(side.at(place).mark, other) or side.at(place).mark, mark
            )
        return side.value, mark, int(not mine)

    def _fate(self, shape: Shape, path: str, side: Side, other: Marks) -> Fate:
        """Of an item that the other side lacks."""
        if self._no_history:
            return "disputed"
        unseen = _unseen(side.mark, other)
        if (size := self._size(shape, path)) is not None:
            knows_of_removal = not _tallied(below(path, shape.contents[0]), other, side.marks)
            if unseen and (size > 0 or knows_of_removal):
                return "stays"
            return "some_left" if size > 0 else "removed"
        if unseen:
            # Two copies from before there were marks cannot tell an addition from a removal.
            unmarked = _latest(unseen)[0] == 0 and 0 in other.version.values()
            return "disputed" if unmarked else "stays"
        inside = (each for each, like in walk(shape, side.value, path) if not like.endswith(PLACE))
        changed = any(
            _unseen(side.marks.paths.get(each, ""), other) or _tallied(each, side.marks, other)
            for each in inside
        )
        return "disputed" if changed else "removed"

    def _size(self, shape: Shape, path: str) -> int | None:
        """How much is left of an item, if both sides have counted it."""
        return self._sums.get(below(path, shape.contents[0])) if shape.contents else None

    def _keep(
        self, shape: Shape, path: str, side: Side, other: Marks, above: str, *, anew: bool = False
    ) -> str:
        """Copy an item's marks. One that is kept `anew` is news to whoever removed it."""
        if anew:
            return self._set(path, self._new_change(), above)
        mark = self._set(path, _unseen(side.mark, other) or side.mark, above)
        for key, (kind, value) in shape.split(side.value).items():
            inner = below(path, key)
            child = side.at(inner, value)
            kept = self._keep(kind, inner, child, other, mark)
            if shape.ordered:
                place = below(inner, PLACE)
                self._set(place, child.at(place).mark, kept)
        return mark

    def _start_over(self, shape: Shape, path: str, value: object, above: str) -> None:
        """For a text that now splits into other things than it was joined from."""
        inside = f"{path}/"
        self._paths = {
            each: mark for each, mark in self._paths.items() if not f"{each}/".startswith(inside)
        }
        for key in shape.split(value):
            self._set(below(path, key), self._new_change(), above)

    def _new_change(self) -> str:
        count, device = order_of(self._change)
        self._version[device] = count
        return self._change

    def _set(self, path: str, mark: str, above: str) -> str:
        if mark != above:
            self._paths[path] = mark
        return mark


def _standing(mine: Side, theirs: Side) -> tuple[list[str], list[str]]:
    """Each side's changes to a path that the other has not replaced."""
    ours, others = mine.mark.split(), theirs.mark.split()
    return (
        [each for each in ours if each in others or not theirs.marks.has_seen(each)],
        [each for each in others if each in ours or not mine.marks.has_seen(each)],
    )


def _wording(texts: Sequence[Children], anchor: str | None, side: int, things: list[str]) -> str:
    """With the thing before them if that is on the same line, as "Gun" is with "8 rounds"."""
    if anchor and "\n" not in texts[side][things[0]][1]:
        things = [anchor, *things]
    return Listing().join("", {key: texts[side][key][1] for key in things})


def _runs_by_anchor(
    side: list[str], common: set[str], anchors: list[str]
) -> dict[str | None, list[str]]:
    """What was added at the end stays at the end, whichever item is the last one now."""
    found = runs(side, common)
    last = next((key for key in reversed(side) if key in common), None)
    if last is not None and last != anchors[-1]:
        found[anchors[-1]] = [*found.get(anchors[-1], ()), *found.pop(last, ())]
    return found


def _tallied(path: str, side: Marks, other: Marks) -> bool:
    """Whether `side` has changes to an amount that `other` has not seen."""
    return bool(side.tallies.get(path, NO_TALLY).unseen_by(other))


def _conflicts(mine: dict[str, Conflict], theirs: dict[str, Conflict]) -> dict[str, Conflict]:
    """One that either side has answered is answered."""
    answered = [key for side in (mine, theirs) for key, each in side.items() if not each.topic]
    still_open = {key: each for key, each in (mine | theirs).items() if key not in answered}
    return dict.fromkeys(list(dict.fromkeys(answered))[-MAX_ANSWERED:], Conflict()) | still_open


def _unseen(mark: str, other: Marks) -> str:
    return " ".join(each for each in mark.split() if not other.has_seen(each))


def _spell(ours: list[str], others: list[str]) -> str:
    return " ".join(sorted({*ours, *others}))


def _latest(mark: str) -> tuple[int, str]:
    return max(map(order_of, mark.split()), default=(-1, ""))
