"""Initiative, ambushes, segments and simple enemies."""

import pytest

from ashneon.core.refusal import Refusal
from ashneon.games.neuroshima.rules.check import Check
from ashneon.games.neuroshima.rules.enemies import harm, is_provoked
from ashneon.games.neuroshima.rules.initiative import (
    ALERTNESS,
    resolve_ambush,
    resolve_initiative,
    still_tied,
)
from ashneon.games.neuroshima.rules.ladder import Difficulty
from ashneon.games.neuroshima.rules.turn import ACTIONS, timing, turn_pool


def test_the_example_of_initiative():
    result = resolve_initiative(Check(12, 4, Difficulty.NORMAL), (6, 13, 17))
    assert (result.test.target, result.score) == (14, 5)
    assert resolve_initiative(Check(12, 4, Difficulty.NORMAL), (6, 13, 17), bonus=3).score == 8
    assert (
        resolve_initiative(Check(1, 0, Difficulty.NORMAL), (1, 1, 1)).score
        > resolve_initiative(Check(40, 9, Difficulty.NORMAL), (1, 1, 2)).score
    )


def test_a_new_roll_orders_only_the_tied():
    assert still_tied([[5], [7], [5], [2]]) == (0, 2)
    scores = [[5, -3], [7], [5, 12], [2]]
    assert still_tied(scores) == ()
    assert still_tied([*scores, [5]]) == (4,)
    assert still_tied([[5], [5]], last={1}) == ()


@pytest.mark.parametrize(
    ("alertness", "faces", "last", "lost"),
    [
        ("usual", (3, 7, 19), False, 0),
        ("usual", (3, 9, 19), True, 2),
        ("wary", (3, 12, 19), False, 0),
        ("careless", (3, 12, 19), True, 3),
        ("wary", (20, 20, 20), True, 3),
    ],
)
def test_ambushes(alertness, faces, last, lost):
    assert resolve_ambush(Check(12, 0, ALERTNESS[alertness].difficulty), faces)[1:] == (last, lost)


def test_when_actions_end():
    assert timing("bow_shot", 2) == 3
    assert timing("long_burst", 2) == 3
    assert timing("change_magazine", 3) == 5
    assert timing("change_magazine", 1, segments=6) == 6
    assert [turn_pool(5, abilities) for abilities in (1, 2, 3)] == [5, 2, 1]


@pytest.mark.parametrize("segment", [1, 2, 3])
def test_only_reloading_outlasts_the_turn(segment):
    for action, effort in ACTIONS.items():
        ends = segment + effort.segments - 1
        if ends <= 3 or effort.kind == "reload":
            assert timing(action, segment) == ends
        else:
            with pytest.raises(Refusal, match="too few segments"):
                timing(action, segment)


def test_enemies():
    hurt = harm(["scratch", "light", "heavy", "heavy"])
    assert (hurt.weight, hurt.penalty, hurt.dead) == (22, 80, False)
    assert harm(["heavy"] * 3).dead
    assert not harm(["critical"], limit=28).dead
    assert [face for face in range(1, 21) if is_provoked(3, face)] == [1, 2, 3]
