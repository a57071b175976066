"""Who is who, noted beside each line of the log, which outlives the cards."""

from collections.abc import Sequence
from typing import Any

import msgspec

from ashneon.core.log import Cast, Entry, logged_name
from ashneon.play.enemies.hiding import is_hidden
from ashneon.play.secrets.model import Character


def is_met(table: Any, card: Character) -> bool:
    """Players meet the GM's cards in the order of a fight."""
    return table.fight is not None and card.id in table.fight.ids() and not is_hidden(card)


def cast_of(entries: Sequence[Entry], before: Any, after: Any, *, secret: bool = False) -> Cast:
    """For the entries of a change from one table to the other.

    Entries know people by name, so of two namesakes the more secret one decides.
    """
    text, tables = msgspec.json.encode(entries), (before,) if before is after else (before, after)
    named = [
        (table, card, name)
        for table in tables
        for card in table.everyone
        if msgspec.json.encode(name := logged_name(card)) in text
    ]
    gms = [(card, name) for _table, card, name in named if card.secret]
    seen = {card.id for table, card, _name in named if card.secret and is_met(table, card)}
    unmet = {name for card, name in gms if card.id not in seen}
    met = {name for _card, name in gms} - unmet
    party = {name for _table, _card, name in named} - met - unmet
    return Cast(tuple(sorted(party)), tuple(sorted(met)), secret)
