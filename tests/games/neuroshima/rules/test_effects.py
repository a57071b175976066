"""Effects on a test, and the odds of rerolls against plain enumeration."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product

import pytest

from ashneon.games.neuroshima.rules import Difficulty, pass_chance
from ashneon.games.neuroshima.rules.check import Check, after_reroll, resolve
from ashneon.games.neuroshima.rules.effects import Effect, covers, with_effects
from ashneon.games.neuroshima.rules.odds import chance, rolls_by_score
from ashneon.games.neuroshima.rules.opposed import score

FACES = range(1, 21)
HARD = Check(12, 3, Difficulty.HARD)
CHECKS = [
    HARD,
    Check(19, 8, Difficulty.EASY, needs=3),
    Check(4, 0, Difficulty.MIRACLE, needs=1),
    Check(14, 5, Difficulty.NORMAL, combat=True, steps=1),
    Check(9, None, Difficulty.DAMN_HARD, ceiling=Difficulty.PROBLEMATIC),
]


def enumerated(check, open_test):
    """The chance of each score, and of passing, from every roll and every reroll of it."""
    read = {
        faces: resolve(check, faces, open_test=open_test)
        for faces in combinations_with_replacement(FACES, 3)
    }
    firsts = Counter(tuple(sorted(faces)) for faces in product(FACES, repeat=3))
    failures = {faces: count for faces, count in firsts.items() if not read[faces].passed}
    ends = Counter({faces: 8000 * n for faces, n in firsts.items() if faces not in failures})
    if check.reroll == "test":
        failed = sum(failures.values())
        ends.update({faces: failed * count for faces, count in firsts.items()})
    else:
        for (faces, count), face in product(failures.items(), FACES):
            ends[tuple(sorted(after_reroll(faces, [face])))] += 400 * count
    scores = Counter()
    for faces, count in ends.items():
        scores[score(read[faces])] += Fraction(count, 8000**2)
    return scores, Fraction(sum(n for faces, n in ends.items() if read[faces].passed), 8000**2)


@pytest.mark.parametrize("open_test", [False, True])
@pytest.mark.parametrize("reroll", ["die", "test"])
@pytest.mark.parametrize("check", CHECKS)
def test_the_odds_of_a_reroll_are_those_of_enumeration(check, reroll, open_test):
    check = check._replace(reroll=reroll, needs=2 if open_test else check.needs)
    scores, passing = enumerated(check, open_test)
    counted = rolls_by_score(check, by_points=open_test)
    total = sum(counted.values())
    assert {key: Fraction(count, total) for key, count in counted.items() if count} == scores
    assert chance(check) == passing


@pytest.mark.parametrize(
    ("effects", "target", "points"),
    [
        ([Effect("percent", -30)], 12, 3),
        ([Effect("steps", -1)], 10, 3),
        ([Effect("levels", 1)], 10, 4),
        ([Effect("points", 2)], 9, 3),
        ([Effect("ability", of="hunting")], 10, 5),
        ([Effect("percent", 90), Effect("ceiling", of="hard")], 7, 3),
        ([Effect("points", -20)], -4, 3),
    ],
)
def test_each_kind_moves_the_test(effects, target, points):
    check = with_effects(HARD, effects, {"hunting": 2})
    assert (check.target(), check.points) == (target, points)


def test_a_ceiling_holds_against_twenties_too():
    check = with_effects(HARD, [Effect("ceiling", of="hard")])
    assert resolve(check, (20, 20, 5)).step == Difficulty.HARD


@pytest.mark.parametrize(("kinds", "left"), [(["waive"], 5), (["halve"] * 2, 20), ([], 35)])
def test_only_the_named_penalty_is_waived(kinds, left):
    effects = [Effect(kind, of="load") for kind in kinds]
    assert with_effects(HARD._replace(penalty=35), effects, {}, {"load": 30}).penalty == left


def test_an_effect_names_its_tests():
    scopes = ("", "agility", "pack:pistols", "rifles", "pistols", "pack:bow", "build")
    found = [covers(Effect("steps", 1, on), "agility", "rifles") for on in scopes]
    assert found == [True] * 4 + [False] * 3


def test_the_library_takes_effects_and_refuses_bad_ones():
    easier = pass_chance(12, 3, Difficulty.HARD, effects=[Effect("steps", -2)])
    assert easier == pass_chance(12, 3, Difficulty.NORMAL)
    for bad in ({"kind": "luck"}, {"amount": 999}, {"kind": "waive", "of": "gravity"}):
        with pytest.raises(ValueError, match="Effect"):
            Effect(**bad)
