"""Things of one name that two copies of a card have each added, and that may be one thing."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from ashneon.core.model import Named, lookup
from ashneon.core.words import _

Thing = TypeVar("Thing", bound=Named)


def added(own: Sequence[Thing], other: Sequence[Thing], merged: Sequence[Thing]) -> list[Thing]:
    return [each for each in own if lookup(merged, each.id) and not lookup(other, each.id)]


def added_twice(
    mine: Sequence[Named],
    theirs: Sequence[Named],
    merged: Sequence[Named],
    plain: Callable[[str], str] = str.casefold,
) -> Iterator[str]:
    """A warning for each."""
    others = {plain(each.name) for each in added(theirs, mine, merged)}
    for name in dict.fromkeys(each.name for each in added(mine, theirs, merged)):
        if name and plain(name) in others:
            warning = _(
                "“{name}” was added on both copies. Both are kept, but they may be the same."
            )
            yield warning.format(name=name)
