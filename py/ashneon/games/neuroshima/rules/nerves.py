"""Fear, hunger, lack of sleep and hard work, each as per cent on all tests."""

from typing import Literal

from ashneon.core.span import Span
from ashneon.core.words import _
from ashneon.games.neuroshima.rules.check import ATTRIBUTE_LEVELS
from ashneon.games.neuroshima.rules.combat import check_choice

Fright = Literal["unease", "fear", "terror"]

FRIGHTS: dict[Fright, int] = {"unease": 10, "fear": 30, "terror": 60}
NERVES_ABILITY = "morale"
STAMINA_ABILITY = "condition"
COWED = 30
GOING_WITHOUT = 30
WORKS = Span(30, 60)
FADES_AN_HOUR = 10
STRAINS = Span(0, 240)
_LEAD, _PER_LEAD = 4, 30


def facing_penalty(build: int, character: int, foe_build: int, foe_character: int) -> int:
    """On the Morale test of someone who faces a foe."""
    for level in (build, character, foe_build, foe_character):
        ATTRIBUTE_LEVELS.check(_("Level"), level)
    leads = foe_build - build, foe_character - character
    return _PER_LEAD * sum(max(0, lead) // _LEAD for lead in leads)


def fear_penalty(fright: Fright, passed: bool) -> int:
    check_choice(_("Fear"), fright, FRIGHTS)
    return 0 if passed else FRIGHTS[fright]


def going_without(penalty: int, passed: bool) -> int:
    """After one more day without food or water, or night without sleep. The first has no test."""
    STRAINS.check(_("Penalty"), penalty)
    return STRAINS.clamp(penalty + (0 if passed and penalty else GOING_WITHOUT))


def work_fatigue(work: int, passed: bool) -> int:
    return WORKS.check(_("Fatigue"), work) // (2 if passed else 1)


def faded(penalty: int, hours: int) -> int:
    """Fear or fatigue, after hours of rest."""
    return max(0, penalty - FADES_AN_HOUR * hours)
