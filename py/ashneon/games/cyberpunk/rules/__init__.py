"""The Cyberpunk rules as a library: read a pool of d6, and know its odds before it is rolled."""

from ashneon.games.cyberpunk.rules.odds import (
    botch_chance,
    damage_chances,
    opposed_chances,
    success_chance,
)
from ashneon.games.cyberpunk.rules.pool import Pool, PoolRules, read_pool

__all__ = [
    "Pool",
    "PoolRules",
    "botch_chance",
    "damage_chances",
    "opposed_chances",
    "read_pool",
    "success_chance",
]
