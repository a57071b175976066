"""Merges the fields that share one `Marks`, path by path. It names no game.

A change that only one side holds stands, unless the other side has seen it: then that side has
replaced it. Where changes of both sides stand and their values differ, the user is asked.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from ashneon.exchange.merge.marks import Marks, order_of
from ashneon.exchange.merge.shapes import (
    KEY_ONLY,
    PLACE,
    REWORDED,
    WHOLE,
    Listing,
    Shape,
    below,
    runs,
    walk,
)

Answer = Literal["mine", "theirs", "both"]
Fate = Literal["stays", "removed", "disputed"]


class Side(NamedTuple):
    value: Any
    marks: Marks
    mark: str = ""
    """That of the path being merged."""

    def at(self, path: str, value: object = None) -> "Side":
        return Side(value, self.marks, self.marks.paths.get(path, self.mark))


class Merger:
    """`ask` answers a conflict at a path, and the answer is marked with `change`.

    With `no_history`, their marks prove nothing, so every difference is a conflict. With
    `private`, so is the replacement of anything that I have written.
    """

    def __init__(
        self,
        mine: Marks,
        theirs: Marks,
        change: str,
        ask: Callable[[str], Answer],
        *,
        no_history: bool = False,
        private: bool = False,
    ) -> None:
        self._mine, self._theirs = mine, theirs
        self._change, self._ask = change, ask
        self._no_history, self._private = no_history, private
        self._version = mine.version_with(theirs)
        self._paths: dict[str, str] = {}

    @property
    def marks(self) -> Marks:
        return Marks(self._version, self._paths)

    def merge(self, shape: Shape, mine: object, theirs: object) -> Any:
        """Fields outside `shape` are mine."""
        ours, others = Side(None, self._mine).at("", mine), Side(None, self._theirs).at("", theirs)
        mark = self._set("", _spell(*_standing(ours, others)) or ours.mark, "")
        return self._parts(shape, "", ours, others, mark)

    def fate_of_card(self, shape: Shape, card: object, *, mine: bool) -> Fate:
        """Of a card that one side has, and the other has deleted."""
        holder, other = (self._mine, self._theirs) if mine else (self._theirs, self._mine)
        return self._fate(shape, "", Side(None, holder).at("", card), other)

    def keep_card(self, shape: Shape, card: object, *, mine: bool, anew: bool) -> None:
        holder, other = (self._mine, self._theirs) if mine else (self._theirs, self._mine)
        self._keep(shape, "", Side(None, holder).at("", card), other, "", anew=anew)

    def _parts(self, shape: Shape, path: str, mine: Side, theirs: Side, above: str) -> Any:
        if shape is WHOLE:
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
        if mine.value == theirs.value:
            self._set(path, _spell(ours, others) or mine.mark, above)
            return mine.value
        guarded = self._private and others and mine.value
        if bool(ours) != bool(others) and not (self._no_history or guarded):
            self._set(path, _spell(ours, others), above)
            return mine.value if ours else theirs.value
        answer = self._ask(path)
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
            keys = self._weave(path, keys, (list(ours), list(others)), above)
            values = {key: gap for key, (_kind, gap) in (others | ours).items()} | values
        merged = shape.join(mine.value, {key: values[key] for key in keys})
        if shape.ordered and list(shape.split(merged)) != keys:
            self._start_over(shape, path, merged, above)
        return merged

    def _weave(
        self, path: str, keys: list[str], sides: tuple[list[str], list[str]], above: str
    ) -> list[str]:
        """In a text each new thing stays by its neighbour, and two rewordings of one conflict."""
        ranks = {key: rank for rank, key in enumerate(keys)}
        common = set(keys).intersection(*sides)
        ours, others = (runs(side, common) for side in sides)
        flags = {key: below(below(path, key), REWORDED) for key in keys}
        reworded = {
            key
            for key, flag in flags.items()
            if flag in self._mine.paths or flag in self._theirs.paths
        }
        woven: list[str] = []
        for anchor in (None, *filter(common.__contains__, keys)):
            gaps = ours.get(anchor, []), others.get(anchor, [])
            mine, theirs = ([key for key in gap if key in ranks] for gap in gaps)
            run = sorted(mine + theirs, key=ranks.__getitem__)
            both_reworded = not (reworded.isdisjoint(mine) or reworded.isdisjoint(theirs))
            if both_reworded and mine != gaps[0] and theirs != gaps[1]:
                # Each side still has a thing that the other replaced, so they reworded neighbours.
                run.sort(key=lambda key: gaps[key in theirs].index(key))
            elif both_reworded:
                answer = self._ask(flags[mine[0]])
                for key in run:
                    self._drop(below(path, key))
                run = {"mine": gaps[0], "theirs": gaps[1], "both": run}[answer]
                for key in run:
                    self._set(below(path, key), self._new_change(), above)
            woven += run if anchor is None else [anchor, *run]
        for key in woven:
            item = below(path, key)
            if key in reworded:
                self._paths[flags[key]] = ""
            if woven != keys:
                self._paths.pop(below(item, PLACE), None)
                self._set(below(item, PLACE), self._new_change(), self._paths.get(item, above))
        return woven

    def _on_both_sides(
        self, shape: Shape, path: str, mine: Side, theirs: Side, above: str, ordered: bool
    ) -> tuple[Any, str, int] | None:
        """The item's value, the mark of its place, and the side that the place is from."""
        standing = _spell(*_standing(mine, theirs))
        if not standing and mine.mark and theirs.mark:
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
        if fate != "stays" and self._ask(path) == ("theirs" if mine else "mine"):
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
        if unseen := _unseen(side.mark, other):
            # Two copies from before there were marks cannot tell an addition from a removal.
            unmarked = _latest(unseen)[0] == 0 and 0 in other.version.values()
            return "disputed" if unmarked else "stays"
        inside = (each for each, like in walk(shape, side.value, path) if not like.endswith(PLACE))
        changed = any(_unseen(side.marks.paths.get(each, ""), other) for each in inside)
        return "disputed" if changed else "removed"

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
        self._drop(path)
        for key in shape.split(value):
            self._set(below(path, key), self._new_change(), above)

    def _drop(self, path: str) -> None:
        kept = (each for each in self._paths if not f"{each}/".startswith(f"{path}/"))
        self._paths = {each: self._paths[each] for each in kept}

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


def _unseen(mark: str, other: Marks) -> str:
    return " ".join(each for each in mark.split() if not other.has_seen(each))


def _spell(ours: list[str], others: list[str]) -> str:
    return " ".join(sorted({*ours, *others}))


def _latest(mark: str) -> tuple[int, str]:
    return max(map(order_of, mark.split()), default=(-1, ""))
