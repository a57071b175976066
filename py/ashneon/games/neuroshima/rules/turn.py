"""A turn of three segments: what actions take, and the turn's pool."""

from typing import Literal, NamedTuple

from ashneon.core.refusal import Refusal
from ashneon.core.span import Span
from ashneon.core.words import N_, _
from ashneon.games.neuroshima.rules.check import ABILITY_LEVELS
from ashneon.games.neuroshima.rules.combat import SEGMENTS, check_choice

Action = Literal[
    "shot",
    "short_burst",
    "aim",
    "safety_off",
    "pull_pin",
    "pump",
    "kneel",
    "drop_prone",
    "lean_out",
    "duck_back",
    "run",
    "crawl",
    "spot",
    "long_burst",
    "bow_shot",
    "sling_shot",
    "throw_knife",
    "throw_grenade",
    "draw",
    "work_bolt",
    "rise_from_kneeling",
    "full_burst",
    "throw_spear",
    "change_magazine",
    "load_round",
    "ready_missile",
    "rise_from_prone",
    "clear_jam",
    "first_aid",
]
IN_TURN = Span(1, SEGMENTS)
DURATIONS = Span(1, 30)


class Effort(NamedTuple):
    name: str
    segments: int
    kind: Literal["plain", "burst", "reload"] = "plain"


ACTIONS: dict[Action, Effort] = {
    "shot": Effort(N_("Single shot"), 1),
    "short_burst": Effort(N_("Short burst"), 1, "burst"),
    "aim": Effort(N_("Aiming"), 1),
    "safety_off": Effort(N_("Safety off"), 1),
    "pull_pin": Effort(N_("Pull a pin"), 1),
    "pump": Effort(N_("Work the pump"), 1),
    "kneel": Effort(N_("Kneel"), 1),
    "drop_prone": Effort(N_("Drop prone"), 1),
    "lean_out": Effort(N_("Lean out"), 1),
    "duck_back": Effort(N_("Duck back"), 1),
    "run": Effort(N_("Run 2 m"), 1),
    "crawl": Effort(N_("Crawl 0.5 m"), 1),
    "spot": Effort(N_("Look around"), 1),
    "long_burst": Effort(N_("Long burst"), 2, "burst"),
    "bow_shot": Effort(N_("Bow shot"), 2),
    "sling_shot": Effort(N_("Sling shot"), 2),
    "throw_knife": Effort(N_("Throw a knife"), 2),
    "throw_grenade": Effort(N_("Throw a grenade"), 2),
    "draw": Effort(N_("Draw a weapon"), 2),
    "work_bolt": Effort(N_("Work the bolt"), 2),
    "rise_from_kneeling": Effort(N_("Rise from kneeling"), 2),
    "full_burst": Effort(N_("Full burst"), 3, "burst"),
    "throw_spear": Effort(N_("Throw a spear"), 3),
    "change_magazine": Effort(N_("Change the magazine"), 3, "reload"),
    "load_round": Effort(N_("Load one round"), 3, "reload"),
    "ready_missile": Effort(N_("Ready an arrow or sling"), 3, "reload"),
    "rise_from_prone": Effort(N_("Rise from prone"), 3),
    "clear_jam": Effort(N_("Clear a jam"), 3),
    "first_aid": Effort(N_("First aid"), 3),
}


def timing(action: Action, segment: int, segments: int | None = None) -> int:
    """Where an action begun in `segment` ends: 4 is the first segment of the next turn.

    `segments` is a weapon's own time, in place of the usual.
    """
    check_choice(_("Action"), action, ACTIONS)
    IN_TURN.check(_("Segment"), segment)
    effort = ACTIONS[action]
    length = effort.segments if segments is None else DURATIONS.check(_("Segments"), segments)
    ends = segment + length - 1
    if ends > SEGMENTS and effort.kind != "reload":
        reason = _("{action}: too few segments are left in this round.")
        raise Refusal("does_not_fit", reason.format(action=_(effort.name)))
    return ends


def turn_pool(level: int, abilities_used: int = 1) -> int:
    """An ability's points for a turn in which that many abilities are declared."""
    ABILITY_LEVELS.check(_("Ability"), level)
    return level // IN_TURN.check(_("Abilities"), abilities_used)
