"""Exact odds, counted without walking through the 8,000 rolls.

Only 1s and 20s move the target, so the rolls fall into a few families by how many of each they
hold. Within a family the target is fixed and the other dice are plain, showing 2 to 19.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache

from ashneon.games.neuroshima.rules.check import (
    DICE,
    SIDES,
    USUAL_NEEDS,
    Check,
    lowest_worse_die,
    success_points,
)
from ashneon.games.neuroshima.rules.effects import Effect, with_effects
from ashneon.games.neuroshima.rules.ladder import Difficulty

ROLLS = SIDES**DICE
# Scores beyond any that success points can reach.
TRIUMPH_SCORE = 1000
DISASTER_SCORE = -1000

_PLAIN = range(2, SIDES)
# The ways to order three dice, by how many different faces they show.
_ORDERS = {1: 1, 2: 3, 3: 6}
# 1s, 20s, and the ways to place them among three dice. Triumph and disaster stand apart.
_FAMILIES = ((0, 0, 1), (1, 0, 3), (0, 1, 3), (1, 1, 6), (2, 0, 3), (0, 2, 3), (2, 1, 3), (1, 2, 3))


def pass_chance(
    attribute: int,
    ability: int | None,
    difficulty: Difficulty,
    *,
    needs: int = USUAL_NEEDS,
    penalty: int = 0,
    combat: bool = False,
    untrained_penalty: bool = False,
    master_steps: bool = False,
    effects: Iterable[Effect] = (),
) -> Fraction:
    """The exact chance of passing. An open test passes as often as one that needs two.

    All of the `effects` are taken to hold for this test.
    """
    check = Check(
        attribute, ability, difficulty, needs, penalty, combat, untrained_penalty, master_steps
    )
    return chance(with_effects(check.validated(), tuple(effects)))


@lru_cache(maxsize=256)
def chance(check: Check) -> Fraction:
    if check.reroll == "die":
        return Fraction(_passing_with_fourth_die(check), ROLLS * SIDES)
    once = Fraction(_rolls_reaching(check, check.needs), ROLLS)
    return once + (1 - once) * once if check.reroll else once


def rolls_by_score(check: Check, *, by_points: bool) -> dict[int, int]:
    """Successes or success points, after any reroll. The counts are of equally likely cases."""
    first = (rolls_by_points if by_points else rolls_by_successes)(check)
    if not check.reroll:
        return first
    passes = 0 if by_points else check.needs
    kept = {score: count for score, count in first.items() if score >= passes}
    if check.reroll == "test":
        failed = ROLLS - sum(kept.values())
        return {score: ROLLS * kept.get(score, 0) + failed * n for score, n in first.items()}
    rolls = Counter({score: count * SIDES for score, count in kept.items()})
    score_of = lru_cache(maxsize=None)(_scorer(check, by_points))
    for low in range(1, SIDES + 1):
        for middle in range(low, SIDES + 1):
            highs = range(middle, SIDES + 1)
            failed = sum(
                _ORDERS[len({low, middle, high})]
                for high in highs
                if score_of(low, middle, high) < passes
            )
            for face in range(1, SIDES + 1) if failed else ():
                rolls[score_of(*sorted((low, middle, face)))] += failed
    return rolls


def _scorer(check: Check, by_points: bool) -> Callable[[int, int, int], int]:
    """The score of three faces, lowest first, without the working that `read` builds."""
    targets, points = _targets(check), check.points

    def score(*faces: int) -> int:
        if faces[2] == 1:
            return TRIUMPH_SCORE if by_points else DICE
        if faces[0] == SIDES:
            return DISASTER_SCORE if by_points else 0
        target = targets[faces.count(SIDES) - faces.count(1)]
        if by_points:
            return success_points(check, target, lowest_worse_die(faces[0], faces[1], points))
        successes, left = 0, points
        for face in faces if target >= 1 else ():
            left -= max(0, face - target)
            successes += check.twenty_succeeds(target) if face == SIDES else left >= 0
        return successes

    return score


def _passing_with_fourth_die(check: Check) -> int:
    """A failure's highest die is thrown again, so the test passes if the best three of four do.

    The highest third die that still passes only falls as the second one rises.
    """
    score_of, rolls = _scorer(check, by_points=False), 0
    for low in range(1, SIDES + 1):
        third = SIDES
        for middle in range(low, SIDES + 1):
            while third >= middle and score_of(low, middle, third) < check.needs:
                third -= 1
            if third < middle:
                break
            # The other two dice are at least the second, and not both past the third.
            above, past = SIDES - middle, SIDES - third
            both_above = above**2 - past**2
            rolls += (
                6 * both_above + 4 * above + 1 if low == middle else 12 * (both_above + above) + 4
            )
    return rolls


def rolls_by_successes(check: Check) -> dict[int, int]:
    reaching = [ROLLS, *(_rolls_reaching(check, count + 1) for count in range(DICE)), 0]
    return {count: reaching[count] - reaching[count + 1] for count in range(DICE + 1)}


def rolls_by_points(check: Check) -> dict[int, int]:
    """How many rolls give each score in an open test."""
    targets = _targets(check)
    rolls = Counter({TRIUMPH_SCORE: 1, DISASTER_SCORE: 1})
    for (shift, worse), count in _rolls_by_worse_die(check.points).items():
        rolls[success_points(check, targets[shift], worse)] += count
    return rolls


def _targets(check: Check) -> dict[int, int]:
    return {shift: check.target(shift) for shift in range(1 - DICE, DICE)}


def _rolls_reaching(check: Check, successes: int) -> int:
    targets = _targets(check)
    points = check.points
    rolls = 1  # the triumph
    for ones, twenties, placings in _FAMILIES:
        target = targets[twenties - ones]
        if target >= 1:
            free = ones + (twenties if check.twenty_succeeds(target) else 0)
            plain = DICE - ones - twenties
            rolls += placings * _plain_rolls_reaching(plain, successes - free, target, points)
    return rolls


def _plain_rolls_reaching(dice: int, successes: int, target: int, points: int) -> int:
    """Rolls of plain dice in which the points can bring that many down to the target."""
    if successes > dice:
        return 0
    every_roll: int = len(_PLAIN) ** dice
    if successes <= 0:
        return every_roll
    if successes == 1:
        all_out_of_reach: int = (len(_PLAIN) - _plain_faces_up_to(target + points)) ** dice
        return every_roll - all_out_of_reach
    if successes == dice:
        return _all_succeed(dice, target, points)
    return _two_of_three_succeed(target, points)


def _plain_faces_up_to(face: int) -> int:
    return max(0, min(face, _PLAIN[-1]) - 1)


def _all_succeed(dice: int, target: int, points: int) -> int:
    free = _plain_faces_up_to(target)
    if dice == 1:
        return _plain_faces_up_to(target + points)
    costs = range(1, min(points, _PLAIN[-1] - target) + 1)
    return free * _all_succeed(dice - 1, target, points) + sum(
        _all_succeed(dice - 1, target, points - cost) for cost in costs
    )


def _two_of_three_succeed(target: int, points: int) -> int:
    """Counted by the middle die: the lowest is under it or equal, and the highest is free."""
    rolls = 0
    for middle in range(2, min(target + points, _PLAIN[-1]) + 1):
        reach = target + points - max(0, middle - target)
        above = _PLAIN[-1] - middle
        rolls += (min(middle - 1, reach) - 1) * (6 * above + 3)
        if middle <= reach:
            rolls += 3 * above + 1
    return rolls


@lru_cache(maxsize=8)
def _rolls_by_worse_die(points: int) -> dict[tuple[int, int], int]:
    """Rolls by their dice shift and by the worse kept die, once the points are spent."""
    rolls: Counter[tuple[int, int]] = Counter()
    for low in range(1, SIDES):
        for middle in range(low, SIDES):
            worse = lowest_worse_die(low, middle, points)
            shift = -(low == 1) - (middle == 1)
            orders = 3 if low == middle else 6
            tied_with_middle = 3 if low < middle else int(low > 1)  # three 1s stand apart
            rolls[shift, worse] += orders * (_PLAIN[-1] - middle) + tied_with_middle
            rolls[shift + 1, worse] += orders  # the dropped die is a 20
        rolls[2 - (low == 1), SIDES] += 3
    return rolls
