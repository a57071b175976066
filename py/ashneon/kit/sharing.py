"""How a game's cards travel and merge. `games/<key>/sharing.py` defines one `SHARING`."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from ashneon.core.dice import Dice
from ashneon.core.model import Model
from ashneon.core.words import _
from ashneon.kit.actions import Screen
from ashneon.kit.markup import Node

T = TypeVar("T")
C = TypeVar("C")

Facts = dict[str, str]
Reach = Literal["always", "table", "private", "backup"]
"""With every link; with a table's link; only when private notes are ticked; only in backups."""


class Clash(NamedTuple):
    """Two entries of a merged list, of which only one can stand."""

    key: str
    problem: str
    mine: str
    theirs: str


class Joined(NamedTuple):
    value: object
    clashes: Sequence[Clash] = ()


class Part(NamedTuple):
    """Fields of a card or a table that are compared, and taken or kept, together.

    `facts` words them as labelled values, so that a preview can show those that differ. A part
    with `join` has one field, and is merged instead of chosen: it gets my holder, theirs, and a
    test of whether their side of a clash wins.
    """

    label: str
    fields: tuple[str, ...]
    facts: Callable[[Any], Facts]
    reach: Reach = "always"
    join: Callable[[Any, Any, Callable[[str], bool]], Joined] | None = None

    @property
    def key(self) -> str:
        return self.fields[0]


class Snapshot(NamedTuple):
    """Something to look at and not to keep, such as the initiative order."""

    label: str
    shape: type[Model]
    take: Callable[[Any], Model]
    """From a table. It raises a `Refusal` when there is nothing to show."""
    draw: Callable[[Any], Node]


class Sharing(Model, Generic[T, C]):
    """The parts cover every field but a card's `id` and a table's `cards`."""

    card_parts: tuple[Part, ...]
    table_parts: tuple[Part, ...]
    summary: Callable[[C], str]
    screen: Callable[[str], Screen]
    """Where the card with that id is played."""
    secret: Callable[[C], bool] | None = None
    """Cards that stay at home unless ticked."""
    reconcile: Callable[[C, C, C], tuple[C, Sequence[str]]] | None = None
    """Given mine, theirs and the merged card: one whose parts agree, and any warnings."""
    mend: Callable[[T, Dice], T] | None = None
    """Make a table whole again after cards or parts have arrived."""
    snapshot: Snapshot | None = None


def text_part(label: str, field: str, reach: Reach = "always") -> Part:
    return Part(label, (field,), lambda holder: {_(label): getattr(holder, field)}, reach)


def yes_or_no(flag: bool) -> str:
    return _("yes") if flag else _("no")
