"""The history that travels with the data: who last changed each path, and what a copy has seen.

A *change* is a device's id followed by its count, as in "k3x912". A *mark* names the change that
gave a path its value, or several with spaces between where devices gave it that value apart.
"""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from ashneon.core.merging import Reach
from ashneon.core.model import Model, Name, Plain, at_most, derived_id, within
from ashneon.core.moves import Table
from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.exchange.merge.shapes import Shape, fields_within, reaches_of, shape_of

DEVICE_LENGTH = 4
MAX_DEVICES = 1_000
COUNTS = Span(0, 10**12)

Device = Annotated[str, msgspec.Meta(pattern=r"\A[a-z0-9]{4}\Z")]
Mark = Annotated[str, msgspec.Meta(pattern=r"\A([a-z0-9]{4}[0-9]{1,13}( (?=.)|\Z))*\Z")]
Change = Annotated[str, msgspec.Meta(pattern=r"\A[a-z0-9]{4}[0-9]{1,13}\Z")]
Count = Annotated[int, within(COUNTS)]
Sum = Annotated[int, within(Span(-COUNTS.high, COUNTS.high))]


class Subtotal(Model, array_like=True):
    """All that one device has added to an amount or taken from it."""

    count: Count
    """That of its last change to the amount."""
    total: Sum
    typed: Count = 0
    """The count at which it last typed a total."""
    partner: Annotated[int, within(Span(0, 99))] = 0
    """Who else took part in its last move: see `partner_of`."""


class Correction(Model, array_like=True):
    """A change to an amount that several devices may make, and that counts once."""

    by: Change
    amount: Sum
    rival: Change | None = None
    """In an answer about two changes, the earlier one. The later one is the correction's key."""
    doubt: tuple[Literal["twice", "totals"], Sum, Sum] | None = None
    """While that question is open: its topic, and what the earlier and the later change added."""


class Tally(Model):
    """The changes to one amount. The amount less all of them is its start."""

    subtotals: dict[Device, Subtotal] = {}  # noqa: RUF012
    corrections: dict[Name, Correction] = {}  # noqa: RUF012 (msgspec copies both)
    excess: Sum = 0
    """How far the sum lies from the number on the card, which stays within its limits."""

    @property
    def change(self) -> int:
        total = sum(each.total for each in self.subtotals.values())
        return total + sum(each.amount for each in self.corrections.values())

    @property
    def latest(self) -> tuple[int, str]:
        return max(((each.count, by) for by, each in self.subtotals.items()), default=(-1, ""))

    def unseen_by(self, marks: "Marks") -> list[str]:
        changes = (f"{device}{each.count}" for device, each in self.subtotals.items())
        return [change for change in changes if not marks.has_seen(change)]


NO_TALLY = Tally()


class Conflict(Model):
    """One that was left open: the field as it was `kept`, and as the `other` answer has it.

    Both are a card or a table with little else in it. An answered conflict has no `topic`.
    """

    topic: Literal["", "value", "deletion"] = ""
    kept: Plain = {}  # noqa: RUF012
    other: Plain = {}  # noqa: RUF012 (msgspec copies both)


class Marks(Model):
    """The history of a group of fields that always travel together, such as a card's notes.

    A group that has no `Marks` has never been changed. A deleted card keeps its `version`, so that
    an old link cannot bring it back.
    """

    version: Annotated[dict[Device, Count], at_most(MAX_DEVICES)] = {}  # noqa: RUF012
    """The highest count seen from each device."""
    paths: dict[str, Mark] = {}  # noqa: RUF012 (msgspec copies both)
    """A path that is not listed has the mark of its parent. "" is the card itself."""
    secret: bool = False
    """Of a deleted card: whether links left it out."""
    tallies: dict[str, Tally] = {}  # noqa: RUF012
    """By the path of an amount."""
    conflicts: dict[Name, Conflict] = {}  # noqa: RUF012

    def check(self) -> None:
        changes = [each for mark in self.paths.values() for each in mark.split()]
        for tally in self.tallies.values():
            changes += tally.unseen_by(self)
            changes += [each.by for each in tally.corrections.values()]
        if not all(map(self.has_seen, changes)):
            raise misfit()

    @property
    def has_doubts(self) -> bool:
        """Whether a question may be open, which is quick to tell."""
        doubts = (
            each.doubt for tally in self.tallies.values() for each in tally.corrections.values()
        )
        return any(each.topic for each in self.conflicts.values()) or any(doubts)

    def has_seen(self, change: str) -> bool:
        count, device = order_of(change)
        return self.version.get(device, -1) >= count

    def covers(self, other: "Marks") -> bool:
        return all(self.version.get(device, -1) >= n for device, n in other.version.items())

    def version_with(self, other: "Marks") -> dict[str, int]:
        newer = {
            device: n for device, n in other.version.items() if n > self.version.get(device, -1)
        }
        return self.version | newer


