"""The counted odds, against independent figures and against resolving every roll."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ashneon.games.neuroshima.rules import Difficulty, pass_chance
from ashneon.games.neuroshima.rules.check import Check, resolve
from ashneon.games.neuroshima.rules.ladder import ladder
from ashneon.games.neuroshima.rules.odds import (
    chance,
    rolls_by_points,
    rolls_by_score,
    rolls_by_successes,
)
from ashneon.games.neuroshima.rules.opposed import chances, score

EXPECTED = json.loads((Path(__file__).parents[3] / "expected.json").read_text())
# The order of the dice changes nothing, so each set of faces stands for all its orders.
ORDERS = {
    faces: len(set(permutations(faces))) for faces in combinations_with_replacement(range(1, 21), 3)
}


def enumerated(check, open_test=False):
    rolls = Counter()
    for faces, orders in ORDERS.items():
        rolls[score(resolve(check, faces, open_test=open_test))] += orders
    return rolls


def test_the_public_example():
    assert pass_chance(12, 3, Difficulty("hard")) == Fraction(3809, 8000)


def test_a_master_can_fail_a_miracle():
    assert pass_chance(16, 16, Difficulty("miracle")) == Fraction(7942, 8000)


@pytest.mark.parametrize("case", EXPECTED["neuroshima_checks"])
def test_independent_figures(case):
    check = Check(
        case["attribute"],
        case["ability"],
        Difficulty(case["difficulty"]),
        untrained_penalty=case["untrained_penalty"],
    )
    assert list(rolls_by_successes(check).values()) == case["rolls_by_successes"]
    assert enumerated(check) == Counter(dict(enumerate(case["rolls_by_successes"])))


@pytest.mark.parametrize(("combat", "untrained", "master"), list(product((False, True), repeat=3)))
@settings(derandomize=True, max_examples=12, deadline=None)
@given(data=st.data())
def test_counting_matches_enumeration_under_every_ruling(combat, untrained, master, data):
    check = Check(
        attribute=data.draw(st.integers(1, 40) | st.integers(8, 22)),
        ability=data.draw(st.sampled_from([None, 0]) | st.integers(1, 8) | st.integers(1, 30)),
        difficulty=data.draw(st.sampled_from(ladder(master))),
        needs=data.draw(st.integers(1, 3)),
        penalty=data.draw(st.sampled_from([0, -20, 15, 60])),
        combat=combat,
        untrained_penalty=untrained,
        master_steps=master,
    )
    plain = enumerated(check)
    assert Counter(rolls_by_successes(check)) == plain
    assert chance(check) * 8000 == sum(plain[count] for count in range(check.needs, 4))
    assert Counter(rolls_by_points(check)) == enumerated(check, open_test=True)


@pytest.mark.parametrize("by_points", [False, True])
def test_opposed_chances_match_every_pair_of_rolls(by_points):
    guard, thief = Check(12, 2, Difficulty.NORMAL), Check(15, 5, Difficulty.VERY_HARD)
    outcomes = Counter()
    for (ours, these), (theirs, those) in product(
        enumerated(guard, by_points).items(), enumerated(thief, by_points).items()
    ):
        outcomes[(ours > theirs) - (ours < theirs)] += Fraction(these * those, 8000**2)
    scores = (rolls_by_score(each, by_points=by_points) for each in (guard, thief))
    assert chances(*scores) == (outcomes[1], outcomes[0], outcomes[-1])
