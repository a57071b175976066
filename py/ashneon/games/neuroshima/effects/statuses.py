"""Putting a card under a status, and taking it off."""

from msgspec.structs import replace

from ashneon.core.model import lookup, swap, without
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.model.card import MAX_PENALTIES, Card, Status
from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.effects import Duration
from ashneon.play.conditions.model import END_OF_FIGHT, MAX_CONDITIONS
from ashneon.play.fight.model import TICKS

HOURS_A_DAY = 24


def timed(table: Table, card: Card, status: Status, lasts: Duration, length: int) -> Status:
    """Rounds count from the bearer's next turn, or from the next fight's start."""
    if lasts == "rounds":
        now = table.fight.ticks(card.id, after_turn=True) if table.fight else 0
        return replace(status, until=now + length * TICKS)
    if lasts == "fight":
        return replace(status, until=END_OF_FIGHT)
    return replace(status, hours=length * {"": 0, "hours": 1, "days": HOURS_A_DAY}[lasts])


def without_status(card: Card, key: str) -> Card:
    penalties, conditions = without(card.penalties, key), without(card.conditions, key)
    return replace(card, penalties=penalties, conditions=conditions)


def with_status(card: Card, status: Status, *, seen: bool = False) -> Card:
    """In the place of one with its id. What is `seen`, or ends in a fight, shows in the order."""
    shown = seen or bool(status.until)
    field, limit = ("conditions", MAX_CONDITIONS) if shown else ("penalties", MAX_PENALTIES)
    held = getattr(card, field)
    if lookup(held, status.id):
        return replace(card, **{field: swap(held, status)})
    if len(held) >= limit:
        reason = _("A card holds at most {limit} statuses.").format(limit=limit)
        raise Refusal("too_many_conditions", reason)
    return replace(without_status(card, status.id), **{field: (*held, status)})
