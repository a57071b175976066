"""Reputation by region, fame, and their two tests. The regions' keys are stored."""

from collections.abc import Iterable
from typing import Literal

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.rules.check import Check
from ashneon.games.neuroshima.rules.ladder import Difficulty

Showpiece = Literal["clothes", "weapon", "vehicle", "gadgets"]

REGIONS = {
    "california": N_("California"),
    "nevada": N_("Nevada"),
    "vegas": N_("Vegas"),
    "hegemony": N_("Southern Hegemony"),
    "mexico": N_("Mexico"),
    "salt_lake": N_("Salt Lake City"),
    "wyoming": N_("Wyoming"),
    "colorado": N_("Colorado"),
    "nebraska": N_("Nebraska"),
    "kansas_oklahoma": N_("Kansas and Oklahoma"),
    "texas": N_("Texas"),
    "minnesota": N_("Minnesota"),
    "iowa": N_("Iowa"),
    "missouri": N_("Missouri"),
    "mississippi": N_("Mississippi"),
    "wisconsin": N_("Wisconsin"),
    "illinois": N_("Illinois"),
    "appalachia": N_("Appalachian Federation"),
    "georgia": N_("Georgia"),
    "miami": N_("Miami"),
    "detroit": N_("Detroit"),
    "new_york": N_("New York"),
    "carolina": N_("Carolina"),
}
SHOWPIECES: dict[Showpiece, str] = {
    "clothes": N_("Clothes"),
    "weapon": N_("Weapon"),
    "vehicle": N_("Vehicle"),
    "gadgets": N_("Gadgets"),
}
REPUTATIONS = Span(0, 20)
FAMES = Span(0, len(REGIONS))
SHOWPIECE_POINTS = Span(0, 3)
GEAR_POINTS = Span(0, SHOWPIECE_POINTS.high * len(SHOWPIECES))
STARTING_REPUTATION = 1
REPUTATION_PRICE = 25
AWARDED_PER_SESSION = 3
GAINED_PER_SESSION = 5


def home_region(origin: str) -> str | None:
    """Where an origin's first point goes; None leaves it to the player."""
    return origin if origin in REGIONS else None


def fame(by_region: Iterable[int]) -> int:
    return sum(REPUTATIONS.check(_("Reputation"), each) == REPUTATIONS.high for each in by_region)


def gear_reputation(items: Iterable[tuple[Showpiece, int]]) -> int:
    """The best item of each of the four kinds counts."""
    best: dict[Showpiece, int] = {}
    for kind, points in items:
        best[kind] = max(best.get(kind, 0), SHOWPIECE_POINTS.check(_("Reputation"), points))
    return sum(best.get(kind, 0) for kind in SHOWPIECES)


def raised(points: int, by: int, *, award: bool, awarded: int = 0, bought: int = 0) -> int:
    """A region's points after an award or a purchase.

    `awarded` and `bought` are this game session's earlier points, in all regions.
    """
    REPUTATIONS.check(_("Reputation"), points)
    Span(1, GAINED_PER_SESSION).check(_("Reputation"), by)
    if points + by > REPUTATIONS.high:
        reason = _("Reputation in a region stops at {most}.")
        raise Refusal("reputation_full", reason.format(most=REPUTATIONS.high))
    if award and awarded + by > AWARDED_PER_SESSION:
        reason = _("The GM awards at most {most} points of reputation a session.")
        raise Refusal("award_limit", reason.format(most=AWARDED_PER_SESSION))
    if awarded + bought + by > GAINED_PER_SESSION:
        reason = _("Reputation rises by at most {most} points a session.")
        raise Refusal("session_limit", reason.format(most=GAINED_PER_SESSION))
    return points + by


def recognition_check(region: int, fame: int, gear: int) -> Check:
    """Its attribute may be 0 or above 40, so it takes `read` and not `resolve`."""
    total = (
        REPUTATIONS.check(_("Reputation"), region)
        + FAMES.check(_("Fame"), fame)
        + GEAR_POINTS.check(_("Reputation from gear"), gear)
    )
    return Check(total, None, Difficulty.NORMAL)


def fame_check(character: int, fame: int, *, master_steps: bool = False) -> Check:
    FAMES.check(_("Fame"), fame)
    return Check(character, fame, Difficulty.VERY_HARD, master_steps=master_steps).validated()
