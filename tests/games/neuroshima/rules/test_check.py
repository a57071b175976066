"""The test, by the rules' own examples and against a search of every way to spend points."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ashneon.core.refusal import Refusal
from ashneon.games.neuroshima.rules import Difficulty, resolve_check
from ashneon.games.neuroshima.rules.ladder import penalised
from ashneon.games.neuroshima.rules.opposed import winner

EASY, NORMAL, PROBLEMATIC, HARD, VERY_HARD, DAMN_HARD, MIRACLE, MASTER, GRANDMASTER = Difficulty


@pytest.mark.parametrize(
    ("attribute", "ability", "difficulty", "faces", "target", "successes"),
    [
        (12, 0, HARD, (1, 7, 15), 10, 2),
        (12, 0, HARD, (2, 10, 12), 7, 1),
        (12, 3, HARD, (2, 10, 12), 7, 2),
        (12, 1, HARD, (8, 8, 15), 7, 1),
        (12, 4, HARD, (10, 10, 15), 10, 2),
        (16, 16, MIRACLE, (19, 19, 19), 14, 3),
        (16, 16, MIRACLE, (20, 20, 2), 8, 1),
        (16, 0, MIRACLE, (1, 1, 19), 8, 2),
        (4, 0, MIRACLE, (1, 1, 1), -1, 3),
        (12, 2, NORMAL, (1, 20, 14), 12, 2),
        (19, 8, EASY, (20, 20, 5), 21, 3),
    ],
)
def test_worked_examples(attribute, ability, difficulty, faces, target, successes):
    result = resolve_check(attribute, ability, difficulty, faces)
    assert (result.target, result.successes, result.passed) == (target, successes, successes >= 2)


def test_points_go_to_the_cheapest_die_and_never_to_waste():
    result = resolve_check(12, 3, HARD, (12, 2, 9))
    assert [die.lowered_to for die in result.dice] == [12, 2, 7]
    assert result.spent == 2


def test_a_target_under_one_allows_no_success():
    assert resolve_check(4, 3, DAMN_HARD, (2, 2, 1)).successes == 0


def test_three_twenties_fail_whatever_the_target():
    result = resolve_check(40, 30, EASY, (20, 20, 20))
    assert (result.disaster, result.successes, result.passed) == (True, 0, False)


def test_shifts_add_up_before_the_ladder_ends_hold_them():
    assert resolve_check(10, 8, EASY, (20, 5, 5)).step == EASY
    assert resolve_check(10, 4, MIRACLE, (20, 5, 5)).step == MIRACLE
    assert resolve_check(10, 0, MIRACLE, (20, 20, 5), master_steps=True).step == GRANDMASTER


@pytest.mark.parametrize(("needs", "passed"), [(1, True), (2, True), (3, False)])
def test_the_gm_may_ask_for_one_or_three(needs, passed):
    assert resolve_check(12, 0, NORMAL, (5, 6, 19), needs=needs).passed is passed


def test_the_untrained_ruling_spares_a_bare_attribute():
    assert resolve_check(12, 0, NORMAL, (5, 6, 7), untrained_penalty=True).step == PROBLEMATIC
    assert resolve_check(12, None, NORMAL, (5, 6, 7), untrained_penalty=True).step == NORMAL


def test_in_combat_nothing_shifts_and_a_twenty_fails():
    result = resolve_check(22, 8, NORMAL, (1, 1, 20), combat=True)
    assert (result.step, result.successes) == (NORMAL, 2)
    assert not resolve_check(25, 0, NORMAL, (3, 20, 20), combat=True, open_test=True).passed


@pytest.mark.parametrize(
    ("named", "percent", "step"),
    [
        (NORMAL, 15, PROBLEMATIC),
        (HARD, 30, VERY_HARD),
        (HARD, 29, HARD),
        (NORMAL, 10, NORMAL),
        (NORMAL, 11, PROBLEMATIC),
        (EASY, 19, EASY),
        (EASY, 20, NORMAL),
        (NORMAL, -1, EASY),
        (EASY, -50, EASY),
        (NORMAL, 500, MIRACLE),
    ],
)
def test_penalties_are_read_from_the_bands(named, percent, step):
    assert penalised(named, percent, master_steps=False) == step


def test_penalties_reach_the_master_steps_where_they_are_on():
    steps = [penalised(NORMAL, percent, master_steps=True) for percent in (160, 161, 201, 999)]
    assert steps == [MIRACLE, MASTER, GRANDMASTER, GRANDMASTER]


def test_the_open_test_example():
    result = resolve_check(14, 3, NORMAL, (4, 9, 18), open_test=True)
    assert (result.success_points, result.passed) == (8, True)
    assert [die.dropped for die in result.dice] == [False, False, True]


def test_the_thief_beats_the_guard():
    guard = resolve_check(12, 0, NORMAL, (5, 9, 17))
    thief = resolve_check(15, 3, VERY_HARD, (3, 7, 9))
    assert (guard.successes, thief.successes, winner(guard, thief)) == (2, 3, "second")


def test_an_open_triumph_beats_more_points_and_a_disaster_loses_to_fewer():
    def rolled(attribute, faces):
        return resolve_check(attribute, 0, MIRACLE, faces, open_test=True)

    assert rolled(1, (1, 1, 1)).passed
    assert winner(rolled(1, (1, 1, 1)), rolled(40, (2, 2, 2))) == "first"
    assert not rolled(40, (20, 20, 20)).passed
    assert winner(rolled(40, (20, 20, 20)), rolled(1, (19, 19, 19))) == "second"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((0, 0, HARD, (1, 2, 3)), "1 to 40"),
        ((41, 0, HARD, (1, 2, 3)), "1 to 40"),
        ((12, 31, HARD, (1, 2, 3)), "0 to 30"),
        ((12, -1, HARD, (1, 2, 3)), "0 to 30"),
        ((12, 0, HARD, (1, 2, 21)), "1 to 20"),
        ((12, 0, HARD, (1, 2)), "three dice"),
        ((12, 0, MASTER, (1, 2, 3)), "rulings"),
    ],
)
def test_nonsense_is_refused(arguments, words):
    with pytest.raises(Refusal, match=words):
        resolve_check(*arguments)


def every_spend(faces, points):
    reach = [(20,) if face == 20 else range(max(1, face - points), face + 1) for face in faces]
    return [dice for dice in product(*reach) if sum(faces) - sum(dice) <= points]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.integers(1, 25),
    st.integers(0, 12),
    st.sampled_from(list(Difficulty)[:7]),
    st.tuples(*[st.integers(1, 20)] * 3).filter(lambda faces: sum(faces) not in (3, 60)),
)
def test_no_spend_does_better(attribute, ability, difficulty, faces):
    plain = resolve_check(attribute, ability, difficulty, faces)
    spends = every_spend(faces, ability)
    assert plain.successes == max(sum(die <= plain.target for die in dice) for dice in spends)
    opened = resolve_check(attribute, ability, difficulty, faces, open_test=True)
    best = min(max(dice) for dice in every_spend(sorted(faces)[:2], ability))
    assert opened.success_points == plain.target - best
    assert opened.passed == plain.passed == (opened.success_points >= 0)
    assert max(plain.spent, opened.spent) <= ability
