from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashneon.core.dice import RealDice
from ashneon.core.refusal import Refusal
from ashneon.games.cyberpunk.rules import Pool, PoolRules, read_pool
from ashneon.games.cyberpunk.rules.attack import defences, resolve_attack
from ashneon.games.cyberpunk.rules.pool import MAX_REROLLS, could_fall, roll_pool


@pytest.mark.parametrize(
    ("faces", "rerolls", "successes", "ones", "botched"),
    [
        ((2, 3, 4), (), 0, 0, False),
        ((1, 5), (), 1, 1, False),
        ((1, 1, 5), (), 1, 2, True),
        ((1, 1, 6), (5,), 2, 2, False),
        ((1, 6), (1,), 1, 1, False),
        ((6, 6, 2), (6, 3, 5), 4, 0, False),
    ],
)
def test_worked_rolls(faces, rerolls, successes, ones, botched):
    pool = read_pool(faces, rerolls=rerolls)
    assert (pool.successes, pool.ones, pool.botched) == (successes, ones, botched)
    assert roll_pool(RealDice(faces + rerolls), len(faces)) == pool


def test_a_rerolled_one_botches_only_under_that_ruling():
    assert read_pool((1, 6), (1,), PoolRules(ones_count=True)).botched


def test_a_botch_fails_whatever_its_successes():
    pool = read_pool((1, 1, 1, 5, 5))
    assert (pool.successes, pool.counted, pool.passes(1)) == (2, 0, False)


@pytest.mark.parametrize(
    ("sixes", "rerolls"), [("again", (6, 6, 2)), ("once", (6,)), ("never", ())]
)
def test_sixes_are_rerolled_as_often_as_the_ruling_says(sixes, rerolls):
    assert roll_pool(RealDice((6, 6, 6, 2)), 1, PoolRules(sixes)).rerolls == rerolls


def test_a_six_need_not_be_rerolled():
    assert read_pool((6, 6), (3,)).sixes_left == 1


def test_endless_sixes_stop():
    assert len(roll_pool(RealDice([6] * 999), 7).rerolls) == MAX_REROLLS


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (((),), "out_of_range"),
        (((3,) * 61,), "out_of_range"),
        (((0, 3),), "out_of_range"),
        (((2.5,),), "out_of_range"),
        (((6,), (7,)), "out_of_range"),
        (((5,), (5,)), "unearned_reroll"),
        (((6,), (2, 6)), "unearned_reroll"),
        (((6,), (6, 5), PoolRules("once")), "unearned_reroll"),
        (((6,), (5,), PoolRules("never")), "unearned_reroll"),
        (((6,), (), PoolRules("twice")), "unknown_ruling"),
    ],
)
def test_impossible_rolls_are_refused(arguments, code):
    with pytest.raises(Refusal) as refused:
        read_pool(*arguments)
    assert refused.value.code == code


@given(st.lists(st.integers(-1, 8), max_size=70), st.lists(st.integers(0, 7), max_size=6))
def test_any_faces_give_a_pool_or_a_refusal(faces, rerolls):
    try:
        pool = read_pool(faces, rerolls)
    except Refusal:
        return
    assert pool.successes + pool.ones <= len(faces) + len(rerolls)
    assert pool.sixes_left == (faces + rerolls).count(6) - len(rerolls)


@pytest.mark.parametrize(
    ("attack", "defence", "damage", "tied"),
    [
        (Pool(5, 1), Pool(2, 1), 3, False),
        (Pool(1, 0), Pool(3, 0), 0, False),
        (Pool(2, 0), Pool(2, 0), 0, True),
        (Pool(0, 0), Pool(0, 0), 0, True),
        (Pool(2, 3), Pool(0, 0), 0, False),
        (Pool(2, 0), Pool(2, 3), 2, False),
        (Pool(0, 0), Pool(1, 2), 0, True),
        (Pool(0, 1), Pool(0, 1), 0, False),
    ],
)
def test_damage_ties_and_botches(attack, defence, damage, tied):
    assert resolve_attack(attack, defence) == (damage, tied)


def test_only_dodge_stops_a_bullet():
    assert defences("firearms") == ("dodge",)
    assert defences("melee") == defences("brawl") == ("dodge", "melee", "brawl")


@pytest.mark.parametrize("sixes", ["again", "once", "never"])
@pytest.mark.parametrize("ones_count", [False, True])
def test_the_counts_that_could_fall_are_those_that_some_dice_give(sixes, ones_count):
    ruling = PoolRules(sixes, ones_count)
    pools = (
        roll_pool(RealDice([*faces, 2, 2]), 2, ruling) for faces in product((1, 2, 5, 6), repeat=6)
    )
    seen = {(pool.successes, pool.ones) for pool in pools if pool.successes <= 4}
    assert seen == {
        counts for counts in product(range(5), repeat=2) if could_fall(2, *counts, ruling)
    }
