"""A card's reputation: its tests, and what may still raise it."""

from typing import Literal

from msgspec.structs import replace

from ashneon.core.refusal import Refusal
from ashneon.games.neuroshima.checks.penalties import attribute_now
from ashneon.games.neuroshima.experience import ledger
from ashneon.games.neuroshima.gear import queries
from ashneon.games.neuroshima.model.card import Card, NewReputation
from ashneon.games.neuroshima.model.table import Rulings
from ashneon.games.neuroshima.rules import reputation as rules
from ashneon.games.neuroshima.rules.check import Check

ReputationTest = Literal["recognition", "fame"]


def fame(card: Card) -> int:
    return rules.fame(card.reputation.values())


def known_in(card: Card) -> list[tuple[str, int]]:
    """Regions with their points, the highest first."""
    return sorted(card.reputation.items(), key=lambda pair: (-pair[1], pair[0]))


def with_points(card: Card, region: str, points: int) -> Card:
    changed = card.reputation | {region: points}
    return replace(card, reputation={key: value for key, value in changed.items() if value})


def check(card: Card, test: ReputationTest, region: str, rulings: Rulings) -> Check:
    if test == "fame":
        character = attribute_now(card, "character")
        return rules.fame_check(character, fame(card), master_steps=rulings.master_steps)
    gear = queries.reputation(card.equipment)
    return rules.recognition_check(card.reputation.get(region, 0), fame(card), gear)


def gained(card: Card) -> tuple[int, int]:
    """The points awarded, and those bought, in this round of purchases."""
    lines = [line for line in ledger.this_round(card) if isinstance(line, NewReputation)]
    return sum(not line.xp for line in lines), sum(bool(line.xp) for line in lines)


def obstacle(card: Card, region: str, *, award: bool) -> Refusal | None:
    """To one more point."""
    awarded, bought = gained(card)
    try:
        rules.raised(card.reputation.get(region, 0), 1, award=award, awarded=awarded, bought=bought)
    except Refusal as refusal:
        return refusal
    return None if award else ledger.shortfall(rules.REPUTATION_PRICE, ledger.balance(card))
