"""The one view of a table that players get. Codes, default links and live messages start here."""

import contextlib
from collections.abc import Collection
from typing import Any, NamedTuple

from msgspec.structs import replace

from ashneon.core.merging import Reach
from ashneon.core.model import Model, changed, find
from ashneon.core.refusal import Refusal
from ashneon.exchange.merge.marks import Copy, all_units, blank, deleted_cards, is_secret
from ashneon.exchange.merge.shapes import fields_within
from ashneon.storage.loading import sharing_of
from ashneon.storage.save import Save

PUBLIC: tuple[Reach, ...] = ("always", "table")


class PlayersView(NamedTuple):
    save: Save
    order: Model | None
    """The game's snapshot, in a fight."""


def players_view(save: Save) -> PlayersView:
    order = None
    if snapshot := sharing_of(save.game).snapshot:
        with contextlib.suppress(Refusal):  # there is no fight
            order = snapshot.take(save.table)
    public = part_of(save, [card.id for card in save.table.cards if not is_secret(card)], PUBLIC)
    deleted = {key: save.marks[key] for key in deleted_cards(save.copy)}
    marks = public.marks | {key: each for key, each in deleted.items() if not each.secret}
    return PlayersView(replace(public, marks=marks), order)


def part_of(save: Save, cards: Collection[str], reach: Collection[Reach]) -> Save:
    """Only those cards, in that order, and only the fields and marks that have such a reach."""

    def cut(holder: Any) -> Any:
        names = (name for each in reach for name in fields_within(holder.__class__, each))
        return changed(blank(holder), **{name: getattr(holder, name) for name in names})

    chosen = tuple(cut(find(save.table.cards, card)) for card in cards)
    table = changed(cut(save.table), cards=chosen)
    units = (unit for unit in all_units(Copy(save.name, table, {})) if unit.reach in reach)
    marks = {unit.key: save.marks[unit.key] for unit in units if unit.key in save.marks}
    return Save(save.format, save.id, save.game, save.name, table, marks=marks)
