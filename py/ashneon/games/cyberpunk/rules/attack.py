"""One pool against another."""

from typing import Literal, NamedTuple

from ashneon.core.span import Span
from ashneon.games.cyberpunk.rules.pool import Pool

WEAPON_DAMAGE = Span(0, 12)
ARMOUR = Span(0, 12)

Ties = Literal["defender", "attacker"]


class HitRules(NamedTuple):
    """`points` are added to a hit's damage, and `armour` is taken off it."""

    points: int = 0
    ties: Ties = "defender"
    armour: int = 0

    def damage(self, lead: int) -> int:
        """For an attack that is no botch. To win a tie is to lead by one."""
        if lead == 0 and self.ties == "attacker":
            lead = 1
        return max(0, lead + self.points - self.armour) if lead > 0 else 0


USUAL_HIT = HitRules()


class Blow(NamedTuple):
    damage: int
    tied: bool
    """Whether the weapon's effect on a tie comes up."""


def resolve_attack(attack: Pool, defence: Pool, hit: HitRules = USUAL_HIT) -> Blow:
    if attack.botched:
        return Blow(0, tied=False)
    lead = attack.successes - defence.counted
    return Blow(hit.damage(lead), tied=lead == 0)


def defences(weapon_skill: str) -> tuple[str, ...]:
    """The skills that the sheet lets defend against a weapon, Dodge first."""
    return ("dodge",) if weapon_skill == "firearms" else ("dodge", "melee", "brawl")
