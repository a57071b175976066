"""Which rolls a phone hands in.

It cannot tell whether its code was scanned, so it offers each roll until the party code brings
a receipt for it. Lines merge by id, so one that arrives twice does no harm.
"""

import itertools
from collections.abc import Iterable, Iterator
from typing import Annotated, NamedTuple

import msgspec
from msgspec.structs import replace

from ashneon.core.log import Entry, Wording
from ashneon.core.model import Model, Name
from ashneon.core.words import _, ngettext
from ashneon.exchange.merge.marks import DEVICE_LENGTH
from ashneon.storage.history import KEPT_STEPS
from ashneon.storage.log import TableLog
from ashneon.storage.log_lines import Count, LogLine

MAX_ROLLS = 100
MAX_RECEIPTS = 20
# Hand-ins are looked for among this many of the GM's latest lines, which is a few evenings.
HAND_INS_WITHIN = 1_000
# A roll this close to the last one delivered may have been undone or redone since.
STILL_UNDOABLE = 2 * KEPT_STEPS


class Receipt(Model, array_like=True):
    """For all of a phone's rolls past the step `after`, up to the line whose id is `last`."""

    after: Count
    last: Annotated[str, msgspec.Meta(pattern=r"\A[a-z0-9]{4}[0-9]{1,12}\Z")]

    @property
    def device(self) -> str:
        return self.last[:DEVICE_LENGTH]

    @property
    def step(self) -> int:
        return int(self.last[DEVICE_LENGTH:])

    def covers(self, other: "Receipt") -> bool:
        return self.device == other.device and self.after <= other.after < other.step <= self.step


class HandedIn(Entry, tag="HandedIn"):
    """The receipt is kept in the log, so that undoing the hand-in withdraws it."""

    who: Name
    rolls: Count = 0
    card_changed: bool = False
    receipt: Receipt | None = None

    def wording(self) -> Wording:
        news = [self.rolls and roll_words(self.rolls), self.card_changed and _("card updated")]
        title = _("Received from {name}").format(name=self.who)
        return Wording(title, ", ".join(each for each in news if each))


class Batch(NamedTuple):
    lines: tuple[LogLine, ...]
    """Oldest first."""
    receipt: Receipt | None
    earlier: int
    """The step of the latest roll before these, or 0."""


def standing(lines: Iterable[LogLine]) -> int:
    """An undone roll travels too, to be struck out, but does not count."""
    return sum(not line.undone for line in lines)


def roll_words(count: int) -> str:
    return ngettext("{count} roll", "{count} rolls", count).format(count=count)


def batch(log: TableLog, delivered: int, up_to: int = 0) -> Batch:
    """The latest rolls that are not delivered or, with `up_to`, any from that step back."""
    lines: list[LogLine] = []
    floor, earlier = 0 if up_to else delivered, 0
    for line in _own_rolls(log):
        if up_to and line.step > up_to:
            continue
        if len(lines) < MAX_ROLLS and (line.step > floor or line.flips):
            lines.append(line)
        else:
            earlier = earlier or line.step
        if earlier and (len(lines) == MAX_ROLLS or line.step <= floor - STILL_UNDOABLE):
            break
    is_news = lines and lines[0].step > delivered and lines[0].id.endswith(str(lines[0].step))
    receipt = Receipt(earlier, lines[0].id) if is_news else None
    return Batch(tuple(replace(line, step=0) for line in reversed(lines)), receipt, earlier)


def _own_rolls(log: TableLog) -> Iterator[LogLine]:
    """Newest first, each with nothing but the entries that are handed in."""
    for line in log.newest_lines():
        if line.step and line.id:
            pairs = zip(line.entries, log.records_of(line), strict=True)
            if entries := tuple(plain for plain, record in pairs if record.entry.is_handed_in()):
                yield replace(line, entries=entries)


def hand_ins(log: TableLog, *, undone: bool = False) -> Iterator[tuple[int, HandedIn]]:
    """The latest, newest first, each with its time."""
    for line in itertools.islice(log.newest_lines(), HAND_INS_WITHIN):
        # Decoding every line would slow the table display.
        if line.undone == undone and any(plain.get("type") == "HandedIn" for plain in line.entries):
            entries = (record.entry for record in log.records_of(line))
            yield from ((line.at, entry) for entry in entries if isinstance(entry, HandedIn))


def receipts(log: TableLog) -> tuple[tuple[Receipt, ...], tuple[Receipt, ...]]:
    """The latest, with a phone's joined where they leave no gap; and those that are withdrawn."""
    found = [entry.receipt for _at, entry in hand_ins(log) if entry.receipt]
    joined: list[Receipt] = []
    for each in sorted(found, key=lambda each: (each.device, each.after)):
        if not joined or joined[-1].device != each.device or joined[-1].step < each.after:
            joined.append(each)
        elif each.step > joined[-1].step:
            joined[-1] = replace(joined[-1], last=each.last)
    recent = [each.last for each in found]
    given = sorted(joined, key=lambda each: recent.index(each.last))
    undone = (entry.receipt for _at, entry in hand_ins(log, undone=True) if entry.receipt)
    withdrawn = [each for each in undone if not any(other.covers(each) for other in joined)]
    return tuple(given[:MAX_RECEIPTS]), tuple(withdrawn[:MAX_RECEIPTS])


def delivered_after(
    log: TableLog, delivered: int, arrived: Iterable[Receipt], withdrawn: Iterable[Receipt] = ()
) -> int:
    """A receipt counts only if it is for a line of this log, and leaves no roll out before it."""
    delivered = min(
        [delivered, *(each.after for each in withdrawn if log.line(each.step).id == each.last)]
    )
    for each in sorted(arrived, key=lambda each: each.after):
        if each.after <= delivered < each.step and log.line(each.step).id == each.last:
            delivered = each.step
    return delivered
