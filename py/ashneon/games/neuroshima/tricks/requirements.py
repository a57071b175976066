"""What a trick asks of a card, and how one is told from another."""

from collections.abc import Iterable

from msgspec.structs import replace

from ashneon.core.model import derived_id, swap
from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.character import stats
from ashneon.games.neuroshima.model.card import Card, Trick
from ashneon.games.neuroshima.model.table import Table


def namesake(tricks: Iterable[Trick], trick: Trick) -> Trick | None:
    """The same trick in another list, where it may have another name or have been typed apart."""
    found = [each for each in tricks if each.id == trick.id or each.name == trick.name]
    return max(found, key=lambda each: each.id == trick.id, default=None)


def with_shared_effects(table: Table, old: Trick | None, new: Trick) -> Table:
    """The list's trick has changed its effects, and so have the copies that still had the same."""
    if old is None or old.effects == new.effects:
        return table
    for card in table.cards:
        copy = namesake(card.tricks, old)
        if copy and copy.effects == old.effects:
            tricks = swap(card.tricks, replace(copy, effects=new.effects))
            table = table.with_card(replace(card, tricks=tricks))
    return table


def with_id(trick: Trick, key: str) -> Trick:
    return replace(trick, key="" if key == trick.name else key)


def as_new(trick: Trick, others: Iterable[Trick]) -> Trick:
    """A renamed trick still goes by its first name, so a new one of that name needs a key."""
    taken = {each.id for each in others if each.name != trick.name}
    return with_id(trick, derived_id(trick.name, taken) if trick.name in taken else trick.name)


def meets(card: Card, alternatives: dict[str, int]) -> bool:
    return any(stats.level(card, stat) >= least for stat, least in alternatives.items())


def requirement_label(alternatives: dict[str, int]) -> str:
    either = _("or")
    return f" {either} ".join(
        f"{stats.label(stat)} {least}" for stat, least in alternatives.items()
    )


def requirement_obstacle(card: Card, trick: Trick) -> Refusal | None:
    missing = [requirement_label(each) for each in trick.requires if not meets(card, each)]
    if not missing:
        return None
    reason = _("Missing: {requirements}").format(requirements="; ".join(missing))
    return Refusal("requirement_missing", reason)
