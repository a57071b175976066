"""Counts each device's changes to an amount, so that a merge can add them all up."""

import zlib
from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from msgspec.structs import replace

from ashneon.core.model import derived_id
from ashneon.exchange.merge.marks import NO_TALLY, Correction, Subtotal, Tally, order_of
from ashneon.exchange.merge.shapes import (
    AmountChange,
    Shape,
    amounts_in,
    changed_amounts,
    with_amounts,
)

Cause = Literal["move", "total", "undo", "repair"]
"""Why amounts changed: by a move, by a typed total, by undo or redo, or by a game's repair of a
merged card."""

MAX_REMOVED = 8
"""Each list keeps the tallies of this many removed items."""


def counted(
    tallies: Mapping[str, Tally],
    changes: list[AmountChange],
    change: str,
    cause: Cause,
    partner: int = 0,
) -> dict[str, Tally]:
    """The tallies after this device's `change`."""
    result = dict(tallies)
    for path, amount, old, new in changes:
        if not amount.is_contents and (old is None or new is None):
            result.pop(path, None)
            continue
        tally, by = result.get(path, NO_TALLY), (new or 0) - (old or 0)
        if cause == "repair":
            key = _key_of_state(tallies.get(each.path, NO_TALLY) for each in changes)
            result[path] = corrected(tally, key, Correction(change, by))
            continue
        if cause == "undo":
            tally = _without_answers(tally, change)
        elif by:
            tally = _written_off(tally, change)
        result[path] = _added(tally, by, change, cause, partner)
    return result


def partner_of(card: str, touched: Collection[str]) -> int:
    """Of the cards that one move `touched`: 0 for no other, 1 for several, or else a small number
    for that one. It tells a gift from a use or a rest, and one medic's treatment from another's.
    """
    others = [each for each in touched if each != card]
    if len(others) == 1:
        return 2 + zlib.crc32(others[0].encode()) % 97
    return int(bool(others))


def corrected(tally: Tally, key: str, correction: Correction) -> Tally:
    return replace(tally, corrections=tally.corrections | {key: correction})


def _added(tally: Tally, by: int, change: str, cause: Cause, partner: int) -> Tally:
    count, device = order_of(change)
    own = tally.subtotals.get(device, Subtotal(count, 0))
    typed = count if cause == "total" else 0 if cause == "undo" else own.typed
    subtotal = Subtotal(count, own.total + by, typed, partner)
    return replace(tally, subtotals=tally.subtotals | {device: subtotal})


def _written_off(tally: Tally, change: str) -> Tally:
    """Play goes on from the number that is shown, so what was overspent is no debt."""
    if not tally.excess:
        return tally
    return replace(
        corrected(tally, _key_of_state([tally]), Correction(change, -tally.excess)), excess=0
    )


def _without_answers(tally: Tally, change: str) -> Tally:
    """Once one of two overlapping changes is undone, the other counts in full."""
    device = order_of(change)[1]
    if device not in tally.subtotals:
        return tally
    undone = f"{device}{tally.subtotals[device].count}"
    for key, each in tally.corrections.items():
        if undone in (key, each.rival):
            void = corrected(tally, key, Correction(change, 0))
            tally = replace(void, excess=tally.excess - each.amount)
    return tally


def _key_of_state(tallies: Iterable[Tally]) -> str:
    """Two devices that correct the same state make the same key, so it is corrected once."""
    return derived_id([(each.subtotals, sorted(each.corrections)) for each in tallies])


def fitted(
    shape: Shape, holder: object, tallies: Mapping[str, Tally], sums: Mapping[str, int]
) -> tuple[object, dict[str, Tally]]:
    """Write `sums` into a card or a table, as far as their limits allow."""
    holder = with_amounts(shape, holder, sums)
    shown = amounts_in(shape, holder)
    result = dict(tallies)
    for path, total in sums.items():
        excess = total - (shown[path].value if path in shown else 0)
        result[path] = replace(tallies[path], excess=excess)
    return holder, pruned(result, shown)


def refitted(
    shape: Shape, before: object, after: object, tallies: Mapping[str, Tally]
) -> tuple[object, dict[str, Tally]]:
    """For amounts that were changed without regard to their limits or their excess."""
    changes = (each for each in changed_amounts(shape, before, after) if each.path in tallies)
    sums = {each.path: (each.new or 0) + tallies[each.path].excess for each in changes}
    return fitted(shape, after, tallies, sums)


def pruned(tallies: Mapping[str, Tally], present: Iterable[str]) -> dict[str, Tally]:
    """Without the tallies of all but the items that were removed last."""
    lists: dict[str, dict[str, tuple[int, str]]] = {}
    for path in tallies.keys() - set(present):
        items = lists.setdefault(item_of(item_of(path)), {})
        latest = max((each.count for each in tallies[path].subtotals.values()), default=0)
        items[item_of(path)] = max(items.get(item_of(path), (0, "")), (latest, path))
    old = {
        item
        for items in lists.values()
        for item in sorted(items, key=items.__getitem__)[:-MAX_REMOVED]
    }
    return {path: tally for path, tally in tallies.items() if item_of(path) not in old}


def item_of(path: str) -> str:
    return path.rpartition("/")[0]
