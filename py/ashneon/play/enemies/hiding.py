"""Enemies whom the players have not seen, or know by another name."""

from collections.abc import Collection
from typing import Any, TypeVar, cast

from ashneon.core.model import Named, changed, name_of
from ashneon.play.encounters.model import Entrance
from ashneon.play.fight.model import TurnOrder

Hiding = TypeVar("Hiding")
Order = TypeVar("Order", bound=TurnOrder[Any])


def is_hidden(card: object) -> bool:
    return getattr(card, "hidden", False) and getattr(card, "side", "") == "enemy"


def public_name(card: Named) -> str:
    return getattr(card, "cover_name", "") or name_of(card)


def hidden_ids(table: Any) -> set[str]:
    return {card.id for card in table.everyone if is_hidden(card)}


def as_seen(fight: Order, table: Any, able: Collection[str]) -> Order:
    """The fight without those who are hidden. On their turn, the next one seems to act."""
    hidden = hidden_ids(table).intersection(fight.ids())
    return fight.forget(hidden).advance(able) if hidden else fight


def revealed(table: Hiding, *cards: str) -> Hiding:
    """Whoever acts is seen."""
    seen: Any = table
    for key in hidden_ids(table).intersection(cards):
        seen = seen.with_card(changed(seen.card(key), hidden=False))
    return cast(Hiding, seen)


def disguise_words(card: Any) -> str:
    return Entrance(card.hidden, card.cover_name).words()
