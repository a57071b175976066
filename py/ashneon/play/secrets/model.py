"""What a card says of whose it is."""

from typing import Literal, Protocol

from ashneon.core.model import Named
from ashneon.core.words import N_

Side = Literal["party", "gm", "enemy"]
SIDES: dict[Side, str] = {
    "party": N_("Party"),
    "enemy": N_("Enemies"),
    "gm": N_("The GM’s characters"),
}


class Character(Named, Protocol):
    @property
    def secret(self) -> bool:
        """One of the GM's own, or an enemy."""
