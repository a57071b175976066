"""What makes a shot harder, in per cent: distance, cover, movement and a called place."""

from typing import Literal, NamedTuple

from ashneon.core.words import N_, _
from ashneon.games.neuroshima.rules.combat import METRES, check_choice
from ashneon.games.neuroshima.rules.wounds import Place

RangeClass = Literal["pistol", "submachine_gun", "rifle", "sniper_rifle", "shotgun", "bow", "blade"]
Cover = Literal["none", "two_thirds", "half", "kneeling", "third", "prone", "head_and_gun"]
Circumstance = Literal[
    "target_runs", "target_sprints", "shooter_runs", "shooter_peeks", "hip_shot", "scope"
]


class Reach(NamedTuple):
    """A penalty for each of the `BANDS` that it reaches, or else one for each metre."""

    name: str
    ability: str
    by_band: tuple[int, ...] = ()
    per_metre: int = 0


class Penalty(NamedTuple):
    name: str
    percent: int


class Exposure(NamedTuple):
    """`hides` is only a proposal: the GM knows what the cover is."""

    name: str
    percent: int
    hides: tuple[Place, ...] = ()


BANDS = (10, 20, 30, 40, 60, 80, 100, 150, 200, 250, 300, 400, 600, 1000, 1500)
RANGE_CLASSES: dict[RangeClass, Reach] = {
    "pistol": Reach(N_("Pistol"), "pistols", (0, 20, 40, 80, 120, 160)),
    "submachine_gun": Reach(
        N_("Submachine gun"), "machine_guns", (0, 10, 20, 30, 40, 60, 80, 120, 160)
    ),
    "rifle": Reach(N_("Rifle"), "rifles", (0, 0, 10, 10, 20, 20, 30, 40, 60, 80, 120, 160)),
    "sniper_rifle": Reach(
        N_("Sniper rifle"), "rifles", (0, 0, 10, 10, 20, 20, 30, 30, 40, 40, 60, 80, 100, 120, 160)
    ),
    "shotgun": Reach(N_("Shotgun"), "rifles", (-30, 0, 30)),
    "bow": Reach(N_("Bow or sling"), "bow", per_metre=2),
    "blade": Reach(N_("Thrown blade"), "throwing", per_metre=5),
}
_LEGS: tuple[Place, ...] = ("right_leg", "left_leg")
COVERS: dict[Cover, Exposure] = {
    "none": Exposure(N_("In the open"), 0),
    "two_thirds": Exposure(N_("Two thirds show"), 20, _LEGS),
    "half": Exposure(N_("Half shows"), 40, _LEGS),
    "kneeling": Exposure(N_("Target kneels"), 40),
    "third": Exposure(N_("A third shows"), 60, (*_LEGS, "torso")),
    "prone": Exposure(N_("Target lies prone"), 60),
    "head_and_gun": Exposure(N_("Only head and gun show"), 80, (*_LEGS, "torso", "left_arm")),
}
CIRCUMSTANCES: dict[Circumstance, Penalty] = {
    "target_runs": Penalty(N_("Target runs"), 20),
    "target_sprints": Penalty(N_("Target sprints"), 40),
    "shooter_runs": Penalty(N_("Shooter runs"), 30),
    "shooter_peeks": Penalty(N_("Shooter shows only head and gun"), 20),
    "hip_shot": Penalty(N_("Hip shot"), 60),
    "scope": Penalty(N_("Scope, after a round of sighting"), -40),
}
CALLED_SHOTS: dict[Place, int] = {
    "torso": 20,
    "right_leg": 40,
    "left_leg": 40,
    "right_arm": 60,
    "left_arm": 60,
    "head": 80,
}


def range_penalty(range_class: RangeClass, metres: int, longest: int | None = None) -> int | None:
    """None is out of range. `longest` is a weapon's own limit."""
    check_choice(_("Range class"), range_class, RANGE_CLASSES)
    METRES.check(_("Distance"), metres)
    if longest is not None and metres > METRES.check(_("Longest range"), longest):
        return None
    reach = RANGE_CLASSES[range_class]
    if reach.per_metre:
        return reach.per_metre * metres
    bands = zip(BANDS, reach.by_band, strict=False)
    return next((percent for up_to, percent in bands if metres <= up_to), None)
