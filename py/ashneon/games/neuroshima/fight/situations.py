"""What a fighter is doing, in the terms by which an effect names its tests."""

from ashneon.games.neuroshima.model.fight import ShotChoice
from ashneon.games.neuroshima.model.gear import Melee, Ranged
from ashneon.games.neuroshima.rules.effects import Situation
from ashneon.games.neuroshima.rules.melee import Role
from ashneon.games.neuroshima.rules.ranges import CALLED_SHOTS, CIRCUMSTANCES, COVERS


def wielding(weapon: Ranged | Melee | None) -> tuple[Situation, ...]:
    if isinstance(weapon, Ranged):
        return ("grenade",) if weapon.grenade else (weapon.range_class,)
    if weapon is None:
        return ("fists",)
    return ("cutting",) if weapon.cutting else ("blunt",)


def shooting(weapon: Ranged, aim: int = 0, burst: bool = False) -> tuple[Situation, ...]:
    thrown = weapon.grenade or weapon.range_class == "blade"
    found: dict[Situation, object] = {"shot": not thrown, "aimed": aim, "burst": burst}
    return (*wielding(weapon), *(key for key, holds in found.items() if holds))


def striking(weapon: Melee | None, role: Role) -> tuple[Situation, ...]:
    return ("melee", role, *wielding(weapon))


def shot_penalties(choice: ShotChoice, distance: int) -> dict[str, int]:
    """By the names under which an effect waives them."""
    moving = {key: CIRCUMSTANCES[key].percent for key in choice.circumstances}
    return {
        "distance": distance,
        "cover": COVERS[choice.cover].percent,
        "called": CALLED_SHOTS[choice.called] if choice.called else 0,
        "target_moves": moving.get("target_runs", 0) + moving.get("target_sprints", 0),
        "shooter_runs": moving.get("shooter_runs", 0),
        "hip_shot": moving.get("hip_shot", 0),
    }
