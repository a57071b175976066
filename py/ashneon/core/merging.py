"""What a model says about how its fields travel and merge.

Without a word from it, each field merges on its own, a dict key by key, a tuple of things that
have an `id` item by item, and a nested model field by field. Anything else merges whole.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Reach = Literal["always", "table", "private", "gm", "backup"]
"""With every link; with a table's link; when private notes are ticked; with a table's link when
the GM's notes are ticked; only in backups."""


class Merging(NamedTuple):
    reach: Mapping[str, Reach] = {}
    """The fields of a card or a table that do not go with every link."""
    together: tuple[tuple[str, ...], ...] = ()
    """Fields that make sense only as a set, so one side's set is taken whole."""
    pairs: tuple[str, ...] = ()
    """Sorted (key, value) pairs, which merge like a dict."""
    slots: tuple[str, ...] = ()
    """Tuples of a fixed length, which merge place by place."""
    lists: tuple[str, ...] = ()
    """Texts that list things, with commas or line breaks between them."""
    secret: str = ""
    """A card's flag, a field or a property, that keeps it out of links unless it is ticked."""
