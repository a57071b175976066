"""Lets the game put right, or flag, a table that was put together field by field."""

from collections.abc import Iterable, Iterator

from ashneon.core.dice import Dice
from ashneon.core.model import changed
from ashneon.core.moves import Table
from ashneon.core.text import dotted
from ashneon.core.words import _
from ashneon.exchange.merge.amounts import Excess
from ashneon.exchange.merge.marks import Copy
from ashneon.exchange.merge.shapes import Found
from ashneon.exchange.merge.stamp import stamp
from ashneon.storage.loading import sharing_of

Warnings = dict[str, list[str]]
"""By a card's id, or "" for the table."""


def repaired(
    game: str, mine: Table, theirs: Table, merged: Copy, change: str, dice: Dice
) -> tuple[Copy, Warnings]:
    """Whatever the game had to put right is marked as this device's `change`."""
    sharing, warnings = sharing_of(game), Warnings()
    ours, others = ({card.id: card for card in each.cards} for each in (mine, theirs))
    cards = []
    for card in merged.table.cards:
        own, other = ours.get(card.id), others.get(card.id)
        if own and other and card is not own and card != own and sharing.reconcile:
            card, flags = sharing.reconcile(own, other, card)
            warnings[card.id] = list(flags)
        cards.append(card)
    table = changed(merged.table, cards=tuple(cards))
    for key, flag in sharing.review(mine, theirs, table) if sharing.review else ():
        warnings.setdefault(key, []).append(flag)
    if sharing.mend and table != mine:
        table = sharing.mend(table, dice)
    return stamp(merged, merged.name, table, change, "repair"), warnings


def amount_name(found: Found) -> str:
    return dotted(found.item and found.item.name, _(found.shape.amount.label))


def excess_warnings(game: str, excesses: Iterable[Excess]) -> Iterator[str]:
    for field, by, found in excesses:
        if found is None:
            if field not in sharing_of(game).owned:
                continue
            what = _("Something that both copies sold, gave away or removed")
        elif by < 0 and (found.shape.amount.larger or found.shape.amount.span.low > 0):
            continue  # healing more than there is to heal costs nobody anything
        else:
            what = amount_name(found)
        if by < 0:
            warning = _("{what}: together the copies used {count} more than there was.")
        else:
            warning = _("{what}: together the copies leave {count} that there is no place for.")
        yield warning.format(what=what, count=abs(by))
