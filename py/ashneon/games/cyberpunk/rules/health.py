"""Health boxes, dying and first aid."""

from typing import Literal, NamedTuple

from ashneon.games.cyberpunk.rules.odds import counted_chances
from ashneon.games.cyberpunk.rules.pool import Pool, PoolRules

USUAL_AID = 3
STABILISES = 5  # One die is no pool, so the ruling on successes leaves it alone.

State = Literal["up", "dying", "stable", "dead"]


class Health(NamedTuple):
    """Every box is filled in any state but "up", and only the dying have turns left."""

    boxes: int
    resistance: int
    damage: int = 0
    state: State = "up"
    turns_left: int = 0
    treated: bool = False

    def hurt(self, points: int) -> "Health":
        if not points or self.state in ("dying", "dead"):
            return self
        if self.damage + points >= self.boxes:
            return self.put("dying")._replace(treated=False)
        return self._replace(damage=self.damage + points, treated=False)

    def healed(self, points: int) -> "Health":
        if not points or self.state == "dead":
            return self
        return self._replace(damage=max(0, self.damage - points), state="up", turns_left=0)

    def put(self, state: State) -> "Health":
        """In a state of the GM's choosing, with the boxes and the count made to fit it."""
        damage = min(self.damage, self.boxes - 1) if state == "up" else self.boxes
        turns_left = self.resistance if state == "dying" else 0
        return self._replace(damage=damage, state=state, turns_left=turns_left)

    def resized(self, boxes: int) -> "Health":
        """With another number of boxes. Whoever is down stays down, and whoever is up stays up."""
        damage = min(self.damage, boxes - 1) if self.state == "up" else boxes
        return self._replace(boxes=boxes, damage=damage)

    def after_dying_turn(self, face: int | None, needed: int = STABILISES) -> "Health":
        """`face` is the stabilising die, or None for a turn that passed without it."""
        if face is not None and face >= needed:
            return self.put("stable")
        if self.turns_left == 1:
            return self.put("dead")
        return self._replace(turns_left=self.turns_left - 1)

    def after_first_aid(self, pool: Pool, difficulty: int = USUAL_AID) -> "Health":
        points = first_aid_heals(pool.counted, self.resistance, difficulty)
        return self.healed(points)._replace(treated=True) if points else self


def survival_chance(turns_left: int, needed: int = STABILISES) -> float:
    """The chance of becoming stable, rolling on every turn that is left."""
    return 1 - ((needed - 1) / 6) ** turns_left


def first_aid_heals(successes: int, resistance: int, difficulty: int = USUAL_AID) -> int:
    return 0 if successes < difficulty else 1 + max(0, successes - resistance)


def healing_chances(
    dice: int, patient: Health, ruling: PoolRules, difficulty: int = USUAL_AID
) -> tuple[float, ...]:
    """Item k is the chance that first aid clears k of the patient's boxes."""
    chances = [0.0] * (patient.damage + 1)
    for successes, chance in enumerate(counted_chances(dice, ruling)):
        healed = first_aid_heals(successes, patient.resistance, difficulty)
        chances[min(patient.damage, healed)] += chance
    return tuple(chances)
