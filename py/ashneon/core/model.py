"""The base of everything that is stored, and the field types that games share.

A model's field names, tags and defaults are the save format: defaults are left out when saving,
so changing one needs a migration. Constructors skip bounds; the app checks them before it saves.
"""

import secrets
import zlib
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Annotated, Any, ClassVar, Protocol, TypeVar, dataclass_transform

import msgspec

from ashneon.core.merging import Merging
from ashneon.core.refusal import Gone, Refusal
from ashneon.core.span import Span
from ashneon.core.words import _

MAX_CARDS = 100
NAME_LENGTH = 60
LINE_LENGTH = 300
TEXT_LENGTH = 10_000
ID_LENGTH = 6
ID_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz"

Id = Annotated[str, msgspec.Meta(pattern=r"\A[a-z0-9_]{1,32}\Z")]
Name = Annotated[str, msgspec.Meta(max_length=NAME_LENGTH)]
Line = Annotated[str, msgspec.Meta(max_length=LINE_LENGTH)]
Text = Annotated[str, msgspec.Meta(max_length=TEXT_LENGTH)]

Plain = dict[str, Any]
"""A JSON object that has not been checked against a model."""
Migrations = Mapping[int, Callable[[Plain], Plain]]
"""Item n lifts plain values of format n to format n + 1."""


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Model(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Subclasses are frozen too; change one with `msgspec.structs.replace`."""

    MERGING: ClassVar[Merging] = Merging()


def within(span: Span) -> msgspec.Meta:
    """Bounds for a stored number: `Annotated[int, within(LEVELS)]`."""
    return msgspec.Meta(ge=span.low, le=span.high)


def at_most(count: int) -> msgspec.Meta:
    """A cap for a stored list: `Annotated[tuple[Card, ...], at_most(MAX_CARDS)]`."""
    return msgspec.Meta(max_length=count)


def new_id() -> str:
    """Random, since things made on different phones meet in links."""
    return "".join(secrets.choice(ID_LETTERS) for _letter in range(ID_LENGTH))


def derived_id(value: object, taken: Collection[str] = ()) -> str:
    """Four letters that any device derives from the same value, so like things meet as one."""
    data, base = msgspec.json.encode(value, order="deterministic"), len(ID_LETTERS)
    numbers = (zlib.crc32(data, attempt) for attempt in range(len(taken) + 100))
    keys = ("".join(ID_LETTERS[n // base**place % base] for place in range(4)) for n in numbers)
    return next(key for key in keys if key not in taken)


class HasId(Protocol):
    @property
    def id(self) -> str: ...


class Named(HasId, Protocol):
    @property
    def name(self) -> str: ...


Item = TypeVar("Item", bound=HasId)
Value = TypeVar("Value")


def changed(model: Value, **fields: object) -> Value:
    """`replace` for a model that is known only by a protocol."""
    return msgspec.structs.replace(model, **fields)  # type: ignore[type-var]


def name_of(card: Named) -> str:
    return card.name or _("Unnamed")


def lookup(items: Iterable[Item], wanted: str) -> Item | None:
    for item in items:  # twice as quick as a generator, and a fight looks up each of its rows
        if item.id == wanted:
            return item
    return None


def find(items: Iterable[Item], wanted: str) -> Item:
    item = lookup(items, wanted)
    if item is None:
        raise Gone("gone", _("That is no longer on this table."))
    return item


def swap(items: Iterable[Item], changed: Item) -> tuple[Item, ...]:
    """The same items, with `changed` in the place of the one that has its id."""
    return tuple(changed if item.id == changed.id else item for item in items)


def without(items: Iterable[Item], unwanted: str) -> tuple[Item, ...]:
    return tuple(item for item in items if item.id != unwanted)


def touched(items: Iterable[Value], earlier: Iterable[Value]) -> list[Value]:
    """Those that are not the very same objects as before."""
    known = set(map(id, earlier))
    return [item for item in items if id(item) not in known]


def check_unique(ids: Iterable[str]) -> None:
    seen: set[str] = set()
    for key in ids:
        if key in seen:
            raise Refusal("duplicate_id", _("The id “{id}” is used twice.").format(id=key))
        seen.add(key)


def check_known(references: Iterable[str], known: Iterable[str]) -> None:
    missing = sorted(set(references).difference(known))
    if missing:
        reason = _("It refers to “{id}”, which is not there.").format(id=missing[0])
        raise Refusal("dangling_reference", reason)


def check_room(cards: int) -> None:
    """Refuse a table that would hold more cards than the limit."""
    if cards > MAX_CARDS:
        reason = _("A table holds at most {limit} cards.").format(limit=MAX_CARDS)
        raise Refusal("too_many_cards", reason)


def free_name(name: str, taken: Collection[str]) -> str:
    return copy_name(name, taken) if name and name in taken else name


def copy_name(name: str, taken: Iterable[str]) -> str:
    """`name` with the lowest number, from 2, that makes it new."""
    names = set(taken)
    stem, _space, last = name.rpartition(" ")
    base = (stem if stem and last.isdecimal() else name)[: NAME_LENGTH - 4]
    numbered = (f"{base} {number}" for number in range(2, len(names) + 3))
    return next(candidate for candidate in numbered if candidate not in names)
