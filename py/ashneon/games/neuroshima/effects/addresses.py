"""What this subject's screens keep in the address."""

from collections.abc import Sequence
from typing import Literal

from ashneon.games.neuroshima.model.table import Table
from ashneon.games.neuroshima.rules.effects import MAX_EFFECTS, Effect, Effects
from ashneon.kit.game import GameScreen

NextEffect = Effect | Literal["kind"] | None
"""The effect that a form is filling in, or the choice of its kind."""


def with_draft(effects: Sequence[Effect], draft: NextEffect) -> tuple[Effect, ...]:
    """An effect that was filled in but not yet added is still meant."""
    return (*effects, draft)[:MAX_EFFECTS] if isinstance(draft, Effect) else tuple(effects)


class TraitForm(GameScreen[Table], tag="trait"):
    card: str = ""
    trait: Literal["origin", "profession"] = "origin"
    effects: Effects | None = None
    next: NextEffect = None
