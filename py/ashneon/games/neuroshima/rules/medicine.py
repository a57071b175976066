"""Medicine in the field: what bears on a treatment, and the three drugs."""

from typing import Literal

from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.rules.effects import Effect
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.wounds import Grade

Drug = Literal["painkiller", "medpak", "deadline"]

UNDER_FIRE = 40
DOUBLE_TIME = -20
KITS = Span(0, 30)
PAINKILLER = (
    Effect("painless", of="heavy", lasts="hours", length=6),
    Effect("percent", 30, "perception", lasts="hours", length=6),
)
DRUG_FOR: dict[Drug, Grade] = {"medpak": "light", "deadline": "heavy"}
MEDPAKS_A_DAY = 2
DEADLINE_HOURS = 1
DEADLINE_TEST = Difficulty.HARD
DEADLINE_EASED = 15
DEADLINE_RELAPSE = 30


def treatment_penalty(*, under_fire: bool = False, kit: int = 0, double_time: bool = False) -> int:
    """In per cent. `kit` is what the GM allows for a kit or bandages."""
    return UNDER_FIRE * under_fire + DOUBLE_TIME * double_time - KITS.check(_("Kit"), kit)
