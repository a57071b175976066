"""The rules of Neuroshima as a library. They see only numbers and faces."""

from ashneon.games.neuroshima.rules.blast import blast_at, resolve_blast
from ashneon.games.neuroshima.rules.bout import resolve_exchange, start_bout
from ashneon.games.neuroshima.rules.check import CheckResult, Die, resolve_check
from ashneon.games.neuroshima.rules.effects import Effect
from ashneon.games.neuroshima.rules.hits import Armour, Hit, resolve_hit
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.medicine import treatment_penalty
from ashneon.games.neuroshima.rules.melee import Fighter, melee_chances
from ashneon.games.neuroshima.rules.nerves import (
    facing_penalty,
    fear_penalty,
    going_without,
    work_fatigue,
)
from ashneon.games.neuroshima.rules.odds import pass_chance
from ashneon.games.neuroshima.rules.prices import ability_price, attribute_price
from ashneon.games.neuroshima.rules.shooting import (
    RangedWeapon,
    Shot,
    hit_chance,
    jam_chance,
    resolve_shot,
)
from ashneon.games.neuroshima.rules.tactics import best_attack, best_defence

__all__ = [
    "Armour",
    "CheckResult",
    "Die",
    "Difficulty",
    "Effect",
    "Fighter",
    "Hit",
    "RangedWeapon",
    "Shot",
    "ability_price",
    "attribute_price",
    "best_attack",
    "best_defence",
    "blast_at",
    "facing_penalty",
    "fear_penalty",
    "going_without",
    "hit_chance",
    "jam_chance",
    "melee_chances",
    "pass_chance",
    "resolve_blast",
    "resolve_check",
    "resolve_exchange",
    "resolve_hit",
    "resolve_shot",
    "start_bout",
    "treatment_penalty",
    "work_fatigue",
]
