"""How a game's cards read in a preview. `games/<key>/sharing.py` defines one `SHARING`.

How they merge, and which fields travel, is said by the models: see `core/merging.py`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from ashneon.core.conditions import Bearer, Unit, change_words, end_words
from ashneon.core.dice import Dice
from ashneon.core.encounters import B, Encounter
from ashneon.core.model import Model, name_of
from ashneon.core.notes import Noted, NotedTable, session_words
from ashneon.core.outside_json import Value
from ashneon.core.words import N_, _
from ashneon.kit.actions import Screen
from ashneon.kit.markup import Node

T = TypeVar("T")
C = TypeVar("C")
S = TypeVar("S", bound=Model)
Bearing = TypeVar("Bearing", bound=Bearer)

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


class Imported(NamedTuple, Generic[C]):
    """A card from another program. The same character must get the same id from every file."""

    program: str
    card: C
    set_aside: Sequence[str]
    """What had no place on the card, and went into its notes."""
    assumed: Sequence[str]
    """What the file does not say, and what stands for it."""


class Importer(NamedTuple, Generic[C]):
    key: str
    """A key at the top of the program's JSON, by which even a damaged file is known."""
    read: Callable[[Value], Imported[C] | None]
    """None for somebody else's file. It should import its own code only when it is called."""


class Sharing(Model, Generic[T, C, S]):
    """The parts cover every field but a card's `id` and a table's `cards`."""

    card_parts: tuple[Part[C], ...]
    table_parts: tuple[Part[T], ...]
    summary: Callable[[C], str]
    screen: Callable[[str], Screen]
    """Where the card with that id is played."""
    reconcile: Callable[[C, C, C], tuple[C, Sequence[str]]] | None = None
    """Given mine, theirs and the merged card: one whose fields agree, and what to flag."""
    review: Callable[[T, T, T], Iterable[tuple[str, str]]] | None = None
    """Given the same three tables: what to flag across cards, each with the id of a card."""
    mend: Callable[[T, Dice], T] | None = None
    """Make a table whole again after cards have come, gone or changed."""
    snapshot: Snapshot[T, S] | None = None
    importers: tuple[Importer[C], ...] = ()


def text_part(label: str, field: str) -> Part[C]:
    return Part(label, (field,), lambda holder: {_(label): getattr(holder, field)})


def notes_part() -> Part[Noted]:
    def facts(table: NotedTable) -> Facts:
        sessions = {session_words(each.number): each.text for each in table.session_notes}
        return {_("Notes on the table"): table.notes} | sessions

    return Part(N_("The GM's notes"), ("notes", "session_notes"), facts)


def conditions_part(unit: Unit) -> Part[Bearing]:
    def facts(card: Bearer) -> Facts:
        return numbered(
            (each.name, f"{change_words(each.change, unit)} {end_words(each)}".strip())
            for each in card.conditions
        )

    return Part(N_("Conditions"), ("conditions",), facts)


def encounter_facts(encounters: Iterable[Encounter[B]], stats: Callable[[B], str]) -> Facts:
    def words(encounter: Encounter[B]) -> str:
        groups = (f"{group.words()} ({stats(group.block)})" for group in encounter.groups)
        return "\n".join(filter(None, (*groups, encounter.note))) or encounter.summary()

    return numbered((name_of(each), words(each)) for each in encounters)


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
