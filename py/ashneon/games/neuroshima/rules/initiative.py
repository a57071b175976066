"""Who acts first, and what an ambush costs."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from ashneon.core.words import N_
from ashneon.games.neuroshima.rules.check import ATTRIBUTE_LEVELS, Check, CheckResult, resolve
from ashneon.games.neuroshima.rules.combat import SEGMENTS
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.opposed import score

Alertness = Literal["wary", "usual", "careless"]


class Watch(NamedTuple):
    name: str
    difficulty: Difficulty


ALERTNESS: dict[Alertness, Watch] = {
    "wary": Watch(N_("Wary"), Difficulty.NORMAL),
    "usual": Watch(N_("Unsuspecting"), Difficulty.HARD),
    "careless": Watch(N_("Careless"), Difficulty.DAMN_HARD),
}
AMBUSH_ABILITY = "vigilance"


class Initiative(NamedTuple):
    """`score` is the success points, except that a triumph is above all and a disaster below."""

    test: CheckResult
    score: int


class Ambush(NamedTuple):
    test: CheckResult
    acts_last: bool
    segments_lost: int


def resolve_initiative(check: Check, faces: Sequence[int], bonus: int = 0) -> Initiative:
    """The test is of Agility, a group's best Agility, or Perception at a chance meeting.

    `bonus` is the melee weapon's and the charge's.
    """
    check = check._replace(attribute=ATTRIBUTE_LEVELS.clamp(check.attribute + bonus))
    test = resolve(check, faces, open_test=True)
    return Initiative(test, score(test))


def still_tied(scores: Sequence[Sequence[int]], last: Collection[int] = ()) -> tuple[int, ...]:
    """Who must roll again: those whose scores so far are also somebody else's.

    Each has a first score, then those rolled to break ties. `last` are those who were ambushed.
    """
    keys = [(fighter in last, *own) for fighter, own in enumerate(scores)]
    return tuple(
        fighter
        for fighter, key in enumerate(keys)
        if sum(other[: len(key)] == key for other in keys) > 1
    )


def resolve_ambush(check: Check, faces: Sequence[int]) -> Ambush:
    test = resolve(check, faces, open_test=True)
    return Ambush(test, not test.passed, 0 if test.passed else min(SEGMENTS, -score(test)))
