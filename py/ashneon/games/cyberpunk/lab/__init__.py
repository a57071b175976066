"""The laboratory: play an encounter many times, under any rulings."""

from ashneon.games.cyberpunk.lab.notebook import Combatant, simulate
from ashneon.games.cyberpunk.model.table import Rulings
from ashneon.games.cyberpunk.model.variants import Tactics

__all__ = ["Combatant", "Rulings", "Tactics", "simulate"]
