"""Adds up both sides' changes to the amounts of one card or table."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from ashneon.exchange.merge.marks import NO_TALLY, Correction, Marks, Subtotal, Tally, order_of
from ashneon.exchange.merge.shapes import Found, Shape, amounts_in, below
from ashneon.exchange.merge.tallies import corrected, fitted, item_of

Answer = Literal["mine", "theirs", "both"]


class News(NamedTuple):
    """What one device did to an amount that the other side has not seen."""

    change: str
    by: int
    typed: bool = False
    partner: int = 0


class Overlap(NamedTuple):
    """Two changes to one amount that may be one event ("twice"), or say different "totals"."""

    topic: Literal["twice", "totals"]
    path: str
    mine: News
    theirs: News
    found: Found | None
    """None if either side has removed the item. That follows an answer, but raises no question."""

    @property
    def safe_answer(self) -> Answer:
        """It comes to the same amount on whichever side it is given."""
        if self.topic == "twice":
            return "both"
        larger = bool(self.found and self.found.shape.amount.larger)
        ours, others = (
            (each.by if larger else 0, order_of(each.change)) for each in (self.mine, self.theirs)
        )
        return "mine" if ours > others else "theirs"

    def correction(self, answer: Answer) -> int:
        return {"mine": -self.theirs.by, "theirs": -self.mine.by, "both": 0}[answer]


class Excess(NamedTuple):
    """An amount that the two sides together took past a limit, or that outlived its item."""

    field: str
    by: int
    """Below 0 if it was overspent."""
    found: Found | None
    """None if both sides have removed the item."""


class _Held(NamedTuple):
    found: Found | None
    tally: Tally
    marks: Marks

    @property
    def start(self) -> int | None:
        """None on a side that knows nothing of the amount."""
        if self.found is None and self.tally is NO_TALLY:
            return None
        return (self.found.value if self.found else 0) + self.tally.excess - self.tally.change


class AmountMerger:
    """An amount is summed if both sides count it from the same start. If not, it merges whole.

    `ask` returns None to leave an overlap open.
    """

    def __init__(
        self,
        shape: Shape,
        holders: tuple[Any, Any],
        marks: tuple[Marks, Marks],
        ask: Callable[[Overlap], Answer | None],
        new_change: Callable[[], str],
    ) -> None:
        self._shape, self._holders, self._marks = shape, holders, marks
        self._ask, self._new_change = ask, new_change
        self._paths = sorted(marks[0].tallies.keys() | marks[1].tallies.keys())
        self._found = [amounts_in(shape, each) if self._paths else {} for each in holders]
        self.sums: dict[str, int] = {}
        self.tallies: dict[str, Tally] = {}
        self.excesses: list[Excess] = []

    def add_up(self) -> None:
        for path in self._paths:
            mine, theirs = self._sides(path)
            start = mine.start
            if start is not None and start == theirs.start and not _clash(mine.tally, theirs.tally):
                self.tallies[path] = self._with_answers(path, mine, theirs)
                self.sums[path] = start + self.tallies[path].change

    def finish(self, merged: Any) -> Any:
        """`merged` has all its other fields merged."""
        if not self._paths:
            return merged
        shown = amounts_in(self._shape, merged)
        for path in self._paths:
            if path not in self.sums and (tally := self._tally_taken(path, shown.get(path))):
                self.tallies[path] = tally
        merged, self.tallies = fitted(self._shape, merged, self.tallies, self.sums)
        for path in self.sums:
            sides, excess = self._sides(path), self.tallies.get(path, NO_TALLY).excess
            if excess and all(abs(excess) > abs(side.tally.excess) for side in sides):
                found = sides[0].found or sides[1].found
                self.excesses.append(Excess(path.rpartition("/")[2], excess, found))
        return merged

    def _sides(self, path: str) -> tuple[_Held, _Held]:
        mine, theirs = (
            _Held(found.get(path), marks.tallies.get(path, NO_TALLY), marks)
            for found, marks in zip(self._found, self._marks, strict=True)
        )
        return mine, theirs

    def _tally_taken(self, path: str, shown: Found | None) -> Tally | None:
        """For an amount that was not summed: that of the side whose value stands."""
        mine, theirs = self._sides(path)
        standing = [
            (bool(side.tally.unseen_by(other.marks)), side.tally.latest, side.tally)
            for side, other in ((mine, theirs), (theirs, mine))
            if side.start is not None
            and (side.found and side.found.value) == (shown and shown.value)
        ]
        if not standing:
            return None
        is_news, _latest, tally = max(standing, key=lambda each: each[:2])
        return tally if tally is not NO_TALLY and (shown or is_news) else None

    def _with_answers(self, path: str, mine: _Held, theirs: _Held) -> Tally:
        tally = Tally(_subtotals(mine, theirs), _corrections(mine, theirs))
        used: set[str] = set()
        for overlap, given in self._overlaps(path, mine, theirs):
            pair = overlap.mine, overlap.theirs
            earlier, later = sorted(pair, key=lambda each: order_of(each.change))
            if later.change in tally.corrections or used & {earlier.change, later.change}:
                continue
            used |= {earlier.change, later.change}
            answer = given or self._ask(overlap)
            if answer is None and overlap.found is None:
                continue
            amount = overlap.correction(answer or overlap.safe_answer)
            doubt = None if answer else (overlap.topic, earlier.by, later.by)
            correction = Correction(self._new_change(), amount, earlier.change, doubt)
            tally = corrected(tally, later.change, correction)
        return tally

    def _overlaps(
        self, path: str, mine: _Held, theirs: _Held
    ) -> Iterator[tuple[Overlap, Answer | None]]:
        """Each with its answer, where the cards themselves give one."""
        ours, others = list(_news(mine, theirs)), list(_news(theirs, mine))
        known, found = mine.found or theirs.found, theirs.found and mine.found
        if not (ours and others):
            return
        if known and (recorded := known.shape.amount.recorded):
            key = item_of(path).rpartition("/")[2]
            explained = _explained([recorded(each, key) for each in self._holders], self._marks)
            one, other = (
                News(news[-1].change, sum(each.by for each in news) - by)
                for news, by in zip((ours, others), explained, strict=True)
            )
            if one.by and one.by == other.by:
                yield Overlap("twice", path, one, other, found), "mine"
            return
        larger = bool(known and known.shape.amount.larger)
        for one, other in itertools.product(ours, others):
            if (one.typed and other.typed) or (larger and one.by * other.by > 0):
                yield Overlap("totals", path, one, other, found), None
            elif (one.by, one.partner) == (other.by, other.partner):
                yield Overlap("twice", path, one, other, found), None


def _explained(
    records: Sequence[Mapping[tuple[str, str], int]], marks: tuple[Marks, Marks]
) -> list[int]:
    """For each side, how much of its change comes from records that it alone made or removed."""
    sums = [0, 0]
    for side, other in ((0, 1), (1, 0)):
        for field, item in records[side].keys() - records[other].keys():
            paths = marks[side].paths
            mark = paths.get(below(below("", field), item), paths.get("", ""))
            if all(map(marks[other].has_seen, mark.split())):
                sums[other] -= records[side][field, item]
            else:
                sums[side] += records[side][field, item]
    return sums


def _clash(mine: Tally, theirs: Tally) -> bool:
    """One change with two totals means that a storage was copied or a file edited."""
    pairs = ((each, theirs.subtotals.get(device)) for device, each in mine.subtotals.items())
    return any(b and a.count == b.count and a.total != b.total for a, b in pairs)


def _subtotals(mine: _Held, theirs: _Held) -> dict[str, Subtotal]:
    """Each from the side that has seen more of its device."""
    result = {}
    for device in mine.tally.subtotals | theirs.tally.subtotals:
        ours, others = mine.tally.subtotals.get(device), theirs.tally.subtotals.get(device)
        if ours and others:
            result[device] = others if _is_ahead(theirs, mine, device) else ours
        elif ours and not theirs.marks.has_seen(f"{device}{ours.count}"):
            result[device] = ours
        elif others and not mine.marks.has_seen(f"{device}{others.count}"):
            result[device] = others
    return result


def _corrections(mine: _Held, theirs: _Held) -> dict[str, Correction]:
    """An answer goes before an open question, and a later answer before an earlier one."""
    result = {}
    for key in mine.tally.corrections | theirs.tally.corrections:
        ours, others = mine.tally.corrections.get(key), theirs.tally.corrections.get(key)
        if ours and others:
            result[key] = max(ours, others, key=lambda each: (not each.doubt, order_of(each.by)))
        elif ours and not _has_dropped(theirs.marks, key, ours):
            result[key] = ours
        elif others and not _has_dropped(mine.marks, key, others):
            result[key] = others
    return result


def _has_dropped(marks: Marks, key: str, correction: Correction) -> bool:
    """Of a side that lacks it. Undoing a merge forgets the other side's change and the answer about
    it together, so when that change comes back, the answer does too.
    """
    about = (key, correction.rival) if correction.rival else ()
    return all(map(marks.has_seen, (correction.by, *about)))


def _is_ahead(side: _Held, other: _Held, device: str) -> bool:
    return side.marks.version.get(device, -1) > other.marks.version.get(device, -1)


def _news(side: _Held, other: _Held) -> Iterator[News]:
    """Oldest first."""
    for change in sorted(side.tally.unseen_by(other.marks), key=order_of):
        device = order_of(change)[1]
        now, seen = side.tally.subtotals[device], other.tally.subtotals.get(device)
        if by := now.total - (seen.total if seen else 0):
            yield News(change, by, now.typed > other.marks.version.get(device, 0), now.partner)
