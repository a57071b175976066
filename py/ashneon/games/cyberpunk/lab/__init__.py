"""The laboratory: play an encounter many times, under any rulings."""

from ashneon.games.cyberpunk.lab.notebook import Combatant, simulate, sweep
from ashneon.games.cyberpunk.lab.variants import Tactics
from ashneon.games.cyberpunk.model.rulings import Rulings

__all__ = ["Combatant", "Rulings", "Tactics", "simulate", "sweep"]
