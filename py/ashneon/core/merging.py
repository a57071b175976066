"""What a model says about how its fields travel and merge.

Without a word from it, each field merges on its own, a dict key by key, a tuple of things that
have an `id` item by item, and a nested model field by field. Anything else merges whole.
"""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from ashneon.core.span import Span

Reach = Literal["always", "table", "private", "gm", "backup"]
"""With every link; with a table's link; when private notes are ticked; with a table's link when
the GM's notes are ticked; only in backups."""


class Amount(NamedTuple):
    """A number whose changes on different devices add up."""

    label: str
    """Marked with `N_`."""
    span: Span
    larger: bool = False
    """Two changes in one direction are taken for one event until the user says otherwise, and
    the larger result stands."""
    recorded: Callable[[Any, str], Mapping[tuple[str, str], int]] | None = None
    """For a dict whose changes leave records, such as ledger lines. Given a card and a key, it says
    what each record added, by its list and id. Equal changes beyond the records that only one side
    made or removed count once, unasked."""


class Merging(NamedTuple):
    public: tuple[str, ...] = ()
    """The fields of a card or a table that players see, and that go with every link."""
    reach: Mapping[str, Reach] = {}
    """Its other fields. One that is in neither goes only into backups."""
    together: tuple[tuple[str, ...], ...] = ()
    """Fields that make sense only as a set, so one side's set is taken whole."""
    pairs: tuple[str, ...] = ()
    """Sorted (key, value) pairs, which merge like a dict."""
    slots: tuple[str, ...] = ()
    """Tuples of a fixed length, which merge place by place."""
    lists: tuple[str, ...] = ()
    """Texts that list things, with commas or line breaks between them."""
    amounts: Mapping[str, Amount] = {}
    """Numbers, or dicts of numbers that leave out those at 0."""
    contents: tuple[str, ...] = ()
    """An item's amounts that go to 0 when it is removed. The first says how much there is of it,
    so the item stays for as long as some is left."""
    counted: tuple[str, ...] = ()
    """The lists of a card or a table in whose items amounts add up. In others, such as a price
    list, they merge like any number."""
    secret: str = ""
    """A card's flag, a field or a property, that keeps it out of links unless it is ticked."""

    def reach_of(self, field: str) -> Reach:
        return "always" if field in self.public else self.reach.get(field, "backup")
