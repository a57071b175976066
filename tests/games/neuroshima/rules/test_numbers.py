"""Prices, the budgets of creation, and the weight of wounds."""

import pytest

from ashneon.core.refusal import Refusal
from ashneon.games.neuroshima.rules import Difficulty, ability_price, attribute_price
from ashneon.games.neuroshima.rules.character import KNOWLEDGE, PACK_OF, PACKS
from ashneon.games.neuroshima.rules.creation import budgets, kept_attributes
from ashneon.games.neuroshima.rules.wounds import danger, relief, treatment_difficulty


def test_ability_prices():
    prices = [ability_price(level) for level in (*range(1, 14), 30)]
    assert prices == [200, 60, 90, 200, 250, 300, 350, 800, 900, 1000, 1100, 2400, 2600, 6000]


def test_a_specialist_pays_a_fifth_less():
    prices = [ability_price(level, discounted=True) for level in (1, 2, 3, 7, 12)]
    assert prices == [160, 48, 72, 280, 1920]


def test_attribute_prices():
    prices = [attribute_price(level) for level in (2, 5, 6, 13, 15, 16, 19, 20, 40)]
    assert prices == [200, 500, 600, 1300, 1500, 3200, 3800, 6000, 12000]


@pytest.mark.parametrize(
    ("price", "level"),
    [(ability_price, 0), (ability_price, 31), (attribute_price, 0), (attribute_price, 41)],
)
def test_levels_past_the_limits_have_no_price(price, level):
    with pytest.raises(Refusal):
        price(level)


def test_every_pack_but_knowledge_has_three_abilities_of_its_own():
    assert len(PACK_OF) == 3 * (len(PACKS) - 1) == 54


def test_rolled_attributes_round_up_stop_at_six_and_lose_the_lowest():
    rolls = [(1, 1, 1), (1, 2, 3), (10, 10, 11), (20, 20, 20), (9, 9, 9), (12, 13, 13)]
    assert kept_attributes(rolls) == [20, 13, 11, 9, 6]


@pytest.mark.parametrize(
    ("pack", "levels", "left"),
    [
        (PACK_OF["pistols"], [1, 0, 0], (27, 35)),
        (PACK_OF["pistols"], [1, 1, 1], (25, 35)),
        (PACK_OF["pistols"], [5, 1, 1], (11, 35)),
        (PACK_OF["pistols"], [5, 5, 1], (0, 32)),
        (PACK_OF["bluff"], [2, 1, 0], (30, 27)),
        (KNOWLEDGE, [1, 1, 1, 1], (30, 27)),
        (None, [1, 1, 1], (30, 26)),
    ],
)
def test_a_warriors_budgets(pack, levels, left):
    assert budgets("warrior", [(pack, levels)]) == left


@pytest.mark.parametrize(
    ("grades", "expected"),
    [
        (["heavy"] * 2 + ["light"] * 2 + ["scratch"] * 2, "none"),
        (["heavy"] * 2 + ["light"] * 2 + ["scratch"] * 3, "dying"),
        (["critical", "heavy", "heavy"], "dying"),
        (["critical", "heavy", "heavy", "heavy"], "dead"),
    ],
)
def test_three_wounds_weigh_as_one_of_the_next(grades, expected):
    assert danger(grades) == expected


def test_treatments_together_take_off_fifteen_at_most():
    assert [relief("first_aid", treated) for treated in (0, 5, 15)] == [5, 0, 0]
    assert [relief("treating_wounds", treated) for treated in (0, 5, 15)] == [15, 10, 0]


def test_each_failure_makes_treatment_a_step_harder():
    assert treatment_difficulty("light", 0, master_steps=False) == Difficulty.NORMAL
    assert treatment_difficulty("heavy", 2, master_steps=False) == Difficulty.VERY_HARD