NO_MARKS = Marks()


class Copy(NamedTuple):
    """A table as one device has it, or as much of it as was sent."""

    name: str
    table: Table
    marks: dict[str, Marks]
    """By `key_of`."""


class TableName(Model):
    """A table's name merges apart from the table, since a device may add a number to it."""

    name: Name = ""


class Unit(NamedTuple):
    """The fields of `holder`, a card or a table, that have this reach and share one `Marks`."""

    key: str
    reach: Reach
    holder: Any

    @property
    def shape(self) -> Shape:
        """Found on first use, since opening a table needs none."""
        return shape_of(self.holder.__class__, None if self.key == NAME else self.reach, True)


NAME = ":name"


def misfit() -> Refusal:
    return Refusal("damaged", _("The history of changes does not fit the data."))


def key_of(card: str, reach: Reach) -> str:
    """`card` is empty for the table's own fields."""
    return card if card and reach == "always" else f"{card}:{reach}"


def units_of(holder: Any) -> Iterator[Unit]:
    """`holder` is a card, a table or a `TableName`."""
    kind = holder.__class__
    if kind is TableName:
        yield Unit(NAME, "table", holder)
        return
    for reach in reaches_of(kind):
        yield Unit(key_of(getattr(holder, "id", ""), reach), reach, holder)


def all_units(copy: Copy) -> Iterator[Unit]:
    for holder in (TableName(copy.name), copy.table, *copy.table.cards):
        yield from units_of(holder)


def blank(holder: Any) -> Any:
    """The same card or table with every field at its default."""
    return type(holder)(id=holder.id) if hasattr(holder, "id") else type(holder)()


def deleted_cards(copy: Copy) -> list[str]:
    """Oldest first."""
    present = {card.id for card in copy.table.cards}
    return [key for key in copy.marks if ":" not in key and key not in present]


def is_secret(card: Any) -> bool:
    flag = card.MERGING.secret
    return bool(flag and getattr(card, flag))


def order_of(change: str) -> tuple[int, str]:
    """A device counts on from the highest count that it has seen, so later changes sort later."""
    return int(change[DEVICE_LENGTH:]), change[:DEVICE_LENGTH]


def highest_count(marks: Iterable[Marks]) -> int:
    return max((count for each in marks for count in each.version.values()), default=0)


def with_first_marks(copy: Copy, *, from_format_1: bool) -> dict[str, Marks]:
    """Give a history to data that has none: an imported card, or a save of format 1.

    It counts as change 0 of a made-up device, whose id is a hash of the values. Two devices that
    hold equal values so get equal marks, and two that hold different values get a conflict.
    """
    marks = dict(copy.marks)
    for key, reach, holder in all_units(copy):
        if key in marks or key == NAME:
            continue
        names = fields_within(holder.__class__, reach)
        values, usual = (
            {name: getattr(each, name) for name in names} for each in (holder, blank(holder))
        )
        if ":" not in key or values != usual or (from_format_1 and reach in ("always", "table")):
            device = derived_id(
                {name: each for name, each in values.items() if each != usual[name]}
            )
            marks[key] = Marks({device: 0}, {"": f"{device}0"})
    return marks


def dated(marks: dict[str, Marks], made: int) -> dict[str, Marks]:
    """Add the date of a format 1 link or file to its versions.

    Opened twice, it then brings nothing new. A later link with the same values still does.
    """
    return {
        key: Marks(each.version | {derived_id((each.version, made)): 0}, each.paths)
        for key, each in marks.items()
    }
