"""What this subject's screens keep in the address."""

from typing import Annotated, Literal

from ashneon.core.model import MAX_CARDS, Id, at_most, within
from ashneon.core.span import Span
from ashneon.games.cyberpunk.lab.variants import SEED, Axis, Variant
from ashneon.games.cyberpunk.model.table import Table
from ashneon.kit.game import GameScreen


class Laboratory(GameScreen[Table], tag="lab"):
    """With `run` it shows the results, and otherwise the choices. `b` is compared with `a`."""

    a: Variant = Variant()
    b: Variant | None = None
    axis: Axis | None = None
    """With one, it is a sweep."""
    editing: Literal["a", "b"] = "a"
    absent: Annotated[tuple[Id, ...], at_most(MAX_CARDS)] = ()
    wounded: bool = False
    """Everyone starts with the damage that they have now."""
    fights: Literal[100, 1000, 10_000] = 1000
    seed: Annotated[int, within(SEED)] = 1
    run: bool = False
    side: Literal["party", "enemies"] = "party"
    difficulty: Annotated[int, within(Span(1, 5))] = 3

    def variants(self) -> dict[str, Variant]:
        return {"A": self.a, "B": self.b} if self.b else {"": self.a}
