"""What can be chosen for a simulation."""

from typing import Annotated, Literal

from ashneon.core.model import MAX_CARDS, Model, at_most, within
from ashneon.core.span import Span
from ashneon.games.cyberpunk.model.rulings import Rulings

SEED = Span(0, 999_999_999)

Aim = Literal["random", "weakest", "strongest"]


class Tactics(Model):
    """Whom each side attacks: anyone, the one with fewest boxes left, or the best attack."""

    party: Aim = "weakest"
    enemies: Aim = "random"
    first_aid: bool = True
    """Whoever has the skill treats a dying friend instead of attacking."""


class Variant(Model):
    """One of the two things compared. Left alone, it has the first enemies on offer, as many as
    were prepared, and the table's rulings.
    """

    against: Annotated[str, at_most(80)] = ""
    count: Annotated[int, within(Span(0, MAX_CARDS))] = 0
    tactics: Tactics = Tactics()
    rulings: Rulings | None = None
