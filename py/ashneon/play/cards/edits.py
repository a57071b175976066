"""The changes that every game makes to its cards and rulings."""

from collections.abc import Callable, Iterable

from ashneon.core.log import CardAdded, CardDeleted, Changed, Entry, logged_name
from ashneon.core.model import (
    Model,
    Named,
    changed,
    check_room,
    find,
    free_name,
    new_id,
    swap,
    without,
)
from ashneon.core.moves import Outcome, T


def add_cards(table: T, cards: Iterable[Named]) -> Outcome[T]:
    """Add or copy: each gets a new id, and a number if its name is taken."""
    names = {card.name for card in table.cards}
    new = []
    for card in cards:
        new.append(changed(card, id=new_id(), name=free_name(card.name, names)))
        names.add(new[-1].name)
    check_room(len(table.cards) + len(new))
    entries = tuple(CardAdded(logged_name(card)) for card in new)
    return Outcome(changed(table, cards=(*table.cards, *new)), entries, new[0].id)


def delete_card(table: T, card_id: str) -> Outcome[T]:
    entry = CardDeleted(logged_name(find(table.cards, card_id)))
    return Outcome(changed(table, cards=without(table.cards, card_id)), (entry,))


def edit_card(table: T, card: Named, *entries: Entry) -> Outcome[T]:
    """The table with the changed card. Nothing is logged when nothing changed."""
    if card == find(table.cards, card.id):
        return Outcome(table)
    return Outcome(changed(table, cards=swap(table.cards, card)), entries)


def set_field(
    table: T, card_id: str, field: str, value: int | str, label: str, *, quoted: bool = True
) -> Outcome[T]:
    """A text or a number. `label` is marked with `N_`; the log leaves long texts unquoted."""
    card = find(table.cards, card_id)
    new = changed(card, **{field: value})
    entry = Changed(logged_name(new), label)
    if quoted:
        entry = changed(entry, before=getattr(card, field), after=value)
    return edit_card(table, new, entry)


def set_level(table: T, card: Named, label: str, before: int, after: int, own: bool) -> Outcome[T]:
    """`card` has its new level. With `own`, `label` is the user's word and is not translated."""
    return edit_card(table, card, Changed(logged_name(card), label, before, after, own))


def set_rulings(table: T, old: Model, new: Model, entry: Callable[[str], Entry]) -> Outcome[T]:
    """`entry` gives the log's line for the name of a ruling that has changed."""
    names = (name for name in new.__struct_fields__ if getattr(old, name) != getattr(new, name))
    return Outcome(changed(table, rulings=new), tuple(map(entry, names)))
