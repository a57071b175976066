"""How a game's cards read in a preview. `games/<key>/sharing.py` defines one `SHARING`.

How they merge, and which fields travel, is said by the models: see `core/merging.py`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from ashneon.core.dice import Dice
from ashneon.core.model import Model
from ashneon.core.moves import Action
from ashneon.core.outside_json import Imported, Value
from ashneon.core.words import _
from ashneon.kit.actions import Screen
from ashneon.kit.markup import Node

T = TypeVar("T")
C = TypeVar("C")
S = TypeVar("S", bound=Model)

Facts = dict[str, str]


class Part(NamedTuple, Generic[C]):
    """Fields of a card or a table under one heading.

    `facts` words them as labelled values, and a preview shows those that differ. So every value
    that can differ must show in them.
    """

    label: str
    fields: tuple[str, ...]
    facts: Callable[[C], Facts]


class Snapshot(NamedTuple, Generic[T, S]):
    """Something to look at and not to keep, such as the initiative order."""

    label: str
    shape: type[S]
    take: Callable[[T], S]
    """It raises a `Refusal` when there is nothing to show."""
    draw: Callable[[S], Node]


class SharedRules(NamedTuple, Generic[T]):
    """A rule set travels as a table that has no cards and plays it."""

    take: Callable[[T, str, bool], T]
    """Given a table, the id of one of its rule sets, and whether the GM's parts go too."""
    draw: Callable[[T], tuple[str, Node]]
    """Its name, and what it holds."""
    add: Callable[[T], Action]
    """The move that adds it to another table."""
    screen: Screen


class Importer(NamedTuple, Generic[C]):
    key: str
    """A key at the top of the program's JSON, by which even a damaged file is known."""
    read: Callable[[Value], Imported[C] | None]
    """None for somebody else's file."""


class Sharing(Model, Generic[T, C, S]):
    """The parts cover every field but a card's `id` and a table's `cards`."""

    card_parts: tuple[Part[C], ...]
    table_parts: tuple[Part[T], ...]
    screen: Callable[[str], Screen]
    """Where the card with that id is played."""
    reconcile: Callable[[C, C, C], tuple[C, Sequence[str]]] | None = None
    """Given mine, theirs and the merged card: one whose fields agree, and what to flag."""
    review: Callable[[T, T, T], Iterable[tuple[str, str]]] | None = None
    """Given the same three tables: what to flag across cards, each with the id of a card."""
    mend: Callable[[T, Dice], T] | None = None
    """Make a table whole again after cards have come, gone or changed."""
    owned: tuple[str, ...] = ()
    """The amounts that count possessions. It is flagged when both copies part with the same one."""
    open_to_others: tuple[str, ...] = ()
    """The fields of a card or the table that any character's moves can change, as a gift or first
    aid does. A live phone's change to any other field beyond its own card waits for the GM."""
    snapshot: Snapshot[T, S] | None = None
    rules: SharedRules[T] | None = None
    importers: tuple[Importer[C], ...] = ()


def text_part(label: str, field: str) -> Part[C]:
    return Part(label, (field,), lambda holder: {_(label): getattr(holder, field)})


def numbered(pairs: Iterable[tuple[str, str]]) -> Facts:
    """Two light wounds in one arm are still two lines."""
    seen: Counter[str] = Counter()
    facts = {}
    for label, value in pairs:
        seen[label] += 1
        facts[label if seen[label] == 1 else f"{label} ({seen[label]})"] = value
    return facts


def yes_or_no(flag: bool) -> str:
    return _("yes") if flag else _("no")
