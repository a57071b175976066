"""What a trick asks of a card."""

from ashneon.core.refusal import Refusal
from ashneon.core.words import _
from ashneon.games.neuroshima.model import stats
from ashneon.games.neuroshima.model.card import Card, Trick


def meets(card: Card, alternatives: dict[str, int]) -> bool:
    return any(stats.level(card, stat) >= least for stat, least in alternatives.items())


def requirement_label(alternatives: dict[str, int]) -> str:
    either = _("or")
    return f" {either} ".join(
        f"{stats.label(stat)} {least}" for stat, least in alternatives.items()
    )


def requirement_obstacle(card: Card, trick: Trick) -> Refusal | None:
    missing = [requirement_label(each) for each in trick.requires if not meets(card, each)]
    if not missing:
        return None
    reason = _("Missing: {requirements}").format(requirements="; ".join(missing))
    return Refusal("requirement_missing", reason)
