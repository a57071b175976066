"""The rules of Neuroshima as a library. They see only numbers and faces."""

from importlib import import_module
from typing import TYPE_CHECKING

from ashneon.games.neuroshima.rules.check import CheckResult, Die, resolve_check
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.odds import pass_chance
from ashneon.games.neuroshima.rules.prices import ability_price, attribute_price

if TYPE_CHECKING:
    from ashneon.games.neuroshima.rules.bout import resolve_exchange, start_bout
    from ashneon.games.neuroshima.rules.hits import Armour, Hit, resolve_hit
    from ashneon.games.neuroshima.rules.melee import Fighter, melee_chances
    from ashneon.games.neuroshima.rules.shooting import (
        RangedWeapon,
        Shot,
        hit_chance,
        jam_chance,
        resolve_shot,
    )
    from ashneon.games.neuroshima.rules.tactics import best_attack, best_defence
else:
    # Every start of the app imports this package, and most never see a fight.
    _LATE = {
        "hits": ("Armour", "Hit", "resolve_hit"),
        "melee": ("Fighter", "melee_chances"),
        "bout": ("resolve_exchange", "start_bout"),
        "shooting": ("RangedWeapon", "Shot", "hit_chance", "jam_chance", "resolve_shot"),
        "tactics": ("best_attack", "best_defence"),
    }

    def __getattr__(name):
        for module, names in _LATE.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "Armour",
    "CheckResult",
    "Die",
    "Difficulty",
    "Fighter",
    "Hit",
    "RangedWeapon",
    "Shot",
    "ability_price",
    "attribute_price",
    "best_attack",
    "best_defence",
    "hit_chance",
    "jam_chance",
    "melee_chances",
    "pass_chance",
    "resolve_check",
    "resolve_exchange",
    "resolve_hit",
    "resolve_shot",
    "start_bout",
]
