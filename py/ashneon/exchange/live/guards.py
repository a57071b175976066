"""Which of a phone's changes are its own to make."""

from typing import NamedTuple, TypeVar

from ashneon.core.model import changed, lookup
from ashneon.exchange.merge.marks import is_secret
from ashneon.storage.loading import sharing_of
from ashneon.storage.save import Save

Holder = TypeVar("Holder")


class Overreach(NamedTuple):
    cards: frozenset[str]
    table: bool

    def __bool__(self) -> bool:
        return bool(self.cards) or self.table


def overreach(own: str, before: Save, theirs: Save, after: Save) -> Overreach:
    """`after` is `before` merged with `theirs`, from the phone that plays the card `own`."""

    def is_allowed(key: str) -> bool:
        old, new = lookup(before.table.cards, key), lookup(after.table.cards, key)
        if old is None:
            return new is None or (key == own and key not in before.marks and not is_secret(new))
        if new is None or is_secret(old) or is_secret(new):
            return bool(old == new)
        return key == own or new == taken_back(before.game, old, new)

    table = changed(after.table, cards=before.table.cards)
    untouched = all(
        key in before.marks and before.marks[key].covers(marks)
        for key, marks in theirs.marks.items()
        if key.startswith(":")
    )
    return Overreach(
        frozenset(card.id for card in theirs.table.cards if not is_allowed(card.id)),
        not untouched
        and (after.name != before.name or taken_back(before.game, before.table, table) != table),
    )


def taken_back(game: str, old: Holder, new: Holder) -> Holder:
    """The old card or table, with only those new fields that any character's moves can change."""
    shared = (name for name in sharing_of(game).open_to_others if hasattr(old, name))
    return changed(old, **{name: getattr(new, name) for name in shared})
